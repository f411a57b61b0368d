"""Matches a tool call or a command line against the patterns of the constraints. This is what denies a call."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from inforce.calls.match import find_breach
from inforce.calls.steps import STEPS_PREFIX, CallStep, encode_steps
from inforce.calls.tools import steps_of_written_call
from inforce.core.entry import Entry
from inforce.core.enums import Action, Kind
from inforce.core.errors import InvalidQuestion
from inforce.core.input_limits import QUESTION_BYTES
from inforce.core.ruling import MATCHED_NOTE
from inforce.core.scope import PATH_SCOPE
from inforce.core.scope_values import list_items
from inforce.features.ask.constraints import ConstraintMatch, ConstraintSearch
from inforce.features.ask.query import Query
from inforce.matching.named_calls.compile import patterns_of
from inforce.matching.scoring import MatchLevel, MatchScore

_MAX_STEPS_CHARACTERS = 2**25


def read_sent_steps(action: str) -> tuple[list[CallStep], str]:
    """The steps that a hook has sent, and the question to log for them, which has no content of any file."""
    try:
        if len(action) > _MAX_STEPS_CHARACTERS:
            raise ValueError("it is larger than the limit of 32 MB")
        steps = msgspec.json.decode(action.removeprefix(STEPS_PREFIX), type=list[CallStep])
        if not all(all((*step.commands, *step.piped, *(file.names for file in step.files))) for step in steps):
            raise ValueError("a command or a file has no name")
    except (ValueError, msgspec.DecodeError) as fault:
        raise InvalidQuestion(f"The tool call cannot be read: {fault}.") from None
    bare = (step._replace(files=tuple(file._replace(added=(), removed=()) for file in step.files)) for step in steps)
    return steps, encode_steps(list(bare))[:QUESTION_BYTES]


def read_written_steps(query: Query, root: str) -> list[CallStep]:
    """The steps of the call that the query's text writes out, made in the folder that its scope `path` names."""
    folder = re.sub(r"/?\*.*", "", query.scope.get(PATH_SCOPE, "")) or "."
    try:
        return steps_of_written_call(query.text, root, folder)
    except ValueError as fault:
        raise InvalidQuestion(f"The call {fault}.") from None


def paths_of(constraint: Entry) -> tuple[str, ...]:
    """The globs under which the constraint holds, or none if it holds everywhere."""
    globs = constraint.scope.get(PATH_SCOPE)
    return tuple(list_items(globs) or [globs]) if globs else ()


def force_on_calls(constraint: Entry, asks: bool) -> Action:
    return Action.VERIFY_FIRST if asks and constraint.force is Action.BLOCK else constraint.force


def match_steps(query: Query, steps: Sequence[CallStep]) -> Iterator[ConstraintMatch]:
    """The constraints that have a pattern which one of the steps matches."""
    search, now = ConstraintSearch(query, None, ()), query.resolver.snapshot.now
    for entry in query.resolver.view.briefed():
        if entry.kind is not Kind.CONSTRAINT or not (entry.pending or entry.in_force(now)):
            continue
        if not (breach := find_breach(patterns_of(entry).bans, steps, paths_of(entry))):
            continue
        entry = replace(entry, where=frozenset(pair for pair in entry.where if pair[0] != PATH_SCOPE))
        if (force := force_on_calls(entry, breach.asks)) is not entry.force:
            entry = replace(entry, handling=force)
        if search.may_apply(entry):
            score = MatchScore(MatchLevel.SURE, 1, f"{MATCHED_NOTE}{breach.pattern}")
            yield search.qualified_by_scope(ConstraintMatch(entry, score, breached=True))
