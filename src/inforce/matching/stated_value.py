"""Decides whether a remark that has a value of a key gives it for that key, or for something else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from inforce.core.units import CURRENCIES
from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore, score_of
from inforce.models.loader import LoadedModels
from inforce.models.tasks import Pair, Task
from inforce.text.draft_remarks import Remark
from inforce.text.entities import Entity, extract_entities
from inforce.text.lexicon import is_filler, is_generic
from inforce.text.status_labels import is_status_word
from inforce.text.terms import TextTerms, terms_of
from inforce.text.tokens import Word, stems_of, words_of

Span = tuple[int, int]
_MIN_SHARE_OF_NAME = 0.5
_CERTAIN = 10.0

# Words for one attribute, after the kinds of value that imply it.
_ATTRIBUTES = {
    tuple(CURRENCIES): "price cost fee charge rate pay amount bill fare tariff spend sell",
    ("duration",): "window period length duration time term within last take long interval wait deadline",
    ("share",): "rate percentage percent share level",
    ("time", "date", "weekday"): "time hours date day schedule",
    ("limit",): "limit max maximum cap most up ceiling quota allowance allow exceed capacity threshold",
    ("floor",): "min minimum least threshold",
    ("number",): "count number size total",
    ("switch",): "enabled allowed required flag",
    ("text",): "name provider vendor engine tool supplier type",
}
_CLAUSE = re.compile(r";|\s[—–]\s|,? \b(?:but|whereas|while|although)\b")
_BETWEEN_VALUES = re.compile(r",? and |, | \(|\) ")
# A plural, and not the verb in "39 covers it", or a word that stands in for a unit.
_COUNTED = re.compile(
    r" (?!nights\b)(people|[a-z]{2,}[^\Wsui]s)\b(?! (?:it|you|the|an?|all|every\w*|to|your|our|this|that)\b)"
)
_NUMBERED = re.compile(
    r"(?i)\b(order|ticket|invoice|case|issue|room|page|flight|table|step|item|line|section|gate|floor|build) #?$"
)
_STOP_WORDS = frozenset(
    stems_of(
        """
        about around back currently customer each every just month monthly only per plan regarding standard sure year
        yes still already today new now good news note sorry unfortunately ll re don t stay remain come full flat
        """
    )
)


@dataclass(frozen=True)
class ValueMention:
    """A value at `span` of a remark, and a `name` of a key that has had that value.

    `spans` are all the remark's values. `value` is as the record has it. `known` are other words of the key's: its
    scopes, aliases and text.
    """

    remark: Remark
    span: Span
    spans: Sequence[Span]
    name: str
    value: str
    known: str

    @cached_property
    def bounds(self) -> Span:
        """Of its clause. Where a sentence has several values, each has the words from the last comma before it."""
        text, (start, end) = self.remark.text, self.span
        cuts = [match.span() for match in _CLAUSE.finditer(text)]
        for (_, left), (right, _) in pairwise(self.spans):
            cuts += [match.span() for match in _BETWEEN_VALUES.finditer(text, left, right)][-1:]
        first = max((cut[1] for cut in cuts if cut[1] <= start), default=0)
        return first, min((cut[0] for cut in cuts if cut[0] >= end), default=len(text))

    @cached_property
    def clause(self) -> str:
        """Without any value."""
        text, (first, last) = self.remark.text, self.bounds
        edges = [first, *(edge for span in self.spans if first <= span[0] < last for edge in span), last]
        return " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))

    @cached_property
    def contexts(self) -> list[str]:
        """Where its subject or scope may be named, the nearest first."""
        return [self.clause, self.remark.text[: self.bounds[0]], self.remark.text, *self.remark.context]

    @cached_property
    def clause_terms(self) -> TextTerms:
        return terms_of(self.clause)

    @cached_property
    def context_terms(self) -> TextTerms:
        return terms_of("\n".join(self.contexts[2:]))

    @cached_property
    def stored_entity(self) -> Entity | None:
        return next((entity for *_, entity in extract_entities(self.value)), None)

    @cached_property
    def attributes(self) -> frozenset[str]:
        """The words that can stand for the attribute in the key's name, or that its kind of value goes with."""
        name_stems, kind = set(stems_of(self.name)), self.stored_entity.kind if self.stored_entity else "text"
        implied = [words for kinds, words in _attributes() if kind in kinds]
        named = [words for _, words in _attributes() if words & (name_stems - frozenset().union(*implied))]
        return frozenset().union(*implied, *named)

    @cached_property
    def thing(self) -> list[Word]:
        words = terms_of(self.name).words
        return [word for word in words if word.stem not in self.attributes | _STOP_WORDS] or words

    @cached_property
    def key_terms(self) -> TextTerms:
        return terms_of(f"{self.name}\n{self.known}\n{self.value}")

    @cached_property
    def unexplained(self) -> list[Word]:
        """The words of the clause that nothing of the key's explains."""
        idle = self.attributes | _STOP_WORDS
        return [
            word
            for word in self.key_terms.lacks(self.clause_terms.words)
            if not (word.stem in idle or is_filler(word.stem) or is_generic(word.stem))
        ]

    @property
    def is_plain(self) -> bool:
        """Whether it names the thing, and nothing else."""
        return not self.unexplained and not self.clause_terms.lacks(self.thing) and not self.lacks_its_unit

    @property
    def is_of_another_thing(self) -> bool:
        """A bare number that counts or labels something else, as in "39 customers" and "order 39"."""
        text, (start, end) = self.remark.text, self.span
        if not (self.lacks_its_unit and text[start:end].strip().replace(",", "").isdigit()):
            return False
        noun = _COUNTED.match(text, end) or _NUMBERED.search(text, max(0, start - 10), start)
        if not noun or self.clause_terms.share_of(self.thing) or self.attributes & set(stems_of(noun[1])):
            return False
        return bool(self.key_terms.lacks(words_of(noun[1])))

    @cached_property
    def lacks_its_unit(self) -> bool:
        written = next((entity for *_, entity in extract_entities(self.remark.text[slice(*self.span)])), None)
        return bool(self.stored_entity and written and self.stored_entity.kind != written.kind)

    @property
    def sentence(self) -> str:
        return f"The {self.name} is {self.value}."


