"""Checks that a drafted answer keeps to the ruling or the records that it was written from.

The draft's subject is known, so this is stricter than `guard`.
"""

from collections.abc import Iterable, Iterator

from inforce.core.record import Record
from inforce.core.ruling import RECORD_GROUPS, Ruling
from inforce.core.value import format_statement
from inforce.features.guard.hedges import is_negated_or_hedged
from inforce.features.guard.results import Lapse
from inforce.matching.value_mentions import entities_of, find_value_spans, is_same_entity
from inforce.text.entities import extract_entities
from inforce.text.numbers import normalise_numbers
from inforce.text.terms import terms_of

_LAPSES = {"pending": Lapse.PENDING, "upcoming": Lapse.UPCOMING, "rejected": Lapse.REJECTED}
_MIN_SHARE_FROM_NOTE = 0.5  # The share of an answer's own words that must come from the record.


def find_departures(draft: str, question: str, ruling: Ruling) -> Iterator[str]:
    """Yield a reason for each way in which the draft departs from the ruling."""
    record, text = ruling.record, normalise_numbers(draft)
    assert record
    in_force = _value_spans(text, record)
    others = {
        span: name for name in RECORD_GROUPS for other in getattr(ruling, name) for span in _value_spans(text, other)
    }
    others = {
        span: name for span, name in others.items() if not any(a <= span[0] and span[1] <= b for a, b in in_force)
    }
    spans = sorted({*in_force, *others})

    def is_asserted(span: tuple[int, int]) -> bool:
        lapse = _LAPSES.get(others.get(span, ""), Lapse.REPLACED)
        return not is_negated_or_hedged(lapse, text, spans, spans.index(span), "", question)

    is_past = ruling.trace.as_of < ruling.trace.known_at
    if record.value is None:
        added = terms_of(question).lacks(terms_of(text).informative)
        if terms_of(record.text or "").share_of(added) < _MIN_SHARE_FROM_NOTE:
            yield "it does not say what the record says"
    elif not any(is_past or is_asserted(span) for span in in_force):
        yield "it does not give the value in force"
    if any(map(is_asserted, others)):
        yield "it gives another value than the one in force"
    dated = [source for source in (record, *ruling.pending, *ruling.upcoming) if source.effective]
    known = [question, _statement_of(record), record.text or "", *record.scope.values()]
    known_entities = entities_of("\n".join([*known, *(f"{source.effective:%Y-%m-%d}" for source in dated)]))
    drafted = (
        entity for start, end, entity in extract_entities(text) if not any(start < b and a < end for a, b in spans)
    )
    if any(
        entity.kind != "frequency" and not any(is_same_entity(entity, other) for other in known_entities)
        for entity in drafted
    ):
        yield "it has a number or date that the ruling has not"


def find_departures_from_records(draft: str, question: str, shown: str, needed: Iterable[Record]) -> Iterator[str]:
    """Yield a reason for each way in which the draft departs from several records.

    `shown` is the text that the draft may draw on. The draft must give the value of each `needed` record.
    """
    text, values = normalise_numbers(draft), [record for record in needed if record.value is not None]
    if not all(_value_spans(text, record) for record in values):
        yield "it does not give each value in force"
    elif (
        not values
        and terms_of(shown).share_of(terms_of(question).lacks(terms_of(text).informative)) < _MIN_SHARE_FROM_NOTE
    ):
        yield "it does not say what the records say"
    known_entities = entities_of(f"{question}\n{shown}")
    drafted = (entity for _, _, entity in extract_entities(text) if entity.kind != "frequency")
    if any(not any(is_same_entity(entity, other) for other in known_entities) for entity in drafted):
        yield "it has a number or date that the records have not"


def draws_on(draft: str, question: str, record: Record, shown: str) -> bool:
    """Whether the draft gives the record's value or, if there is no value, adds words from the `shown` text."""
    text = normalise_numbers(draft)
    added = terms_of(question).lacks(terms_of(text).informative)
    return bool(_value_spans(text, record) if record.value is not None else added and terms_of(shown).share_of(added))


def has_other_amounts(quote: str, value: str) -> bool:
    """Whether the value is an amount, and the quote has amounts but not that one."""
    in_value, in_quote = entities_of(value), entities_of(quote)
    return bool(in_value and in_quote) and not any(
        is_same_entity(entity, other) for entity in in_quote for other in in_value
    )


def _statement_of(record: Record) -> str:
    return format_statement(record.value, record.unit, record.text)


def _value_spans(text: str, record: Record) -> list[tuple[int, int]]:
    return (
        []
        if record.value is None
        else list(find_value_spans(text, extract_entities(text), _statement_of(record), record.value))
    )
