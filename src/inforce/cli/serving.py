"""`serve` and `review`."""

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
from inforce.cli.commands import Common, command, file_option, location_of
from inforce.cli.defaults import namespace_or_default
from inforce.cli.extras import needing
from inforce.cli.output import emit_text, tell

_TEAMS = "Teams"
_LOOPBACK = "127.0.0.1"


@command(_TEAMS)
def serve(
    common: Common,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="With 0, any that is free.")] = 8750,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Put a TLS proxy before any other.")] = _LOOPBACK,
    config: Annotated[Path | None, file_option("TOML, for sign-in and webhooks.")] = None,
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


@command(_TEAMS)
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
        from inforce.server import running
        from inforce.server.office import Office
        from inforce.server.settings import Settings

    with running.listener(_LOOPBACK, port) as listening, opened(common) as desk:
        code = tokens.one_time_link(desk.session)
        url = f"{running.url_of(listening)}/sign-in/link?code={code.token}"
        tell(f"This link signs you in as {code.actor}, once. Press Ctrl-C to stop.")
        emit_text({"url": url}, common.json, url)
        if browser and sys.stdout and sys.stdout.isatty():
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        try:
            running.serve(Office(desk.session, Settings(), confined=True), listening)
        finally:
            tokens.end(desk.session, code)