@cache
def _attributes() -> list[tuple[tuple[str, ...], frozenset[str]]]:
    return [(kinds, frozenset(stems_of(words))) for kinds, words in _ATTRIBUTES.items()]


def is_attribute(stem: str) -> bool:
    return any(stem in words for _, words in _attributes())


def match_value(pair: ValueMention, models: LoadedModels) -> MatchScore:
    """How surely the remark gives the value for this key."""
    if pair.is_plain:
        return MatchScore(MatchLevel.SURE, _CERTAIN + len(pair.thing))
    remark = pair.remark
    if not (models.can_judge and terms_of(remark.text).is_english):
        return _match_by_words(pair)
    leading_up = reversed(remark.context[:2] if pair.clause_terms.lacks(pair.thing) else ())
    text = " ".join(
        [
            *(f"{sentence.rstrip('.:')}." if sentence[-1:] not in "?!" else sentence for sentence in leading_up),
            remark.text,
        ]
    )
    return score_of(Task.STATES, models.log_odds(Pair(Task.STATES, pair.sentence, text)))


def _match_by_words(pair: ValueMention) -> MatchScore:
    """Without the judge, the remark or its context must name the thing, and no narrower one."""
    name_terms, unexplained = terms_of(pair.name), pair.unexplained
    is_narrower = any(
        before in unexplained
        and not is_status_word(before.plain)
        and (name_terms.has(word) or word.stem in pair.attributes)
        for before, word in pairwise(pair.clause_terms.all)
    )
    has_another_name = any(word in pair.clause_terms.names for word in unexplained)
    share = pair.context_terms.share_of(pair.thing)
    if share < _MIN_SHARE_OF_NAME or is_narrower or has_another_name or pair.is_of_another_thing:
        return NO_MATCH
    return MatchScore(MatchLevel.SURE, share + pair.clause_terms.share_of(pair.thing))
