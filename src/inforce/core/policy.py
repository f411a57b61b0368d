"""The authority policy, and the built-in profiles and defaults from which one is expanded.

A policy is stored fully expanded, so that a later release's defaults cannot change a past ruling.
"""

import re
from collections.abc import Mapping
from datetime import timedelta
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from zoneinfo import ZoneInfo

from msgspec import Struct

from inforce.core.enums import Action, Certainty, Risk
from inforce.core.input_limits import excerpt
from inforce.core.names import did_you_mean, fold, matches_glob
from inforce.core.scope import CanonicalScope
from inforce.core.scope_values import canonical_list, is_range, items_of, list_items, list_text

SOFT_SOURCE_TYPES = frozenset({"summary", "preference"})
# This source type is implicit in every policy, including stored policies that do not list it.
DOCUMENT = "document"

PRIVATE_SCOPES = ("customer", "user", "tenant", "account")

_LOWEST_TYPES = ("unresolved", "summary", "preference", "archive")

PROFILE_ORDERS = {
    "solo": ("live_check", "source_file", "correction", "current_state", "decision", *_LOWEST_TYPES),
    "coding": ("live_check", "source_file", "requirement", "correction", "decision", "current_state", *_LOWEST_TYPES),
    "research": ("live_check", "source_file", "current_state", "correction", "decision", *_LOWEST_TYPES),
    "incident": (
        *("live_check", "incident", "telemetry", "runbook", "correction", "current_state", "source_file", "decision"),
        *_LOWEST_TYPES,
    ),
    "business": ("correction", "decision", "live_check", "source_file", "current_state", *_LOWEST_TYPES),
}

BUILT_IN_TYPES = tuple(dict.fromkeys(name for order in PROFILE_ORDERS.values() for name in order))


_STALE_AFTER = {
    "live_check": timedelta(minutes=15),
    "telemetry": timedelta(minutes=15),
    "current_state": timedelta(days=30),
}


class SourceRule(Struct, frozen=True):
    """What the policy demands of the records of one source type."""

    stale_after: timedelta | None = None
    needs_approval: bool = False
    needs_evidence: bool = False


class Thresholds(Struct, frozen=True):
    """The confidence that a record needs in order to be relied on, at each level of risk."""

    settled_at_low_risk: float
    normal: float
    high_risk: float


THRESHOLDS = {
    "strict": Thresholds(0.85, 0.85, 0.85),
    "balanced": Thresholds(0.70, 0.70, 0.70),
    "permissive": Thresholds(0.50, 0.50, 0.50),
    "risk_adjusted": Thresholds(0.50, 0.70, 0.85),
}


class Domain(Struct, frozen=True):
    """A group of keys, given as patterns, with its own approvers, owner and risk."""

    name: str = ""
    keys: tuple[str, ...] = ()
    approvers: tuple[str, ...] = ()
    quorum: int = 1
    owner: str | None = None
    risk: Risk | None = None
    while_pending: Action = Action.ANSWER
    require: tuple[str, ...] = ()

    @property
    def who_settles(self) -> str | None:
        """The person to ask about a conflict: the owner, or else the first approver."""
        return self.owner or next(iter(self.approvers), None)

    def risk_given(self, requested: Risk | None) -> Risk:
        """The higher of the caller's risk and the domain's own."""
        risks = [risk for risk in (requested, self.risk) if risk]
        return max(risks, key=list(Risk).index) if risks else Risk.NORMAL


class ReleaseTargets(Struct, frozen=True):
    """Where a release is published and backed up. Paths are relative to the folder that holds the memory.

    `publish` lists folders to publish to, and `into` files to publish into.
    """

    publish: tuple[str, ...] = ()
    into: tuple[str, ...] = ()
    backup: str | None = None


class LiveCheck(Struct, frozen=True):
    """The definition of a live check.

    `field` picks the result out of a JSON response. If `value` is set, it is the result of any successful run.
    """

    http: str | None = None
    file: str | None = None
    command: tuple[str, ...] = ()
    callable: bool = False
    timeout: timedelta = timedelta(seconds=10)
    field: str | None = None
    value: str | bool | int | None = None


class ReaderRule(Struct, frozen=True):
    """One rule under `[readers]`, which limits what an actor sees.

    `name` is an actor, or a pattern of actors. `keys` is None for all keys.
    """

    name: str
    keys: tuple[str, ...] | None = None
    hide: tuple[str, ...] = ()


_ID_WORD = "(id|uuid|key|ref|name|number|no|code|slug|login|email)"
_NO_DOMAIN = Domain()
_NO_RULE = SourceRule()


