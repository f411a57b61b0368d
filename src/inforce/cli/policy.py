"""The subcommands of `inforce policy`, which show, compare, change and roll back the policy."""

from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer
from rich.console import Group

from inforce.cli.app import (
    CommonOptions,
    WriteOptions,
    command,
    command_group,
    flag,
    location_of,
    namespace_of,
    path_argument,
)
from inforce.cli.backend import open_backend
from inforce.cli.confirm import run_write
from inforce.cli.options import TextOption
from inforce.cli.output import emit, emit_text, print_message, progress_bars
from inforce.cli.render.admin import show_impact
from inforce.cli.render.common import new_table, plain_text
from inforce.cli.render.records import show_settings
from inforce.core.errors import PolicyError
from inforce.core.results import PolicyVersion
from inforce.core.time import format_moment
from inforce.memory import Policies
from inforce.service.locations import folder_at, is_folder
from inforce.service.policy import read_next_policy
from inforce.service.preview import setting_changes
from inforce.validation.policy import as_toml

_File = Annotated[
    Path | None,
    path_argument("[FILE]", "A TOML file, or a folder's index.md. Default: the one that `init` wrote."),
]

_policy = command_group("policy", "Show, compare, change and roll back the authority policy.")


def policy_file_of(common: CommonOptions) -> Path:
    """The path of the policy file. Each namespace has its own, so that no policy is applied to the wrong one."""
    namespace = namespace_of(common)
    name = "policy.toml" if namespace == "default" else f"policy.{quote(namespace, safe='', errors='replace')}.toml"
    location = location_of(common)
    return folder_at(location) / name if is_folder(location) else folder_at(f"inforce.{name}")


def _existing_policy_file(common: CommonOptions) -> Path:
    if not (file := policy_file_of(common)).exists():
        raise PolicyError(f"There is no {file}. `inforce init` writes it; or name another file.")
    return file


@command(Policies.current, group=_policy)
def show(common: CommonOptions) -> None:
    """It is printed as TOML."""
    with open_backend(common) as backend:
        version = backend.memory.policy.current()
    emit_text(version, common.json, f"# Version {version.version}, by {version.author}.\n{as_toml(version).rstrip()}")


@command(Policies.versions, group=_policy)
def versions(common: CommonOptions) -> None:
    with open_backend(common) as backend:
        history, zone = backend.memory.policy.versions(), backend.zone
    listing = new_table("version", "from", "author", "reason")
    for version in history:
        listing.add_row(
            str(version.version),
            format_moment(version.recorded, zone),
            plain_text(version.author),
            plain_text(version.reason or ""),
        )
    emit(history, common.json, lambda: listing)


@command(group=_policy)
def diff(
    common: CommonOptions,
    file: _File = None,
    impact: Annotated[
        bool, flag("--impact", help="Also list the current and logged rulings that it would alter.")
    ] = False,
) -> None:
    """Compare a file with the policy in force."""
    with open_backend(common) as backend, progress_bars():
        source = file or _existing_policy_file(common)
        changes = setting_changes(backend.policy, read_next_policy(backend.policy, source))
        altered = backend.memory.policy.impact(source) if impact else ()
    if not changes and not common.json:
        print_message("The file holds the policy that is in force.")
    elif impact:
        result = {"changes": changes, "impact": altered}
        emit(result, common.json, lambda: Group(show_settings(changes), "", show_impact(altered)))
    else:
        emit(changes, common.json, lambda: show_settings(changes))


@command(Policies.apply, group=_policy)
def apply(common: WriteOptions, policy: _File = None, reason: TextOption = None) -> None:
    version, _ = run_write(
        common,
        lambda backend: backend.memory.policy.apply(policy or _existing_policy_file(common), reason),
        creates=True,
    )
    _emit_version(version, common)


@command(Policies.rollback, group=_policy)
def rollback(
    common: WriteOptions,
    version: Annotated[int | None, typer.Argument(metavar="[VERSION]")] = None,
    reason: TextOption = None,
) -> None:
    _emit_version(run_write(common, lambda backend: backend.memory.policy.rollback(version, reason))[0], common)


def _emit_version(version: PolicyVersion, common: CommonOptions) -> None:
    emit(version, common.json, lambda: f"Policy version {version.version} is in force.")
