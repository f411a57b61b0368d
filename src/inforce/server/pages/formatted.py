"""The filter `formatted`, which shows a document's Markdown as HTML that runs nothing and loads nothing."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from inforce.server.pages.common import TEMPLATES

_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
_FIRST_LEVEL = 3  # The page has the first level, and its cards or the document's sections have the second.
_SCROLLING = '<div class="scrolls" tabindex="0" role="group" aria-label="Table">'


class _SafeMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_LINK.match(url))


_MARKDOWN = _SafeMarkdown("commonmark", {"html": False}).enable(["table", "strikethrough"])


def formatted(text: str) -> Markup:
    tokens = _MARKDOWN.parse(text)
    levels = sorted({token.tag for token in tokens if token.type == "heading_open"})
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(_FIRST_LEVEL + levels.index(token.tag), 6)}"
        if style := token.attrs.pop("style", None):  # A cell's alignment. The pages allow no inline style.
            token.attrSet("class", str(style).removeprefix("text-align:"))
        if token.children:
            token.children = list(_inline(token.children))
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    # Stored text has been escaped, so these tags can only be the renderer's own.
    return Markup(html.replace("<table>", f"{_SCROLLING}<table>").replace("</table>", "</table></div>"))


def _inline(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.type == "link_open":
            token.attrSet("rel", "noopener noreferrer nofollow")
        if token.type == "image":
            yield Token("text", "", 0, content=f"[Image: {token.content}]" if token.content else "[Image]")
        else:
            yield token


def unmarked(text: str) -> str:
    """The words of a text without its Markdown, for a line in a list."""
    inline = (token.children or [token] for token in _MARKDOWN.parse(text) if token.content)
    return " ".join("".join(part.content or " " * part.type.endswith("break") for part in parts) for parts in inline)


def headed(text: str) -> tuple[list[str], str]:
    """Splits a section into the path of headings that `sync` has put before it, and the rest."""
    first, gap, rest = text.partition("\n\n")
    is_heading = gap and "\n" not in first and len(first) <= 150 and not re.search(r"^[-*+#>|`]|[.:!]$", first)
    return (first.split(" > "), rest) if is_heading else ([], text)


TEMPLATES.filters.update(formatted=formatted, unmarked=unmarked, headed=headed)
