"""The input of a ruling: a query on one key, and the state of the ledger against which it is resolved."""

from collections.abc import Callable, Iterable
from datetime import datetime

from msgspec import Struct

from inforce.core.entry import Entry
from inforce.core.enums import Risk
from inforce.core.input_limits import LONG_TEXT
from inforce.core.names import subject_of
from inforce.core.policy import Domain, Policy
from inforce.core.scope import CanonicalScope, canonical_scope, has_sets, scope_as_text
from inforce.core.time import format_moment
from inforce.rules.memberships import ExpandedScope, Memberships
from inforce.rules.privacy import Privacy
from inforce.rules.visibility import Visibility
from inforce.text.expiry_phrases import RelativeTime, find_relative_time


class Snapshot(Struct, frozen=True):
    """What the ledger held at one position. `now` is the moment for which statuses are computed."""

    position: int
    now: datetime
    policy: Policy
    policy_version: int
    find: Callable[[str], Entry | None]
    memberships: Memberships
    visibility: Visibility | None = None
    current_key: Callable[[str], str] = str  # Gives the name that a renamed key has at this position.
    privacy: Privacy | None = None

    def visible_memberships(self, memberships: Iterable[Entry]) -> list[Entry]:
        """Those of the memberships that the reader may see, without the other names on a private list."""
        visible = [entry for entry in memberships if not self.visibility or self.visibility.sees(entry)]
        return (
            [self.privacy.narrowed(entry) for entry in visible if self.privacy.sees(entry)] if self.privacy else visible
        )

    def format_moment(self, moment: datetime) -> str:
        return format_moment(moment, self.policy.zone)


class KeyQuery(Struct, frozen=True):
    """What is asked: a key, a scope, a time and a risk. `subject` and `where` are the canonical key and scope.

    `expanded` is the scope with the groups that it lies within at that time.
    """

    key: str | None
    subject: str | None
    scope: dict[str, str]
    where: CanonicalScope
    as_of: datetime
    risk: Risk
    domain: Domain
    snapshot: Snapshot
    expanded: ExpandedScope

    @classmethod
    def about(
        cls, key: str | None, scope: dict[str, str], as_of: datetime, risk: Risk | None, snapshot: Snapshot
    ) -> "KeyQuery":
        key = key and snapshot.current_key(key)
        subject = key and subject_of(key)
        domain = snapshot.policy.domain(subject)
        where = canonical_scope(scope)
        # An earlier release stored "10..49" as text, which the same words still ask for.
        expanded = snapshot.memberships.expand(where | scope_as_text(scope) if has_sets(where) else where, as_of)
        return cls(key, subject, scope, where, as_of, domain.risk_given(risk), domain, snapshot, expanded)

    def lies_in(self, where: CanonicalScope) -> bool:
        """Whether a record with this stored scope holds for all that is asked."""
        return self.expanded.lies_in(self.snapshot.policy.resolve_stored_aliases(where))

    def rules_out(self, where: CanonicalScope) -> bool:
        """Whether a record with this stored scope holds for no part of what is asked."""
        snapshot = self.snapshot
        return snapshot.memberships.rules_out(self.expanded, snapshot.policy.resolve_stored_aliases(where), self.as_of)

    def is_narrower(self, first: CanonicalScope, second: CanonicalScope) -> bool:
        return self.snapshot.memberships.is_narrower(first, second, self.as_of)

    @property
    def is_hidden_time(self) -> bool:
        """Whether the reader may not see the time that is asked about."""
        return self.snapshot.visibility is not None and self.snapshot.visibility.hides_time(self.as_of)

    def relative_time_of(self, entry: Entry) -> RelativeTime | None:
        """The phrase such as "today" in a record's text, with the date that it stands for.

        It is None for a record with `expires`, since its author gave the end, and for a document, which is not about
        one day.
        """
        text = entry.text or (entry.value if isinstance(entry.value, str) else "")
        if not text or entry.expires or entry.source_type == "document" or len(text) > LONG_TEXT:
            return None
        return find_relative_time(text, entry.start, self.snapshot.policy.zone)

    def has_lapsed(self, entry: Entry) -> bool:
        """Whether its own words, such as "today", name a time that is over."""
        time = self.relative_time_of(entry)
        return time is not None and time.is_over(self.as_of, self.snapshot.policy.zone)

    def is_stale(self, claim: Entry) -> bool:
        return is_stale(claim, self.as_of, self.snapshot.policy)


def is_stale(claim: Entry, as_of: datetime, policy: Policy) -> bool:
    stale_after = policy.rule(claim.source_type).stale_after
    return stale_after is not None and as_of - claim.start > stale_after
