"""The command line: parsing and printing only."""

# Each adds its commands, and `--help` lists them in this order.
from inforce.cli import demo, governing, models, testing, reading, writing, doctor, syncing, importing, exporting, browsing  # noqa: E501, F401, I001
from inforce.cli.commands import app


def main() -> None:
    app(prog_name="inforce")
