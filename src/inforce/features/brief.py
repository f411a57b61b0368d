"""The `brief` verb: reads the constraints, open questions and next steps in force, and has them rendered."""

from inforce.core.entry import Entry
from inforce.features.withhold.blocked_records import BlockChecker
from inforce.rules.brief import render_brief
from inforce.rules.resolve import Resolution
from inforce.rules.ruling_input import KeyQuery
from inforce.service.key_resolver import caller_scope, open_resolver
from inforce.service.session import Session


def brief(session: Session, budget: int | None, scope: object) -> str:
    with open_resolver(session.for_a_model) as resolver:
        where = caller_scope(session, scope, resolver.snapshot.policy)
        resolver = resolver.asking(where)
        question = KeyQuery.about(None, where, resolver.snapshot.now, None, resolver.snapshot)
        now, entries = resolver.snapshot.now, resolver.view.naming(question.expanded.pairs).briefed()
        if any(entry.source_type == "correction" for entry in entries):
            from inforce.features.ask.corrections import as_claim_if_only_a_fact  # Lazy: it loads the text analysis.

            entries = list(map(as_claim_if_only_a_fact, entries))
        blocks = BlockChecker(resolver, session.embeddings)
        blocks.expect(entry.as_record(now) for entry in entries)

        def rule(entry: Entry) -> Resolution:
            """Rules for the caller's member where the record is for its group, since the member may have its own."""
            held = {pair[0] for pair in entry.where if question.expanded.has(pair)}
            own = {name: value for name, value in entry.scope.items() if name not in held}
            return resolver.resolve_stored_scope(entry.key or "", where | own)

        return render_brief(
            entries,
            question,
            budget,
            rule=rule,
            redact=lambda entry: blocks.redacted(entry.as_record(now), where),
        )
