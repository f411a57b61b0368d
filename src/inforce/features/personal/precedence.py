"""Finds the personal records that give way to a project's.

A project's memory in a folder is searched. Any other is only listed, so that no personal word is sent to a server.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from inforce.calls.match import find_breach
from inforce.calls.notation import SHELL_TOOLS
from inforce.calls.patterns import Ban, Pattern, parse_ban
from inforce.calls.steps import CallStep
from inforce.calls.tools import steps_of_written_call
from inforce.core.entry import Entry
from inforce.core.enums import AbstentionReason, Action, Kind
from inforce.core.names import is_agent
from inforce.core.record import Record
from inforce.core.ruling import Ruling
from inforce.core.time import When
from inforce.core.value import format_statement
from inforce.features.ask.query import Query, run_on_memory
from inforce.features.rules.results import Rule
from inforce.matching.matcher import Matcher
from inforce.matching.named_calls.compile import patterns_of
from inforce.matching.named_calls.demands import demanded_commands
from inforce.matching.named_calls.literals import command_pattern
from inforce.models.loader import LoadedModels
from inforce.service.key_resolver import get
from inforce.service.session import Session
from inforce.text.negation import is_negated
from inforce.text.passages import PassageKind, is_background, key_as_words
from inforce.text.sentences import split_sentences
from inforce.text.terms import terms_of, tokens_of

_NOTHING_IN_FORCE = {AbstentionReason[name] for name in ("NO_RECORD", "PENDING_ONLY", "NOT_YET", "ENDED", "REJECTED")}
_WORTH_COMPARING, _ALIKE = 0.3, 0.6  # Shares of a sentence's words.
_SIMILARITY_DISCOUNT = 0.2  # Sentences on different subjects are more alike in meaning than in words.
_RIVALS_OF_A_SENTENCE, _SENTENCES_OF_A_RECORD = 5, 10


def leaves_open(ruling: Ruling) -> bool:
    """Whether nothing is in force on what was asked, and nothing blocks, gates or disputes it."""
    if ruling.action is Action.BLOCK or ruling.blocked or ruling.gates or ruling.conflicts:
        return False
    return ruling.abstention.reason in _NOTHING_IN_FORCE if ruling.abstention else ruling.record is None


class _Statement(NamedTuple):
    text: str
    record: Record
    similarity: float = 0

    def as_written(self) -> Iterator["_Statement"]:
        """The record's own sentences for a passage, which has lost the backticks that mark a command."""
        words = set(tokens_of(self.text))
        return (self._replace(text=text) for text in _sentences(self.record) if words.issuperset(tokens_of(text)))

    @property
    def is_a_hint(self) -> bool:
        return is_agent(self.record.author) and self.record.approved_at is None


