"""`search`: records ranked by how near they are to some words, whatever their standing. It rules on nothing."""

from collections.abc import Iterator
from functools import partial

from inforce.app.asking.inquiry import Inquiry, inquire
from inforce.app.asking.retrieval import Hit
from inforce.app.session import Session
from inforce.core.entry import Entry
from inforce.core.errors import InvalidQuestion
from inforce.core.record import Record
from inforce.ledger.candidates import candidates
from inforce.search.lanes import Track
from inforce.search.passages import label_of, name_of
from inforce.search.terms import share_at_most, terms_of, tokens_of
from inforce.search.words import Word

_MOST = 100
_TRACKS = (Track.NOTE, Track.TEXT, Track.CONSTRAINT)
_NEAR = 0.25  # Without a word in common, a record must be this similar.


def search(session: Session, query: object, scope: object, limit: object) -> tuple[Record, ...]:
    if type(limit) is not int or not 1 <= limit <= _MOST:
        raise InvalidQuestion(f"The limit must be a whole number from 1 to {_MOST}.")
    return inquire(session, partial(_search, limit), "query", query, scope=scope)


def _search(limit: int, inquiry: Inquiry) -> tuple[Record, ...]:
    finder, text, now = inquiry.finder, inquiry.text[:2000], inquiry.judge.vantage.now
    finder.begin_embedding(text)
    tokens, asked = tokens_of(text), terms_of(text)
    words = asked.words or asked.all
    finder.breadth = max(finder.breadth, limit)
    finder.look_up(finder.lanes(*_TRACKS), tokens, inquiry.scope.values())
    found = [*_keyed(inquiry, text, tokens, words, limit), *_statements(inquiry, text, tokens)]
    scored: dict[str, tuple[float, Entry]] = {}
    # The most that each could score is cheap to see, and spares taking most of them apart.
    texts = [f"{hit.passage}\n{label_of(hit.entry)}\n{' '.join(hit.entry.scope.values())}" for hit in found]
    most = [share_at_most(words, said) + hit.similarity for hit, said in zip(found, texts, strict=True)]
    for at in sorted(range(len(found)), key=most.__getitem__, reverse=True):
        if sum(score > most[at] for score, _ in scored.values()) >= limit:
            break
        (entry, _, similarity, _), share = found[at], terms_of(texts[at]).share_of(words)
        if (share or similarity >= _NEAR) and not entry.gone and not inquiry.excludes(entry, inquiry.scope):
            scored[entry.id] = max(share + similarity, scored.get(entry.id, (-1.0,))[0]), entry
    ranked = sorted(scored.values(), key=lambda one: (one[0], one[1].in_force(now), one[1].recency), reverse=True)
    return tuple(entry.as_record(now) for _, entry in ranked[:limit])


def _statements(inquiry: Inquiry, text: str, tokens: list[str]) -> Iterator[Hit]:
    finder, scope = inquiry.finder, inquiry.scope
    for lane in finder.lanes(*_TRACKS):
        yield from finder.hits(lane, [text], tokens, scope.values(), lambda one: not inquiry.excludes(one, scope))


def _keyed(inquiry: Inquiry, text: str, tokens: list[str], words: list[Word], limit: int) -> Iterator[Hit]:
    finder, judge = inquiry.finder, inquiry.judge
    named = {value.name: value.spelling for mention in inquiry.whole.mentions for value in mention.values}
    near = dict.fromkeys([*finder.keys_named(tokens), *finder.keys_by_words(tokens)], 0.0)
    near |= {one.target: similarity for one, similarity in reversed(finder.keys_by_meaning(text, tokens))}
    best = sorted(near, key=lambda subject: (-near[subject] - terms_of(name_of(subject)).share_of(words), subject))
    for subject in best[:limit]:
        for scope in [inquiry.scope, named | inquiry.scope] if named else [inquiry.scope]:
            for entry in candidates(judge.view, inquiry.question(subject, scope, None), judge.strays):
                yield Hit(entry, entry.statement[:300], near[subject])
