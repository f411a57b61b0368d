"""`init`, and the commands of the policy."""

import shlex
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer
from rich.console import Group

from inforce.app.locations import folder_at, is_folder, without_secrets
from inforce.app.policies import successor_of
from inforce.app.preview import setting_changes
from inforce.app.syncing.starter import lay_out
from inforce.cli.access import exists, opened, written
from inforce.cli.commands import Common, Confirmed, app, command, location_of, namespace_of
from inforce.cli.options import Reason
from inforce.cli.output import emit, tell, write_bytes
from inforce.cli.progress import progress_bars
from inforce.core.errors import PolicyError
from inforce.core.moments import moment_text
from inforce.core.reports import PolicyVersion
from inforce.intake.policy_file import read_policy
from inforce.present.as_toml import as_toml
from inforce.present.cells import plain, table
from inforce.present.diffs import show_settings
from inforce.present.upkeep import show_impact

_PANEL = "Set up"
_File = Annotated[
    Path | None,
    typer.Argument(
        metavar="[FILE]",
        help="A TOML file, or a folder's index.md. Default: the one that `init` wrote.",
        readable=False,
    ),
]

_policy = typer.Typer(help="Show, compare, change and roll back the authority policy.", no_args_is_help=True)
app.add_typer(_policy, name="policy", rich_help_panel=_PANEL)


def _own_file(common: Common) -> Path:
    """Each namespace has a file of its own, so that one's policy is not applied to another by mistake."""
    namespace = namespace_of(common)
    name = "policy.toml" if namespace == "default" else f"policy.{quote(namespace, safe='', errors='replace')}.toml"
    location = location_of(common)
    return folder_at(location) / name if is_folder(location) else folder_at(f"inforce.{name}")


def _written_file(common: Common) -> Path:
    if not (file := _own_file(common)).exists():
        raise PolicyError(f"There is no {file}. `inforce init` writes it; or name another file.")
    return file


@command(_PANEL)
def init(
    common: Common,
    profile: Annotated[
        str | None, typer.Option(metavar="NAME", help="solo (the default), coding, research, incident or business.")
    ] = None,
    policy: Annotated[Path | None, typer.Option(metavar="FILE", help="Start from this file.", readable=False)] = None,
    files: Annotated[bool, typer.Option("--files", metavar="", help="Also lay out Markdown files to sync.")] = False,
    folder: Annotated[
        Path | None, typer.Argument(metavar="[FOLDER]", help="Where --files go. Default: memory.", readable=False)
    ] = None,
) -> None:
    """Create a memory, with a policy file to edit."""
    if folder and not files:
        raise typer.BadParameter("FOLDER goes with --files; the memory's own folder is --memory")
    if profile and policy:
        raise typer.BadParameter("give --profile or --policy, not both")
    source = policy or ({"profile": profile} if profile else None)
    seed, existed, file = read_policy(source) if source else None, exists(common), _own_file(common)
    with opened(common, create=True, policy=seed) as desk:
        version = desk.memory.policy.current()
    try:
        with suppress(FileExistsError), file.open("x", encoding="utf-8") as new:
            new.write(as_toml(version))
    except OSError as error:
        raise PolicyError(f"The memory is ready, but {file} cannot be written: {error.strerror}.") from None
    shown = without_secrets(location_of(common))
    done = f"{'There is already' if existed else 'Created'} a memory at {shown}."
    place = str(file.parent) if is_folder(shown) else shown
    result = {"memory": place, "created": not existed, "policy_file": str(file), "policy": version}
    same_memory = [f"--memory={shown}"] * bool(common.memory) + [f"--namespace={common.namespace}"] * bool(
        common.namespace
    )
    applying = shlex.join(["inforce", "policy", "apply", *same_memory])
    done += f" To change its policy, edit {file} and run `{applying}`."
    if files:
        folder = folder or Path("memory")
        result["files"] = list(map(str, lay_out(folder, version.settings["order"])))
        done += (
            f" Write in the files of {folder}, then run `{shlex.join(['inforce', 'sync', str(folder), *same_memory])}`."
        )
    emit(result, common.json, lambda: plain(done))


@command(None, group=_policy)
def show(common: Common) -> None:
    """Print the policy in force, as TOML."""
    with opened(common) as desk:
        version = desk.memory.policy.current()
    if common.json:
        emit(version, True, lambda: "")
    else:
        write_bytes(f"# Version {version.version}, by {version.author}.\n{as_toml(version)}".encode())


@command(None, group=_policy)
def versions(common: Common) -> None:
    """List the policy's versions."""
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
        bool, typer.Option("--impact", metavar="", help="Also list the current and logged rulings that it would alter.")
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


@command(None, group=_policy)
def apply(common: Confirmed, file: _File = None, reason: Reason = None) -> None:
    """Make a file the next version of the policy."""
    version, _ = written(
        common, lambda desk: desk.memory.policy.apply(file or _written_file(common), reason), creates=True
    )
    _emit_version(version, common)


@command(None, group=_policy)
def rollback(
    common: Confirmed,
    version: Annotated[int | None, typer.Argument(metavar="[VERSION]", help="Default: the previous one.")] = None,
    reason: Reason = None,
) -> None:
    """Apply an earlier version again."""
    _emit_version(written(common, lambda desk: desk.memory.policy.rollback(version, reason))[0], common)


def _emit_version(version: PolicyVersion, common: Common) -> None:
    emit(version, common.json, lambda: f"Policy version {version.version} is in force.")
