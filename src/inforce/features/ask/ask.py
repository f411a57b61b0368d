"""`ask`: the ruling on the records that answer a question in words."""

from inforce.core.ruling import Ruling
from inforce.features.ask.explain import explain_answer, withhold_repeated_secrets
from inforce.features.ask.match import match_question
from inforce.features.ask.message import Message
from inforce.features.ask.named_memberships import with_named_memberships
from inforce.features.ask.query import Query, run_query
from inforce.features.ask.related_passages import add_context
from inforce.features.ask.resolve import resolve_matches
from inforce.features.withhold.blocked_records import BlockChecker
from inforce.service.key_resolver import log_ruling
from inforce.service.session import Session


def ask(session: Session, question: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    def answer(query: Query) -> Ruling:
        blocks = BlockChecker(query.resolver, session.embeddings)
        message = Message(query)  # Parse.
        matches = match_question(message)  # Retrieve and match.
        outcome = resolve_matches(query, matches)  # Resolve.
        ruling = withhold_repeated_secrets(explain_answer(query, matches, outcome), blocks)  # Explain.
        ruling = add_context(query, ruling, blocks)  # Passages for the prompt, which change no action.
        if not ruling.record or (ruling.reading and ruling.reading.match != "sure"):
            ruling = with_named_memberships(query, ruling, matches.time.as_of, every=not ruling.record)
        return log_ruling(session, query.resolver, known_at, query.request("ask"), ruling)

    return run_query(session, answer, "question", question, scope=scope, as_of=as_of, known_at=known_at, risk=risk)
