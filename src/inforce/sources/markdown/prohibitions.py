"""The sentences of a correction that forbid something."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inforce.search.phrasing import sentences_of
from inforce.sources.markdown.labels import LINK, label_in, name_of, unbulleted
from inforce.sources.markdown.lines import Line, Part
from inforce.sources.markdown.settings import DATE_NAMES, OWN_NAMES, PARTS, STATUS_NAMES
from inforce.text.patterns import patterns_of

_pattern = patterns_of(
    NEVER=r"never|do not|don['’]?t|under no circumstances",
    HARMLESS=r"forget|worry|be afraid|hesitate|mind|need|have to|know",
    PAST=r"\w+[^e]ed\b|had|did|was|were|been|got|saw",
)
# An order, or a rule about what must not be. "The tests do not run" and "we never had one" only describe.
_FORBIDS = _pattern(
    r"^NEVER (?!HARMLESS|had|did|was|been)\S|^no (?!longer|need|one\b)(?:[\w-]+ ){0,3}[\w-]+[.!]?$"
    r"|(?:[,;:(—–] ?| - |\b(?:and|but|so|please) |^(?:we|you) )NEVER (?!HARMLESS|PAST|have\b|\w+[^sua\W]s\b)\S"
    r"|(?<!\bit )(?<!\bthis )(?<!\bthat )\b(?:(?:should|shall) not|shouldn['’]t) (?!HARMLESS)"
    r"|\b(?:must not|mustn['’]t|(?:must|should|shall|may) never|(?:is|are) never to)\b"
    r"|^(?:(?:nobody|no one) (?:may|must)|(?:you|we|agents?) may not)\b"
    r"|\b(?:is|are) (?:strictly )?(?:forbidden|prohibited|banned|not (?:allowed|permitted))\b"
)
_IN_BRACKETS = _pattern(r"\((NEVER (?:[^() ]+ ){2}[^()]+)\)")
_AFTER_A_CASE = _pattern(
    r"^((?:in|on|at|for|when|while|during|before|after) (?:(?!(?:i|we|you|they|it)\b)[\w/.-]++ ?){1,4}?(?<!s))"
    r" (?=NEVER )"
)
_STRESSED = _pattern(r"\b(NEVER),? (?:ever|under any circumstances)\b,?")
_LIFTED = _pattern(r"\b(?:no longer (?:appl|hold)|(?:old|former) rule|used to\b|(?:is|was|been) lifted)")
_LEANS = _pattern(r"\bNEVER (?:\w+ ){1,2}(?:it|them|that|this|so|those|these)\b(?! \w{4})")
_HEADS_A_LIST = _pattern(r"(NEVER)(?: do)?(?: (?:this|these|the following))?\W*|don['’]ts\W*")
_ABOUT_IT = OWN_NAMES | {*STATUS_NAMES, *DATE_NAMES, "context", "mistake", "wrong", "id", "scope"}
_MARKS = re.compile(r"\*\*|__|^[^\w`\"'“(]+|(?<![\w*`])[*_](?=[A-Za-z]+[*_](?!\w))|(?<=[A-Za-z])[*_](?=[ ,.])")


class Said(NamedTuple):
    sentence: str
    line: Line
    forbids: bool


def sentences_in(lines: Sequence[Line], lead: str) -> Iterator[Said]:
    """What the lines lay down, without their reasons. Under a `lead` such as "Never:", each bullet is forbidden."""
    before, aside, under_a_ban = "", False, _heads_a_list(lead)
    for line in lines:
        label = label_in(line)
        if line.part is Part.HEADING:
            aside = name_of(line.text) in _ABOUT_IT
        if aside or line.part in (Part.CODE, Part.ROW) or (label and name_of(label[0]) in _ABOUT_IT):
            continue
        words = label[1] if label and name_of(label[0]) in PARTS else unbulleted(line)
        words = _MARKS.sub("", LINK.sub(r"\g<words>", words))
        if line.part is not Part.ITEM and line.part is not Part.INNER and words:
            under_a_ban = _heads_a_list(words)
        if _HEADS_A_LIST.fullmatch(words):
            continue
        for at, sentence in enumerate(sentences_of(words)):
            sentence = _AFTER_A_CASE.sub(r"\1, ", _STRESSED.sub(r"\1", sentence))
            forbids = bool(_FORBIDS.search(sentence)) and not _LIFTED.search(sentence)
            if not (at or forbids) and line.part is Part.ITEM and under_a_ban:
                sentence, forbids = f"Never {sentence[0].lower()}{sentence[1:]}", True
            elif forbids and (aside_rule := _IN_BRACKETS.search(sentence)):
                yield Said(sentence, line, False)
                sentence = f"{aside_rule[1][0].upper()}{aside_rule[1][1:]}."
            if forbids or line.part is not Part.HEADING:
                yield Said(
                    f"{before} {sentence}".lstrip()
                    if _LEANS.match(sentence) or (at and sentence[0].islower())
                    else sentence,
                    line,
                    forbids,
                )
            before = sentence


def _heads_a_list(lead: str) -> bool:
    return bool(_HEADS_A_LIST.fullmatch(_MARKS.sub("", lead)))
