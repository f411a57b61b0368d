"""The lines of a page, each with what it stands under."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inforce.sources.markdown.labels import LINK, unbulleted
from inforce.sources.markdown.lines import BULLET, STAMP, Line, Part
from inforce.sources.markdown.stamps import title_of, undated

_MARKS = re.compile(r"~~[^~]*~~|\*\*|(?<!\w)[*_](?=\S)|(?<=\S)[*_](?!\w)")
_BOLD = re.compile(r"\*\*[^*]+\*\*")
_LEAD = 200  # Characters.


class Passage(NamedTuple):
    """`above` holds its headings, then its lead-in and outer bullets. `block` is where its list or paragraph starts."""

    line: Line
    words: str
    above: tuple[str, ...]
    block: int

    def number_of(self, sentence: str) -> int:
        """The line on which a sentence of a wrapped paragraph starts."""
        opening = r"\W+".join(re.findall(r"[^\W_]+", sentence)[:4])
        found = re.search(opening, self.line.raw) if "\n" in self.line.raw else None
        return self.line.number + (self.line.raw.count("\n", 0, found.start()) if found else 0)


def passages_in(lines: Sequence[Line]) -> Iterator[Passage]:
    """Without code. The stamp of a log's entry heads all that follows it."""
    headings: list[tuple[int, str]] = []
    bullets: list[tuple[int, str]] = []
    lead: tuple[str, ...] = ()
    block = 0
    for line in lines:
        if line.part in (Part.BLANK, Part.RULE, Part.CODE):
            continue
        stamped = line.part in (Part.TEXT, Part.HEADING) and STAMP.match(line.text)
        if stamped or line.part is Part.HEADING:
            level = 0 if stamped else line.level
            headings, bullets, lead = [one for one in headings if one[0] < level], [], ()
            yield Passage(line, title := title_of(line.text), tuple(name for _, name in headings), line.number)
            headings.append((level, title))
            continue
        words = plain_words(undated(unbulleted(line))[0])
        listed = line.part in (Part.ITEM, Part.INNER)
        if not (listed and bullets):
            block = line.number
        indent = len(line.text) - len(line.text.lstrip())
        bullets = [one for one in bullets if listed and one[0] < indent]
        leads = line.part is Part.TEXT and bool(words.endswith(":") or _BOLD.fullmatch(line.text))
        over = [*(name for _, name in headings), *(() if leads else lead), *(name for _, name in bullets)]
        yield Passage(line, words, tuple(over), block)
        if listed and BULLET.match(line.text):
            bullets.append((indent, words[:_LEAD]))
        elif line.part is Part.TEXT:
            lead = (words[-_LEAD:],) if leads else ()


def plain_words(text: str) -> str:
    """Without emphasis, what is struck out, or the targets of links. Backticks stay, since they mark a name."""
    return " ".join(_MARKS.sub("", LINK.sub(r"\g<words>", text) if "](" in text else text).split())
