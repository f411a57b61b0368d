"""Plain text as Markdown, line for line."""

import re

from inforce.sources.documents.converted import BULLETS

_BULLET = re.compile(rf"^(\s*)[{BULLETS}]\s*")
_ITEM = re.compile(r"\s*(?:[-*+]|\d{1,9}[.)])\s")
_NUMBER = re.compile(r"(?:\d{1,2}(?:\.\d{1,2}){0,3}\.?|[A-Z]\.|[IVX]{1,5}\.)\s+")
_RULE = re.compile(r"([-=~*_])\1{2,}")
_HEADING_WORDS, _QUESTION_WORDS = 10, 16


def from_plain_text(text: str) -> str:
    """A short line that stands alone and ends no sentence is a heading. An indent is layout, and marks no code."""
    lines = [_BULLET.sub(r"\1- ", line.rstrip()) for line in text.replace("\f", "").expandtabs(4).split("\n")]
    if any(re.match(r"#{1,6} \w|```", line) for line in lines):
        return "\n".join(lines)  # It is Markdown under another name.
    padded = ["", *(line.strip() for line in lines), "", ""]
    last = max((at for at, line in enumerate(lines) if line), default=0)
    result, in_list, underlined = [], False, False
    for at, line in enumerate(lines):
        before, words, after, later = padded[at : at + 4]
        if _RULE.fullmatch(words):
            result.append("" if underlined else "***")
            underlined = False
            continue
        stands_apart = not before or bool(_RULE.fullmatch(before))
        underlined = bool(words and stands_apart and _RULE.fullmatch(after)) and len(words.split()) <= _HEADING_WORDS
        if underlined:
            level = 1 if not any(result) or after[0] == "=" else 2
        else:
            level = _level(words, after, later, not any(result)) if stands_apart and at < last else 0
        was_listed = in_list
        in_list = not level and bool(_ITEM.match(line) or (in_list and (not words or line[0] == " " or before)))
        result.append(f"{'#' * level} {words}" if level else line if was_listed and in_list else words)
    return "\n".join(result)


def _level(words: str, after: str, later: str, is_first: bool) -> int:
    """Of the heading that the line is, or 0. `after` and `later` are the next two lines."""
    number = _NUMBER.match(words)
    title = words[number.end() :] if number else words
    most = _QUESTION_WORDS if title.endswith("?") else _HEADING_WORDS
    if not title[:1].isupper() or len(title.split()) > most or re.search(r"[.,;:!]$|: |\s{3}|[$€£%]", title):
        return 0
    if after and not (title.isupper() and not after.isupper()):
        return 0
    if number and number[0][0].isdigit() and _ITEM.match(words) and _NUMBER.match(later) and _ITEM.match(later):
        return 0  # It is a step of a list.
    if number:
        return 2 if number[0][0].isalpha() else 2 + len(re.findall(r"\d+", number[0]))
    return 1 if is_first else 2 if title.isupper() else 3
