"""`recall`: all that is in force for a message, within a budget."""

from inforce.core.names import is_agent
from inforce.core.recall import Recall, RemainingBudget, render_opening, validate_budget
from inforce.core.ruling import Ruling
from inforce.features.ask.constraints import ConstraintSearch, with_hidden_constraints
from inforce.features.ask.named_memberships import with_named_memberships
from inforce.features.ask.query import Query, run_query, words_only_notes
from inforce.features.recall.resolve_hits import SubjectResolver
from inforce.features.recall.retrieve import HitRanking
from inforce.features.recall.select import Selection
from inforce.features.withhold.withhold import without_blocked
from inforce.rules.explain import explain
from inforce.rules.resolve import resolve
from inforce.rules.visibility import WITHHELD_ID_PREFIX
from inforce.service.session import Session
from inforce.text.question import as_order
from inforce.text.sentences import split_sentences

_BUDGET_PER_HIT, _MAX_HITS_PER_LANE = 333, 100


def recall(
    session: Session, text: object, budget: object, scope: object, as_of: object, known_at: object, risk: object
) -> Recall:
    size = validate_budget(budget)

    def answer(query: Query) -> Recall:
        retriever, as_of = query.retriever, query.moment(None)
        retriever.breadth = min(max(retriever.breadth, size // _BUDGET_PER_HIT), _MAX_HITS_PER_LANE)
        ranking = HitRanking(query)  # Parse, retrieve and match.
        subjects = SubjectResolver(query, ranking)  # Resolve, as each hit's turn comes.
        notes = _missing_embedder_notes(query)
        selection = Selection(query, ranking, subjects, RemainingBudget(size, render_opening(as_of, size, notes)))
        excerpts = selection.fill(marks_replaced=True)

        rulings = tuple(excerpt.ruling_on(excerpt.subject.resolution) for excerpt in excerpts)  # Explain.
        rulings = (*_ruling_on_memberships(query, rulings), *rulings)
        passages = {id: words for excerpt in excerpts for id, words in excerpt.passages.items()}
        background = {id: words for excerpt in excerpts for id, words in excerpt.background.items()}
        outdated = {id: figures for excerpt in excerpts for id, figures in excerpt.outdated.items()}
        omitted = len(selection.omitted - passages.keys()) + _count_hidden_rules(query)
        return Recall(query.text, as_of, size, rulings, passages, background, omitted, notes, outdated)

    result = run_query(
        session.for_a_model, answer, "text", text, ["embed"], scope=scope, as_of=as_of, known_at=known_at, risk=risk
    )
    # It is made for a model, whoever asks. An agent's results are all redacted on their way out.
    return result if is_agent(session.actor) else without_blocked(session, result)


def _ruling_on_memberships(query: Query, rulings: tuple[Ruling, ...]) -> list[Ruling]:
    """A ruling without a record, whose trace has the memberships that the text asks about, if no other shows them."""
    if not query.resolver.snapshot.memberships.fetch:
        return []
    key_query = query.key_query(None, query.scope, None)
    empty = explain(resolve([], [], key_query), query.reading("fact", key_query, query.as_of, "none"))
    ruling = with_named_memberships(query, empty, None, every=not rulings)
    shown = {record.id for other in rulings for record in other.trace.memberships}
    return [] if shown.issuperset(record.id for record in ruling.trace.memberships) else [ruling]


def _missing_embedder_notes(query: Query) -> tuple[str, ...]:
    models = query.retriever.consulted
    return words_only_notes(models) if models and not models.can_embed else ()


def _count_hidden_rules(query: Query) -> int:
    """How many rules cover the message as an act, and may not be shown to this reader."""
    if (visibility := query.resolver.view.visibility) is None or visibility.reader.keys is None:
        return 0
    acts = list(map(as_order, split_sentences(query.text)))
    matches = with_hidden_constraints(query, lambda wider: ConstraintSearch(wider, None, acts).matches(), gates=False)
    ids = {match.entry.id for match in matches if match.breached}
    return sum(id.startswith(WITHHELD_ID_PREFIX) for id in ids)
