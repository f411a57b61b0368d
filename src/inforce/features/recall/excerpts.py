"""What `recall` shows of one subject: which of its records, and which words of each."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import filterfalse

from msgspec import structs

from inforce.core.entry import Entry
from inforce.core.enums import Action
from inforce.core.recall import with_new_figures
from inforce.core.redaction import redact_ruling
from inforce.core.ruling import CompactLine, CompactWriter, Reading, Ruling, shorten
from inforce.features.ask.query import Query
from inforce.features.recall.resolve_hits import ResolvedSubject
from inforce.features.recall.retrieve import ScoredHit
from inforce.rules.explain import explain
from inforce.rules.privacy import is_stand_in
from inforce.rules.resolve import Resolution
from inforce.text.excerpts import excerpts_of, pieces_for_passage
from inforce.text.passages import outline_in, passages_of
from inforce.text.question_dates import is_time_word, tense_of
from inforce.text.terms import terms_of, tokens_of

_MAX_SIDES, _MAX_EXCEPTIONS, _MAX_PENDING = 4, 3, 2
_ASIDE_LENGTH = 240  # Characters of a record that is not in force.
_MAX_COMPARED = 200  # Passages of a record that was not found by any of its own.


@dataclass(frozen=True, eq=False)
class SubjectExcerpt:
    """The records and passages that are shown of one subject.

    `pieces` numbers the pieces of each record's text that hits have called for, by the record's id.
    """

    query: Query
    subject: ResolvedSubject
    hits: tuple[ScoredHit, ...] = ()
    pieces: dict[str, frozenset[int]] = field(default_factory=dict)
    max_length: int | None = None

    @property
    def score(self) -> float:
        return max(hit.score for hit in self.hits)

    def with_hit(self, hit: ScoredHit, bare: bool = False) -> "SubjectExcerpt":
        pieces = dict(self.pieces)
        if (entry := hit.entry) and not _is_background(entry, hit.passage.part):
            pieces[entry.id] = pieces.get(entry.id, frozenset()) | pieces_for_passage(entry, hit.passage.part, bare)
        return replace(self, hits=(*self.hits, hit), pieces=pieces)

    def continued(self) -> "SubjectExcerpt":
        """The excerpt with the text around each passage."""
        entries = {entry.id: entry for entry in self.subject.in_force}
        wider = {id: own | excerpts_of(entries[id]).beside(own) for id, own in self.pieces.items() if id in entries}
        return replace(self, pieces=self.pieces | wider)

    def cut_by(self, characters: int) -> "SubjectExcerpt":
        """The excerpt shortened by so many characters, for a budget that does not hold even the best passage."""
        lengths = [len(self.passages.get(entry.id, "")) for entry in self.subject.in_force]
        return replace(self, max_length=max(20, (sum(lengths) - characters) // len(lengths) - 8))

    def repeats(self, other: "SubjectExcerpt") -> bool:
        """Whether it has all the words of a note that stands no higher."""
        (own_entry, *_), (other_entry, *more) = self.subject.in_force, other.subject.in_force
        if more or other_entry.key or own_entry.where != other_entry.where:
            return False
        if self.subject.authority > other.subject.authority:
            return False
        words = other.passages.get(other_entry.id)
        return bool(words and own_entry.is_claim <= other_entry.is_claim and words == self.passages.get(own_entry.id))

    def ruling_on(self, resolution: Resolution) -> Ruling:
        """Explains a resolution of the subject, with the excerpt as the passage of its reading."""
        query = self.query
        ruling = self.subject.ruling if resolution is self.subject.resolution else redact_ruling(explain(resolution))
        key_query = resolution.query
        passage = self.passages.get(ruling.record.id) if ruling.record and ruling.action is not Action.BLOCK else None
        method = "models" if query.retriever.models.can_embed else "words"
        notes = ("it bears on the text, which it may not answer",)
        about = key_query.key, key_query.scope, query.as_of
        return replace(ruling, reading=Reading(query.text, "fact", *about, "unsure", method, notes, passage or None))

    @cached_property
    def lines(self) -> list[CompactLine]:
        """The prompt's lines that are in force, as long as they would be if nothing were proposed."""
        resolution = self.subject.resolution
        limits = [limit for limit in resolution.limits if not limit.is_for_a_proposal]
        is_plain = len(limits) == len(resolution.limits)
        ruling = self.subject.ruling if is_plain else redact_ruling(explain(structs.replace(resolution, limits=limits)))
        passages = with_new_figures(self.passages, self.outdated)
        return [line for line in CompactWriter(ruling, passages, {}).lines() if line.in_force]

    @property
    def outdated(self) -> dict[str, dict[str, str]]:
        """The old figures that the prompt replaces, as in `Recall.outdated`.

        An old figure is kept if the message quotes it, or speaks of the past.
        """
        winner = self.subject.resolution.choice.winner
        if not (winner and self.subject.outdated) or self._speaks_of_the_past:
            return {}
        passage, asked = self.passages.get(winner.id, ""), terms_of(self.query.text[:2000]).stems
        shown = {
            old: new
            for part, change in self.subject.outdated.items()
            # Another sentence may have the same figure for another thing.
            if pieces_for_passage(winner, part, bare=True) <= self.pieces.get(winner.id, frozenset())
            for old, new in change.items()
            if old in passage and not asked.issuperset(tokens_of(old))
        }
        return {winner.id: shown} if shown else {}

    @cached_property
    def passages(self) -> dict[str, str]:
        """The words to show of each record, by its id. A blocked subject shows none of its claims."""
        resolution = self.subject.resolution
        shown = {entry.id: self._excerpt(entry, self.max_length) for entry in self._in_force()}
        shown |= {entry.id: self._excerpt(entry, _ASIDE_LENGTH) for entry in self._out_of_force()}
        is_blocked = resolution.action is Action.BLOCK
        withheld = {entry.id for entry in resolution.entries if entry.is_claim} if is_blocked else ()
        return {id: words for id, words in shown.items() if id not in withheld}

    @property
    def background(self) -> dict[str, str]:
        """The context or option of a decision, if that is nearer to the message than the decision is."""
        best, winner = max(self.hits, key=lambda hit: hit.score), self.subject.resolution.choice.winner
        if not (winner and best.entry and best.entry.id == winner.id and winner.id in self.passages):
            return {}
        if not _is_background(winner, best.passage.part):
            return {}
        excerpts = excerpts_of(winner)
        words = excerpts.text(pieces_for_passage(winner, best.passage.part) - excerpts.opening())
        return {winner.id: shorten(words, 2 * _ASIDE_LENGTH)}

    def _in_force(self) -> Iterator[Entry]:
        resolution = self.subject.resolution
        winner = resolution.choice.winner
        yield from [winner] if winner else resolution.groups["conflicts"][:_MAX_SIDES]
        yield from self.subject.constraints
        named = terms_of(self.query.text[:2000]).stems
        by_name = sorted(
            filterfalse(is_stand_in, resolution.groups["exceptions"]),
            key=lambda entry: named.isdisjoint(_scope_tokens(entry)),
        )
        yield from by_name[:_MAX_EXCEPTIONS]
        # A message may name a place in passing, so the value that holds elsewhere comes along.
        if winner and not self.query.expand(self.query.scope).lies_in(winner.where):
            wider = (entry for entry in resolution.groups["overruled"] if self._is_wider(entry, winner))
            yield from [entry for entry in wider if not entry.where < winner.where][:1]
            yield from filter(None, [self._default(winner)])

    def _is_wider(self, entry: Entry, winner: Entry) -> bool:
        return self.subject.resolution.query.is_narrower(winner.where, entry.where)

    def _default(self, exception: Entry) -> Entry | None:
        query = self.query
        usual = exception.key and query.resolver.resolve(exception.key, query.scope, query.moment(None), query.risk)
        default = usual.choice.winner if usual else None
        return default if default in self.subject.resolution.groups["overruled"] else None

    def _out_of_force(self) -> Iterator[Entry]:
        groups, is_alone = self.subject.resolution.groups, not self.subject.in_force
        yield from groups["pending"][:_MAX_PENDING]
        yield from groups["upcoming"][-1:]
        yield from groups["rejected"][: is_alone and not groups["pending"]]
        winner, leading = self.subject.resolution.choice.winner, self.hits[0].entry
        overruled = [entry for entry in groups["overruled"] if not (winner and self._is_wider(entry, winner))]
        past = [entry for entry in (*overruled, *groups["history"]) if not winner or entry.meaning != winner.meaning]
        # What a message still takes for granted is named, so that the model can say that it has changed.
        assumed = [
            entry
            for entry in past
            if self._is_assumed(entry) or (leading and entry.id == leading.id and self._is_asked_about(entry))
        ]
        yield from (assumed or (past if is_alone or (past and self._speaks_of_the_past) else []))[:2]

    def _is_assumed(self, entry: Entry) -> bool:
        """Whether the message states the record's value."""
        tokens = set(tokens_of(entry.statement[:100])) if entry.value is not None else None
        return bool(tokens and tokens - set(tokens_of(entry.unit or "")) <= terms_of(self.query.text[:2000]).stems)

    def _is_asked_about(self, entry: Entry) -> bool:
        """Whether the message has words of it that the record in force has not."""
        asked = terms_of(self.query.text[:2000]).stems & self.hits[0].tokens
        current_text = " ".join([entry.key or "", *(current.statement[:5000] for current in self.subject.in_force)])
        return not asked.issubset(tokens_of(current_text))

    @property
    def _speaks_of_the_past(self) -> bool:
        text = self.query.text[:2000]
        if self.query.as_of:
            return False
        return tense_of(text) == "past" or any(is_time_word(word.plain) for word in terms_of(text).words)

    def _excerpt(self, entry: Entry, max_length: int | None) -> str:
        if not entry.text:
            return ""
        excerpts, outline = excerpts_of(entry), outline_in(entry)
        pieces = set(self.pieces.get(entry.id) or self._nearest(entry))
        if outline and outline.decision:
            pieces |= excerpts.opening()
        return shorten(excerpts.text(pieces), max_length)

    def _nearest(self, entry: Entry) -> set[int]:
        """Of a record that was reached through its key or its predecessor, the passage with the most of the words."""
        passages = passages_of(entry)[:_MAX_COMPARED]
        hit_tokens = [hit.tokens for hit in self.hits if hit.entry and hit.entry.id != entry.id]
        if len(passages) < 2 or not hit_tokens:
            return excerpts_of(entry).opening()
        parts = [part for part in range(len(passages)) if not _is_background(entry, part)]
        nearest = max(parts, key=lambda part: len(hit_tokens[0].intersection(tokens_of(passages[part]))))
        return pieces_for_passage(entry, nearest)


def _is_background(entry: Entry, part: int) -> bool:
    outline = outline_in(entry)
    return bool(outline and outline.decision and outline.statements[part].is_background)


def _scope_tokens(entry: Entry) -> list[str]:
    return tokens_of(" ".join(entry.scope.values()))
