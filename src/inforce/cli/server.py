"""The commands that run a server (`serve`, `review`), manage its tokens and list the writes that it refused."""

import logging
import signal
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from inforce.admin import Admin
from inforce.cli.app import CommonOptions, command, command_group, file_option, location_of
from inforce.cli.backend import open_backend
from inforce.cli.memory_location import namespace_or_default
from inforce.cli.options import Scope, parse_scope, requiring_extra
from inforce.cli.output import emit_list, emit_text, print_message
from inforce.cli.render.admin import show_refusals, show_tokens
from inforce.core.scope import scope_text
from inforce.core.time import format_moment
from inforce.service import tokens
from inforce.service.locations import is_server, without_secrets
from inforce.service.session import Session

_token = command_group("token", "Create, list and revoke the tokens of a server.")

_LOOPBACK = "127.0.0.1"

ReviewPort = Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="Default: any that is free.")]
OpensBrowser = Annotated[bool, typer.Option(metavar="", help="Open the link, as well as printing it.")]


@command(Admin.create_token, group=_token)
def create(
    common: CommonOptions,
    actor: Annotated[str, typer.Argument(metavar="ACTOR")],
    expires: Annotated[str | None, typer.Option(metavar="TIME|DURATION")] = None,
    access: Annotated[str, typer.Option(metavar="read|propose|full")] = "full",
    scope: Scope = None,
) -> None:
    with open_backend(common, create=True) as backend:
        bound = (parse_scope(scope) or {}) if scope else None
        token = backend.memory.admin.create_token(actor, expires=expires, access=access, scope=bound)
        zone = backend.zone
    limits = f", until {format_moment(token.expires, zone)}" if token.expires else ""
    limits += f", bound to {scope_text(token.scope)}" if token.scope else ""
    print_message(
        f"The token {token.id} acts as {token.actor} in the namespace {token.namespace}{limits}. It is not shown again."
    )
    emit_text(token, common.json, token.token)


@command(Admin.tokens, name="list", group=_token)
def list_(common: CommonOptions) -> None:
    with open_backend(common) as backend:
        all_tokens, now, zone = backend.memory.admin.tokens(), backend.now, backend.zone
    emit_list(all_tokens, common.json, lambda: show_tokens(all_tokens, now, zone), "There is no token.")


@command(Admin.revoke_token, group=_token)
def revoke(common: CommonOptions, id: Annotated[str, typer.Argument(metavar="ID|ACTOR")]) -> None:
    with open_backend(common) as backend:
        ended, now, zone = backend.memory.admin.revoke_token(id), backend.now, backend.zone
    emit_list(ended, common.json, lambda: show_tokens(ended, now, zone), "Their sign-ins have ended.")


@command(Admin.refusals)
def refusals(common: CommonOptions) -> None:
    with open_backend(common) as backend:
        refused, zone = backend.memory.admin.refusals(), backend.zone
    emit_list(refused, common.json, lambda: show_refusals(refused, zone), "No write was refused.")


@command()
def serve(
    common: CommonOptions,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="With 0, any that is free.")] = 8750,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Put a TLS proxy before any other.")] = _LOOPBACK,
    config: Annotated[Path | None, file_option("TOML, for sign-in and webhooks.")] = None,
) -> None:
    """Serve the API, MCP and the review page. With --namespace, serve no other."""
    with requiring_extra("server"):
        from inforce.server import app
        from inforce.server.auth import Authenticator
        from inforce.server.settings import read_settings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    settings, confined = read_settings(config), namespace_or_default(common.namespace, "") != ""
    with app.open_listener(host, port) as listening, open_backend(common, create=True) as backend:
        authenticator = Authenticator(backend.session, settings, confined)
        print_message(
            f"Serving {without_secrets(location_of(common))} at {app.url_of(listening)}. Press Ctrl-C to stop."
        )
        if backend.session.embeddings.models.needs_a_download:
            print_message(
                "The first question in words will download the models; `inforce models pull` does that ahead."
            )
        app.serve(authenticator, listening)


@command()
def review(common: CommonOptions, port: ReviewPort = 0, browser: OpensBrowser = True) -> None:
    """Open the review page on this memory, as yourself, by a link that works once."""
    if is_server(location := location_of(common)):
        print_message("A server has its own review page:")
        emit_text({"url": without_secrets(location)}, common.json, without_secrets(location))
        return
    serve_review_page(_session_at(common), port, browser, common.json)


@contextmanager
def _session_at(common: CommonOptions) -> Iterator[Session]:
    with open_backend(common) as backend:
        yield backend.session


def serve_review_page(opening: AbstractContextManager[Session], port: int, browser: bool, as_json: bool) -> None:
    """Serves until it is stopped. The memory is opened only once the server's packages and the port are there."""
    with requiring_extra("server"):
        from inforce.server import app
        from inforce.server.auth import Authenticator
        from inforce.server.settings import ServerSettings

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that being ended tidies up, as Ctrl-C does.
    with app.open_listener(_LOOPBACK, port) as listening, opening as session:
        code = tokens.one_time_link(session)
        url = f"{app.url_of(listening)}/sign-in/link?code={code.token}"
        print_message(f"This link signs you in as {code.actor}, once. Press Ctrl-C to stop.")
        emit_text({"url": url}, as_json, url)
        if browser and sys.stdout and sys.stdout.isatty():
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        try:
            app.serve(Authenticator(session, ServerSettings(), confined=True), listening)
        finally:
            tokens.sign_out(session, code)
