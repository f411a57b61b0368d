"""The review page, rendered on the server, without scripts."""

from pathlib import Path

from fastapi import FastAPI
from starlette.staticfiles import StaticFiles

from inforce.server.auth import Authenticator
from inforce.server.pages import browse, review
from inforce.server.pages.browse import MetricsPage
from inforce.server.pages.common import build_page_endpoint
from inforce.server.pages.sign_in import SignInRoutes


def add_pages(app: FastAPI, authenticator: Authenticator) -> None:
    measures, sign_in = MetricsPage(), SignInRoutes(authenticator)
    pages = {
        "/": review.inbox,
        "/proposal": review.proposal,
        "/change": review.change,
        "/conflict": review.conflict,
        "/record": review.record,
        "/timeline": browse.timeline,
        "/ask": browse.ask,
        "/policy": browse.policy,
        "/measures": measures.page,
    }
    forms = {
        "/proposal": review.approve_or_reject,
        "/change": review.approve_or_reject_change,
        "/conflict": review.settle,
        "/record": review.confirm_or_retire,
        "/measures": measures.remeasure,
        "/sign-out": sign_in.sign_out,
    }
    for method, views in (("GET", pages), ("POST", forms)):
        for path, view in views.items():
            app.add_route(path, build_page_endpoint(authenticator, view), [method])
    app.add_route("/sign-in", sign_in.by_token, ["POST"])
    app.add_route("/sign-in/link", sign_in.by_link, ["GET"])
    app.add_route("/docs", browse.api, ["GET"])
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    if authenticator.settings.sign_in:
        from inforce.server.pages.sign_in import add_provider

        add_provider(app, sign_in, authenticator.settings.sign_in)
