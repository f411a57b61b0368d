"""The review page, rendered on the server, without scripts."""

from pathlib import Path

from fastapi import FastAPI
from starlette.staticfiles import StaticFiles

from inforce.server.office import Office
from inforce.server.pages import browsing, reviewing
from inforce.server.pages.frame import endpoint
from inforce.server.pages.measures import Measures
from inforce.server.pages.signing_in import Door


def add_to(app: FastAPI, office: Office) -> None:
    measures, door = Measures(), Door(office)
    pages = {
        "/": reviewing.inbox,
        "/proposal": reviewing.proposal,
        "/conflict": reviewing.conflict,
        "/record": reviewing.record,
        "/timeline": browsing.timeline,
        "/ask": browsing.ask,
        "/policy": browsing.policy,
        "/measures": measures.page,
    }
    forms = {
        "/proposal": reviewing.decide,
        "/conflict": reviewing.settle,
        "/record": reviewing.tend,
        "/measures": measures.again,
        "/sign-out": door.sign_out,
    }
    for method, views in (("GET", pages), ("POST", forms)):
        for path, view in views.items():
            app.add_route(path, endpoint(office, view), [method])
    app.add_route("/sign-in", door.by_token, ["POST"])
    app.add_route("/sign-in/link", door.by_link, ["GET"])
    app.add_route("/docs", browsing.api, ["GET"])
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    if office.settings.sign_in:
        from inforce.server.pages.provider import add_provider

        add_provider(app, door, office.settings.sign_in)
