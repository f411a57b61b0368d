"""The layout of `--help`: the panel and the place of each command."""

from typing import Any

from typer.core import TyperCommand, TyperGroup

_PANELS = {
    "Most used": "sync recall ask check remember decide propose approve inbox connect",
    "Set up": "init demo doctor policy models",
    "Read": "get brief rules search record records timeline changes diff diff-change may-replace log",
    "Change records": "reject approve-change reject-change rename revise confirm retire retract erase revert elevate",
    "Agents": "disconnect mcp hook propose-patterns guard govern answer capture",
    "Import and publish": "load export import publish audit release",
    "Teams": "serve review token refusals",
    "Evaluate": "test calibrate metrics rulings replay report",
    "Back up and repair": "backup restore verify rebuild",
}
PANEL_BY_COMMAND = {name: panel for panel, names in _PANELS.items() for name in names.split()}


def _without_metavar(option: Any) -> Any:
    """Typer would show `--help <bool>`, although it takes no value."""
    if option is not None:
        option.metavar = ""
    return option


class CliCommand(TyperCommand):
    def get_help_option(self, ctx: Any) -> Any:
        return _without_metavar(super().get_help_option(ctx))


class CommandGroup(TyperGroup):
    def get_help_option(self, ctx: Any) -> Any:
        return _without_metavar(super().get_help_option(ctx))


class MainGroup(CommandGroup):
    """`inforce` itself, which lists its commands in the order of the panels, whatever order they were loaded in."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [name for name in PANEL_BY_COMMAND if name in self.commands]
