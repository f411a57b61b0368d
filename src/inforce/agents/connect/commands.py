"""The command lines by which a client starts inforce, and how to recognise those that `connect` wrote.

A file that stays on this machine names the program and the memory by their paths. A file that git shares names neither:
it runs a launcher in git's own folder, which each teammate's `connect` writes and no clone carries.
"""

import os
import re
import shlex
import sys
import sysconfig
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

from inforce.models.settings import JOBS, Models, models_folder

_MODEL_CHOICES = ("INFORCE_MODELS", "INFORCE_MULTILINGUAL", *(f"INFORCE_{job.upper()}_MODEL" for job in JOBS))
MODEL_VARIABLES = (*_MODEL_CHOICES, "INFORCE_MODEL_FOLDER")
LAUNCHER = "inforce/inforce"  # Within git's folder.

_SCRIPTS = ("inforce", "inforce.exe")
_AS_MODULE = ["-P", "-m", "inforce"]  # Without -P, a file in the client's folder could shadow a module.
_GIT_FOLDER = "$(git rev-parse --git-common-dir)"
# Without a launcher, an installed inforce says that it has no memory. Without either, the hook does nothing.
PORTABLE_HOOK = (
    f"sh -c 'PATH=\"{_GIT_FOLDER}/inforce:$PATH\"; command -v inforce >/dev/null || exit 0; exec inforce hook'"
)
_PORTABLE_SERVER = f'cd "$0" && exec "{_GIT_FOLDER}/{LAUNCHER}" mcp --name '
_SETTING = re.compile(r"env$|INFORCE_\w+=")


@dataclass(frozen=True)
class Target:
    """The memory to connect to. `memory` is an absolute path or a URL."""

    memory: str
    namespace: str

    def command(self, verb: str) -> list[str]:
        return [*_inforce_command(), verb, "--memory", self.memory, "--namespace", self.namespace]

    def hook(self, with_models: bool) -> str:
        settings = [f"{name}={value}" for name, value in model_settings().items()]
        prefix = ["env", *settings] if settings and with_models and sys.platform != "win32" else []
        return shlex.join([*prefix, *self.command("hook")])

    def launcher(self) -> bytes:
        settings = {"INFORCE_MEMORY": self.memory, "INFORCE_NAMESPACE": self.namespace, **model_settings()}
        exports = "".join(f"export {name}={shlex.quote(value)}\n" for name, value in settings.items())
        return os.fsencode(f'#!/bin/sh\n{exports}exec {shlex.join(_inforce_command())} "$@"\n')


def portable_server(client: str, folder: str) -> list[str]:
    return ["sh", "-c", _PORTABLE_SERVER + client, folder]


def model_settings() -> dict[str, str]:
    """The environment variables that choose the models and their folder.

    A client does not inherit this shell's environment, and without them would not find the downloaded models.
    """
    settings = {name: os.environ[name] for name in _MODEL_CHOICES if os.environ.get(name)}
    if os.environ.get("INFORCE_MODEL_FOLDER") or os.environ.get("XDG_CACHE_HOME"):
        settings["INFORCE_MODEL_FOLDER"] = str(models_folder(Models()).absolute())
    return settings


def _inforce_command() -> list[str]:
    """The command line that starts inforce from any folder, without this shell's PATH."""
    scripts = [Path(sysconfig.get_path("scripts"), name) for name in _SCRIPTS]
    return next(([str(script)] for script in scripts if script.is_file()), [sys.executable, *_AS_MODULE])


def is_our_hook(hook: object) -> bool:
    """Whether `connect` wrote a hook, from this or another installation.

    A hook that names no memory, or that also does something else, was written by the user and must be left alone.
    """
    line = str(hook.get("command")) if isinstance(hook, dict) else ""
    try:
        program, *words = dropwhile(_SETTING.match, shlex.split(line))
    except ValueError:
        return False
    if words[:3] == _AS_MODULE:
        words = words[3:]
    elif Path(program).name not in _SCRIPTS:
        return line == PORTABLE_HOOK
    return words[:2] == ["hook", "--memory"] and set(words[1::2]) <= {"--memory", "--namespace"}


def is_our_server(server: object) -> bool:
    """Whether `connect` wrote a server's entry."""
    return memory_of(server) is not None or any(word.startswith(_PORTABLE_SERVER) for word in _arguments(server))


def memory_of(server: object) -> str | None:
    """The memory that `connect` has named in a server's entry."""
    match _arguments(server):
        case [*_, "mcp", "--memory", memory, "--namespace", _, "--name", _]:
            return memory
    return None


def _arguments(server: object) -> list[str]:
    arguments = server.get("args") if isinstance(server, dict) else None
    return list(map(str, arguments)) if isinstance(arguments, list) else []
