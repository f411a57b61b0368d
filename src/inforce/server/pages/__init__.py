"""The review page, rendered on the server, without scripts."""

from pathlib import Path

from fastapi import FastAPI
from starlette.staticfiles import StaticFiles

from inforce.server.auth import Office
from inforce.server.pages import browse, review
from inforce.server.pages.browse import Measures
from inforce.server.pages.layout import endpoint
from inforce.server.pages.sign_in import Door


def add_to(app: FastAPI, office: Office) -> None:
    measures, door = Measures(), Door(office)
    pages = {
        "/": review.inbox,
        "/proposal": review.proposal,
        "/conflict": review.conflict,
        "/record": review.record,
        "/timeline": browse.timeline,
        "/ask": browse.ask,
        "/policy": browse.policy,
        "/measures": measures.page,
    }
    forms = {
        "/proposal": review.decide,
        "/conflict": review.settle,
        "/record": review.tend,
        "/measures": measures.again,
        "/sign-out": door.sign_out,
    }
    for method, views in (("GET", pages), ("POST", forms)):
        for path, view in views.items():
            app.add_route(path, endpoint(office, view), [method])
    app.add_route("/sign-in", door.by_token, ["POST"])
    app.add_route("/sign-in/link", door.by_link, ["GET"])
    app.add_route("/docs", browse.api, ["GET"])
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    if office.settings.sign_in:
        from inforce.server.pages.sign_in import add_provider

        add_provider(app, door, office.settings.sign_in)
