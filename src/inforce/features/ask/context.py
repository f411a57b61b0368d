"""What `ask` takes from `recall`, so that it never gives much less than a search: passages beside its ruling."""

from collections.abc import Iterable
from dataclasses import replace

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, AbstentionReason, Action
from inforce.core.limits import LONG_TEXT
from inforce.core.recall import RemainingBudget
from inforce.core.results import cited_ids
from inforce.core.ruling import AHEAD_NOTE, NEAREST_NOTE, RECORD_GROUPS, Ruling, adds_to_the_answer
from inforce.features.ask.query import Query
from inforce.features.recall.excerpts import SubjectExcerpt
from inforce.features.recall.retrieve import HitRanking
from inforce.features.recall.select import Precedence, Selection
from inforce.features.recall.subjects import SubjectResolver
from inforce.features.withhold.blocked import BlockChecker
from inforce.rules.doubt import as_context
from inforce.text.excerpts import excerpts_of, pieces_for_passage
from inforce.text.passages import is_background, outline_in, passages_of
from inforce.text.terms import terms_of, tokens_of

_ROOM = 2400  # Characters for the nearest passages.


_AHEAD = 3


_LATER_FROM = 0.5  # The similarity of a later note that is named beside an answer.


_UNFOUND = (AbstentionReason.NO_RECORD, AbstentionReason.AMBIGUOUS)


_ASKS_FOR_REASONS = frozenset({"why", "reason", "reasons", "rationale"})


def add_context(query: Query, ruling: Ruling, blocks: BlockChecker) -> Ruling:
    """The ruling with the passage that answers, and with what is higher or later on its subject, or else nearest."""
    if ruling.action is Action.BLOCK or not (reading := ruling.reading):
        return ruling
    winner = query.resolver.view.find(ruling.record.id) if ruling.record else None
    if winner and ruling.action in RELIABLE and (passage := _passage(query, winner, reading.passage)):
        ruling = replace(ruling, reading=replace(reading, passage=passage))
    is_found = not (ruling.abstention and ruling.abstention.reason in _UNFOUND)
    if is_found and (query.retriever.consulted is None or (winner and _is_asked_by_name(query, winner))):
        return ruling
    ranking = HitRanking(query)
    answers = winner is not None and ruling.action in RELIABLE
    ahead = _allowed(blocks, _ahead_of(query, ranking, winner), AHEAD_NOTE) if winner and answers else []
    # One sentence of a long text may be the wrong one, or say too little alone.
    is_sure, is_long = answers and reading.match == "sure", winner and len(winner.text or "") > LONG_TEXT
    room = _ROOM // 2 if is_sure else _ROOM
    selection = Selection(query, ranking, SubjectResolver(query, ranking), RemainingBudget(room, ""))
    found = selection.fill() if is_long or not is_sure else []
    nearest = _allowed(blocks, found, NEAREST_NOTE)
    # What the ruling names in its own right needs no second line, unless it is too long to be shown there.
    listed = [*filter(None, [ruling.record]), *(record for name in RECORD_GROUPS for record in getattr(ruling, name))]
    named = {record.id for record in listed if len(record.text or "") <= LONG_TEXT}
    named |= {related.record.id for related in ruling.related if related.record and adds_to_the_answer(related)}
    new = (related for related in reversed([*ahead, *nearest]) if not _repeats(related, ruling))
    added = {ids[0]: related for related in new if (ids := cited_ids(related))[0] not in named}
    near_misses = [_as_found(related, added) for related in ruling.related]
    return replace(ruling, related=(*near_misses, *reversed(added.values())))


def _is_asked_by_name(query: Query, record: Entry) -> bool:
    """Whether it is a firm value whose key the question names. That needs no context, and stays quick."""
    is_firm = record.value is not None and record.solid and record.source_type != "document"
    return is_firm and bool(record.key) and set(tokens_of(record.key or "")) <= set(tokens_of(query.text))


def _repeats(related: Ruling, ruling: Ruling) -> bool:
    passage = related.reading and related.reading.passage
    return bool(passage and ruling.reading and passage in (ruling.reading.passage or ""))


def _as_found(near_miss: Ruling, found: dict[str, Ruling]) -> Ruling:
    """A near miss that was found again keeps its place, and gains the note that puts it in the prompt."""
    again = found.pop(next(iter(cited_ids(near_miss)), ""), None)
    if again is None or not (again.reading and near_miss.reading):
        return near_miss
    found_again = replace(near_miss.reading, notes=again.reading.notes, passage=again.reading.passage)
    return replace(near_miss if near_miss.record == again.record else again, reading=found_again)


def _passage(query: Query, record: Entry, found: str | None) -> str | None:
    """A long text that was found by its key answers with its opening, and a decision record with its decision."""
    outline, passages = outline_in(record), passages_of(record)
    decides = bool(outline and outline.decision)
    if not record.text or record.value is not None or not (decides or len(record.text) > LONG_TEXT):
        return None
    excerpts = excerpts_of(record)
    if found is None or found not in passages or (outline and found == outline.title):
        return excerpts.text(excerpts.opening())
    if not (decides and is_background(record, found)):
        return None
    asks_why = any(word.plain in _ASKS_FOR_REASONS for word in terms_of(query.text[:2000]).all)
    return excerpts.text(
        excerpts.opening() | (pieces_for_passage(record, passages.index(found)) if asks_why else set())
    )


def _ahead_of(query: Query, ranking: HitRanking, winner: Entry) -> list[SubjectExcerpt]:
    subjects = SubjectResolver(query, ranking)
    own = (hit for hit in ranking.hits if hit.passage.target in (winner.id, winner.subject) and not hit.is_proposed)
    if not (hit := max(own, key=lambda hit: hit.score, default=None)):
        return []
    ranking.search_near([hit])
    precedence = Precedence(ranking, subjects)
    ahead = [pair for subject in subjects.in_force(hit) for pair in precedence.ahead_of(subject, hit, _LATER_FROM)]
    return [SubjectExcerpt(query, subject).with_hit(found) for subject, found in ahead[:_AHEAD]]


def _allowed(blocks: BlockChecker, found: Iterable[SubjectExcerpt], note: str) -> list[Ruling]:
    """The rulings on claims in force of which nothing is blocked."""
    allowed = []
    for shown in found:
        ruling = shown.ruling_on(as_context(shown.subject.resolution))
        is_a_claim = shown.subject.in_force and shown.subject.in_force[0].is_claim
        if is_a_claim and ruling.reading and blocks.leaves_open(ruling):
            allowed.append(replace(ruling, reading=replace(ruling.reading, match="none", notes=(note,))))
    return allowed
