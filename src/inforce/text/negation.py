"""Detects negation: whether a text is negated, how many times, and whether the negation applies to a given value."""

from inforce.text.lexicon import pattern_compiler

# A pattern for the negation of a verb, which other parsers embed. It includes its word boundaries.
NOT = r"\b(?:no longer|never|not|cannot)\b|n['’]t\b"
# Words that narrow a subject by leaving something out: "non-members", "orders under $50".
EXCLUSIONS = frozenset("above below except excluding never no non not other outside over t under without".split())

_pattern = pattern_compiler(
    NOT=NOT,
    # "Costs nothing" gives a price, and is no negation.
    NOBODY=r"nobody|no one|neither|nor|(?<!cost )(?<!costs )(?<!pay )(?<!pays )nothing",
    ALONE=r"no(?!\. ?\d)|none",
)
_DENIAL = _pattern(r"NOT|\b(?:NOBODY|none of|no(?=\s[a-z]))\b|^avoid\b")
_DENIES = _pattern(r"NOT|\b(?:NOBODY|ALONE)\b")
_WITHOUT = _pattern(r"\bwithout\b")
_IN_A_CONDITION = _pattern(r"\b(?:if|when|that|which)\b[^,]*(?:NOT|\bno\b)")
# "No more than 5" and "not later than noon" do give the value.
_OF_WHAT_FOLLOWS = _pattern(
    r"(?:NOT|\b(?:nor|neither|stopped|dropped|unlike)\b)"
    r"(?!.*\b(?:than|exceed|over|above|beyond|under|below|after|before|until|unless|only|forget|worry|but)\b)"
    r"(?:\W+\w+){0,6}\W*$"
)
_OF_WHAT_PRECEDES = _pattern(
    r"(?:\W+\w+){0,3}? (?:(?:is|are|was|were|has|does|did) ?NOT|no longer|never "
    r"|(?:is|was) (?:wrong|incorrect|a mistake|an error|gone))"
)


def has_negation(text: str) -> bool:
    """Whether the text has a negative word, even if only the answer "no"."""
    return bool(_DENIES.search(text))


def is_negated(text: str) -> bool:
    """Whether the text has a negative word or "without"."""
    return has_negation(text) or bool(_WITHOUT.search(text))


def count_denials(statement: str) -> int:
    """Count the words that negate the statement. A "no" by itself is a value, and is not counted."""
    return len(_DENIAL.findall(statement))


def without_denials(statement: str) -> str:
    return _DENIAL.sub("", statement)


def denies_a_condition(statement: str) -> bool:
    """Whether a negation is inside a condition, as in "Retry if it does not answer"."""
    return bool(_IN_A_CONDITION.search(statement))


def is_value_denied(before: str, after: str) -> bool:
    """Whether the words on either side of a value deny it."""
    return bool(_OF_WHAT_FOLLOWS.search(before.rpartition(", ")[2]) or _OF_WHAT_PRECEDES.match(after))
