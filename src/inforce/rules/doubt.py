"""What doubt about the question itself does to a ruling.

Each function returns a new `Resolution`. It may warn or abstain, but never lets another claim win
or lifts a constraint.
"""

from collections.abc import Iterable, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.enums import AbstentionReason, Action
from inforce.core.input_limits import excerpt
from inforce.core.ruling import ONLY_NEAR_REASON
from inforce.rules.abstain import AbstentionCause
from inforce.rules.choose import Choice
from inforce.rules.limit import Limit
from inforce.rules.resolve import Resolution


def with_limits(resolution: Resolution, limits: Iterable[Limit]) -> Resolution:
    return replace(resolution, limits=(*resolution.limits, *limits))


def with_doubts(resolution: Resolution, doubts: Iterable[str]) -> Resolution:
    """Makes the winner warn, for each reason to think that the question meant another subject, scope or time."""
    if not resolution.choice.winner:
        return resolution
    return with_limits(resolution, (Limit(Action.WARN, doubt, "asking by key, scope and date") for doubt in doubts))


def as_context(resolution: Resolution) -> Resolution:
    """Makes background of a note that only comes along with an answer, since no constraint was held against it."""
    if resolution.query.subject:
        return resolution
    return with_limits(resolution, [Limit(Action.ANSWER_CONTEXT, ONLY_NEAR_REASON, "asking for it")])


def as_replaced(resolution: Resolution, by: Entry) -> Resolution:
    """Marks a note that is shown beside a later or a higher record which ends it, though no link says so."""
    limit = Limit(Action.WARN, "it seems replaced", f"retiring or revising it or {excerpt(by.id)}")
    return replace(resolution, limits=(limit, *resolution.limits))


def as_ambiguous(resolution: Resolution, why: str, key: str | None, candidates: Sequence[Entry]) -> Resolution:
    """Abstains on a question that could mean several things, unless a constraint blocks it whatever it means."""
    if resolution.record:
        return resolution
    cause = AbstentionCause(AbstentionReason.AMBIGUOUS, None, f"A clearer question: {why}.", key, candidates)
    return replace(resolution, abstention=cause)


def as_needing_scope(resolution: Resolution, rivals: Sequence[Entry], scopes: str) -> Resolution:
    """Abstains on a question that names a part of the scope of several exceptions. The default is wrong for each."""
    kept = {name: group if name in ("gates", "blocked") else () for name, group in resolution.groups.items()}
    return replace(
        resolution,
        record=None,
        groups=MappingProxyType(kept | {"exceptions": rivals}),
        claims=(),
        choice=Choice((), {}, None),
        limits=(),
        abstention=AbstentionCause(AbstentionReason.NEEDS_SCOPE, "exceptions", f"The scope: give {scopes}."),
    )


def for_request(resolution: Resolution) -> Resolution:
    """The resolution as `ask` gives it for a request to act: it abstains where nothing speaks of the act."""
    if (cause := resolution.abstention) and cause.reason is AbstentionReason.NO_RECORD:
        missing = "A record on this act; `check` says whether anything forbids it."
        return replace(resolution, abstention=cause._replace(missing=missing))
    return resolution


def for_act(resolution: Resolution) -> Resolution:
    """The resolution as `check` gives it: that no constraint covers an act is an answer, and no abstention."""
    if not any(limit.action is Action.VERIFY_FIRST for limit in resolution.all_limits):
        return replace(resolution, abstention=None)
    missing = "The check that the gate demands, before the act."
    return replace(resolution, abstention=resolution.abstention and resolution.abstention._replace(missing=missing))
