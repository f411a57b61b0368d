"""`check`: the ruling on whether an act is allowed."""

from collections.abc import Iterator, Sequence

from inforce.calls.notation import is_written_call
from inforce.calls.steps import STEPS_PREFIX, CallStep
from inforce.core.ruling import Ruling
from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.constraints import (
    ConstraintMatch,
    ConstraintSearch,
    constraints_on_keys,
    with_hidden_constraints,
)
from inforce.features.ask.explain import explain_act
from inforce.features.ask.keys import KeySearch
from inforce.features.ask.notes import NoteSearch
from inforce.features.ask.pool import CandidatePool
from inforce.features.ask.query import Query, run_query
from inforce.ledger.prepared_statements import batched
from inforce.matching.key_names import match_scope
from inforce.rules.doubt import for_act
from inforce.service.key_resolver import PinnedRead, log_ruling
from inforce.service.session import Session
from inforce.text.passages import PassageKind
from inforce.text.question import ParsedQuestion, QuestionType, as_order
from inforce.text.question_dates import TimeReference
from inforce.text.sentences import split_sentences

_SENTENCES_PER_SEARCH = 8
_TOPIC_LENGTH = 500  # Characters of an act by which related claims are looked for.

_Matched = tuple[list[ConstraintMatch], list[Candidate]]


def check(session: Session, action: object, scope: object, risk: object, pin: PinnedRead | None = None) -> Ruling:
    steps = None
    if isinstance(action, str) and action.startswith(STEPS_PREFIX):
        from inforce.features.ask.commands import read_sent_steps

        steps, action = read_sent_steps(action)

    def answer(query: Query) -> Ruling:
        topic = ParsedQuestion(query.text, query.text[:_TOPIC_LENGTH], QuestionType.TOPIC)  # Parse.
        named_scope = query.scope_of(match_scope(query.message_words.mentions, ()))
        is_call = steps is not None or is_written_call(query.text)  # Retrieve and match.
        constraints, claims = _match_call(query, steps, str(session.home)) if is_call else _match_act(query, topic)
        resolution = for_act(CandidatePool(query, topic, [], constraints, named_scope).resolve(None))  # Resolve.
        ruling = explain_act(query, resolution, constraints, claims)  # Explain.
        return log_ruling(session, query.resolver, pin, query.request("check"), ruling)

    return run_query(session, answer, "action", action, scope=scope, known_at=pin, risk=risk)


def _match_act(query: Query, topic: ParsedQuestion) -> _Matched:
    """The constraints that cover an act in words, and the claims on its topic."""
    sentences = list(dict.fromkeys(split_sentences(query.text)))
    parts = list(map(" ".join, batched(sentences, _SENTENCES_PER_SEARCH)))

    def keys_named(seen_by: Query) -> list[Candidate]:
        return [key for part in parts for key in KeySearch(seen_by, topic, TimeReference(part)).by_name()]

    def search(wider: Query) -> Iterator[ConstraintMatch]:
        yield from ConstraintSearch(wider, None, list(map(as_order, sentences))).matches()
        yield from constraints_on_keys(keys if wider is query else keys_named(wider))

    keys = keys_named(query)
    constraints = with_hidden_constraints(query, search)
    notes = NoteSearch(query, topic, TimeReference(topic.focus)).nearest(PassageKind.NOTE, PassageKind.TEXT)
    return constraints, [*(key for key in keys if key.match.whole), *notes]


def _match_call(query: Query, steps: Sequence[CallStep] | None, root: str) -> _Matched:
    from inforce.features.ask import commands

    made = commands.read_written_steps(query, root) if steps is None else steps
    return with_hidden_constraints(query, lambda wider: commands.match_steps(wider, made)), []
