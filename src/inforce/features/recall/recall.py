"""`recall`: rank what is near a message, rule on each hit, and keep what the budget holds.

What `ask` takes from `recall`, so that it never gives much less than a search: passages beside its ruling.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, AbstentionReason, Action
from inforce.core.limits import LONG_TEXT
from inforce.core.names import is_agent
from inforce.core.recall import Recall, RemainingBudget, render_opening, validate_budget
from inforce.core.results import cited_ids
from inforce.core.ruling import AHEAD_NOTE, NEAREST_NOTE, RECORD_GROUPS, WORDS_ONLY_NOTE, Ruling, adds_to_the_answer
from inforce.features.ask.combine import as_context
from inforce.features.ask.constraints import ConstraintSearch, with_hidden_constraints
from inforce.features.ask.query import Query, run_query
from inforce.features.recall.excerpts import SubjectExcerpt
from inforce.features.recall.retrieve import HitRanking
from inforce.features.recall.select import Precedence, Selection
from inforce.features.recall.subjects import SubjectResolver
from inforce.features.withhold.blocked import BlockChecker
from inforce.features.withhold.withhold import without_blocked
from inforce.rules.visibility import WITHHELD_ID_PREFIX
from inforce.service.session import Session
from inforce.text.excerpts import excerpts_of, pieces_for_passage
from inforce.text.passages import is_background, outline_in, passages_of
from inforce.text.question import as_order, split_sentences
from inforce.text.terms import terms_of, tokens_of

_PER_HIT, _MOST_HITS = 333, 100  # A lane gives a hit for so many characters of the budget, up to so many.

_ROOM = 2400  # Characters for the nearest passages.
_AHEAD = 3
_LATER_FROM = 0.5  # The similarity of a later note that is named beside an answer.
_UNFOUND = (AbstentionReason.NO_RECORD, AbstentionReason.AMBIGUOUS)
_ASKS_FOR_REASONS = frozenset({"why", "reason", "reasons", "rationale"})


def recall(
    session: Session, text: object, budget: object, scope: object, as_of: object, known_at: object, risk: object
) -> Recall:
    answer = partial(_recall, validate_budget(budget))
    found = run_query(session, answer, "text", text, ["embed"], scope=scope, as_of=as_of, known_at=known_at, risk=risk)
    # It is made for a model, whoever asks. An agent's results are all redacted on their way out.
    return found if is_agent(session.actor) else without_blocked(session, found)


def _hidden_rules(query: Query) -> int:
    """How many rules cover the message as an act, and may not be shown to this reader."""
    if (visibility := query.resolver.view.visibility) is None or visibility.reader.keys is None:
        return 0
    acts = list(map(as_order, split_sentences(query.text)))
    constraints = with_hidden_constraints(
        query, lambda wider: ConstraintSearch(wider, None, acts).matches(), gates=False
    )
    return len(
        {
            constraint.entry.id
            for constraint in constraints
            if constraint.breached and constraint.entry.id.startswith(WITHHELD_ID_PREFIX)
        }
    )


def _recall(budget: int, query: Query) -> Recall:
    query.retriever.breadth = min(max(query.retriever.breadth, budget // _PER_HIT), _MOST_HITS)
    ranking, moment = HitRanking(query), query.moment(None)
    models = query.retriever.consulted
    notes = (WORDS_ONLY_NOTE, *filter(None, [models.load_error])) if models and not models.can_embed else ()
    selection = Selection(query, ranking, RemainingBudget(budget, render_opening(moment, budget, notes)))
    shown = selection.fill()
    passages = {id: words for excerpt in shown for id, words in excerpt.passages.items()}
    background = {id: words for excerpt in shown for id, words in excerpt.background.items()}
    omitted = len(selection.omitted - passages.keys()) + _hidden_rules(query)
    rulings = tuple(excerpt.ruling_on(excerpt.subject.resolution) for excerpt in shown)
    return Recall(query.text, moment, budget, rulings, passages, background, omitted, notes)


def with_context(session: Session, query: Query, ruling: Ruling) -> Ruling:
    """The ruling with the passage that answers, and with what is higher or later on its subject, or else nearest."""
    if ruling.action is Action.BLOCK or not (reading := ruling.reading):
        return ruling
    winner = query.resolver.view.find(ruling.record.id) if ruling.record else None
    if winner and ruling.action in RELIABLE and (passage := _passage(query, winner, reading.passage)):
        ruling = replace(ruling, reading=replace(reading, passage=passage))
    is_found = not (ruling.abstention and ruling.abstention.reason in _UNFOUND)
    if is_found and (query.retriever.consulted is None or (winner and _is_asked_by_name(query, winner))):
        return ruling
    ranking, blocks = HitRanking(query), BlockChecker(query.resolver, session.embeddings)
    answers = winner is not None and ruling.action in RELIABLE
    ahead = _allowed(blocks, _ahead_of(query, ranking, winner), AHEAD_NOTE) if winner and answers else []
    # One sentence of a long text may be the wrong one, or say too little alone.
    is_sure, is_long = answers and reading.match == "sure", winner and len(winner.text or "") > LONG_TEXT
    room = _ROOM // 2 if is_sure else _ROOM
    found = Selection(query, ranking, RemainingBudget(room, "")).fill() if is_long or not is_sure else []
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
    """Such a value stays quick to ask for. The notes that have the question's words were already held against it."""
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
