"""The commands of the policy."""

from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer
from rich.console import Group

from inforce.app.locations import folder_at, is_folder
from inforce.app.policies import successor_of
from inforce.app.preview import setting_changes
from inforce.cli.access import opened
from inforce.cli.commands import Common, Confirmed, app, command, flag, location_of, namespace_of, path_argument
from inforce.cli.confirming import written
from inforce.cli.options import Words
from inforce.cli.output import emit, emit_text, tell
from inforce.cli.progress import progress_bars
from inforce.core.errors import PolicyError
from inforce.core.moments import moment_text
from inforce.core.reports import PolicyVersion
from inforce.memory import Policies
from inforce.present.as_toml import as_toml
from inforce.present.cells import plain, table
from inforce.present.diffs import show_settings
from inforce.present.upkeep import show_impact

_File = Annotated[
    Path | None,
    path_argument("[FILE]", "A TOML file, or a folder's index.md. Default: the one that `init` wrote."),
]

_policy = typer.Typer(help="Show, compare, change and roll back the authority policy.", no_args_is_help=True)
app.add_typer(_policy, name="policy", rich_help_panel="Set up")


def own_file(common: Common) -> Path:
    """Each namespace has a file of its own, so that one's policy is not applied to another by mistake."""
    namespace = namespace_of(common)
    name = "policy.toml" if namespace == "default" else f"policy.{quote(namespace, safe='', errors='replace')}.toml"
    location = location_of(common)
    return folder_at(location) / name if is_folder(location) else folder_at(f"inforce.{name}")


def _written_file(common: Common) -> Path:
    if not (file := own_file(common)).exists():
        raise PolicyError(f"There is no {file}. `inforce init` writes it; or name another file.")
    return file


@command(None, Policies.current, group=_policy)
def show(common: Common) -> None:
    """It is printed as TOML."""
    with opened(common) as desk:
        version = desk.memory.policy.current()
    emit_text(version, common.json, f"# Version {version.version}, by {version.author}.\n{as_toml(version).rstrip()}")


@command(None, Policies.versions, group=_policy)
def versions(common: Common) -> None:
    with opened(common) as desk:
        found, zone = desk.memory.policy.versions(), desk.zone
    listing = table("version", "from", "author", "reason")
    for one in found:
        listing.add_row(str(one.version), moment_text(one.recorded, zone), plain(one.author), plain(one.reason or ""))
    emit(found, common.json, lambda: listing)


@command(None, group=_policy)
def diff(
    common: Common,
    file: _File = None,
    impact: Annotated[
        bool, flag("--impact", help="Also list the current and logged rulings that it would alter.")
    ] = False,
) -> None:
    """Compare a file with the policy in force."""
    with opened(common) as desk, progress_bars():
        source = file or _written_file(common)
        changes = setting_changes(desk.policy, successor_of(desk.policy, source))
        altered = desk.memory.policy.impact(source) if impact else ()
    if not changes and not common.json:
        tell("The file holds the policy that is in force.")
    elif impact:
        result = {"changes": changes, "impact": altered}
        emit(result, common.json, lambda: Group(show_settings(changes), "", show_impact(altered)))
    else:
        emit(changes, common.json, lambda: show_settings(changes))


@command(None, Policies.apply, group=_policy)
def apply(common: Confirmed, policy: _File = None, reason: Words = None) -> None:
    version, _ = written(
        common, lambda desk: desk.memory.policy.apply(policy or _written_file(common), reason), creates=True
    )
    _emit_version(version, common)


@command(None, Policies.rollback, group=_policy)
def rollback(
    common: Confirmed, version: Annotated[int | None, typer.Argument(metavar="[VERSION]")] = None, reason: Words = None
) -> None:
    _emit_version(written(common, lambda desk: desk.memory.policy.rollback(version, reason))[0], common)


def _emit_version(version: PolicyVersion, common: Common) -> None:
    emit(version, common.json, lambda: f"Policy version {version.version} is in force.")
