"""The command line, which only parses arguments and prints results."""

import gc
import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typer import Typer

# Each module registers its commands on import. The commands that must start quickly come first.
_MODULES = "rulings write browse ingest getting_started agents connect policy evaluate maintenance server".split()


def application(verb: str = "") -> "Typer":
    """The Typer application. Its command modules are imported until `verb` is registered, or all if it never is."""
    from inforce.cli.app import app

    for module in _MODULES:
        import_module(f"inforce.cli.{module}")
        if any(command.name == verb for command in app.registered_commands):
            break
    return app


def _plain_options(words: list[str], *known: str) -> dict[str, str] | None:
    """The values by name, if the words are only known options with a value each. Anything else is left to Typer."""
    if len(words) % 2 or not set(words[::2]) <= set(known):
        return None
    return {name[2:]: value for name, value in zip(words[::2], words[1::2], strict=True)}


def main() -> None:
    verb, options = "".join(sys.argv[1:2]), sys.argv[2:]
    gc.set_threshold(50_000)  # Imports make many objects and no garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads would spin while the models load.
    try:
        if verb == "hook" and (given := _plain_options(options, "--memory", "--namespace")) is not None:
            from inforce.cli.hook import run

            raise SystemExit(run(**given))
        if verb == "mcp" and (given := _plain_options(options, "--memory", "--namespace", "--name")) is not None:
            from inforce.cli.mcp import exit_after_serving

            exit_after_serving(**given)
        app = application(verb)
        if verb == "get":
            from inforce.cli.app import exit_if_plain

            exit_if_plain(options, app)
        app(prog_name="inforce")
    except SystemExit as end:
        # To Claude Code, 2 means that the user's work must stop.
        raise SystemExit(1 if end.code == 2 and "hook" in sys.argv else end.code) from None
    finally:
        gc.freeze()  # Otherwise the collector scans every object once more at exit.