class Policy(Struct, frozen=True, dict=True):
    """Which source types outrank which, who may approve and read what, and the other settings of a memory."""

    profile: str
    order: tuple[str, ...]
    strictness: str
    thresholds: Thresholds
    timezone: str
    agents_may_note: tuple[str, ...]
    scope_precedence: tuple[str, ...]
    max_elevation: timedelta
    evidence_root: str | None
    admins: tuple[str, ...]
    review_trigger: dict[str, int]
    source_types: dict[str, SourceRule]
    scopes: dict[str, dict[str, tuple[str, ...]]]
    domains: tuple[Domain, ...]
    files: dict[str, str] = {}  # The source types of synced files, by patterns of their paths.
    log_rulings: bool = False
    max_logged_rulings: int = 10_000
    release: ReleaseTargets = ReleaseTargets()
    allow_commands: bool = False
    checks: dict[str, LiveCheck] = {}
    readers: tuple[ReaderRule, ...] = ()
    private_scopes: tuple[str, ...] = PRIVATE_SCOPES

    @cached_property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @cached_property
    def declared(self) -> dict[str, dict[str, str]]:
        """For each declared scope name, a map from every folded spelling or alias to its declared value."""
        return {
            name: {fold(spelling): value for value, aliases in values.items() for spelling in (value, *aliases)}
            for name, values in self.scopes.items()
        }

    @cached_property
    def all_types(self) -> dict[str, SourceRule]:
        """The rules of the listed source types and of `document`, which needs approval in the `business` profile."""
        built_in = SourceRule(needs_approval=self.profile == "business")
        return self.source_types | {DOCUMENT: self.source_types.get(DOCUMENT, built_in)}

    def rule(self, source_type: str) -> SourceRule:
        return self.all_types.get(source_type, _NO_RULE)

    def lets_agents_note(self, source_type: str) -> bool:
        """Whether an agent may write a record of this source type without approval.

        Unless the policy declares `document`, agents may note documents if they may note summaries.
        """
        built_in = source_type == DOCUMENT and DOCUMENT not in self.source_types
        return source_type in self.agents_may_note or (built_in and "summary" in self.agents_may_note)

    def domain(self, subject: str | None) -> Domain:
        """The first domain that matches the key, or one that restricts nothing."""
        if subject is not None:
            for domain in self.domains:
                if any(matches_glob(subject, pattern) for pattern in domain.keys):
                    return domain
        return _NO_DOMAIN

    def reader(self, actor: str) -> ReaderRule | None:
        """The first reader rule that matches the actor in any letter case, or None if the actor is not limited."""
        for reader in self.readers:
            if fnmatchcase(fold(actor), fold(reader.name).replace("[", "[[]")):
                return reader if reader.keys is not None or reader.hide else None
        return None

    def is_private(self, scope_name: str) -> bool:
        """Whether a scope name, such as `customer_id`, has values that one caller must not learn about another."""
        return _ends_in_any(scope_name, self.private_scopes)

    def threshold(self, risk: Risk, certainty: Certainty) -> float:
        """The confidence that a record needs in order to be relied on."""
        if risk is Risk.HIGH:
            return self.thresholds.high_risk
        if risk is Risk.LOW and certainty is Certainty.SETTLED:
            return self.thresholds.settled_at_low_risk
        return self.thresholds.normal

    def known_source_type(self, spelling: str) -> str:
        """The canonical name of a source type. Raises `ValueError` if the policy does not have it."""
        name = spelling if spelling in self.all_types else normalize_source_type(spelling)
        if name not in self.all_types:
            hint = did_you_mean(name, self.all_types)
            known = ", ".join(self.all_types)
            raise ValueError(f"{excerpt(spelling)} is not a source type{hint}; use one of {known}, or declare it")
        return name

    def resolve_aliases(self, scope: Mapping[str, str]) -> dict[str, str]:
        """The scope with each alias replaced by its declared value. Any other value of a declared name is refused."""
        resolved = dict(scope)
        for name in scope.keys() & self.declared.keys():
            items = [] if fold(scope[name]) in self.declared[name] else list_items(scope[name])
            resolved[name] = list_text(self._declared_value(name, value) for value in items or [scope[name]])
        return resolved

    def _declared_value(self, name: str, spelling: str) -> str:
        if (value := self.declared[name].get(fold(spelling))) is None:
            if self.is_private(name):
                raise ValueError(f"has {excerpt(spelling)}, not a declared {name}")
            hint = did_you_mean(fold(spelling), self.declared[name])
            known = excerpt(", ".join(self.scopes[name]), 200)
            raise ValueError(f"has {excerpt(spelling)}, not a declared {name}{hint}; the policy has {known}")
        return value

    def resolve_stored_aliases(self, where: CanonicalScope) -> CanonicalScope:
        """A stored scope as this policy reads it: a value may have become an alias since it was written."""
        if not self.scopes:
            return where
        return frozenset((name, self._current_value(name, value)) for name, value in where)

    def _current_value(self, name: str, stored: str) -> str:
        if name not in self.declared or is_range(stored):
            return stored
        return canonical_list(fold(self.declared[name].get(value, value)) for value in items_of(stored) or [stored])


@lru_cache(maxsize=4096)
def _ends_in_any(scope_name: str, names: tuple[str, ...]) -> bool:
    """Whether a scope name ends in one of the names, or in that and an identifier. `account_type` names nobody."""
    words = " ".join(re.findall(r"[^\W_]+", fold(scope_name)))
    phrases = (" ".join(re.findall(r"[^\W_]+", name)).removesuffix("s") for name in names)
    return scope_name in names or any(
        re.search(rf"\b{phrase}s?( ?{_ID_WORD}s?)?$", words) for phrase in phrases if phrase
    )


def normalize_source_type(spelling: str) -> str:
    return "_".join(fold(spelling).replace("-", " ").split())


def default_rule(profile: str, source_type: str) -> SourceRule:
    """The rule that a built-in profile gives to a source type."""
    reviewed = profile == "business" and source_type not in SOFT_SOURCE_TYPES and source_type != "unresolved"
    return SourceRule(
        stale_after=_STALE_AFTER.get(source_type),
        needs_approval=reviewed or source_type == "decision",
        needs_evidence=profile == "research" and source_type == "current_state",
    )
