"""`publish`, `audit` and `release`."""

from typing import Annotated

import typer

from inforce.cli.access import opened
from inforce.cli.commands import Common, command
from inforce.cli.output import emit
from inforce.present.publications import show_audit, show_publications, show_release

_PANEL = "Releases"


@command(_PANEL)
def publish(
    common: Common,
    folder: Annotated[str | None, typer.Argument(metavar="[DIR]", help="Default: the policy's targets.")] = None,
    into: Annotated[str | None, typer.Option(metavar="FILE", help="Keep one marked block in this file.")] = None,
    take_over: Annotated[
        bool, typer.Option("--take-over", metavar="", help="Replace what another or a later ledger published.")
    ] = False,
) -> None:
    """Write what is in force as plain files, for people and other assistants to read."""
    with opened(common) as desk:
        publications = desk.memory.admin.publish(folder, into=into, take_over=take_over)
    emit(publications, common.json, lambda: show_publications(publications))


@command(_PANEL)
def audit(
    common: Common,
    paths: Annotated[list[str] | None, typer.Argument(metavar="[PATH]...", help="Default: the policy's.")] = None,
) -> None:
    """Compare publications with the ledger, and exit with 1 if any is wrong."""
    with opened(common) as desk:
        report = desk.memory.admin.audit(*paths or ())
    emit(report, common.json, lambda: show_audit(report))
    if not report.ok:
        raise typer.Exit(1)


@command(_PANEL)
def release(common: Common) -> None:
    """Publish to every target in the policy, audit them, then back up."""
    with opened(common) as desk:
        result = desk.memory.admin.release()
    emit(result, common.json, lambda: show_release(result))
