"""A real Chromium, and a server for it to visit."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from support.loopback_server import Served
from support.pages import PRICING


@pytest.fixture(scope="module")
def browser():
    """One for each module, since Playwright's event loop would get in the way of other tests."""
    if not (path := next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)):
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture
def server(open_memory):
    """`server.memory` acts as `cfo`."""
    with Served(open_memory(actor="cfo", policy=PRICING)) as served:
        yield served


@pytest.fixture
def visit(browser, server):
    """Opens a page as someone who has signed in. Nothing may be loaded from another host."""
    contexts, requested = [], []

    def open_page(actor, path="/", **options):
        contexts.append(context := browser.new_context(base_url=server.url, **options))
        context.set_default_timeout(10_000)
        context.on("request", lambda request: requested.append(request.url))
        context.request.post("/sign-in", form={"token": server.token(actor)}, max_redirects=0)
        (page := context.new_page()).goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert all(url.startswith("http://127.0.0.1:") for url in requested)
