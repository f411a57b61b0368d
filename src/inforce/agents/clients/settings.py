"""Where each client keeps its settings, and what it needs in them."""

import os
import shlex
import sys
import sysconfig
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from inforce.models.settings import JOBS, Models, folder_of

Settings: TypeAlias = dict[str, Any]
Edit: TypeAlias = Callable[[Settings], None]
_Part = TypeVar("_Part", dict[str, Any], list[Any])

_ACTOR = "INFORCE_ACTOR"
_EVENTS = ("SessionStart", "UserPromptSubmit", "PreToolUse")
_MODEL_SETTINGS = ("INFORCE_MODELS", "INFORCE_MULTILINGUAL", *(f"INFORCE_{job.upper()}_MODEL" for job in JOBS))
_SCRIPTS = ("inforce", "inforce.exe")
_AS_MODULE = ["-P", "-m", "inforce"]  # -P, or a file in the client's folder could stand in for a module.


class Client(StrEnum):
    CLAUDE_CODE = "claude-code"
    CURSOR = "cursor"
    CODEX = "codex"
    CLAUDE_DESKTOP = "claude-desktop"


@dataclass(frozen=True)
class SetUp:
    """`memory` is an absolute path, or a URL. An edit raises `ValueError` on settings that it cannot add to."""

    client: Client
    memory: str
    namespace: str

    @property
    def actor(self) -> str:
        return f"agent:{self.client}"

    def edits(self, project: Path) -> dict[Path, Edit]:
        match self.client:
            case Client.CLAUDE_CODE:
                return {project / ".mcp.json": self._server, project / ".claude" / "settings.json": self._hooks}
            case Client.CURSOR:
                return {project / ".cursor" / "mcp.json": self._server}
            case Client.CODEX:
                return {_folder("CODEX_HOME", "~/.codex") / "config.toml": self._codex}
            case Client.CLAUDE_DESKTOP:
                return {_desktop_folder() / "Claude" / "claude_desktop_config.json": self._server}

    def _command(self, verb: str) -> list[str]:
        return [*_program(), verb, "--memory", self.memory, "--namespace", self.namespace]

    def _server(self, settings: Settings, section: str = "mcpServers") -> None:
        server = _part(_part(settings, section, {}), "inforce", {})
        if "url" in server:
            raise ValueError("it has a remote server named inforce")
        server["command"], *server["args"] = *self._command("mcp"), "--name", str(self.client)
        if models := _model_settings():
            _part(server, "env", {}).update(models)

    def _hooks(self, settings: Settings) -> None:
        _part(settings, "env", {}).update({_ACTOR: self.actor, **_model_settings()})
        command = shlex.join(self._command("hook"))
        for event in _EVENTS:
            groups = _part(_part(settings, "hooks", {}), event, [])
            lists = [group.get("hooks") for group in groups if isinstance(group, dict)]
            ours = [hook for hooks in lists if isinstance(hooks, list) for hook in hooks if _is_ours(hook)]
            for hook in ours:
                hook["command"] = command
            if not ours:
                matcher = {"matcher": "*"} if event == "PreToolUse" else {}
                groups.append({**matcher, "hooks": [{"type": "command", "command": command}]})

    def _codex(self, settings: Settings) -> None:
        self._server(settings, "mcp_servers")
        policy = _part(settings, "shell_environment_policy", {})
        _part(policy, "set", {})[_ACTOR] = self.actor
        # This filter comes after `set`, and would take the actor out again.
        allowed = _part(policy, "include_only", []) if "include_only" in policy else []
        if allowed and not any(fnmatchcase(_ACTOR, str(pattern).upper()) for pattern in allowed):
            allowed.append(_ACTOR)


def _part(settings: Settings, name: str, empty: _Part) -> _Part:
    if settings.get(name) is None:
        settings[name] = empty
    if not isinstance(part := settings[name], type(empty)):
        raise ValueError(f"`{name}` is not a {'list' if isinstance(empty, list) else 'mapping'}")
    return part


def _program() -> list[str]:
    """A client starts it from any folder, and without this shell's PATH."""
    scripts = [Path(sysconfig.get_path("scripts"), name) for name in _SCRIPTS]
    return next(([str(script)] for script in scripts if script.is_file()), [sys.executable, *_AS_MODULE])


def _is_ours(hook: object) -> bool:
    """Of this or another installation. A command that does anything besides is the user's."""
    try:
        program, *words = shlex.split(str(hook.get("command"))) if isinstance(hook, dict) else []
    except ValueError:
        return False
    if words[:3] == _AS_MODULE:
        words = words[3:]
    elif Path(program).name not in _SCRIPTS:
        return False
    return words[:1] == ["hook"] and set(words[1::2]) <= {"--memory", "--namespace"}


def _model_settings() -> dict[str, str]:
    """A client does not pass this shell's environment on, and must find the models that are pulled here."""
    settings = {name: os.environ[name] for name in _MODEL_SETTINGS if os.environ.get(name)}
    if os.environ.get("INFORCE_MODEL_FOLDER") or os.environ.get("XDG_CACHE_HOME"):
        settings["INFORCE_MODEL_FOLDER"] = str(folder_of(Models()).absolute())
    return settings


def _desktop_folder() -> Path:
    usual = {"darwin": ("", "~/Library/Application Support"), "win32": ("APPDATA", "~/AppData/Roaming")}
    return _folder(*usual.get(sys.platform, ("XDG_CONFIG_HOME", "~/.config")))


def _folder(variable: str, default: str) -> Path:
    return Path(os.path.expanduser(os.environ.get(variable) or default)).absolute()  # noqa: PTH111 - it never raises.
