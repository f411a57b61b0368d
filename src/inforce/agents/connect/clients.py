"""The settings that each client needs, where it keeps them, and how they are taken out again."""

import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from inforce.agents.connect import commands
from inforce.agents.connect.commands import Target
from inforce.agents.connect.file_changes import ClientSettings

_Part = TypeVar("_Part", dict[str, Any], list[Any])

_ACTOR_VARIABLE, _TOKEN_VARIABLE = "INFORCE_ACTOR", "INFORCE_TOKEN"
_EVENTS = ("SessionStart", "SubagentStart", "UserPromptSubmit", "PreToolUse")
# Cursor takes no context from its hooks on a prompt or a subagent.
_CURSOR_EVENTS = ("sessionStart", "preToolUse", "beforeShellExecution")
_CODEX_PATIENCE, _CODEX_PATIENCE_MS = "mcp_optional_startup_grace_ms", 10_000


class Client(StrEnum):
    """A client that `connect` can set up."""

    CLAUDE_CODE = "claude-code"
    CURSOR = "cursor"
    CODEX = "codex"
    CLAUDE_DESKTOP = "claude-desktop"

    @property
    def actor(self) -> str:
        return f"agent:{self}"


# The program of each client that works in a project, and the files that only this client uses.
_SIGNS = {
    Client.CLAUDE_CODE: ("claude", ".claude", "CLAUDE.md", ".mcp.json"),
    Client.CODEX: ("codex", ".codex"),
    Client.CURSOR: ("cursor", ".cursor", ".cursorrules"),
}


def find_clients(project: Path) -> list[Client]:
    """The clients that the project has files for, or that are installed."""
    return [
        client
        for client, (program, *names) in _SIGNS.items()
        if any((project / name).exists() for name in names) or _own_folder(client).is_dir() or shutil.which(program)
    ]


@dataclass(frozen=True)
class ClientSetup:
    """What is added to one file of a client. A `portable` set-up holds nothing of this machine."""

    client: Client
    target: Target
    portable: bool

    def add_server(self, settings: ClientSettings) -> None:
        server = _ensure_member(_ensure_member(settings, _server_section(self.client), {}), "inforce", {})
        if "url" in server:
            raise ValueError("it has a remote server named inforce")
        if self.portable:
            folder = "${workspaceFolder}" if self.client is Client.CURSOR else "."
            server["command"], *server["args"] = commands.portable_server(self.client, folder)
            _remove(server, "env", *commands.MODEL_VARIABLES)
        else:
            server["command"], *server["args"] = *self.target.command("mcp"), "--name", str(self.client)
            if models := commands.model_settings():
                _ensure_member(server, "env", {}).update(models)

    def add_hooks(self, settings: ClientSettings) -> None:
        is_claude, is_cursor = self.client is Client.CLAUDE_CODE, self.client is Client.CURSOR
        if is_claude:
            models = {} if self.portable else commands.model_settings()
            _remove(settings, "env", *(["INFORCE_MODEL_FOLDER"] if self.portable else []))
            _ensure_member(settings, "env", {}).update({_ACTOR_VARIABLE: self.client.actor, **models})
        elif is_cursor:
            settings.setdefault("version", 1)
        command = commands.PORTABLE_HOOK if self.portable else self.target.hook(with_models=not is_claude)
        for event in _CURSOR_EVENTS if is_cursor else _EVENTS:
            listed = _ensure_member(_ensure_member(settings, "hooks", {}), event, [])
            ours = [hook for hooks in _hook_lists(listed) for hook in hooks if commands.is_our_hook(hook)]
            for hook in ours:
                hook["command"] = command
            if not ours:
                matcher = {"matcher": "*"} if event == "PreToolUse" else {}
                group = {**matcher, "hooks": [{"type": "command", "command": command}]}
                listed.append({"command": command} if is_cursor else group)

    def add_to_codex(self, settings: ClientSettings) -> None:
        self.add_server(settings)
        server = settings["mcp_servers"]["inforce"]
        if _TOKEN_VARIABLE not in (passed := _ensure_member(server, "env_vars", [])):
            passed.append(_TOKEN_VARIABLE)
        # Codex leaves out a server that is slow to start. But a `required` one that a teammate lacks would stop Codex.
        if self.portable:
            server.pop("required", None)
            settings.setdefault(_CODEX_PATIENCE, _CODEX_PATIENCE_MS)
        else:
            server["required"] = True
        policy = _ensure_member(settings, "shell_environment_policy", {})
        _ensure_member(policy, "set", {})[_ACTOR_VARIABLE] = self.client.actor
        # Codex applies `include_only` after `set`, and would filter the actor's variable out.
        allowed = _ensure_member(policy, "include_only", []) if "include_only" in policy else []
        if allowed and not any(fnmatchcase(_ACTOR_VARIABLE, str(pattern).upper()) for pattern in allowed):
            allowed.append(_ACTOR_VARIABLE)


def server_in(client: Client, settings: ClientSettings) -> object:
    servers = settings.get(_server_section(client))
    return servers.get("inforce") if isinstance(servers, dict) else None


