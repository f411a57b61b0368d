"""Checks that an answer is of the type that a question expects, such as a duration, a price or a place.

The judge may take any number for any other, so patterns make this check.
"""

from inforce.core.units import CURRENCIES, unit_pattern
from inforce.text.dates import MONTHS, SEASON, SHORT_MONTHS
from inforce.text.lexicon import pattern_compiler
from inforce.text.numbers import NUMBER_WORDS

_MONTHS_THAT_ARE_NAMES = ("april", "may", "june", "august")
_pattern = pattern_compiler(
    NUMBER=rf"\d|\b(?:{'|'.join(NUMBER_WORDS)}|an?|half|dozen|hundred|thousand|million)\b",
    WHEN=rf"(?:\d+ )?(?:{'|'.join(name for name in MONTHS if name not in _MONTHS_THAT_ARE_NAMES)})(?: \d+)?"
    rf"|(?<=in )(?:{'|'.join(_MONTHS_THAT_ARE_NAMES)})"
    rf"|\w+days?|noon|midnight|{SEASON}|\d{{4}}-\d\d-\d\d|\d\d?:\d\d",
    MONEY=unit_pattern(CURRENCIES),
    **{  # "1990s" and "3d" are no durations.
        name.upper(): rf"(?!(?<=[a-z])|[sd]\b)(?:{unit_pattern([name])})"
        for name in ("duration", "weight", "length", "data")
    },
    MONTH="|".join(SHORT_MONTHS),
)
_UNITS = {
    "money": r"(?<![a-z])MONEY|[$€£¥]",
    "share": r"%|\bper ?cent",
    "duration": r"NUMBER(?:[ -]?|[ -](?:\w+ )?)DURATION",
    "weight": r"NUMBER[ -]?(?:WEIGHT|pounds?\b)",
    "length": r"NUMBER[ -]?LENGTH",
    "temperature": r"°|\bdegrees?\b",
    "data": r"NUMBER ?DATA",
}
_UNIT_PATTERNS = {measure: _pattern(units) for measure, units in _UNITS.items()}
_EXPECTED_MEASURES = [
    (_pattern(asks), frozenset(measures.split()))
    for asks, measures in [
        (r"\bhow (?:long|old|soon)\b|\b(?:duration|length|period|how much (?:time|notice))\b", "duration length"),
        (r"\bhow (?:tall|wide|deep)\b|\b(?:height|width|depth|distance)\b", "length"),
        (r"^when\b|\bhow often\b|\b(?:what|which) (?:time|day|date)\b", "duration"),
        (r"\bhow heavy\b|\bweighs?\b|\bweight\b", "weight"),
        (r"\bhow (?:hot|cold|warm)\b|\btemperature\b", "temperature"),
        (r"\bhow (?:big|large)\b|\b(?:size|capacity)\b", "length weight data"),
        (r"^how much (?:is|are|was|were)\b(?! .*(?:allowed|given|left|needed))", "money share"),
        (r"^how much .*\b(?:cost|pay|paid|charge|earn|spend|owe|worth)", "money share"),
        (
            r"^what(?:['’]s| is| was| are) (?:\S+ ){1,4}(?:price|cost|fee|rent|salary|budget)s?\b"
            r"(?: (?:of|for|on)\b|\W*$)",
            "money share",
        ),
    ]
]
_WHEN, _CONDITION = _pattern(r"when\b"), _pattern(r"\b(?:if|when|once|above|over|below|under|at|after|exceed\w*)\b")
_HOW_MANY = _pattern(r"\bhow many (\w+)")
_EXPECTED_SHAPES = [
    (_pattern(asks), _pattern(wants))
    for asks, wants in [
        (
            r"\bhow (?:much|many|big|large|heavy|old|far|high|tall|wide)\b|\b(?:what|which) (?:version|temperature)\b",
            r"NUMBER|\b(?:free|no|none|nothing|unlimited|twice|once|all|every|each|latest)\b",
        ),
        (
            r"^when\b|\bhow (?:often|soon|quickly|frequently|long)\b|\b(?:what|which) (?:time|day|date|year|month)\b",
            r"\d|day|night|week|month|year|hour|minute|second|noon|morning|evening|daily|annual|quarter|spring|summer"
            r"|autumn|fall|winter|ever|\b(?:MONTH|after|before|when|once|twice|each|during|until|end|start|as soon)",
        ),
        (r"^(?:who|where)\b|\b(?:location|venue|place|address)\W*$", r"^(?!(?:(?:in|on|at|every|by) )?WHEN\W*$)"),
        (r"\b(?:who|whom|whose|where)\b", r"^(?![\d$€£][\d.,:%k ]*(?:[a-z]++ ?){0,2}$)"),
    ]
]
_MULTI_VALUED = _pattern(
    r"\b(?:allergic|(?:depends?|relies|rely|sits?) on|(?:dis)?likes?|enjoys?|loves?|hates?|knows?|attends?|sponsors?"
    r"|includes?|contains?|wears?|banned|invited|eligible|compatible|interested"
    r"|(?:is|are)(?: \w+){0,3} (?:open|closed) on)\b"
    r"|^(?:when|(?:on )?(?:what|which) days?) (?:is|are) .* closed\W*$"
)


def is_expected_answer_type(question: str, answer: str) -> bool | None:
    """Whether the answer is of the type that the question asks for, or None if the patterns cannot decide."""
    shapes = [bool(wants.search(answer)) for asks, wants in _EXPECTED_SHAPES if asks.search(question)]
    if not all(shapes):
        return False
    measured = _measures_of(answer)
    if measured and (counted := _HOW_MANY.search(question)):
        return counted[1][:4].lower() in answer.lower() or not measured.isdisjoint(_measures_of(f"1 {counted[1]}"))
    if (
        measured
        and not (_WHEN.match(question) and _CONDITION.search(answer))
        and (wanted := next((measures for asks, measures in _EXPECTED_MEASURES if asks.search(question)), None))
    ):
        return not measured.isdisjoint(wanted)
    return None


def asks_for_an_amount(question: str) -> bool:
    """Whether the question asks for a number, a measure or a time."""
    return any(asks.search(question) for asks, _ in (*_EXPECTED_SHAPES[:2], *_EXPECTED_MEASURES))


def allows_several_values(text: str) -> bool:
    """Whether the text is about a relation that can have several values at once, such as "allergic to"."""
    return bool(_MULTI_VALUED.search(text))


def may_contain_answer(question: str, passage: str) -> bool:
    """Return False if the question asks for an amount or a time and the passage has none."""
    return all(wants.search(passage) for asks, wants in _EXPECTED_SHAPES[:2] if asks.search(question))


def _measures_of(amount: str) -> set[str]:
    return {measure for measure, units in _UNIT_PATTERNS.items() if units.search(amount)}
