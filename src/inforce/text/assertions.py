"""Reduces a sentence to assertions (a frame and a value), so that contradictions can be found through an index.

No model is used.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inforce.text.answer_types import allows_several_values
from inforce.text.entities import (
    Entity,
    differ_only_by_unit,
    entities_agree,
    extract_entities,
    name_as_entity,
    without_entities,
)
from inforce.text.lexicon import COMMON_VERBS, pattern_compiler
from inforce.text.negation import count_denials, denies_a_condition, without_denials
from inforce.text.tokens import stems_of, words_of

_MAX_SENTENCE_CHARS = 240  # A longer sentence is unlikely to share its frame with another.
_MAX_VALUE_WORDS = 4
_pattern = pattern_compiler(
    NAME=r"`[^`]+`|(?!(?:the|our|an?|we|i|you)\b)(?-i:[A-Z][\w.+#&-]*(?: [A-Z\d][\w.+#&-]*){0,3})",
    PAST=r"\w{2,}[^e\W]ed|ran|met|took|went|got|made|sent|paid|spent|built|wrote|found|saw|sold|bought|came|began",
    VERB="|".join(sorted(COMMON_VERBS)),
    CHOICE=r"branch|manager|language|provider|framework|runner|format|region|tool|linter|formatter|engine|currency"
    r"|library|bundler|editor|shell|level|mode|licen[cs]e|timezone",
)
_OPENING = _pattern(
    r"^(?:(?:note|important|remember|rule|decision|correction|how to apply|update): "
    r"|(?:we|i)(?: have|['’]ve)? (?:decided|agreed|chose) (?:to|that) |from now on,? |going forward,? |please )+"
)
_REASON = _pattern(r",? (?:because|so that)\b.*|, (?:since|as|which|so) .*")
_NO_ASSERTION = _pattern(
    r"^(?:(?-i:[Ii]t)|its|this|that|these|those|they|their|he|she|his|her|then|otherwise|see|e\.g)\b|[?:]$"
    r"|^[\"“<#]"
    r"|\b(?:was|were|had|did|didn|used to|would|could|might|maybe|perhaps|sometimes|often|not always|previously"
    r"|formerly|originally|for example|such as|here|them|(?-i:it))\b"
    r"|^(?:(?:we|i) )?PAST (?!\w+(?: \w+)?(?::| is | are ))|\b(?:has|have|['’]ve) (?:been|PAST)\b"
)
_PRESENT, _PAST = _pattern(r"\b(?:is|are|be|will|must|should|gets?|do|don|never|always)\b|:"), _pattern(r"\bPAST\b")
_COPULA = _pattern(r" (?:is|are|will be|must be|should be|=) |: ")
_ONE_OF_SEVERAL = _pattern(
    r"\b(?:also|too|as well|another|either|or|can|(?-i:may)|some|supports|supported|we support|accept(?:s|ed)?|offers?"
    r"|available|works? (?:on|with)|test(?:s|ed)? (?:run )?(?:on|against|with)|comes? in|sold in|holidays?"
    r"|there (?:is|are)|(?:is|are) (?:an?|one)(?! \d)|exposes?|(?:open|close)s? on)\b"
    r"|^(?:ci|tests?) runs? on|:.*:\D"
    r"|^(?:add|fix|bump|upgrade|release|remove|buy|call|read|review|meet|try|open)\b(?!.*(?::| is | are ))"
)
# A time limit has a single value, even in a sentence that matches `_ONE_OF_SEVERAL`.
_TIME_LIMIT = _pattern(r"\b(?:within|up to) \w+ \w+$|\b\w+-(?:day|week|month) (?:free )?trial\b")
_AT_MOST = _pattern(r"\b(?:(?:not|never) exceed|no more than|not more than)\b")
# A date or a version is asserted only after such a verb: "Maintenance on Monday" and "SOC 2" assert nothing.
_SCHEDULED = _pattern(
    r"^(?:we|always|only|VERB)\b"
    r"|\b(?:happen|run|go|goe|start|begin|end|open|close|ship|expire|launch|renew|meet|take|deploy)s?\b"
)
_PINNED = _pattern(r"\b(?:uses?|using|requires?|needs?|targets?|pin(?:ned)?|runs?|built|version|stay)\b")
_AFTER_A_NAME = re.compile(r" [A-Z][\w.+#]* $")
_NUMBERED_THING = _pattern(
    r"\b(?:step|stage|phase|issue|ticket|bug|pr|adr|rfc|section|chapter|page|line|figure|table|item|option|room|sprint"
    r"|milestone|task|week|day|round|part|no\.|error|case|rule|iso|zone|status|code|tier|group|id|invoice|order) $"
)
_REQUIRED = _pattern(r" (?:is|are) (?:required|the (?:minimum|default))\b")
_NAME_PATTERNS = [
    _pattern(r"^(?:the|our) [^:,]{2,60} (?:is|will be) (?P<name>NAME)$"),
    _pattern(r"^[^:,]{2,60}(?<![^s]s): (?P<name>NAME)$"),
    _pattern(
        r"\bCHOICE(?::| is) (?!(?:\w+(?:ed|ing|ble|ive|al|ous|ic|nt)|fast|slow|new|old|fine|free|down|up|on|off"
        r"|ready|broken|green|red|open|private|good|bad|away|busy|simple|strict|clean|empty)$)(?P<name>[a-z][\w.-]+)$"
    ),
    _pattern(r"^(?P<name>NAME) (?:is (?:the|our)|owns|leads) "),
    _pattern(r"\buses? (?P<name>NAME) (?:as (?:the|our) |for (?!test))"),
    _pattern(
        r"\b(?:(?:hosted|host|stored|based|located|written) (?:on|in|at)|(?:owned|led|managed|handled|processed) by"
        r"|go(?:es)? through|reports to) (?P<name>NAME)$"
    ),
]
_OPPOSITES = {
    **dict.fromkeys(("forbidden", "prohibited", "banned"), ("allowed", True)),
    **dict.fromkeys(("allowed", "permitted"), ("allowed", False)),
    **dict.fromkeys(("required", "mandatory"), ("required", False)),
    "optional": ("required", True),
    "disabled": ("enabled", True),
    "disable": ("enable", True),
}
_STOP_WORDS = frozenset(
    # "wo" and "ca" are what is left of "won't" and "can't".
    "a an the our my we i you is are be will shall must should do does wo ca can always "
    "currently now still please ever any".split()
)
# Frames leave these out, because wordings of the same fact differ in them.
_LINKING_WORDS = frozenset("of for on at in within after as has have use uses using current set".split())
_KIND_NOUNS = {"weekday": {"day", "every", "each"}, "number": {"version", "number"}, "date": {"date"}, "time": {"time"}}
_DIRECTIONS = frozenset({"from", "to", "until", "before", "after", "since", "by"})
_BOOLEAN_WORDS = {"yes": "true", "on": "true", "enabled": "true", "no": "false", "off": "false", "disabled": "false"}


class Assertion(NamedTuple):
    """A value (`entity`) that a sentence asserts, and the sentence's other terms (`frame`).

    Two assertions with the same frame are about the same thing, and can differ only in their values.
    """

    frame: tuple[str, ...]
    entity: Entity


def extract_assertions(sentence: str) -> Iterator[Assertion]:
    """Yield what a sentence asserts.

    A sentence that tells of the past, asks, guesses, or depends on the sentence before it asserts nothing.
    """
    if len(sentence) > _MAX_SENTENCE_CHARS:
        return
    for clause in _REASON.sub("", sentence).split("; "):
        words = _AT_MOST.sub("at most", _OPENING.sub("", clause).rstrip(" .!"))
        if " " not in words or _NO_ASSERTION.search(words) or (_PAST.search(words) and not _PRESENT.search(words)):
            continue
        entities = list(extract_entities(words))
        yield from _polarity_assertions(words, entities)
        several = (_ONE_OF_SEVERAL.search(words) and not _TIME_LIMIT.search(words)) or allows_several_values(words)
        if not (several or count_denials(words)):
            yield from _amount_assertions(words, entities)
            yield from _name_assertions(words)


def values_agree(first: str, second: str) -> bool:
    """Whether two values are the same but for their spelling, or one only adds detail to the other."""
    (first_entities, first_words), (second_entities, second_words) = _split_value(first), _split_value(second)
    if bool(count_denials(first)) != bool(count_denials(second)):
        return False
    fewer, more = sorted([first_entities, second_entities], key=len)
    if not all(
        any(entities_agree(a, b) if a.kind == b.kind else differ_only_by_unit(a, b) for b in more) for a in fewer
    ):
        return False
    return entities_agree(first_words, second_words) if first_words.value and second_words.value else bool(fewer)


def is_definite_value(value: str) -> bool:
    """Whether a value is a single word, a name or an amount, and not a remark that could hold beside another."""
    words = value.split()
    is_name = all(not word[0].islower() for word in words)
    return len(words) <= _MAX_VALUE_WORDS and (len(words) == 1 or is_name or any(extract_entities(value)))


def _split_value(value: str) -> tuple[list[Entity], Entity]:
    value = _BOOLEAN_WORDS.get(value.lower(), value[:_MAX_SENTENCE_CHARS])
    spans = list(extract_entities(value))
    # "3.10" is not "3.1".
    entities = [
        entity._replace(form="version") if entity.kind == "number" and _ends_in_ten(entity) else entity
        for *_, entity in spans
    ]
    words = words_of(without_entities(value, " "))
    return entities, Entity("name", tuple(word.stem for word in words if word.plain not in _STOP_WORDS))


def _ends_in_ten(number: Entity) -> bool:
    return bool(re.fullmatch(r"[1-9]\d*\.[1-9]0", number.value))


def _polarity_assertions(words: str, entities: Sequence[tuple[int, int, Entity]]) -> Iterator[Assertion]:
    """Yield an assertion whose value is True if the clause is affirmative, and False if it is negated.

    The frame keeps the word order, because "merge main into dev" is not "merge dev into main".
    """
    denials = count_denials(words)
    terms: list[str] = []
    for term in _frame_terms(words, entities, _STOP_WORDS, stemmed=False):
        term, denies = _OPPOSITES.get(term, (term, False))
        denials += denies
        terms += [term] if term.startswith("=") else stems_of(term)
    if denials < 2 and len(terms) > 1 and not denies_a_condition(words):
        yield Assertion(tuple(terms), Entity("whether", not denials))


def _amount_assertions(words: str, entities: Sequence[tuple[int, int, Entity]]) -> Iterator[Assertion]:
    for start, end, entity in entities:
        if not _is_asserted_value(words, start, end, entity.kind):
            continue
        before, others = words[:start], [span for span in entities if span[0] != start]
        rest = before.replace(" set to ", " " * len(" set to ")) + " " * (end - start) + words[end:]
        stop_words = _STOP_WORDS | _LINKING_WORDS
        kind_nouns = _KIND_NOUNS.get(entity.kind, set())
        if terms := _frame_terms(rest, others, stop_words | kind_nouns) or _frame_terms(rest, others, stop_words):
            is_a_bound = before.endswith(" after ") and entity.kind != "duration"
            yield Assertion(tuple(sorted([*terms, *["after"] * is_a_bound])), entity)


def _is_asserted_value(words: str, start: int, end: int, kind: str) -> bool:
    """Whether the entity is the asserted value.

    In "The 10 GB plan is free" and "Port 80 is open", the number only identifies the subject.
    """
    before, copula = words[:start], _COPULA.search(words)
    if kind == "number" and _NUMBERED_THING.search(before):
        return False
    if copula:
        return start > copula.start() or bool(_REQUIRED.match(words, end))
    if kind in ("weekday", "date", "time"):
        return bool(_SCHEDULED.search(before))
    if kind == "number" and _AFTER_A_NAME.search(before):
        return bool(_PINNED.search(before))
    return len(before.split()) > 1 or before.lower() == "use "


def _name_assertions(words: str) -> Iterator[Assertion]:
    """Yield the name that a clause asserts, if it excludes other names. "Uses Django" does not exclude "uses Redis"."""
    match = next(filter(None, (naming.search(words) for naming in _NAME_PATTERNS)), None)
    if match and not ((first := next(extract_entities(match["name"]), None)) and first[0] == 0):
        before, after = words[: match.start("name")], words[match.end("name") :]
        rest = f"{before} {after}"
        place = [word for word in before.split()[-1:] if word in ("on", "in", "at")]
        if terms := _frame_terms(rest, list(extract_entities(rest)), _STOP_WORDS | _LINKING_WORDS):
            yield Assertion(tuple(sorted([*terms, *place])), name_as_entity(match["name"]))


def _frame_terms(
    words: str, entities: Sequence[tuple[int, int, Entity]], stop_words: frozenset[str], stemmed: bool = True
) -> list[str]:
    """Return the terms of a frame. An entity becomes a single term, with any "from" or "until" before it."""
    terms: list[str] = []
    position = 0
    for start, end, entity in [*entities, (len(words), 0, None)]:
        plain_words = words_of(without_denials(words[position:start]))
        terms += [word.stem if stemmed else word.plain for word in plain_words if word.plain not in stop_words]
        if entity:
            side = plain_words[-1].plain if plain_words and plain_words[-1].plain in _DIRECTIONS else ""
            terms.append(f"={side} {entity.kind} {entity.value}")
        position = end
    return terms
