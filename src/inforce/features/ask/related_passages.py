"""Adds passages from `recall` to the ruling of `ask`, so that it never gives much less than a search would."""

from collections.abc import Iterable
from dataclasses import replace

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, AbstentionReason, Action
from inforce.core.input_limits import LONG_TEXT
from inforce.core.recall import RemainingBudget
from inforce.core.results import cited_ids
from inforce.core.ruling import AHEAD_NOTE, NEAREST_NOTE, RECORD_GROUPS, Ruling, adds_to_the_answer
from inforce.features.ask.query import Query
from inforce.features.recall.excerpts import SubjectExcerpt
from inforce.features.recall.precedence import Precedence
from inforce.features.recall.resolve_hits import SubjectResolver
from inforce.features.recall.retrieve import HitRanking
from inforce.features.recall.select import Selection
from inforce.features.withhold.blocked_records import BlockChecker
from inforce.rules.doubt import as_context
from inforce.text.excerpts import excerpts_of, pieces_for_passage
from inforce.text.passages import is_background, outline_in, passages_of
from inforce.text.terms import terms_of, tokens_of

_NEAREST_BUDGET = 2400  # Characters for the nearest passages.
_MAX_AHEAD = 3  # Higher or later records that are named beside an answer.
_LATER_SIMILARITY = 0.5  # The least similarity of such a later record.
_NOTHING_FOUND = (AbstentionReason.NO_RECORD, AbstentionReason.AMBIGUOUS)
_ASKS_FOR_REASONS = frozenset({"why", "reason", "reasons", "rationale"})


def add_context(query: Query, ruling: Ruling, blocks: BlockChecker) -> Ruling:
    """Adds passages to a ruling for its prompt, and never changes its action.

    Beside an answer go the records on the same subject that rank higher or are later. Where there is no sure answer,
    the nearest passages in force are added.
    """
    if ruling.action is Action.BLOCK or not (reading := ruling.reading):
        return ruling
    winner = query.resolver.view.find(ruling.record.id) if ruling.record else None
    answer = winner if ruling.action in RELIABLE else None
    if answer and (passage := _better_passage(query, answer, reading.passage)):
        ruling = replace(ruling, reading=replace(reading, passage=passage))
    if not _needs_context(query, ruling, winner):
        return ruling
    ranking = HitRanking(query)
    ahead = _unblocked_rulings(blocks, _ahead_of(query, ranking, answer), AHEAD_NOTE) if answer else []
    nearest = _nearest(query, ranking, answer if reading.match == "sure" else None)
    return _with_related(ruling, [*ahead, *_unblocked_rulings(blocks, nearest, NEAREST_NOTE)])


def _needs_context(query: Query, ruling: Ruling, winner: Entry | None) -> bool:
    """Whether to search further. A question that words alone have settled stays quick."""
    if ruling.abstention and ruling.abstention.reason in _NOTHING_FOUND:
        return True
    return query.retriever.consulted is not None and not (winner and _is_asked_by_name(query, winner))


def _nearest(query: Query, ranking: HitRanking, sure_answer: Entry | None) -> list[SubjectExcerpt]:
    """What `recall` would show. A sure answer needs it only if it is long, since one sentence may be the wrong one."""
    if sure_answer and len(sure_answer.text or "") <= LONG_TEXT:
        return []
    budget = RemainingBudget(_NEAREST_BUDGET // 2 if sure_answer else _NEAREST_BUDGET, "")
    return Selection(query, ranking, SubjectResolver(query, ranking), budget).fill()


def _with_related(ruling: Ruling, context: list[Ruling]) -> Ruling:
    """Appends the `context` rulings to `ruling.related`, skipping the records that the prompt shows in full anyway."""
    listed = [*filter(None, [ruling.record]), *(record for name in RECORD_GROUPS for record in getattr(ruling, name))]
    named = {record.id for record in listed if len(record.text or "") <= LONG_TEXT}
    named |= {related.record.id for related in ruling.related if related.record and adds_to_the_answer(related)}
    new = (related for related in reversed(context) if not _repeats(related, ruling))
    added = {id: related for related in new if (id := cited_ids(related)[0]) not in named}
    near_misses = [_merge(related, added.pop(next(iter(cited_ids(related)), ""), None)) for related in ruling.related]
    return replace(ruling, related=(*near_misses, *reversed(added.values())))


def _is_asked_by_name(query: Query, record: Entry) -> bool:
    """Whether it is a firm value whose key the question names."""
    is_firm = record.value is not None and record.solid and record.source_type != "document"
    return is_firm and bool(record.key) and set(tokens_of(record.key or "")) <= set(tokens_of(query.text))


def _repeats(related: Ruling, ruling: Ruling) -> bool:
    passage = related.reading and related.reading.passage
    return bool(passage and ruling.reading and passage in (ruling.reading.passage or ""))


def _merge(near_miss: Ruling, again: Ruling | None) -> Ruling:
    """A near miss that was found `again` keeps its place, and gains the note that puts it in the prompt."""
    if again is None or not (again.reading and near_miss.reading):
        return near_miss
    reading = replace(near_miss.reading, notes=again.reading.notes, passage=again.reading.passage)
    return replace(near_miss if near_miss.record == again.record else again, reading=reading)


def _better_passage(query: Query, record: Entry, matched: str | None) -> str | None:
    """The passage to show instead of the `matched` one: a long text's opening, or a decision record's decision."""
    outline, passages = outline_in(record), passages_of(record)
    decides = bool(outline and outline.decision)
    if not record.text or record.value is not None or not (decides or len(record.text) > LONG_TEXT):
        return None
    excerpts = excerpts_of(record)
    if matched is None or matched not in passages or (outline and matched == outline.title):
        return excerpts.text(excerpts.opening())
    if not (decides and is_background(record, matched)):
        return None
    asks_why = any(word.plain in _ASKS_FOR_REASONS for word in terms_of(query.text[:2000]).all)
    reasons = pieces_for_passage(record, passages.index(matched)) if asks_why else set()
    return excerpts.text(excerpts.opening() | reasons)


def _ahead_of(query: Query, ranking: HitRanking, winner: Entry) -> list[SubjectExcerpt]:
    """The records on the winner's subject that rank higher or are later."""
    subjects = SubjectResolver(query, ranking)
    own = (hit for hit in ranking.hits if hit.passage.target in (winner.id, winner.subject) and not hit.is_proposed)
    if not (best := max(own, key=lambda hit: hit.score, default=None)):
        return []
    ranking.search_near([best])
    ahead_of = Precedence(query, ranking, subjects).ahead_of
    ahead = [pair for subject in subjects.in_force(best) for pair in ahead_of(subject, best, _LATER_SIMILARITY)]
    return [SubjectExcerpt(query, subject).with_hit(hit) for subject, hit in ahead[:_MAX_AHEAD]]


def _unblocked_rulings(blocks: BlockChecker, excerpts: Iterable[SubjectExcerpt], note: str) -> list[Ruling]:
    """The rulings of the excerpts that show a claim in force and hold no blocked value."""
    rulings = []
    for excerpt in excerpts:
        ruling = excerpt.ruling_on(as_context(excerpt.subject.resolution))
        is_a_claim = excerpt.subject.in_force and excerpt.subject.in_force[0].is_claim
        if is_a_claim and ruling.reading and blocks.withholds_nothing(ruling):
            rulings.append(replace(ruling, reading=replace(ruling.reading, match="none", notes=(note,))))
    return rulings
