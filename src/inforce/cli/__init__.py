"""The command line: parsing and printing only."""

import gc
import sys
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typer import Typer

# Each adds its commands, and `--help` lists them in this order.
_MODULES = """
    demo governing models testing calibrating reading guarding writing connecting generating serving doctor syncing
    importing exporting publishing upkeep replaying measuring browsing
""".split()
# Agents wait for these, so they are spared the imports of the others.
_READING = ("get", "ask", "check", "brief")


def application(verb: str = "") -> "Typer":
    from inforce.cli.commands import app

    for module in ["reading"] if verb in _READING else _MODULES:
        import_module(f"inforce.cli.{module}")
    return app


def main() -> None:
    verb, options = "".join(sys.argv[1:2]), sys.argv[2:]
    gc.set_threshold(50_000)  # Imports make many objects and no garbage.
    try:
        if verb == "hook" and len(options) % 2 == 0 and set(options[::2]) <= {"--memory", "--namespace"}:
            from inforce.cli.hooking import run

            raise SystemExit(run(**{name[2:]: value for name, value in zip(options[::2], options[1::2], strict=True)}))
        application(verb)(prog_name="inforce")
    except SystemExit as end:
        # To Claude Code, 2 means that the user's work must stop.
        raise SystemExit(1 if end.code == 2 and "hook" in sys.argv else end.code) from None
    finally:
        gc.freeze()  # Else Python walks them all once more as it exits.