@dataclass
class ProjectPrecedence:
    """What one read needs to know of the project. `session` is None for a memory that is not in a folder.

    `shown` has the records that the project gave for the same read.
    """

    session: Session | None
    project_rules: Callable[[], Sequence[Rule]]
    project_records: Callable[[], Sequence[Record]]
    personal: Session
    personal_rules: Callable[[], Sequence[Rule]]
    models: LoadedModels
    scope: object = None
    as_of: When | None = None
    shown: Sequence[Record] = ()
    _near: dict[str, list[_Statement]] = field(default_factory=dict)

    def overrules(self, record: Record, passage: str | None = None, steps: Sequence[CallStep] | None = None) -> bool:
        """Whether the personal record gives way: as far as `passage` goes, or for the call that has these `steps`."""
        if record.kind is not Kind.CONSTRAINT:
            return self._holds_key(record) or self._contradicts(record, passage)
        if not (bans := self._bans.get(record.id)):
            return self._contradicts(record, passage)
        if not (demanded := self.demanded_despite(record)) or steps is None:
            return bool(demanded)
        exceptions = self.exceptions_to(record)
        return not find_breach([ban._replace(exceptions=ban.exceptions + exceptions) for ban in bans], steps)

    def exceptions_to(self, rule: Record) -> tuple[Pattern, ...]:
        return parse_ban(f"!Bash({command_pattern(command)})" for command in self.demanded_despite(rule)).exceptions

    def demanded_despite(self, rule: Record) -> list[str]:
        """The commands that the project says to run and the personal rule forbids. An agent's hint demands nothing."""
        bans = self._bans.get(rule.id, ())
        shell = (pattern for ban in bans for pattern in ban.patterns if pattern.tool in SHELL_TOOLS)
        if not (programs := dict.fromkeys(words[0] for pattern in shell for words in pattern.alternatives)):
            return []
        near = (part for program in programs for found in self._claims_near(program) for part in found.as_written())
        statements = (*self._listed, *near)
        texts = (statement.text for statement in statements if not statement.is_a_hint)
        commands = dict.fromkeys(command for text in texts for command in demanded_commands(text))
        return [command for command in commands if _forbids(bans, command)]

    @cached_property
    def _bans(self) -> dict[str, tuple[Ban, ...]]:
        """A listed rule has its patterns in one row, which does not show the ban that an exception belongs to."""
        ids = [rule.record.id for rule in self.personal_rules() if rule.patterns]
        with self.personal.ledger.reading() as view:
            return {entry.id: patterns_of(entry).bans for entry in view.entries(ids)}

    @cached_property
    def _records(self) -> Sequence[Record]:
        return self.project_records() if self.session is None else [rule.record for rule in self.project_rules()]

    @cached_property
    def _listed(self) -> list[_Statement]:
        return [_Statement(text, record) for record in (*self.shown, *self._records) for text in _sentences(record)]

    def _holds_key(self, record: Record) -> bool:
        if not record.key:
            return False
        if self.session is None:
            return any(other.key == record.key for other in self._records)
        return not leaves_open(get(self.session, record.key, self.scope, self.as_of, None, None))

    def _claims_near(self, text: str) -> list[_Statement]:
        def find(query: Query) -> list[_Statement]:
            now = query.moment(None)

            def stands(entry: Entry) -> bool:
                return entry.is_claim and entry.in_force(now)

            lanes = query.retriever.lanes(PassageKind.NOTE, PassageKind.TEXT)
            hits = (hit for lane in lanes for hit in query.retriever.hits(lane, [text], tokens_of(text), (), stands))
            stated = (hit for hit in hits if stands(hit.entry) and not is_background(hit.entry, hit.passage))
            return [_Statement(hit.passage, hit.entry.as_record(now), hit.similarity) for hit in stated]

        if self.session and text not in self._near:
            self._near[text] = run_on_memory(self.session, find, ["embed"] if self.models.can_embed else [])
        return self._near.get(text, [])

    def _contradicts(self, record: Record, passage: str | None) -> bool:
        is_a_rule = record.kind is Kind.CONSTRAINT
        for text in _sentences(record, passage)[:_SENTENCES_OF_A_RECORD]:
            for rival in self._rivals(text):
                if not (is_a_rule and rival.is_a_hint) and self._clash(text, rival.text, is_a_rule):
                    return True
        return False

    def _rivals(self, text: str) -> list[_Statement]:
        def nearness(other: _Statement) -> float:
            return max(other.similarity - _SIMILARITY_DISCOUNT, *_shares(text, other.text))

        near = (other for other in (*self._claims_near(text), *self._listed) if nearness(other) >= _WORTH_COMPARING)
        return nlargest(_RIVALS_OF_A_SENTENCE, near, key=nearness)

    def _clash(self, personal: str, project: str, is_a_rule: bool) -> bool:
        is_opposite = is_negated(personal) != is_negated(project)
        if is_a_rule and not is_opposite:  # Two bans both bind.
            return False
        if is_opposite and min(_shares(personal, project)) >= _ALIKE:
            return True
        self.models.load(["judge"])
        matcher = Matcher(lambda: self.models)
        if matcher.differ_in_an_amount(personal, project) or matcher.may_conflict(personal, project):
            return True
        return not is_a_rule and matcher.may_replace(personal, project)


def _forbids(bans: Sequence[Ban], command: str) -> bool:
    with suppress(ValueError):
        parse_ban([f"Bash({command_pattern(command)})"])
        return find_breach(bans, steps_of_written_call(f"$ {command}")) is not None
    return False


def _shares(first: str, second: str) -> tuple[float, float]:
    one, other = terms_of(first), terms_of(second)
    return one.share_of(other.words), other.share_of(one.words)


def _sentences(record: Record, passage: str | None = None) -> list[str]:
    sentences = list(split_sentences(passage or record.text or ""))
    if record.key and record.value is not None:
        return [f"The {key_as_words(record.key)} is {format_statement(record.value, record.unit, None)}.", *sentences]
    return sentences
