"""A ruling in its own words, for the person who asked."""

from inforce.core.ruling import Ruling
from inforce.core.scope import scope_text
from inforce.core.terms import RELIABLE, Action
from inforce.core.value import statement
from inforce.search.passages import name_of


def in_its_own_words(ruling: Ruling) -> str:
    """No value is named unless it may be relied on, and no blocking constraint, whose words may hold the secret."""
    if ruling.action is Action.BLOCK:
        return "I cannot help with that: a rule in force forbids it."
    if ruling.action in RELIABLE and ruling.record:
        return f"{fact_of(ruling)} {caveat_of(ruling)}".strip()
    if gap := ruling.abstention:
        owner = f" Ask {gap.owner}." if gap.owner else ""
        return f"I cannot give a settled answer. What is missing: {gap.missing[0].lower()}{gap.missing[1:]}{owner}"
    return f"I cannot give a settled answer: {'; '.join(ruling.trace.reasons)}."


def fact_of(ruling: Ruling) -> str:
    record = ruling.record
    assert record
    where = f" ({scope_text(record.scope)})" if record.scope else ""
    if record.value is None:
        return f"{(ruling.reading and ruling.reading.passage) or record.text}{where}"
    verb = "was" if ruling.trace.as_of < ruling.trace.known_at else "is"
    value = statement(record.value, record.unit, None)
    return f"The {name_of(record.key)}{where} {verb} {value}." if record.key else f"{record.text or 'It is'} ({value})"


def caveat_of(ruling: Ruling) -> str:
    return f"This is in doubt: {'; '.join(ruling.trace.reasons)}." if ruling.action is Action.WARN else ""
