"""The commands of a server's credentials, and `refusals`.

`serve` and `review`.
"""

import logging
import sys
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from inforce.admin import Admin
from inforce.cli.app import Common, command, command_group, file_option, location_of
from inforce.cli.backend import opened
from inforce.cli.defaults import namespace_or_default
from inforce.cli.options import needing
from inforce.cli.output import emit_list, emit_text, tell
from inforce.cli.render.admin import show_refusals, show_tokens
from inforce.core.time import moment_text
from inforce.service import tokens
from inforce.service.locations import is_server, without_secrets

_token = command_group("token", "Create, list and revoke the tokens of a server.")

_LOOPBACK = "127.0.0.1"


@command(Admin.create_token, group=_token)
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


@command(Admin.tokens, name="list", group=_token)
def list_(common: Common) -> None:
    with opened(common) as desk:
        found, now, zone = desk.memory.admin.tokens(), desk.now, desk.zone
    emit_list(found, common.json, lambda: show_tokens(found, now, zone), "There is no token.")


@command(Admin.revoke_token, group=_token)
def revoke(common: Common, id: Annotated[str, typer.Argument(metavar="ID|ACTOR")]) -> None:
    with opened(common) as desk:
        ended, now, zone = desk.memory.admin.revoke_token(id), desk.now, desk.zone
    emit_list(ended, common.json, lambda: show_tokens(ended, now, zone), "Their sign-ins have ended.")


@command(Admin.refusals)
def refusals(common: Common) -> None:
    with opened(common) as desk:
        found, zone = desk.memory.admin.refusals(), desk.zone
    emit_list(found, common.json, lambda: show_refusals(found, zone), "No write was refused.")


@command()
def serve(
    common: Common,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="With 0, any that is free.")] = 8750,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Put a TLS proxy before any other.")] = _LOOPBACK,
    config: Annotated[Path | None, file_option("TOML, for sign-in and webhooks.")] = None,
) -> None:
    """Serve the API, MCP and the review page. With --namespace, serve no other."""
    with needing("server"):
        from inforce.server import app
        from inforce.server.auth import Office
        from inforce.server.settings import read_settings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    settings, confined = read_settings(config), namespace_or_default(common.namespace, "") != ""
    with app.listener(host, port) as listening, opened(common, create=True) as desk:
        office = Office(desk.session, settings, confined)
        tell(f"Serving {without_secrets(location_of(common))} at {app.url_of(listening)}. Press Ctrl-C to stop.")
        if desk.session.meaning.tools.needs_a_download:
            tell("The first question in words will download the models; `inforce models pull` does that ahead.")
        app.serve(office, listening)


@command()
def review(
    common: Common,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="Default: any that is free.")] = 0,
    browser: Annotated[bool, typer.Option(metavar="", help="Open the link, as well as printing it.")] = True,
) -> None:
    """Open the review page on this memory, as yourself, by a link that works once."""
    if is_server(location := location_of(common)):
        tell("A server has its own review page:")
        emit_text({"url": without_secrets(location)}, common.json, without_secrets(location))
        return
    with needing("server"):
        from inforce.server import app
        from inforce.server.auth import Office
        from inforce.server.settings import Settings

    with app.listener(_LOOPBACK, port) as listening, opened(common) as desk:
        code = tokens.one_time_link(desk.session)
        url = f"{app.url_of(listening)}/sign-in/link?code={code.token}"
        tell(f"This link signs you in as {code.actor}, once. Press Ctrl-C to stop.")
        emit_text({"url": url}, common.json, url)
        if browser and sys.stdout and sys.stdout.isatty():
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        try:
            app.serve(Office(desk.session, Settings(), confined=True), listening)
        finally:
            tokens.end(desk.session, code)
