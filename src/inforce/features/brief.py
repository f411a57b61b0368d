"""The `brief` verb: reads the rules, open questions, next steps, preferences and recent notes in force."""

import re
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import cache
from typing import TypeAlias

from inforce.core.content import Presence
from inforce.core.entry import Entry
from inforce.features.withhold.blocked_records import BlockChecker
from inforce.ledger import brief_queries, sync_state
from inforce.ledger.view import View
from inforce.rules.brief import MAX_PREFERENCES, BriefEntries, render_brief
from inforce.rules.resolve import Resolution, resolve
from inforce.rules.ruling_input import KeyQuery
from inforce.service.key_resolver import caller_scope, open_resolver
from inforce.service.session import Session

# Given a synced file's name, the text that the model already has of it.
LoadedText: TypeAlias = Callable[[str], str]

_RECENT = timedelta(days=14)
_RECENT_EVENTS = 200
_WORD = re.compile(r"\w+")


def brief(session: Session, budget: int | None, scope: object, loaded: LoadedText | None = None) -> str:
    """With `loaded`, the brief leaves out what the model has from files, and says what no longer holds of that."""
    with open_resolver(session.for_a_model) as resolver:
        where = caller_scope(session, scope, resolver.snapshot.policy)
        resolver = resolver.asking(where)
        now = resolver.snapshot.now
        question = KeyQuery.about(None, where, now, None, resolver.snapshot)
        view = resolver.view.naming(question.expanded.pairs)
        briefed = view.briefed()
        if any(entry.source_type == "correction" for entry in briefed):
            from inforce.features.ask.corrections import as_claim_if_only_a_fact  # Lazy: it loads the text analysis.

            briefed = list(map(as_claim_if_only_a_fact, briefed))
        entries = BriefEntries(
            briefed,
            brief_queries.preferences(view, question.expanded.pairs, now, MAX_PREFERENCES + 1),
            brief_queries.noted_since(view, now - _RECENT, _RECENT_EVENTS),
            list(_in_loaded_files(view, loaded)) if loaded else [],
        )
        blocks = BlockChecker(resolver, session.embeddings)
        blocks.expect(entry.as_record(now) for entry in (*briefed, *entries.preferences))

        def rule(entry: Entry) -> Resolution:
            """Rules for the caller's member where the record is for its group, since the member may have its own."""
            if not entry.key:
                return resolve([entry], [], question)
            held = {pair[0] for pair in entry.where if question.expanded.has(pair)}
            own = {name: value for name, value in entry.scope.items() if name not in held}
            return resolver.resolve_stored_scope(entry.key, where | own)

        return render_brief(
            entries,
            question,
            budget,
            rule=rule,
            redact=lambda entry: blocks.redacted(entry.as_record(now), where),
        )


def _in_loaded_files(view: View, loaded: LoadedText) -> Iterator[Entry]:
    """The entries that the model has read in a file. The words are compared, since a file may differ from its sync."""
    words_in = cache(lambda file: _words(loaded(file)))
    for entry in sync_state.entries(view):
        if entry.mirror and entry.mirror.presence is Presence.PRESENT and (text := words_in(entry.mirror.file)):
            quote = entry.evidence.quote if entry.evidence else None
            if any(words and words in text for words in map(_words, (quote or "", entry.text or ""))):
                yield entry


def _words(text: str) -> str:
    return f" {' '.join(words)} " if (words := _WORD.findall(text)) else ""