def _remove_server(client: Client, settings: ClientSettings) -> None:
    if commands.is_our_server(server_in(client, settings)):
        _remove(settings, _server_section(client), "inforce")


def _remove_hooks(client: Client, settings: ClientSettings) -> None:
    events, found = settings.get("hooks"), False
    for event, listed in list(events.items()) if isinstance(events, dict) else ():
        for hooks in _hook_lists(listed) if isinstance(listed, list) else ():
            if any(map(commands.is_our_hook, hooks)):
                hooks[:], found = [hook for hook in hooks if not commands.is_our_hook(hook)], True
                if not hooks:
                    listed[:] = [item for item in listed if not (isinstance(item, dict) and item.get("hooks") is hooks)]
                if not listed:
                    _remove(settings, "hooks", event)
    if found and isinstance(variables := settings.get("env"), dict) and variables.get(_ACTOR_VARIABLE) == client.actor:
        _remove(settings, "env", _ACTOR_VARIABLE, *commands.MODEL_VARIABLES)
    if found and list(settings) == ["version"]:
        settings.clear()


def _remove_from_codex(client: Client, settings: ClientSettings) -> None:
    if not commands.is_our_server(server := server_in(client, settings)):
        return
    if commands.memory_of(server) is None and settings.get(_CODEX_PATIENCE) == _CODEX_PATIENCE_MS:
        del settings[_CODEX_PATIENCE]
    _remove_server(client, settings)
    if isinstance(policy := settings.get("shell_environment_policy"), dict):
        _remove(policy, "set", _ACTOR_VARIABLE)
        if isinstance(allowed := policy.get("include_only"), list) and allowed[1:][-1:] == [_ACTOR_VARIABLE]:
            allowed.pop()
        if not policy:
            del settings["shell_environment_policy"]


class SettingsFile(NamedTuple):
    """A file of a client. One without `add` is where release 0.1.0 put the set-up."""

    path: Path
    add: Callable[[ClientSetup, ClientSettings], None] | None
    remove: Callable[[Client, ClientSettings], None]
    is_global: bool = False  # Whether it holds for all of the user's projects.


def files_of(client: Client, project: Path) -> list[SettingsFile]:
    server, hooks = (ClientSetup.add_server, _remove_server), (ClientSetup.add_hooks, _remove_hooks)
    match client:
        case Client.CLAUDE_CODE:
            return [
                SettingsFile(project / ".mcp.json", *server),
                SettingsFile(project / ".claude/settings.local.json", *hooks),
                SettingsFile(project / ".claude/settings.json", None, _remove_hooks),
            ]
        case Client.CURSOR:
            return [
                SettingsFile(project / ".cursor/mcp.json", *server),
                SettingsFile(project / ".cursor/hooks.json", *hooks),
            ]
        case Client.CODEX:
            return [
                SettingsFile(project / ".codex/config.toml", ClientSetup.add_to_codex, _remove_from_codex),
                SettingsFile(project / ".codex/hooks.json", *hooks),
                SettingsFile(_own_folder(client) / "config.toml", None, _remove_from_codex, is_global=True),
            ]
        case Client.CLAUDE_DESKTOP:
            return [SettingsFile(_own_folder(client) / "claude_desktop_config.json", *server, is_global=True)]


def _server_section(client: Client) -> str:
    return "mcp_servers" if client is Client.CODEX else "mcpServers"


def _hook_lists(listed: list[Any]) -> list[list[Any]]:
    """The lists that may hold an event's hooks. Cursor lists them directly, and the other clients in groups."""
    groups = [group.get("hooks") for group in listed if isinstance(group, dict)]
    return [listed, *(hooks for hooks in groups if isinstance(hooks, list))]


def _ensure_member(settings: ClientSettings, name: str, empty: _Part) -> _Part:
    if settings.get(name) is None:
        settings[name] = empty
    if not isinstance(part := settings[name], type(empty)):
        raise ValueError(f"`{name}` is not a {'list' if isinstance(empty, list) else 'mapping'}")
    return part


def _remove(settings: ClientSettings, section: str, *names: str) -> None:
    """Removes names from a section, and the section if that empties it."""
    if isinstance(part := settings.get(section), dict) and (present := part.keys() & names):
        for name in present:
            del part[name]
        if not part:
            del settings[section]


def _own_folder(client: Client) -> Path:
    """The folder of the client's settings for all projects."""
    desktop = {"darwin": ("", "~/Library/Application Support"), "win32": ("APPDATA", "~/AppData/Roaming")}
    variable, default = {
        Client.CLAUDE_CODE: ("CLAUDE_CONFIG_DIR", "~/.claude"),
        Client.CODEX: ("CODEX_HOME", "~/.codex"),
        Client.CURSOR: ("", "~/.cursor"),
        Client.CLAUDE_DESKTOP: desktop.get(sys.platform, ("XDG_CONFIG_HOME", "~/.config")),
    }[client]
    folder = Path(os.path.expanduser(os.environ.get(variable) or default)).absolute()  # noqa: PTH111 - it never raises.
    return folder / "Claude" if client is Client.CLAUDE_DESKTOP else folder
