"""The settings that each MCP client needs, where the client keeps them, and how to write all its files or none."""

import os
import shlex
import sys
import sysconfig
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from difflib import unified_diff
from enum import StrEnum
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from inforce.agents.connect import json_edit, toml_edit
from inforce.core.errors import InvalidArgument, StorageError
from inforce.features.publish.targets import lock_folders, put_in_place, write_drafts
from inforce.models.settings import JOBS, Models, models_folder
from inforce.service.files import real_path, translate_os_errors

ClientSettings: TypeAlias = dict[str, Any]
Edit: TypeAlias = Callable[[ClientSettings], None]
_Part = TypeVar("_Part", dict[str, Any], list[Any])

_ACTOR_VARIABLE = "INFORCE_ACTOR"
_EVENTS = ("SessionStart", "UserPromptSubmit", "PreToolUse")
_MODEL_SETTINGS = ("INFORCE_MODELS", "INFORCE_MULTILINGUAL", *(f"INFORCE_{job.upper()}_MODEL" for job in JOBS))
_SCRIPTS = ("inforce", "inforce.exe")
_AS_MODULE = ["-P", "-m", "inforce"]  # Without -P, a file in the client's folder could shadow a module.

_BOM = "\ufeff"


class Client(StrEnum):
    """An MCP client that `connect` can set up."""

    CLAUDE_CODE = "claude-code"
    CURSOR = "cursor"
    CODEX = "codex"
    CLAUDE_DESKTOP = "claude-desktop"


@dataclass(frozen=True)
class ClientSetup:
    """The edits that connect one client to one memory. `memory` is an absolute path or a URL.

    An edit raises `ValueError` if the client's existing settings have a shape that it cannot extend.
    """

    client: Client
    memory: str
    namespace: str

    @property
    def actor(self) -> str:
        return f"agent:{self.client}"

    def edits(self, project: Path) -> dict[Path, Edit]:
        match self.client:
            case Client.CLAUDE_CODE:
                return {project / ".mcp.json": self._add_server, project / ".claude" / "settings.json": self._add_hooks}
            case Client.CURSOR:
                return {project / ".cursor" / "mcp.json": self._add_server}
            case Client.CODEX:
                return {_folder("CODEX_HOME", "~/.codex") / "config.toml": self._add_to_codex}
            case Client.CLAUDE_DESKTOP:
                return {_desktop_folder() / "Claude" / "claude_desktop_config.json": self._add_server}

    def _command(self, verb: str) -> list[str]:
        return [*_inforce_command(), verb, "--memory", self.memory, "--namespace", self.namespace]

    def _add_server(self, settings: ClientSettings, section: str = "mcpServers") -> None:
        server = _ensure_member(_ensure_member(settings, section, {}), "inforce", {})
        if "url" in server:
            raise ValueError("it has a remote server named inforce")
        server["command"], *server["args"] = *self._command("mcp"), "--name", str(self.client)
        if models := _model_settings():
            _ensure_member(server, "env", {}).update(models)

    def _add_hooks(self, settings: ClientSettings) -> None:
        _ensure_member(settings, "env", {}).update({_ACTOR_VARIABLE: self.actor, **_model_settings()})
        command = shlex.join(self._command("hook"))
        for event in _EVENTS:
            groups = _ensure_member(_ensure_member(settings, "hooks", {}), event, [])
            lists = [group.get("hooks") for group in groups if isinstance(group, dict)]
            ours = [hook for hooks in lists if isinstance(hooks, list) for hook in hooks if _is_inforce_hook(hook)]
            for hook in ours:
                hook["command"] = command
            if not ours:
                matcher = {"matcher": "*"} if event == "PreToolUse" else {}
                groups.append({**matcher, "hooks": [{"type": "command", "command": command}]})

    def _add_to_codex(self, settings: ClientSettings) -> None:
        self._add_server(settings, "mcp_servers")
        policy = _ensure_member(settings, "shell_environment_policy", {})
        _ensure_member(policy, "set", {})[_ACTOR_VARIABLE] = self.actor
        # Codex applies `include_only` after `set`, and would filter the actor's variable out.
        allowed = _ensure_member(policy, "include_only", []) if "include_only" in policy else []
        if allowed and not any(fnmatchcase(_ACTOR_VARIABLE, str(pattern).upper()) for pattern in allowed):
            allowed.append(_ACTOR_VARIABLE)


