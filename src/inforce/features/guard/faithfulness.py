"""Whether a text keeps to what it was given. Its subject is known, so this is stricter than `guard`."""

from collections.abc import Iterable, Iterator

from inforce.core.record import Record
from inforce.core.ruling import GROUPS, Ruling
from inforce.core.value import statement
from inforce.features.guard.cues import is_excused
from inforce.features.guard.results import Lapse
from inforce.matching.values import is_same, particulars_of, spans_of
from inforce.text.entities import particulars_in
from inforce.text.numbers import normalised
from inforce.text.terms import terms_of

_LAPSES = {"pending": Lapse.PENDING, "upcoming": Lapse.UPCOMING, "rejected": Lapse.REJECTED}
_OF_A_NOTE = 0.5  # The share of an answer's own words that must come from the record.


def departures(draft: str, question: str, ruling: Ruling) -> Iterator[str]:
    record, text = ruling.record, normalised(draft)
    assert record
    own = _spans(text, record)
    others = {span: name for name in GROUPS for one in getattr(ruling, name) for span in _spans(text, one)}
    others = {span: name for span, name in others.items() if not any(a <= span[0] and span[1] <= b for a, b in own)}
    spans = sorted({*own, *others})

    def is_asserted(span: tuple[int, int]) -> bool:
        lapse = _LAPSES.get(others.get(span, ""), Lapse.REPLACED)
        return not is_excused(lapse, text, spans, spans.index(span), "", question)

    is_past = ruling.trace.as_of < ruling.trace.known_at
    if record.value is None:
        added = terms_of(question).lacks(terms_of(text).telling)
        if terms_of(record.text or "").share_of(added) < _OF_A_NOTE:
            yield "it does not say what the record says"
    elif not any(is_past or is_asserted(span) for span in own):
        yield "it does not give the value in force"
    if any(map(is_asserted, others)):
        yield "it gives another value than the one in force"
    dated = [one for one in (record, *ruling.pending, *ruling.upcoming) if one.effective]
    known = [question, _says(record), record.text or "", *record.scope.values()]
    given = particulars_of("\n".join([*known, *(f"{one.effective:%Y-%m-%d}" for one in dated)]))
    said = (one for start, end, one in particulars_in(text) if not any(start < b and a < end for a, b in spans))
    if any(one.kind != "frequency" and not any(is_same(one, other) for other in given) for one in said):
        yield "it has a number or date that the ruling has not"


def departures_from_several(draft: str, question: str, shown: str, needed: Iterable[Record]) -> Iterator[str]:
    """`shown` is all that the draft may draw on, and it must give the value of each record that is `needed`."""
    text, values = normalised(draft), [record for record in needed if record.value is not None]
    if not all(_spans(text, record) for record in values):
        yield "it does not give each value in force"
    elif not values and terms_of(shown).share_of(terms_of(question).lacks(terms_of(text).telling)) < _OF_A_NOTE:
        yield "it does not say what the records say"
    given = particulars_of(f"{question}\n{shown}")
    said = (one for _, _, one in particulars_in(text) if one.kind != "frequency")
    if any(not any(is_same(one, other) for other in given) for one in said):
        yield "it has a number or date that the records have not"


def draws_on(draft: str, question: str, record: Record, shown: str) -> bool:
    """Whether the draft gives the record's value, or has words of it that the question has not."""
    text = normalised(draft)
    added = terms_of(question).lacks(terms_of(text).telling)
    return bool(_spans(text, record) if record.value is not None else added and terms_of(shown).share_of(added))


def has_other_amounts(quote: str, value: str) -> bool:
    """Whether the value is an amount, and the quote has amounts but not that one."""
    own, theirs = particulars_of(value), particulars_of(quote)
    return bool(own and theirs) and not any(is_same(one, other) for one in theirs for other in own)


def _says(record: Record) -> str:
    return statement(record.value, record.unit, record.text)


def _spans(text: str, record: Record) -> list[tuple[int, int]]:
    return [] if record.value is None else list(spans_of(text, particulars_in(text), _says(record), record.value))
