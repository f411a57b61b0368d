"""`serve`, `review`, and the commands of credentials."""

import logging
import sys
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from inforce.app import tokens
from inforce.app.locations import is_server, without_secrets
from inforce.cli.access import opened
from inforce.cli.commands import Common, app, command, location_of
from inforce.cli.defaults import namespace_or_default
from inforce.cli.extras import needing
from inforce.cli.output import emit, emit_list, tell, write_bytes
from inforce.core.moments import moment_text
from inforce.present.access import show_refusals, show_tokens

_PANEL = "Teams"
_LOOPBACK = "127.0.0.1"

_token = typer.Typer(help="Create, list and revoke the tokens of a server.", no_args_is_help=True)
app.add_typer(_token, name="token", rich_help_panel=_PANEL)


@command(_PANEL)
def serve(
    common: Common,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="With 0, any that is free.")] = 8750,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Put a TLS proxy before any other.")] = _LOOPBACK,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="TOML, for sign-in and webhooks.", readable=False)
    ] = None,
) -> None:
    """Serve the API, MCP and the review page. With --namespace, serve no other."""
    with needing("server"):
        from inforce.server import running
        from inforce.server.office import Office
        from inforce.server.settings import read_settings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    settings, confined = read_settings(config), namespace_or_default(common.namespace, "") != ""
    with running.listener(host, port) as listening, opened(common, create=True) as desk:
        office = Office(desk.session, settings, confined)
        tell(f"Serving {without_secrets(location_of(common))} at {running.url_of(listening)}. Press Ctrl-C to stop.")
        if desk.session.meaning.tools.needs_a_download:
            tell("The first question in words will download the models; `inforce models pull` does that ahead.")
        running.serve(office, listening)


@command(_PANEL)
def review(
    common: Common,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="Default: any that is free.")] = 0,
    browser: Annotated[bool, typer.Option(metavar="", help="Open the link, as well as printing it.")] = True,
) -> None:
    """Open the review page on this memory, as yourself, by a link that works once."""
    if is_server(location := location_of(common)):
        tell("A server has its own review page:")
        emit({"url": without_secrets(location)}, common.json, lambda: without_secrets(location))
        return
    with needing("server"):
        from inforce.server import running
        from inforce.server.office import Office
        from inforce.server.settings import Settings

    with running.listener(_LOOPBACK, port) as listening, opened(common) as desk:
        code = tokens.one_time_link(desk.session)
        url = f"{running.url_of(listening)}/sign-in/link?code={code.token}"
        tell(f"This link signs you in as {code.actor}, once. Press Ctrl-C to stop.")
        emit({"url": url}, True, str) if common.json else write_bytes(f"{url}\n".encode())
        if browser and sys.stdout and sys.stdout.isatty():
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        try:
            running.serve(Office(desk.session, Settings(), confined=True), listening)
        finally:
            tokens.end(desk.session, code)


@command(None, group=_token)
def create(
    common: Common,
    actor: Annotated[str, typer.Argument(metavar="ACTOR", help="A person, agent:NAME or system:NAME.")],
    expires: Annotated[str | None, typer.Option(metavar="TIME|DURATION", help="Such as 90d. Default: never.")] = None,
) -> None:
    """Make a token, and print it this once."""
    with opened(common, create=True) as desk:
        made, zone = desk.memory.admin.create_token(actor, expires=expires), desk.zone
    until = f", until {moment_text(made.expires, zone)}" if made.expires else ""
    tell(f"The token {made.id} acts as {made.actor} in the namespace {made.namespace}{until}. It is not shown again.")
    emit(made, True, str) if common.json else write_bytes(f"{made.token}\n".encode())


@command(None, "list", group=_token)
def list_(common: Common) -> None:
    """List the tokens, without their secrets."""
    with opened(common) as desk:
        found, now, zone = desk.memory.admin.tokens(), desk.now, desk.zone
    emit_list(found, common.json, lambda: show_tokens(found, now, zone), "There is no token.")


@command(None, group=_token)
def revoke(
    common: Common, id: Annotated[str, typer.Argument(metavar="ID|ACTOR", help="For an actor, all that they hold.")]
) -> None:
    """End a token at once, with the sign-ins that were made by it."""
    with opened(common) as desk:
        ended, now, zone = desk.memory.admin.revoke_token(id), desk.now, desk.zone
    emit_list(ended, common.json, lambda: show_tokens(ended, now, zone), "Their sign-ins have ended.")


@command(_PANEL)
def refusals(common: Common) -> None:
    """List the writes that a server refused."""
    with opened(common) as desk:
        found, zone = desk.memory.admin.refusals(), desk.zone
    emit_list(found, common.json, lambda: show_refusals(found, zone), "No write was refused.")
