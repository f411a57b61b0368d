"""Finds the words that mark a value as past or proposed, and those that report a conflict."""

import re
from collections.abc import Iterator, Sequence

from inforce.text.negation import NOT

_LABELS = (
    r"previous(?:ly)?|former(?:ly)?|(?<!years )(?<!year )(?<!-)old(?:er)?(?! than)|earlier(?! than)|prior(?! to|\W*$)"
    r"|original(?:ly|(?! (?:packag|box|receipt|condition|payment)))|past|histor(?:y|ic|ical)"
    r"|(?<!be )(?<!is )(?<!are )used to|(?<!open )(?<!available )until(?! *$)"
    r"|replac(?:ed(?! (?:every|each|after|within|free)\b)|es|ing)|supersed(?:e[ds]|ing)|outdated|out of date|obsolete"
    r"|stale|expired|ended|retired|archived|overruled|no longer|a summary|pending|propos(?:e[ds]|als?|ing)|draft"
    r"|suggest(?:s|ed|ion)|(?<!be )requested|unapproved|awaits?|awaiting|under review|rejected|upcoming"
    r"|not (?:yet |been )*(?:approved|current|in force|in effect|valid)"
)
_LABEL = re.compile(rf"\b(?:{_LABELS})\b", re.IGNORECASE)
_DIRECTLY_BEFORE = re.compile(
    r"\b(?:was|were|had been|not|instead of|rather than|(?:up|down|away|chang|rais|rose|ris[ei]|increas|decreas|cut"
    r"|lower|reduc|drop|mov|went|gone|switch|extend|shorten|migrat|updat|revis|fell|gr[oe]w|took over|jump|bump|doubl"
    r"|forward|back|upgrad|halv)\w*(?: \S+){0,6} from)[\s\"'*`]*$",
    re.IGNORECASE,
)
_DENIED = re.compile(rf"\b(?:no|nothing(?: is)?|not) (?:{_LABELS})\b|\b(?:{_LABELS}): none\b", re.IGNORECASE)
# A label after a value: "… is only proposed", "… (pending)". Up to two words may be its unit.
_AFTER = re.compile(
    r"[\"'*`]*(?:[ /][\w\"]+){0,2}?"
    r"(?:(?P<verb>,?(?: which| that)? (?:is|was|are|were|has|had|remains|applied|held)\b)|\s*[(\[,|:–—-]|)"
    rf"\s*(?:(?:been|only|still|just|now|an?|the|status:?) )*(?P<label>{_LABELS})\b(?P<rest>[^.;,)\]|\n]*)",
    re.IGNORECASE,
)
_NEW_CLAUSE = re.compile(
    r".*(?:[.!?;]\s|[\n)\]]|\b(?:but|however|whereas|while|so|now|currently|today|(?:replaced|superseded) (?:by|with)"
    r"|(?:and|,) (?:the )?(?:current|approved))\b)",
    re.IGNORECASE | re.DOTALL,
)
_LISTED = re.compile(r"(?:[ /][\w\"]+)?\s*(?:\([^()]*\))?[\s,]*(?:(?:and|or|then|before that)[\s,]+)*", re.IGNORECASE)
_LINE_LABEL = re.compile(r"[\s*>-]*([\w ]{1,30})\**:")
_HEADING = re.compile(r"^(?:#+ .*|[^\n]{1,60}:\**|)[ \t]*$", re.MULTILINE)
_CONFLICT = re.compile(
    r"\b(?:conflict|contradict|disagree|inconsisten|discrepan|competing|at odds|differ\b|(?:do not|don['’]t) agree"
    r"|(?:two|several|multiple) (?:different|differing))\w*",
    re.IGNORECASE,
)
_NO_CONFLICT = re.compile(
    rf"(?:{NOT}|\b(?:no|without|nothing|none)) (?:\w+ ){{0,2}}{_CONFLICT.pattern}"
    r"|conflict\w*\"?: *(?:none|no|false|null|\[\])",
    re.IGNORECASE,
)
_UNDECIDED = re.compile(
    r"\b(?:either|unclear|not (?:clear|sure)|can(?:not|['’]t) (?:tell|say|determine))\b", re.IGNORECASE
)
_WINDOW_CHARS = 300


def is_status_word(word: str) -> bool:
    return bool(_LABEL.fullmatch(word))


def marked_as_not_current(text: str, spans: Sequence[tuple[int, int]], question: str) -> Iterator[bool]:
    """Yield, for the value at each of the `spans`, whether the text marks it as past or proposed.

    A word that is also in the question is no marker, such as "draft" in "What is the draft limit?".
    """
    question_labels = {label.lower() for label in _LABEL.findall(question)}

    def has_label(words: str) -> bool:
        return any(label.lower() not in question_labels for label in _LABEL.findall(_DENIED.sub("", words)))

    consumed, listing = 0, False
    for index, (start, end) in enumerate(spans):
        gap = text[max(consumed, start - _WINDOW_CHARS) : start]
        clause = _NEW_CLAUSE.sub("", gap, count=1)
        listing = (listing and bool(_LISTED.fullmatch(gap))) or has_label(clause)
        following = spans[index + 1][0] if index + 1 < len(spans) else len(text) + 1
        after = _AFTER.match(text, end, min(following, end + _WINDOW_CHARS))
        # In "5, previously 4" the label is the next value's.
        is_its_own = after and (after["verb"] or after.end() < following) and has_label(after["label"])
        consumed = after.end() if after and is_its_own else end
        yield bool(
            listing or is_its_own or _DIRECTLY_BEFORE.search(clause) or has_label(_line_label_and_heading(text, start))
        )


def _line_label_and_heading(text: str, position: int) -> str:
    """Return the label ("Previously:") that opens the line at `position`, and the heading above that line."""
    line = text.rfind("\n", 0, position) + 1
    opening = _LINE_LABEL.match(text, line, position)
    headings = [heading for heading in _HEADING.findall(text, max(0, line - 10 * _WINDOW_CHARS), line) if heading]
    return f"{opening[1] if opening else ''}\n{headings[-1] if headings else ''}"


def reports_conflict(text: str, question: str, values_named: int) -> bool:
    """Whether the text says that sources disagree, or names several values and leaves the choice open."""
    question_words = {word.lower() for word in _CONFLICT.findall(question)}
    if any(word.lower() not in question_words for word in _CONFLICT.findall(_NO_CONFLICT.sub("", text))):
        return True
    return values_named > 1 and bool(_UNDECIDED.search(text))
