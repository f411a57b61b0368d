"""`search`: records ranked by how near they are to some words, whatever their standing. It rules on nothing."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from inforce.core.entry import Entry
from inforce.core.enums import Status
from inforce.core.errors import InvalidQuestion
from inforce.core.record import Record
from inforce.features.ask.query import Query, run_query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.ledger.candidates import fetch_candidates
from inforce.service.session import Session
from inforce.text.passages import PassageKind, key_as_words, label_of
from inforce.text.terms import overlap_upper_bound, terms_of, tokens_of
from inforce.text.tokens import Word
from inforce.validation.arguments import enum_argument

_MAX_LIMIT = 100
_WIDEST = 2000  # Passages of a lane, among which those of one status are looked for.
_INDEXED = (Status.APPROVED, Status.NOTED, Status.PENDING, Status.HISTORY, Status.REJECTED)
_TRACKS = (PassageKind.NOTE, PassageKind.TEXT, PassageKind.CONSTRAINT)
_NEAR = 0.25  # Without a word in common, a record must be this similar.


def search(session: Session, query: object, scope: object, limit: object, status: object = None) -> tuple[Record, ...]:
    if type(limit) is not int or not 1 <= limit <= _MAX_LIMIT:
        raise InvalidQuestion(f"The limit must be a whole number from 1 to {_MAX_LIMIT}.")
    wanted = None if status is None else enum_argument("status", Status, status)
    if wanted and wanted not in _INDEXED:
        raise InvalidQuestion(
            f"`search` finds no {wanted} record; give one of {', '.join(_INDEXED)}, or use `records`."
        )
    return run_query(session, partial(_search, wanted, limit), "query", query, ["embed"], scope=scope)


def _search(status: Status | None, limit: int, query: Query) -> tuple[Record, ...]:
    retriever, text, now = query.retriever, query.text[:2000], query.resolver.snapshot.now
    retriever.begin_embedding(text)
    tokens, query_terms = tokens_of(text), terms_of(text)
    words = query_terms.words or query_terms.all
    retriever.breadth = max(retriever.breadth, limit)
    retriever.look_up(retriever.lanes(*_TRACKS), tokens, query.scope.values())

    def is_wanted(entry: Entry) -> bool:
        has_status = not entry.gone if status is None else entry.status(now) is status
        return has_status and not query.excludes(entry, query.scope)

    while True:
        keyed = _search_keys(query, text, tokens, words, limit, is_wanted if status else None)
        hits = [hit for hit in (*keyed, *_search_texts(query, text, tokens, is_wanted)) if is_wanted(hit.entry)]
        # Records of other statuses may have taken the nearest places.
        if status is None or len({hit.entry.id for hit in hits}) >= limit or retriever.breadth >= _WIDEST:
            break
        retriever.breadth = min(retriever.breadth * 16, _WIDEST)
    scored: dict[str, tuple[float, Entry]] = {}
    # The most that each could score is cheap to see, and spares taking most of them apart.
    texts = [f"{hit.passage}\n{label_of(hit.entry)}\n{' '.join(hit.entry.scope.values())}" for hit in hits]
    upper_bounds = [
        overlap_upper_bound(words, hit_text) + hit.similarity for hit, hit_text in zip(hits, texts, strict=True)
    ]
    for index in sorted(range(len(hits)), key=upper_bounds.__getitem__, reverse=True):
        if sum(score > upper_bounds[index] for score, _ in scored.values()) >= limit:
            break
        (entry, _, similarity, _), share = hits[index], terms_of(texts[index]).share_of(words)
        if share or similarity >= _NEAR:
            scored[entry.id] = max(share + similarity, scored.get(entry.id, (-1.0,))[0]), entry
    ranked = sorted(
        scored.values(),
        key=lambda scored_entry: (scored_entry[0], scored_entry[1].in_force(now), scored_entry[1].recency),
        reverse=True,
    )
    return tuple(entry.as_record(now) for _, entry in ranked[:limit])


def _search_texts(
    query: Query, text: str, tokens: list[str], is_wanted: Callable[[Entry], bool]
) -> Iterator[RetrievedPassage]:
    retriever = query.retriever
    for lane in retriever.lanes(*_TRACKS):
        yield from retriever.hits(lane, [text], tokens, query.scope.values(), is_wanted)


def _search_keys(
    query: Query, text: str, tokens: list[str], words: list[Word], limit: int, only: Callable[[Entry], bool] | None
) -> Iterator[RetrievedPassage]:
    """The records of the nearest `limit` keys: those that a ruling would read, or else all that `only` keeps."""
    retriever, resolver = query.retriever, query.resolver
    named = {value.name: value.spelling for mention in query.message_words.mentions for value in mention.values}
    near = dict.fromkeys([*retriever.keys_named(tokens), *retriever.keys_by_words(tokens)], 0.0)
    near |= {name_row.target: similarity for name_row, similarity in reversed(retriever.keys_by_meaning(text, tokens))}
    best = sorted(near, key=lambda subject: (-near[subject] - terms_of(key_as_words(subject)).share_of(words), subject))
    if only:
        kept = filter(None, (list(filter(only, resolver.view.of_subject(subject))) for subject in best))
        for entries in islice(kept, limit):
            yield from (RetrievedPassage(entry, entry.statement[:300], near[entry.subject or ""]) for entry in entries)
        return
    for subject in best[:limit]:
        for scope in [query.scope, named | query.scope] if named else [query.scope]:
            for entry in fetch_candidates(resolver.view, query.key_query(subject, scope, None), resolver.aliases):
                yield RetrievedPassage(entry, entry.statement[:300], near[subject])
