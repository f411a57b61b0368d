"""`govern`: gives a verdict on each result of another retriever, and adds the governing records that it missed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import STRICTNESS, Action, Kind
from inforce.core.errors import InvalidQuestion
from inforce.core.input_limits import QUESTION_BYTES, validate_text
from inforce.core.record import Record
from inforce.core.results import cited_ids
from inforce.core.ruling import Ruling
from inforce.core.scope import scope_text
from inforce.core.value import format_statement
from inforce.features.ask.ask import ask
from inforce.features.ask.private_records import judging_by_private_records
from inforce.features.ask.query import Query, run_query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.features.guard.guard import build_misstatements, find_similar_notes, find_stated_records, resolve_note
from inforce.features.guard.results import IN_FORCE, UNGOVERNED, GovernedHit, Lapse
from inforce.features.guard.standing import RecordStanding, most_relevant_standing, standing_in
from inforce.rules.explain import explain
from inforce.rules.resolve import Resolution
from inforce.service.key_resolver import PinnedRead
from inforce.service.session import Session
from inforce.text.passages import PassageKind, key_as_words, passages_of
from inforce.text.terms import join_words, tokens_of
from inforce.text.tokens import words_of
from inforce.validation.arguments import parse_argument

_MAX_HITS = 1000
_MIN_EXCERPT_WORDS = 8  # A shorter hit could match part of a record's text by chance.
# These are the actions that a ruling's verdicts give to records with the same lapse.
_LAPSE_ACTIONS = {
    Lapse.PENDING: Action.WARN,
    Lapse.UPCOMING: Action.ANSWER_CONTEXT,
    Lapse.OVERRULED: Action.ANSWER_CONTEXT,
    Lapse.OTHER_SCOPE: Action.ANSWER_CONTEXT,
    Lapse.REPLACED: Action.ARCHIVE_ONLY,
    Lapse.REJECTED: Action.ARCHIVE_ONLY,
    Lapse.RETRACTED: Action.ARCHIVE_ONLY,
    Lapse.CONFLICT: Action.VERIFY_FIRST,
    Lapse.UNRESOLVED: Action.VERIFY_FIRST,
    Lapse.BLOCKED: Action.BLOCK,
}
_LAPSE_REASONS = {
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


class _RetrievedHit(NamedTuple):
    """A result of the caller's retriever."""

    text: str
    ref: str | None
    metadata: dict[str, Any]


def govern(
    session: Session, question: object, hits: object, scope: object, as_of: object, risk: object
) -> tuple[GovernedHit, ...]:
    """Return the governing records that the hits lack, and then each hit with its verdict."""
    retrieved = validate_hits(hits)
    ruling = ask(session.for_a_model, question, scope, as_of, None, risk)
    trace = ruling.trace

    @judging_by_private_records
    def judge(query: Query) -> tuple[GovernedHit, ...]:
        return tuple(_govern_hit(replace(query, text=hit.text), hit, ruling) for hit in retrieved)

    def answer(query: Query) -> tuple[GovernedHit, ...]:
        governed = list(judge(query))
        return *_missed_records(ruling, governed), *governed

    terms = {"scope": trace.scope, "as_of": trace.as_of, "risk": risk}
    return run_query(
        session, answer, "question", question, known_at=PinnedRead(trace.position, trace.known_at), **terms
    )


def validate_hits(hits: object) -> list[_RetrievedHit]:
    if isinstance(hits, str | bytes | Mapping) or not isinstance(hits, Iterable):
        raise InvalidQuestion("The hits must be a list, each with `text` and perhaps `ref` and `metadata`.")
    if len(listed := list(islice(hits, _MAX_HITS + 1))) > _MAX_HITS:
        raise InvalidQuestion(f"There are more hits than the limit of {_MAX_HITS:,}.")
    return [_validate_hit(f"hit {number}", hit) for number, hit in enumerate(listed, 1)]


def _validate_hit(name: str, hit: object) -> _RetrievedHit:
    fields = {"text": hit} if isinstance(hit, str) else hit
    if not isinstance(fields, Mapping) or not isinstance(fields.get("metadata") or {}, Mapping):
        raise InvalidQuestion(f"The {name} must be text, or a mapping with `text`, `ref` and a mapping as `metadata`.")
    text = parse_argument(f"text of {name}", lambda: validate_text(fields.get("text"), QUESTION_BYTES))
    return _RetrievedHit(
        text, None if fields.get("ref") is None else str(fields["ref"]), dict(fields.get("metadata") or {})
    )


def _govern_hit(query: Query, hit: _RetrievedHit, ruling: Ruling) -> GovernedHit:
    """Give a hit its verdict.

    A record id in the hit can always make the verdict stricter. The hit counts as in force by its id only if its text
    is the record's text.
    """
    named = [*query.resolver.view.entries({str(id) for id in (hit.ref, hit.metadata.get("id")) if id is not None})]
    if any(entry.erased for entry in named):
        return GovernedHit(*hit, Lapse.BLOCKED.value, Action.BLOCK, "its record was erased")
    same = [entry for entry in named or _entries_with_similar_text(query) if _is_text_of(entry, hit.text)]
    standings = [_standing_of(query, entry, ruling) for entry in same or named]
    if (known := most_relevant_standing(standings) if standings else None) and (same or known.lapse):
        return _verdict(query, hit, known, ruling)
    stated = list(find_stated_records(query, None, agreeing=True))
    if findings := build_misstatements(query, stated):
        worst = max(findings, key=lambda finding: STRICTNESS[_LAPSE_ACTIONS[finding.kind]])
        return GovernedHit(*hit, worst.kind.value, _LAPSE_ACTIONS[worst.kind], worst.reason, worst.record, findings)
    if stated:
        return _verdict(query, hit, known or stated[0][1], ruling)
    return GovernedHit(*hit, UNGOVERNED, None, "the memory has no record of what it says")


