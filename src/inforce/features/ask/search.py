"""`search`: records ranked by how near they are to some words, whatever their standing. It rules on nothing."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from inforce.core.entry import Entry
from inforce.core.enums import Status
from inforce.core.errors import InvalidQuestion
from inforce.core.record import Record
from inforce.features.ask.amounts import amounts_for_key, sure_values
from inforce.features.ask.query import Query, run_query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.ledger.entry_queries import fetch_candidates
from inforce.ledger.key_names import former_subjects
from inforce.rules.privacy import is_stand_in
from inforce.service.session import Session
from inforce.text.passages import PassageKind, key_as_words, label_of
from inforce.text.terms import overlap_upper_bound, terms_of, tokens_of
from inforce.text.tokens import Word
from inforce.validation.arguments import enum_argument

_MAX_LIMIT = 100
_MAX_BREADTH = 2000  # Passages of a lane, among which those of one status are looked for.
_INDEXED_STATUSES = (Status.APPROVED, Status.NOTED, Status.PENDING, Status.HISTORY, Status.REJECTED)
_TEXT_KINDS = (PassageKind.NOTE, PassageKind.TEXT, PassageKind.CONSTRAINT)
_MIN_SIMILARITY = 0.25  # Without a word in common, a record must be this similar.


def search(session: Session, query: object, scope: object, limit: object, status: object = None) -> tuple[Record, ...]:
    if type(limit) is not int or not 1 <= limit <= _MAX_LIMIT:
        raise InvalidQuestion(f"The limit must be a whole number from 1 to {_MAX_LIMIT}.")
    wanted = None if status is None else enum_argument("status", Status, status)
    if wanted and wanted not in _INDEXED_STATUSES:
        statuses = ", ".join(_INDEXED_STATUSES)
        raise InvalidQuestion(f"`search` finds no {wanted} record; give one of {statuses}, or use `records`.")
    return run_query(session, partial(_search, wanted, limit), "query", query, ["embed"], scope=scope)


def _search(status: Status | None, limit: int, query: Query) -> tuple[Record, ...]:
    text, now = query.text[:2000], query.resolver.snapshot.now
    query.retriever.begin_embedding(text)
    terms = terms_of(text)
    words = terms.words or terms.all
    scored = _score(_retrieve(query, text, words, status, limit), words, limit)
    ranked = sorted(scored, key=lambda pair: (pair[0], pair[1].in_force(now), pair[1].recency), reverse=True)
    return tuple(entry.as_record(now) for _, entry in ranked[:limit])


def _retrieve(query: Query, text: str, words: list[Word], status: Status | None, limit: int) -> list[RetrievedPassage]:
    """The passages and keys near the text. Given a status, it looks further until it has enough records of that."""
    retriever, tokens, now = query.retriever, tokens_of(text), query.resolver.snapshot.now
    lanes, scope = retriever.lanes(*_TEXT_KINDS), query.values_to_search()
    retriever.breadth = max(retriever.breadth, limit)
    retriever.prefetch_by_words(lanes, tokens, scope)

    def is_wanted(entry: Entry) -> bool:
        has_status = not entry.gone if status is None else entry.status(now) is status
        return has_status and not is_stand_in(entry) and not query.excludes(entry, query.scope)

    while True:
        by_key = _search_keys(query, text, tokens, words, limit, is_wanted if status else None)
        by_text = (hit for lane in lanes for hit in retriever.hits(lane, [text], tokens, scope, is_wanted))
        hits = [hit for hit in (*by_key, *by_text) if is_wanted(hit.entry)]
        # Records of other statuses may have taken the nearest places.
        if status is None or len({hit.entry.id for hit in hits}) >= limit or retriever.breadth >= _MAX_BREADTH:
            return hits
        retriever.breadth = min(retriever.breadth * 16, _MAX_BREADTH)


def _score(hits: list[RetrievedPassage], words: list[Word], limit: int) -> Iterable[tuple[float, Entry]]:
    """Scores each record by its best hit: its similarity, and its share of the words. It stops at the best `limit`."""
    scored: dict[str, tuple[float, Entry]] = {}
    texts = [f"{hit.passage}\n{label_of(hit.entry)}\n{' '.join(hit.entry.scope.values())}" for hit in hits]
    # The most that each could score is cheap to see, and spares parsing most of them.
    bounds = [overlap_upper_bound(words, text) + hit.similarity for hit, text in zip(hits, texts, strict=True)]
    for index in sorted(range(len(hits)), key=bounds.__getitem__, reverse=True):
        if sum(score > bounds[index] for score, _ in scored.values()) >= limit:
            break
        hit, share = hits[index], terms_of(texts[index]).share_of(words)
        if share or hit.similarity >= _MIN_SIMILARITY:
            scored[hit.entry.id] = max(share + hit.similarity, scored.get(hit.entry.id, (-1.0,))[0]), hit.entry
    return scored.values()


def _search_keys(
    query: Query, text: str, tokens: list[str], words: list[Word], limit: int, only: Callable[[Entry], bool] | None
) -> Iterator[RetrievedPassage]:
    """The records of the nearest `limit` keys: those that a ruling would read, or else all that `only` keeps."""
    retriever, resolver = query.retriever, query.resolver
    named = {value.name: value.spelling for mention in query.message_words.mentions for value in mention.values}
    near = dict.fromkeys([*retriever.keys_named(tokens), *retriever.keys_by_words(tokens)], 0.0)
    near |= {name_row.target: similarity for name_row, similarity in reversed(retriever.keys_by_meaning(text, tokens))}
    former = former_subjects(resolver.view)

    def share(subject: str) -> float:
        return max(terms_of(key_as_words(name)).share_of(words) for name in (subject, *former.get(subject, ())))

    def as_hit(entry: Entry) -> RetrievedPassage:
        subject = entry.subject or ""
        passage = "\n".join([entry.statement[:300], *map(key_as_words, former.get(subject, ()))])
        return RetrievedPassage(entry, passage, near[subject])

    best = sorted(near, key=lambda subject: (-near[subject] - share(subject), subject))
    if only:
        kept = filter(None, (list(filter(only, resolver.view.of_subject(subject))) for subject in best))
        for entries in islice(kept, limit):
            yield from map(as_hit, entries)
        return
    for subject in best[:limit]:
        amounts = sure_values(query, amounts_for_key(query, subject))
        worded = named | {name: values[0] for name, values in amounts.items()}
        for scope in [query.scope, worded | query.scope] if worded else [query.scope]:
            for entry in fetch_candidates(resolver.view, query.key_query(subject, scope, None), resolver.aliases):
                yield as_hit(entry)
