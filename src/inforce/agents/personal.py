"""`with_personal`, which lays the personal memory under a project's for the reads of a person or their coding agent."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self, TypeVar

from inforce.core.enums import Action, Kind, Status
from inforce.core.errors import InforceError
from inforce.core.recall import SMALLEST_BUDGET, Recall, validate_budget
from inforce.core.record import Record, as_personal
from inforce.core.ruling import Ruling
from inforce.ledger.sqlite import SQLite
from inforce.memory import Memory
from inforce.models.settings import models_without_download
from inforce.service.locations import personal_folder, personal_memory_under
from inforce.service.session import Session, open_session, system_clock

if TYPE_CHECKING:
    from inforce.calls.steps import CallStep
    from inforce.features.personal.precedence import ProjectPrecedence
    from inforce.features.rules.results import Rule
    from inforce.service.rule_cache import RuleCache

_Result = TypeVar("_Result")
_SHARE = 4  # The project leaves at most a quarter of a budget to the personal memory.
_SMALLEST_SHARED_BUDGET = 2 * SMALLEST_BUDGET
_UNREADABLE = "personal: The personal memory cannot be read, so its rules are not checked. Tell the user."


@contextmanager
def with_personal(memory: Memory, *, hurried: bool = False) -> Iterator[LayeredMemory]:
    """The memory with the personal one under it, for `get`, `ask`, `check`, `recall`, `brief` and `rules`.

    Every other method, and so every write, is the project's alone. If `hurried`, a long backlog of personal records
    is matched by words rather than embedded at once.
    """
    personal = _PersonalSession(memory, hurried)
    try:
        yield LayeredMemory(memory, personal)
    finally:
        personal.close()


def report_unreadable(error: InforceError) -> None:
    message = "The personal memory at %s was left out. %s: %s"
    logging.getLogger("inforce").warning(message, personal_folder(), type(error).__name__, error)


def _sqlite_store(memory: Memory) -> SQLite | None:
    store = None if memory._remote else memory._session.ledger.database.dialect
    return store if isinstance(store, SQLite) else None


class _PersonalSession:
    """Opens the personal memory when a read first finds it, which may be long after a server has started."""

    def __init__(self, project: Memory, hurried: bool) -> None:
        self._project, self._hurried, self._lock = project, hurried, threading.Lock()
        self._opened: Session | None = None

    def as_actor(self, actor: str) -> Session | None:
        local = None if self._project._remote else self._project._session
        store = _sqlite_store(self._project)
        project_folder = store.file.parent if store and store.file else None
        with self._lock:
            if not self._opened and (folder := personal_memory_under(project_folder)):
                models = local.embeddings.models.settings if local else models_without_download()
                clock = local.clock if local else system_clock
                self._opened = open_session(folder, "default", actor, clock, None, False, models)
                if self._hurried:
                    self._opened.embeddings.never_wait_long()
        # The paths of a call are read from the project's root, and its questions are not logged here.
        return self._opened and replace(self._opened, actor=actor, rulings=None, home=(local or self._opened).home)

    def close(self) -> None:
        if self._opened:
            self._opened.close()


class LayeredMemory(Memory):
    """A project's memory, whose reads fall back on the personal one. Get one from `with_personal`."""

    def __init__(self, project: Memory, personal: _PersonalSession) -> None:
        super().__init__(project._remote or project._session, owns_connection=False)
        self.project, self._personal = project, personal

    def acting_as(self, actor: str) -> Self:
        return type(self)(self.project.acting_as(actor), self._personal)

    def get(self, key: str, *, verify: bool = False, **terms: Any) -> Ruling:
        ruling = self.project.get(key, verify=verify, **terms)
        return self._rule(ruling, lambda own: own.get(key, **terms), terms)

    def ask(self, question: str, **terms: Any) -> Ruling:
        return self._rule(self.project.ask(question, **terms), lambda own: own.ask(question, **terms), terms)

    def check(self, action: str, **terms: Any) -> Ruling:
        ruling = self.project.check(action, **terms)

        def combined(own: Memory) -> Ruling:
            if (personal := as_personal(own.check(action, **terms))).action is Action.ANSWER:
                return ruling
            from inforce.features.personal.combine import add_constraints

            return add_constraints(ruling, personal, self._precedence(own, terms), _steps_of(action, own))

        return self._read(combined, ruling)

    def recall(self, text: str, *, budget: int = 4000, **terms: Any) -> Recall:
        validate_budget(budget)
        personal = self._read(lambda own: as_personal(own.recall(text, budget=budget, **terms)), None, terms)
        if personal is None or not (personal.rulings or personal.omitted):
            return self.project.recall(text, budget=budget, **terms)
        from inforce.features.personal.combine import combine_recalls

        found = self.project.recall(text, budget=_left_of(budget, personal.to_prompt()), **terms)
        return self._read(
            lambda own: combine_recalls(found, personal, self._precedence(own, terms, found.rulings), budget), found
        )

    def rules(self, **terms: Any) -> tuple[Rule, ...]:
        rules = self.project.rules(**terms)

        def combined(own: Memory) -> tuple[Rule, ...]:
            from inforce.features.personal.combine import personal_rules

            return rules + tuple(personal_rules(as_personal(own.rules(**terms)), self._precedence(own, terms)))

        return self._read(combined, rules)

    def brief(self, budget: int | None = None, **terms: Any) -> str:
        if not (lines := self.personal_brief(**terms)):
            return self.project.brief(budget, **terms)
        from inforce.features.personal.combine import combine_briefs

        left = _left_of(budget, "\n".join(["", *lines])) if type(budget) is int else budget
        return combine_briefs(self.project.brief(left, **terms), lines, budget)

    def personal_brief(self, **terms: Any) -> list[str]:
        """The lines that the personal memory adds to a brief."""
        try:
            if not (session := self._personal.as_actor(self.actor)):
                return []
            from inforce.features.personal.combine import personal_brief_lines

            own = Memory(session)
            return personal_brief_lines(own.brief(**terms), own.record, self._precedence(own, terms))
        except InforceError as error:
            report_unreadable(error)
            return [_UNREADABLE]

    def compile_personal_rules(self) -> RuleCache | None:
        """The personal rules for the hook's cache, each with exceptions for what this project demands."""
        from inforce.features.rules.compiled import compile_rules

        return self._read(lambda own: compile_rules(own._session, self._precedence(own, {}).exceptions_to), None)

    def _rule(self, ruling: Ruling, ask: Callable[[Memory], Ruling], terms: dict[str, Any]) -> Ruling:
        def combined(own: Memory) -> Ruling:
            from inforce.features.personal.combine import combine_rulings

            precedence = self._precedence(own, terms, [ruling, *ruling.related])
            return combine_rulings(ruling, as_personal(ask(own)), precedence)

        return self._read(combined, ruling, terms)

    def _read(
        self, read: Callable[[Memory], _Result], otherwise: _Result, terms: dict[str, Any] | None = None
    ) -> _Result:
        if terms and isinstance(terms.get("known_at"), int):  # A position is one of the project's log.
            return otherwise
        try:
            session = self._personal.as_actor(self.actor)
            return read(Memory(session)) if session else otherwise
        except InforceError as error:
            report_unreadable(error)
            return otherwise

    def _precedence(self, own: Memory, terms: dict[str, Any], shown: Sequence[Ruling] = ()) -> ProjectPrecedence:
        from inforce.features.personal.precedence import ProjectPrecedence

        project, scope = self.project, terms.get("scope")
        session = project._session if _sqlite_store(project) else None

        def in_force() -> list[Record]:
            return [record for status in (Status.APPROVED, Status.NOTED) for record in project.records(status=status)]

        stated = (record for ruling in shown for record in (ruling.record, *ruling.conflicts) if record)
        return ProjectPrecedence(
            session and replace(session, rulings=None),  # A personal key must not get into the project's log.
            lambda: project.rules(scope=scope),
            in_force,
            own._session,
            lambda: own.rules(scope=scope),
            (session or own._session).embeddings.models,
            scope,
            terms.get("as_of"),
            [record for record in stated if record.kind is Kind.CLAIM and record.status is not Status.HISTORY],
        )


def _left_of(budget: int, personal: str) -> int:
    return budget - min(len(personal), budget // _SHARE) if budget >= _SMALLEST_SHARED_BUDGET else budget


def _steps_of(action: str, own: Memory) -> list[CallStep] | None:
    """The steps of the action, if it is a tool call."""
    from inforce.calls.notation import is_written_call
    from inforce.calls.steps import STEPS_PREFIX
    from inforce.calls.tools import steps_of_written_call
    from inforce.features.ask.commands import read_sent_steps

    if action.startswith(STEPS_PREFIX):
        return read_sent_steps(action)[0]
    return steps_of_written_call(action.strip(), str(own._session.home)) if is_written_call(action.strip()) else None
