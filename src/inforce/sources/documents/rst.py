"""Converts reStructuredText to Markdown, by way of HTML."""

import re

from docutils.core import publish_parts
from docutils.parsers.rst.languages import en

from inforce.sources.documents.html import from_html

_DIRECTIVE = re.compile(r"^([ \t]*)\.\. ([\w:-]+):: *(.*)((?:\n\1[ \t]+:[\w-]+:.*)*)", re.MULTILINE)
_ROLE = re.compile(
    r"(?<![\w`]):(?!su[bp]:|su(?:b|per)script:)[\w:-]{1,40}:`[~!]?([^`<]{1,300}?)(?: *<[^`<>]{1,300}>)?`"
)
_NO_PROSE = frozenset({"toctree", "contents", "index", "highlight", "currentmodule", "module", "literalinclude"})
# A document must not make the reader open other files or URLs.
_SETTINGS = {
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "_disable_config": True,
    "embed_stylesheet": False,
    "report_level": 5,
    "halt_level": 5,
    "syntax_highlight": "none",
    "doctitle_xform": False,
    "initial_header_level": 1,
    "traceback": True,
}


def from_rst(text: str) -> str:
    plain = _ROLE.sub(r"\1", _DIRECTIVE.sub(_rewrite_directive, text))
    return from_html(publish_parts(plain, writer="html5", settings_overrides=_SETTINGS)["html_body"])


def _rewrite_directive(match: re.Match[str]) -> str:
    """Rewrites a Sphinx directive, whose content docutils would drop, as a directive that docutils knows."""
    indent, name, argument, _ = match.groups()
    if name in _NO_PROSE or name in ("image", "figure"):
        return f"{indent}.. {name}"
    if name in ("code-block", "sourcecode"):
        return f"{indent}.. code::"
    if name.lower() in en.directives:
        return match[0]
    return f"{indent}.. container::\n\n{indent}   {name.rpartition(':')[2]} {argument}\n"
