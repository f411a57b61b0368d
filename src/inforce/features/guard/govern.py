"""`govern`: a verdict on each result of someone else's retriever, and the governing records that it missed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import STRICTNESS, Action, Kind
from inforce.core.errors import InvalidQuestion
from inforce.core.limits import QUESTION_BYTES, checked_text
from inforce.core.record import Record
from inforce.core.results import cited_by
from inforce.core.ruling import Ruling
from inforce.core.scope import scope_text
from inforce.core.value import statement
from inforce.features.ask.ask import ask
from inforce.features.ask.query import Inquiry, inquire
from inforce.features.ask.retrieve import Hit
from inforce.features.guard.guard import misstatements, near_notes, ruling_on_note, stated_in
from inforce.features.guard.results import (
    ACTIONS,
    IN_FORCE,
    UNGOVERNED,
    GovernedHit,
    Lapse,
    Standing,
    most_telling,
    standing_in,
)
from inforce.rules.explain import ruling_of
from inforce.rules.resolve import Finding
from inforce.service.read import Pin
from inforce.service.session import Session
from inforce.text.passages import Track, name_of, passages_of
from inforce.text.terms import joined, tokens_of
from inforce.text.tokens import words_of
from inforce.validation.arguments import argument

_MOST_HITS = 1000
_EXCERPT = 8  # Words. Fewer could be part of a record by chance.
_WHY = {
    Lapse.PENDING: "it awaits approval",
    Lapse.UPCOMING: "it has not started",
    Lapse.CONFLICT: "a claim of equal authority has another value",
    Lapse.OVERRULED: "another record overrules it",
    Lapse.REPLACED: "it was replaced, has ended or is archived",
    Lapse.REJECTED: "it was rejected",
    Lapse.RETRACTED: "it was retracted",
    Lapse.OTHER_SCOPE: "it holds for another scope",
    Lapse.UNRESOLVED: "a gate leaves it open",
    Lapse.BLOCKED: "it is blocked",
}


class _Given(NamedTuple):
    text: str
    ref: str | None
    metadata: dict[str, Any]


def govern(
    session: Session, question: object, hits: object, scope: object, as_of: object, risk: object
) -> tuple[GovernedHit, ...]:
    given = checked_hits(hits)
    ruling = ask(session, question, scope, as_of, None, risk)
    trace = ruling.trace

    def answer(inquiry: Inquiry) -> tuple[GovernedHit, ...]:
        judged = [_judged(replace(inquiry, text=hit.text), hit, ruling) for hit in given]
        return *_missed(ruling, judged), *judged

    terms = {"scope": trace.scope, "as_of": trace.as_of, "risk": risk}
    return inquire(session, answer, "question", question, known_at=Pin(trace.position, trace.known_at), **terms)


def checked_hits(hits: object) -> list[_Given]:
    if isinstance(hits, str | bytes | Mapping) or not isinstance(hits, Iterable):
        raise InvalidQuestion("The hits must be a list, each with `text` and perhaps `ref` and `metadata`.")
    if len(listed := list(islice(hits, _MOST_HITS + 1))) > _MOST_HITS:
        raise InvalidQuestion(f"There are more hits than the limit of {_MOST_HITS:,}.")
    return [_checked_hit(f"hit {number}", hit) for number, hit in enumerate(listed, 1)]


def _checked_hit(name: str, hit: object) -> _Given:
    fields = {"text": hit} if isinstance(hit, str) else hit
    if not isinstance(fields, Mapping) or not isinstance(fields.get("metadata") or {}, Mapping):
        raise InvalidQuestion(f"The {name} must be text, or a mapping with `text`, `ref` and a mapping as `metadata`.")
    text = argument(f"text of {name}", lambda: checked_text(fields.get("text"), QUESTION_BYTES))
    return _Given(text, None if fields.get("ref") is None else str(fields["ref"]), dict(fields.get("metadata") or {}))


def _judged(inquiry: Inquiry, hit: _Given, ruling: Ruling) -> GovernedHit:
    """An id can always lower a hit's standing. It raises it only if the text says what the record says."""
    named = [*inquiry.judge.view.entries({str(id) for id in (hit.ref, hit.metadata.get("id")) if id is not None})]
    if any(entry.erased for entry in named):
        return GovernedHit(*hit, Lapse.BLOCKED.value, Action.BLOCK, "its record was erased")
    same = [entry for entry in named or _with_its_words(inquiry) if _is_its_text(entry, hit.text)]
    standings = [_standing(inquiry, entry, ruling) for entry in same or named]
    if (known := most_telling(standings) if standings else None) and (same or known.lapse):
        return _verdict(inquiry, hit, known, ruling)
    stated = list(stated_in(inquiry, None, agreeing=True))
    if findings := misstatements(inquiry, stated):
        worst = max(findings, key=lambda one: STRICTNESS[ACTIONS[one.kind]])
        return GovernedHit(*hit, worst.kind.value, ACTIONS[worst.kind], worst.reason, worst.record, findings)
    if stated:
        return _verdict(inquiry, hit, known or stated[0][1], ruling)
    return GovernedHit(*hit, UNGOVERNED, None, "the memory has no record of what it says")