def _ensure_member(settings: ClientSettings, name: str, empty: _Part) -> _Part:
    if settings.get(name) is None:
        settings[name] = empty
    if not isinstance(part := settings[name], type(empty)):
        raise ValueError(f"`{name}` is not a {'list' if isinstance(empty, list) else 'mapping'}")
    return part


def _inforce_command() -> list[str]:
    """The command line that starts inforce from any folder, without this shell's PATH."""
    scripts = [Path(sysconfig.get_path("scripts"), name) for name in _SCRIPTS]
    return next(([str(script)] for script in scripts if script.is_file()), [sys.executable, *_AS_MODULE])


def _is_inforce_hook(hook: object) -> bool:
    """Whether a hook runs only `inforce hook`, from this or another installation.

    A hook that also does something else was written by the user, and must not be overwritten.
    """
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
    """The environment variables that choose the models and their folder.

    A client does not inherit this shell's environment, and without them would not find the downloaded models.
    """
    settings = {name: os.environ[name] for name in _MODEL_SETTINGS if os.environ.get(name)}
    if os.environ.get("INFORCE_MODEL_FOLDER") or os.environ.get("XDG_CACHE_HOME"):
        settings["INFORCE_MODEL_FOLDER"] = str(models_folder(Models()).absolute())
    return settings


def _desktop_folder() -> Path:
    usual = {"darwin": ("", "~/Library/Application Support"), "win32": ("APPDATA", "~/AppData/Roaming")}
    return _folder(*usual.get(sys.platform, ("XDG_CONFIG_HOME", "~/.config")))


def _folder(variable: str, default: str) -> Path:
    return Path(os.path.expanduser(os.environ.get(variable) or default)).absolute()  # noqa: PTH111 - it never raises.


@dataclass(frozen=True)
class FileChange:
    """A settings file's content before and after an edit. `before` is empty for a file that is not there."""

    path: Path
    before: bytes
    after: bytes

    @property
    def diff(self) -> str:
        before, after = (data.decode("utf-8-sig").splitlines() for data in (self.before, self.after))
        return "\n".join(unified_diff(before, after, str(self.path), str(self.path), lineterm=""))


def plan_changes(edits: Mapping[Path, Edit]) -> list[FileChange]:
    """Work out the changes to the files that do not have their settings yet."""
    changes = []
    for path, edit in edits.items():
        try:
            before = _read_bytes(path)
            # The clients read no other encoding than UTF-8.
            changes.append(FileChange(path, before, _apply_edit(path, before.decode(), edit).encode()))
        except (ValueError, RecursionError) as fault:
            why = "it is not text in UTF-8" if isinstance(fault, UnicodeDecodeError) else fault
            raise InvalidArgument(
                f"{path} cannot take the set-up: {why}. Correct that and run this again. Nothing was written."
            ) from None
    return [change for change in changes if change.after != change.before]


def apply_changes(changes: Sequence[FileChange]) -> None:
    """Write all the changed files, or none."""
    contents = {real_path(change.path): change.after for change in changes}
    for path in contents:
        # Replacing a file needs only the right to write to its folder, so a read-only file is checked here.
        if path.exists() and not os.access(path, os.W_OK):
            raise StorageError(f"{path} is read-only. Nothing was written.")
    for path in contents:
        with translate_os_errors(path, "written"):
            path.parent.mkdir(parents=True, exist_ok=True)
    with lock_folders(path.parent for path in contents):
        for change in changes:
            if _read_bytes(change.path) != change.before:
                raise StorageError(f"{change.path} changed while you were reading. Run it again. Nothing was written.")
        with write_drafts(contents):
            for path in contents:
                put_in_place(path)


def _read_bytes(path: Path) -> bytes:
    with translate_os_errors(path, "read"):
        try:
            return path.read_bytes()
        except FileNotFoundError:
            return b""


def _apply_edit(path: Path, before: str, edit: Edit) -> str:
    syntax = toml_edit if path.suffix == ".toml" else json_edit
    windows = 0 < before.count("\r\n") == before.count("\n")
    text = (before.replace("\r\n", "\n") if windows else before).removeprefix(_BOM)
    if not isinstance(old := syntax.read(text), dict):
        raise ValueError("it does not hold a mapping")
    edit(new := deepcopy(old))
    if new == old:
        return before
    after: str = syntax.rewritten(text, new)
    return (_BOM if before.startswith(_BOM) else "") + (after.replace("\n", "\r\n") if windows else after)
