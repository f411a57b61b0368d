"""Parses the README and the manual into their code blocks, tables and anchors."""

import re
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt

from support.paths import ROOT

PAGES = {
    page.relative_to(ROOT).as_posix(): MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))
    for page in [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
}


class Block(NamedTuple):
    """`file` is the name that its `title="..."` gives it."""

    language: str
    file: str | None
    text: str


def blocks(page, *languages):
    fences = [(token.info.split(" ")[0], token) for token in PAGES[page] if token.type == "fence"]
    return [
        Block(language, (title := re.search('title="(.*)"', token.info)) and title[1], token.content)
        for language, token in fences
        if language in languages or not languages
    ]


def pages_with(*languages):
    return [page for page in PAGES if blocks(page, *languages)]


def spans(page, *kinds):
    return [span for token in PAGES[page] for span in token.children or () if span.type in kinds]


def anchors(page):
    """As GitHub makes them."""
    titles = [title.content for opening, title in pairwise(PAGES[page]) if opening.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def tables(page):
    """Each is a list of rows, the header first, and a row a list of its cells' source."""
    found = []
    for token, following in pairwise(PAGES[page]):
        if token.type == "table_open":
            found.append([])
        elif token.type == "tr_open":
            found[-1].append([])
        elif token.type in ("th_open", "td_open"):
            found[-1][-1].append(following.content)
    return found