def _with_its_words(inquiry: Inquiry) -> list[Entry]:
    finder, opening = inquiry.finder, inquiry.text[:2000]
    lanes = finder.lanes(Track.NOTE, Track.TEXT, Track.CONSTRAINT) if (tokens := tokens_of(opening)) else ()
    return [hit.entry for lane in lanes for hit in finder.hits(lane, [opening], tokens, (), lambda entry: True)]


def _is_its_text(entry: Entry, text: str) -> bool:
    said, own = joined(words_of(text)), joined(words_of(entry.text or ""))
    return bool(said) and (said == own or (said.count(" ") + 1 >= _EXCERPT and f" {said} " in f" {own} "))


def _standing(inquiry: Inquiry, entry: Entry, ruling: Ruling) -> Standing:
    if not entry.is_claim and entry.in_force(inquiry.moment(None)):
        return Standing(entry, None, entry)
    for lapse, group in ((Lapse.CONFLICT, ruling.conflicts), (Lapse.OVERRULED, ruling.overruled)):
        if any(record.id == entry.id for record in group):
            return Standing(entry, lapse, None)
    passage = next(iter(passages_of(entry)), entry.statement)
    return standing_in(_ruling_on(inquiry, entry, passage), entry)._replace(entry=entry)


def _ruling_on(inquiry: Inquiry, entry: Entry, passage: str) -> Finding:
    return ruling_on_note(inquiry, Hit(entry, passage, 1), [] if entry.key else near_notes(inquiry, passage))


def _verdict(inquiry: Inquiry, hit: _Given, standing: Standing, ruling: Ruling) -> GovernedHit:
    entry, lapse, _ = standing
    record = entry.as_record(inquiry.judge.vantage.now)
    if (
        not lapse
        and ruling.action is Action.BLOCK
        and entry.is_claim
        and entry.id in cited_by(replace(ruling, related=()))
    ):
        lapse = Lapse.BLOCKED
    if lapse:
        return GovernedHit(*hit, lapse.value, ACTIONS[lapse], _WHY[lapse], record)
    if ruling.record and ruling.record.id == entry.id:
        return GovernedHit(*hit, IN_FORCE, ruling.action, _why_it_governs(ruling), record)
    verdicts = (*ruling.verdicts, *ruling_of(_ruling_on(inquiry, entry, entry.statement[:500])).verdicts)
    action, reason = next(
        ((one.action, one.reason) for one in verdicts if one.record.id == entry.id),
        (entry.force, "a constraint in force"),
    )
    return GovernedHit(*hit, IN_FORCE, action, reason, record)


def _why_it_governs(ruling: Ruling) -> str:
    return f"it governs, but {'; '.join(ruling.trace.reasons)}" if ruling.trace.reasons else "it governs"


def _missed(ruling: Ruling, judged: list[GovernedHit]) -> Iterator[GovernedHit]:
    """Text that only repeats a value does not stand in for its record."""
    found = {hit.record.id for hit in judged if hit.record and hit.record.id in (hit.ref, hit.metadata.get("id"))}
    found |= {hit.record.id for hit in judged if hit.record and hit.record.text and hit.record.text in hit.text}
    verdicts = {one.record.id: one for one in ruling.verdicts}
    claims = () if ruling.action is Action.BLOCK else (*filter(None, [ruling.record]), *ruling.conflicts)
    for record in dict.fromkeys([*ruling.blocked, *ruling.gates, *claims]):
        if record.id not in found:
            status = Lapse.CONFLICT.value if record in ruling.conflicts else IN_FORCE
            own = record == ruling.record
            verdict = (
                (ruling.action, _why_it_governs(ruling))
                if own
                else (verdicts[record.id].action, verdicts[record.id].reason)
            )
            yield GovernedHit(_text_of(record), record.id, {}, status, *verdict, record, added=True)


def _text_of(record: Record) -> str:
    if record.value is None or record.kind is Kind.CONSTRAINT:
        return record.text or statement(record.value, record.unit, None)
    scope = f" ({scope_text(record.scope)})" if record.scope else ""
    value = f"{name_of(record.key or 'value')}{scope}: {statement(record.value, record.unit, None)}"
    return f"{value}\n{record.text}" if record.text else value
