"""`search`: records ranked by how near they are to some words, whatever their standing. It rules on nothing."""

from functools import partial

from inforce.app.asking.inquiry import Inquiry, inquire
from inforce.app.session import Session
from inforce.core.entry import Entry
from inforce.core.errors import InvalidQuestion
from inforce.core.record import Record
from inforce.ledger.candidates import candidates
from inforce.search.lanes import Track
from inforce.search.passages import label_of, name_of
from inforce.search.terms import terms_of, tokens_of

_MOST = 100
_NEAR = 0.25  # Without a word in common, a record must be this similar.


def search(session: Session, query: object, scope: object, limit: object) -> tuple[Record, ...]:
    if type(limit) is not int or not 1 <= limit <= _MOST:
        raise InvalidQuestion(f"The limit must be a whole number from 1 to {_MOST}.")
    return inquire(session, partial(_search, limit), "query", query, scope=scope)


def _search(limit: int, inquiry: Inquiry) -> tuple[Record, ...]:
    finder, judge, text = inquiry.finder, inquiry.judge, inquiry.text[:2000]
    tokens, asked = tokens_of(text), terms_of(text)
    words = asked.words or asked.all
    finder.breadth = max(finder.breadth, limit)
    scored: dict[str, tuple[float, Entry]] = {}

    def add(entry: Entry, passage: str, similarity: float) -> None:
        share = terms_of(f"{passage}\n{label_of(entry)}\n{' '.join(entry.scope.values())}").share_of(words)
        if (share or similarity >= _NEAR) and not entry.gone and not inquiry.excludes(entry, inquiry.scope):
            scored[entry.id] = max(share + similarity, scored.get(entry.id, (-1.0,))[0]), entry

    for lane in finder.lanes(Track.NOTE, Track.TEXT, Track.CONSTRAINT):
        for hit in finder.hits(
            lane, [text], tokens, inquiry.scope.values(), lambda one: not inquiry.excludes(one, inquiry.scope)
        ):
            add(*hit)
    near = dict.fromkeys([*finder.keys_named(tokens), *finder.keys_by_words(tokens)], 0.0)
    near |= {one.target: similarity for one, similarity in reversed(finder.keys_by_meaning(text, tokens))}
    best = sorted(near, key=lambda subject: (-near[subject] - terms_of(name_of(subject)).share_of(words), subject))
    named = {value.name: value.spelling for mention in inquiry.whole.mentions for value in mention.values}
    for subject in best[:limit]:
        for scope in [inquiry.scope, named | inquiry.scope] if named else [inquiry.scope]:
            for entry in candidates(judge.view, inquiry.question(subject, scope, None), judge.strays):
                add(entry, entry.statement[:300], near[subject])
    now = judge.vantage.now
    ranked = sorted(scored.values(), key=lambda one: (one[0], one[1].in_force(now), one[1].recency), reverse=True)
    return tuple(entry.as_record(now) for _, entry in ranked[:limit])
