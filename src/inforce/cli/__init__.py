"""The command line: parsing and printing only."""

# ruff: noqa: F401
# Each adds its commands, and `--help` lists them in this order.
from inforce.cli import (  # noqa: I001
    demo,
    governing,
    models,
    testing,
    calibrating,
    reading,
    writing,
    connecting,
    doctor,
    syncing,
    importing,
    exporting,
    publishing,
    upkeep,
    replaying,
    measuring,
    browsing,
)
from inforce.cli.commands import app


def main() -> None:
    app(prog_name="inforce")
