"""The review page, rendered on the server. It works without its script."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.staticfiles import StaticFiles

from inforce.server.auth import Authenticator
from inforce.server.pages import api_page, ask, browse, inbox, records, review, upload, writing
from inforce.server.pages.common import View, build_page_endpoint
from inforce.server.pages.measures import MetricsPage
from inforce.server.pages.policy import PolicyPage
from inforce.server.pages.sign_in import SignInRoutes
from inforce.service.background import BackgroundWork


def add_pages(app: Starlette, authenticator: Authenticator) -> None:
    background, sign_in = BackgroundWork(), SignInRoutes(authenticator)
    measures, policy = MetricsPage(background), PolicyPage(background)
    pages: dict[str, View] = {
        **inbox.pages(),
        **browse.PAGES,
        "/proposal": review.proposal,
        "/change": review.change,
        "/conflict": review.conflict,
        "/record": records.record,
        "/edit": records.edit_form,
        "/new": records.new_form,
        "/upload": upload.upload_form,
        "/ask": ask.ask,
        "/policy": policy.page,
        "/measures": measures.page,
        "/welcome": sign_in.welcome_back,
    }
    writes: dict[str, View] = {
        "/proposal": review.decide_proposal,
        "/change": review.decide_change,
        "/selection": review.decide_selection,
        "/conflict": review.settle,
        "/edit": records.edit,
        "/new": records.add,
        "/upload": upload.upload,
        "/undo": writing.undo,
    }
    buttons: dict[str, View] = {"/measures": measures.remeasure, "/policy": policy.retry, "/sign-out": sign_in.sign_out}
    for method, views in (("GET", pages), ("POST", writes), ("POST", buttons)):
        for path, view in views.items():
            app.add_route(path, build_page_endpoint(authenticator, view, keeps_typing=views is writes), [method])
    app.add_route("/sign-in", sign_in.by_token, ["POST"])
    app.add_route("/sign-in/link", sign_in.by_link, ["GET"])
    app.add_route("/docs", api_page.api, ["GET"])
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    if authenticator.settings.sign_in:
        from inforce.server.pages.sign_in import add_provider

        add_provider(app, sign_in, authenticator.settings.sign_in)
