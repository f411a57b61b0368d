"""`publish`, `audit` and `release`."""

from typing import Annotated

import typer

from inforce.admin import Admin
from inforce.cli.access import opened
from inforce.cli.commands import Common, command, flag
from inforce.cli.output import emit
from inforce.present.publications import show_audit, show_publications, show_release

_RELEASES = "Releases"


@command(_RELEASES, Admin.publish)
def publish(
    common: Common,
    path: Annotated[str | None, typer.Argument(metavar="[DIR]", help="Default: the policy's targets.")] = None,
    into: Annotated[str | None, typer.Option(metavar="FILE", help="Keep one marked block in this file.")] = None,
    take_over: Annotated[bool, flag("--take-over", help="Replace what another or a later ledger published.")] = False,
) -> None:
    with opened(common) as desk:
        publications = desk.memory.admin.publish(path, into=into, take_over=take_over)
    emit(publications, common.json, lambda: show_publications(publications))


@command(_RELEASES, Admin.audit)
def audit(
    common: Common,
    paths: Annotated[list[str] | None, typer.Argument(metavar="[PATH]...", help="Default: the policy's.")] = None,
) -> None:
    """Exits with 1 if any is wrong."""
    with opened(common) as desk:
        report = desk.memory.admin.audit(*paths or ())
    emit(report, common.json, lambda: show_audit(report))
    if not report.ok:
        raise typer.Exit(1)


@command(_RELEASES, Admin.release)
def release(common: Common) -> None:
    with opened(common) as desk:
        result = desk.memory.admin.release()
    emit(result, common.json, lambda: show_release(result))