def _entries_with_similar_text(query: Query) -> list[Entry]:
    retriever, opening = query.retriever, query.text[:2000]
    tokens = tokens_of(opening)
    lanes = retriever.lanes(PassageKind.NOTE, PassageKind.TEXT, PassageKind.CONSTRAINT) if tokens else ()
    return [hit.entry for lane in lanes for hit in retriever.hits(lane, [opening], tokens, (), lambda entry: True)]


def _is_text_of(entry: Entry, text: str) -> bool:
    hit_words, entry_words = join_words(words_of(text)), join_words(words_of(entry.text or ""))
    return bool(hit_words) and (
        hit_words == entry_words
        or (hit_words.count(" ") + 1 >= _MIN_EXCERPT_WORDS and f" {hit_words} " in f" {entry_words} ")
    )


def _standing_of(query: Query, entry: Entry, ruling: Ruling) -> RecordStanding:
    if not entry.is_claim and entry.in_force(query.moment(None)):
        return RecordStanding(entry, None, entry)
    for lapse, group in ((Lapse.CONFLICT, ruling.conflicts), (Lapse.OVERRULED, ruling.overruled)):
        if any(record.id == entry.id for record in group):
            return RecordStanding(entry, lapse, None)
    passage = next(iter(passages_of(entry)), entry.statement)
    return standing_in(_resolve_entry(query, entry, passage), entry)._replace(entry=entry)


def _resolve_entry(query: Query, entry: Entry, passage: str) -> Resolution:
    return resolve_note(
        query, RetrievedPassage(entry, passage, 1), [] if entry.key else find_similar_notes(query, passage)
    )


def _verdict(query: Query, hit: _RetrievedHit, standing: RecordStanding, ruling: Ruling) -> GovernedHit:
    entry, lapse, _ = standing
    record = entry.as_record(query.resolver.snapshot.now)
    if (
        not lapse
        and ruling.action is Action.BLOCK
        and entry.is_claim
        and entry.id in cited_ids(replace(ruling, related=()))
    ):
        lapse = Lapse.BLOCKED
    if lapse:
        return GovernedHit(*hit, lapse.value, _LAPSE_ACTIONS[lapse], _LAPSE_REASONS[lapse], record)
    if ruling.record and ruling.record.id == entry.id:
        return GovernedHit(*hit, IN_FORCE, ruling.action, _why_it_governs(ruling), record)
    verdicts = (*ruling.verdicts, *explain(_resolve_entry(query, entry, entry.statement[:500])).verdicts)
    action, reason = next(
        ((verdict.action, verdict.reason) for verdict in verdicts if verdict.record.id == entry.id),
        (entry.force, "a constraint in force"),
    )
    return GovernedHit(*hit, IN_FORCE, action, reason, record)


def _why_it_governs(ruling: Ruling) -> str:
    return f"it governs, but {'; '.join(ruling.trace.reasons)}" if ruling.trace.reasons else "it governs"


def _missed_records(ruling: Ruling, governed: list[GovernedHit]) -> Iterator[GovernedHit]:
    """Yield the governing records that are not among the hits.

    A hit that only repeats a record's value does not count as that record.
    """
    retrieved_ids = {
        hit.record.id for hit in governed if hit.record and hit.record.id in (hit.ref, hit.metadata.get("id"))
    }
    retrieved_ids |= {
        hit.record.id for hit in governed if hit.record and hit.record.text and hit.record.text in hit.text
    }
    verdicts = {verdict.record.id: verdict for verdict in ruling.verdicts}
    claims = () if ruling.action is Action.BLOCK else (*filter(None, [ruling.record]), *ruling.conflicts)
    for record in dict.fromkeys([*ruling.blocked, *ruling.gates, *claims]):
        if record.id not in retrieved_ids:
            status = Lapse.CONFLICT.value if record in ruling.conflicts else IN_FORCE
            governs = record == ruling.record
            verdict = (
                (ruling.action, _why_it_governs(ruling))
                if governs
                else (verdicts[record.id].action, verdicts[record.id].reason)
            )
            yield GovernedHit(_text_of(record), record.id, {}, status, *verdict, record, added=True)


def _text_of(record: Record) -> str:
    if record.value is None or record.kind is Kind.CONSTRAINT:
        return record.text or format_statement(record.value, record.unit, None)
    scope = f" ({scope_text(record.scope)})" if record.scope else ""
    value = f"{key_as_words(record.key or 'value')}{scope}: {format_statement(record.value, record.unit, None)}"
    return f"{value}\n{record.text}" if record.text else value
