"""What `answer` may draw on when one ruling is not enough: the subjects that `recall` found, less the unsettled."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from inforce.core.names import subject_of
from inforce.core.recall import Recall
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import Ruling
from inforce.core.scope import where_of
from inforce.core.terms import RELIABLE, AbstentionReason, Action, Kind
from inforce.core.value import statement
from inforce.present.sentences import in_its_own_words
from inforce.search.passages import name_of
from inforce.search.phrasing import sentences_of
from inforce.search.rules import rules_in
from inforce.search.terms import tokens_of

_MOST_QUESTIONS = 8
_NEXT_QUESTION = re.compile(r",? and (?=(?:what|which|who|when|where|why|how)\b)", re.IGNORECASE)


def questions_in(message: str) -> list[str]:
    """Each question, after the sentences that ask nothing: they may name a scope for all of them."""
    sentences = sentences_of(message)
    story = [sentence for sentence in sentences if not sentence.endswith("?")]
    parts = (part for sentence in sentences if sentence.endswith("?") for part in _NEXT_QUESTION.split(sentence))
    return [" ".join([*story, f"{part.rstrip('?')}?"]) for part in dict.fromkeys(parts)][:_MOST_QUESTIONS]


def found_nothing(ruling: Ruling) -> bool:
    gap = ruling.abstention
    return bool(gap and gap.reason is AbstentionReason.NO_RECORD and ruling.action is not Action.BLOCK)


@dataclass(frozen=True)
class Subjects:
    """`asked` are the rulings of `ask` on each question of the message."""

    recall: Recall
    asked: list[Ruling]

    @cached_property
    def named(self) -> list[Ruling]:
        """The rulings on the keys that the message names, but for a key whose name is part of another's."""
        said = set(tokens_of(self.recall.text))
        names = [(set(tokens_of(name_of(one.trace.key))), one) for one in self.recall.rulings if one.trace.key]
        whole = [(name, ruling) for name, ruling in names if name and name <= said]
        return [ruling for name, ruling in whole if not any(name < other for other, _ in whole)]

    @property
    def are_several(self) -> bool:
        return len(self.asked) > 1 or len({ruling.trace.key for ruling in self.named}) > 1

    @cached_property
    def wanted(self) -> list[Ruling]:
        """One ruling for each subject that was asked about. `ask` has read the question, so its rulings come first."""
        by_subject: dict[object, Ruling] = {}
        for ruling in (*self.asked, *self.named):
            is_ambiguous = ruling.abstention and ruling.abstention.reason is AbstentionReason.AMBIGUOUS
            if not (found_nothing(ruling) or is_ambiguous or self._is_barred(ruling)):
                by_subject.setdefault(_subject_of(ruling), ruling)
        return list(by_subject.values())

    @cached_property
    def usable(self) -> list[Ruling]:
        """The rulings whose claim may be given."""
        by_subject: dict[object, Ruling] = {}
        for ruling in (*self.wanted, *self.recall.rulings):
            by_subject.setdefault(_subject_of(ruling), ruling)
        return [ruling for ruling in by_subject.values() if _is_reliable(ruling) and not self._is_barred(ruling)]

    @property
    def unsettled(self) -> list[Ruling]:
        return [ruling for ruling in self.wanted if not _is_reliable(ruling)]

    @cached_property
    def shown(self) -> Recall:
        """What the model reads. A value that it is not shown cannot end up in its answer."""
        lean = dict.fromkeys(("pending", "upcoming", "history", "rejected", "overruled", "exceptions"), ())
        rulings = [replace(ruling, **lean) for ruling in (*self.usable, *self._rules)]  # type: ignore[arg-type]
        found = {one.record.id: _passage(one) for one in self.usable if one.record}
        return replace(self.recall, rulings=tuple(rulings), passages=found | self.recall.passages, background={})

    def words_of(self, record: Record) -> str:
        """What the model was shown of a record."""
        value = "" if record.value is None else statement(record.value, record.unit, None)
        return "\n".join(
            [name_of(record.key or ""), value, self.shown.passages.get(record.id, ""), *record.scope.values()]
        )

    def refusals(self) -> list[str]:
        said = ((ruling.trace.key, in_its_own_words(ruling)) for ruling in self.unsettled)
        return list(dict.fromkeys(f"On the {name_of(key)}: {words}" if key else words for key, words in said))

    @property
    def _rules(self) -> list[Ruling]:
        """Constraints that stand alone, but for those against disclosure, whose words may hold the secret."""

        def is_plain_rule(record: Record) -> bool:
            is_secret = any(rule.forbids and rule.discloses for rule in rules_in(record.text or ""))
            return record.kind is Kind.CONSTRAINT and not (is_secret or is_redacted(record))

        rulings = (ruling for ruling in self.recall.rulings if ruling.blocked or ruling.gates)
        return [ruling for ruling in rulings if all(is_plain_rule(verdict.record) for verdict in ruling.verdicts)]

    def _is_barred(self, ruling: Ruling) -> bool:
        """Whether `ask` found its claim blocked, gated or in conflict, which it may see where `recall` does not."""
        doubted = (verdict.record.id for one in self.asked if not _is_reliable(one) for verdict in one.verdicts)
        return _is_reliable(ruling) and bool(ruling.record and ruling.record.id in set(doubted))


def _is_reliable(ruling: Ruling) -> bool:
    return ruling.action in RELIABLE and ruling.record is not None and ruling.record.kind is Kind.CLAIM


def _subject_of(ruling: Ruling) -> object:
    """A key counts once for each record that governs it in a scope which was asked about."""
    if key := (ruling.record and ruling.record.key) or ruling.trace.key:
        return subject_of(key), where_of(ruling.record.scope if ruling.record else {})
    return ruling.record and ruling.record.id


def _passage(ruling: Ruling) -> str:
    return (ruling.reading and ruling.reading.passage) or (ruling.text or "")[:1000]
