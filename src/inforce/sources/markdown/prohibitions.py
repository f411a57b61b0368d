"""The sentences of a correction that forbid something, in its paragraphs, lists, tables and callouts."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inforce.search.phrasing import sentences_of
from inforce.sources.markdown.labels import LINK, cells_of, label_in, name_of, unbulleted
from inforce.sources.markdown.lines import BULLET, Line, Part
from inforce.sources.markdown.settings import DATE_NAMES, OWN_NAMES, PARTS, STATUS_NAMES
from inforce.text.paraphrases import unstressed
from inforce.text.patterns import patterns_of
from inforce.text.prohibitions import WORD_CLASSES, as_ban, forbids, heads_a_ban, without_alert

_pattern = patterns_of(**WORD_CLASSES)
_IN_BRACKETS = _pattern(r"\((NEVER (?:[^() ]+ ){2}[^()]+)\)")
_AFTER_A_CASE = _pattern(
    r"^((?:in|on|at|for|when|while|during|before|after) (?:(?!(?:i|we|you|they|it)\b)[\w/.-]++ ?){1,4}?(?<!s))"
    r" (?=NEVER )"
)
_LEANS = _pattern(r"\bNEVER (?:\w+ ){1,2}(?:it|them|that|this|so|those|these)\b(?! \w{4})")
_VERDICT = _pattern(r"\W*(?:(?!blocked|frozen)BANNED|NEVER)\W*")
_ASKS_IF_ALLOWED, _NO = _pattern(r"(?:allowed|permitted|ok)\W*"), _pattern(r"no\b.*|[❌✗✘🚫⛔]")
_ABOUT_IT = OWN_NAMES | {*STATUS_NAMES, *DATE_NAMES, "context", "mistake", "wrong", "id", "scope"}
_MARKS = re.compile(r"\*\*|__|^[^\w`\"'“(]+|(?<![\w*`])[*_](?=[A-Za-z]+[*_](?!\w))|(?<=[A-Za-z])[*_](?=[ ,.])")


class Said(NamedTuple):
    sentence: str
    line: Line
    forbids: bool


def sentences_in(lines: Sequence[Line], lead: str) -> Iterator[Said]:
    """What the lines lay down, without their reasons. Under a `lead` such as "Never:", each bullet is forbidden."""
    before, aside, under_a_ban, within_a_ban = "", False, heads_a_ban(_plain(lead)), False
    columns: list[str] = []
    for line in lines:
        label = label_in(line)
        if line.part is Part.HEADING:
            aside = name_of(line.text) in _ABOUT_IT
        if line.part is not Part.ROW:
            columns = []
        if aside or line.part is Part.CODE or (label and name_of(label[0]) in _ABOUT_IT):
            continue
        if line.part is Part.ROW:
            cells = [_plain(cell) if any(map(str.isalnum, cell)) else cell.strip(":-") for cell in cells_of(line)]
            yield from (Said(one, line, True) for one in _in_row(columns, cells, under_a_ban))
            columns = columns or cells
            continue
        words = label[1] if label and name_of(label[0]) in PARTS else unbulleted(line)
        quoted = BULLET.match(words) if line.text.lstrip().startswith(">") else None
        is_item = line.part is Part.ITEM or bool(quoted)
        words = _plain(words[quoted.end() if quoted else 0 :])
        heads = heads_a_ban(words)
        if is_item:
            within_a_ban = heads
        elif line.part is not Part.INNER and words:
            under_a_ban = heads
        if heads:
            continue
        is_banned = under_a_ban if is_item else within_a_ban and line.part is Part.INNER and BULLET.match(line.text)
        for at, sentence in enumerate(sentences_of(words)):
            sentence = _AFTER_A_CASE.sub(r"\1, ", unstressed(sentence))
            bans = forbids(sentence)
            if not (at or bans) and is_banned:
                sentence, bans = as_ban(sentence), True
            elif bans and (aside_rule := _IN_BRACKETS.search(sentence)):
                yield Said(sentence, line, False)
                sentence = f"{aside_rule[1][0].upper()}{aside_rule[1][1:]}."
            if bans or line.part is not Part.HEADING:
                leans = _LEANS.match(sentence) or (at and sentence[0].islower())
                yield Said(f"{before} {sentence}".lstrip() if leans else sentence, line, bans)
            before = sentence


def _in_row(columns: list[str], cells: list[str], under_a_ban: bool) -> Iterator[str]:
    """What a table's row forbids: by a cell's own words, by its column's name, or by a verdict on its first cell."""
    named = list(zip(columns, cells, strict=False))
    judged = any(
        _VERDICT.fullmatch(cell) or (_ASKS_IF_ALLOWED.fullmatch(name) and _NO.fullmatch(cell)) for name, cell in named
    )
    first = next((cell for _, cell in named if any(map(str.isalpha, cell)) and not _VERDICT.fullmatch(cell)), None)
    by_column = any(map(heads_a_ban, columns))
    for name, cell in named:
        if not any(map(str.isalpha, cell)) or _VERDICT.fullmatch(cell) or name_of(name) in _ABOUT_IT:
            continue
        if own := [sentence for sentence in sentences_of(cell) if forbids(sentence)]:
            yield from (f"{first}: {one}" if _LEANS.match(one) and cell != first else one for one in own)
        elif heads_a_ban(name) or (cell == first and (judged or (under_a_ban and not by_column))):
            yield as_ban(cell)


def _plain(words: str) -> str:
    return _MARKS.sub("", without_alert(LINK.sub(r"\g<words>", words).removesuffix(":::").rstrip()))
