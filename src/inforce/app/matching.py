"""The keys that a question may be about, each with its match and its ruling."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from inforce.app.query import Judge
from inforce.core.entry import Entry
from inforce.core.finding import Finding
from inforce.core.limits import excerpt
from inforce.core.terms import Risk
from inforce.ledger import vocabulary
from inforce.search.common_words import YES_OR_NO
from inforce.search.scopes import Mention, mentions_in, phrases_in
from inforce.search.subjects import Match, content_stems, match
from inforce.search.words import Word, stems_of, words_of

_SUBJECTS_JUDGED = 30
_WORDS_SEARCHED = 64
_NEAR_MISSES_KEPT = 6


@dataclass
class Candidate:
    match: Match
    finding: Finding

    @property
    def entries(self) -> list[Entry]:
        return self.finding.entries

    @property
    def key(self) -> str | None:
        return next((entry.key for entry in self.entries), self.finding.question.key)

    @property
    def standing(self) -> tuple[int, bool, int]:
        """Lower is better. Authority comes before wording, so a better-worded hint or proposal displaces nothing."""
        admitted = [entry for entry in self.entries if entry.live]
        authority = 0 if any(entry.solid for entry in admitted) else 1 if admitted else 2 if self.entries else 3
        return authority, not self.match.sure, -self.match.explained if self.match.sure else 0


@dataclass(frozen=True)
class Matcher:
    """`scope`, `as_of` and `risk` are the caller's own, which win over what a question says."""

    judge: Judge
    scope: dict[str, str]
    as_of: datetime | None
    risk: Risk | None

    def rule(self, key: str | None, found: Match, as_of: datetime | None) -> Finding:
        scope = {name: value.spelling for name, value in found.scope.items()} | self.scope
        return self.judge.rule(key, scope, self.as_of or as_of, self.risk)

    def candidates(self, text: str, as_of: datetime | None) -> Iterator[Candidate]:
        view, words = self.judge.view, words_of(text)
        subjects = vocabulary.subjects_with(view, content_stems(words)[:_WORDS_SEARCHED], _SUBJECTS_JUDGED)
        held = vocabulary.held_values(view, phrases_in(words)) if subjects else []
        mentions = mentions_in(words, held, self.judge.vantage.policy)
        near_misses = 0
        for subject, aliases in vocabulary.aliases_of(view, subjects).items():
            wording = _Wording(words, mentions, {name for names in view.shapes(subject) for name in names})
            # A first pass that trusts every alias spares ruling on the many keys that cannot match.
            hopeful = wording.best(subject, aliases, [])
            near_misses += hopeful.near_miss
            if hopeful.near_miss and near_misses > _NEAR_MISSES_KEPT:
                continue
            finding = self.rule(subject, hopeful, as_of)
            judged = wording.best(subject, _trusted_aliases(finding.entries), _offered_values(words, finding.entries))
            if judged.scope != hopeful.scope:
                finding = self.rule(subject, judged, as_of)
            for name, value in judged.scope.items():
                if not value.vouched and name not in self.scope and finding.record and name not in finding.record.scope:
                    judged.doubts.append(f"no reviewed record has the {excerpt(name)} {excerpt(value.spelling)}")
            yield Candidate(judged, finding)

    def is_held(self, candidate: Candidate) -> bool:
        """The index also knows keys that were erased, or that were written after `known_at`."""
        subject = candidate.finding.question.subject or ""
        return bool(candidate.entries) or any(not entry.erased for entry in self.judge.view.of_subject(subject))


@dataclass(frozen=True)
class _Wording:
    words: list[Word]
    mentions: list[Mention]
    scope_names: set[str]

    def best(self, subject: str, aliases: list[list[str]], values: list[str]) -> Match:
        names = [stems_of(subject), *aliases]
        known = {*values, *(stem for name in names for stem in name)}
        matches = (match(self.words, name, self.mentions, self.scope_names, known) for name in names)
        return min(matches, key=lambda found: (found.near_miss, len(found.doubts), -found.explained))


def _trusted_aliases(entries: list[Entry]) -> list[list[str]]:
    """A hint or a proposal cannot give another's key a new name."""
    trusted = [entry for entry in entries if entry.live and not entry.hint] or entries
    return [stems_of(alias) for entry in trusted for alias in entry.aliases]


def _offered_values(words: list[Word], entries: list[Entry]) -> list[str]:
    """The words that "Is it still USD 5,000?" may add to a key without changing the subject."""
    if not words or words[0].plain not in YES_OR_NO:
        return []
    claims = (entry for entry in entries if entry.value is not None and entry.live and not entry.hint)
    return [stem for entry in claims for stem in stems_of(entry.statement[:200])]
