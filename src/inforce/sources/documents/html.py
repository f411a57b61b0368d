"""Converts HTML to Markdown, without its navigation. Word files and reStructuredText pass through here too."""

import re
import warnings

import html5lib  # noqa: F401 - without it, the error would not name the missing package.
from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from markdownify import MarkdownConverter

from inforce.sources.superscripts import render_superscript

_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_LIKE_A_HEADING = re.compile(r"^h\d.")  # An unknown tag, whose digits the converter would take for a level.
_NOT_CONTENT = (
    "title, script, style, noscript, template, nav, svg, img, iframe, button, select, [aria-hidden=true], "
    "[hidden]:not([hidden=until-found]), [role=navigation], [role=search], [role=banner], [role=contentinfo], "
    "a.headerlink, a.hash-link, body > footer"
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_STRUCK = re.compile(r"text-decoration[^;]{0,60}line-through", re.IGNORECASE)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
_HEADING_WORDS = 12
_MAX_SPANNING_COLUMNS = 8  # Columns in which a cell may span rows. Each such cell is copied into every row.


def from_html(html: str) -> str:
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        soup = BeautifulSoup(html, "html5lib")  # The built-in parser misreads tags that need no closing.
    title = " ".join(soup.title.get_text().split()) if soup.title else ""
    _drop_non_content(soup)
    body = soup.select_one("main, [role=main]") or soup
    _fix_inline_marks(body)
    _fix_tables(body)
    _fix_definition_lists(body)
    _fix_headings(body)
    converter = MarkdownConverter(
        heading_style="ATX",
        bullets="-",
        escape_asterisks=False,
        escape_underscores=False,
        table_infer_header=True,
        wrap=True,
        wrap_width=None,
    )
    text = converter.convert_soup(body).strip()
    return f"# {title}\n\n{text}" if title and text and not body.find("h1") else text


def _drop_non_content(soup: BeautifulSoup) -> None:
    for button in soup.select(":is(h1, h2, h3, h4, h5, h6, dt) button"):
        button.unwrap()  # It is the question of an accordion.
    for tag in [*soup.select(_NOT_CONTENT), *soup.find_all(style=_HIDDEN_STYLE)]:
        tag.extract()
    for link in soup.select('a[href^="#"], a[href^="data:"], a:not([href])'):
        link.unwrap()


def _fix_inline_marks(body: Tag) -> None:
    """Marks up struck text, superscripts and subscripts, so that their digits do not merge with an adjacent number."""
    for tag in [*body.find_all("strike"), *body.find_all(style=_STRUCK)]:
        if tag.name == "strike":
            tag.name = "s"
        for words in tag.find_all(string=re.compile(r"\S")):
            if not words.find_parent(["s", "del"]):
                words.wrap(Tag(name="s"))
    for tag in body.find_all(["span", "a"], style=_RAISED):
        tag.name = "sup"
    for tag in body.select(":is(sup, sub):not(:is(sup, sub) *)"):
        before = str(tag.find_previous(string=True) or "")
        if tag.name == "sup" or before[-1:].isdigit():
            tag.string = render_superscript(before, tag.get_text())
            tag.unwrap()


def _fix_tables(body: Tag) -> None:
    """Turns layout tables into plain blocks, and copies a cell that spans rows into each of those rows."""
    for table in body.find_all("table"):
        rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
        cells = [list(row.find_all(["td", "th"], recursive=False)) for row in rows]
        lays_out = any(cell.name == "td" and cell.find(["table", *_HEADINGS]) for row in cells[1:] for cell in row)
        if lays_out or len(rows) < 2 or all(len(row) < 2 for row in cells):
            for tag in [table, *rows, *(cell for row in cells for cell in row)]:
                tag.name = "div"
            continue
        for index, row in enumerate(cells[:-1]):
            for place, cell in enumerate(row[:_MAX_SPANNING_COLUMNS]):
                if (span := str(cell.get("rowspan", ""))).isdecimal() and int(span[:4]) > 1:
                    again = Tag(name="td", attrs={"rowspan": str(int(span[:4]) - 1)})
                    again.string = cell.get_text(" ")[:200]
                    cells[index + 1].insert(place, again)
            rows[index + 1].clear()
            rows[index + 1].extend(cells[index + 1])


def _fix_definition_lists(body: Tag) -> None:
    """Joins each term and its definition into one line, `term: definition`."""
    for term in body.find_all("dt"):
        if (definition := term.find_next_sibling()) and definition.name == "dd":
            opening = definition.find("p", recursive=False) or definition
            opening.insert(0, f"{' '.join(term.get_text().split()).rstrip(':')}: ")
            definition.name = "div"
            term.extract()
        else:
            term.name = "p"


def _fix_headings(body: Tag) -> None:
    """Turns short bold paragraphs into headings if the page has at most one heading, and unwraps markup in headings."""
    for tag in body.find_all(_LIKE_A_HEADING):
        tag.name = "span"
    if len(body.find_all(_HEADINGS)) <= 1:
        paragraphs = body.find_all("p")
        for paragraph in paragraphs[:-1]:
            words = paragraph.get_text().split()
            bold = "".join(tag.get_text() for tag in paragraph.find_all(["b", "strong"]))
            is_short = 0 < len(words) <= _HEADING_WORDS and not re.search(r"[.:!]$|: ", " ".join(words))
            if is_short and "".join(bold.split()) == "".join(words) and not paragraph.find_parent(["li", "td", "th"]):
                is_title = paragraph is paragraphs[0] and not body.find(_HEADINGS)
                paragraph.name = "h1" if is_title else "h2"
    for heading in body.find_all(_HEADINGS):
        for tag in heading.find_all(["a", "b", "strong"]):
            tag.unwrap()
