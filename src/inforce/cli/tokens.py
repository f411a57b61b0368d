"""The commands of a server's credentials, and `refusals`."""

from typing import Annotated

import typer

from inforce.admin import Admin
from inforce.cli.access import opened
from inforce.cli.commands import Common, app, command
from inforce.cli.output import emit_list, emit_text, tell
from inforce.core.moments import moment_text
from inforce.present.access import show_refusals, show_tokens

_PANEL = "Teams"

_token = typer.Typer(help="Create, list and revoke the tokens of a server.", no_args_is_help=True)
app.add_typer(_token, name="token", rich_help_panel=_PANEL)


@command(None, Admin.create_token, group=_token)
def create(
    common: Common,
    actor: Annotated[str, typer.Argument(metavar="ACTOR")],
    expires: Annotated[str | None, typer.Option(metavar="TIME|DURATION")] = None,
    access: Annotated[str, typer.Option(metavar="read|propose|full")] = "full",
) -> None:
    with opened(common, create=True) as desk:
        made, zone = desk.memory.admin.create_token(actor, expires=expires, access=access), desk.zone
    until = f", until {moment_text(made.expires, zone)}" if made.expires else ""
    tell(f"The token {made.id} acts as {made.actor} in the namespace {made.namespace}{until}. It is not shown again.")
    emit_text(made, common.json, made.token)


@command(None, Admin.tokens, name="list", group=_token)
def list_(common: Common) -> None:
    with opened(common) as desk:
        found, now, zone = desk.memory.admin.tokens(), desk.now, desk.zone
    emit_list(found, common.json, lambda: show_tokens(found, now, zone), "There is no token.")


@command(None, Admin.revoke_token, group=_token)
def revoke(common: Common, id: Annotated[str, typer.Argument(metavar="ID|ACTOR")]) -> None:
    with opened(common) as desk:
        ended, now, zone = desk.memory.admin.revoke_token(id), desk.now, desk.zone
    emit_list(ended, common.json, lambda: show_tokens(ended, now, zone), "Their sign-ins have ended.")


@command(_PANEL, Admin.refusals)
def refusals(common: Common) -> None:
    with opened(common) as desk:
        found, zone = desk.memory.admin.refusals(), desk.zone
    emit_list(found, common.json, lambda: show_refusals(found, zone), "No write was refused.")
