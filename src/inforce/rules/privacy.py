"""Decides which records of private scopes a model is shown, and what a token that is bound to a scope may touch."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.errors import NotAuthorized
from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.redaction import WITHHELD_PASSAGE
from inforce.core.scope import EVERYWHERE, CanonicalScope, Pair, canonical_scope, has_value, scope_text, single_values
from inforce.core.scope_values import is_range, items_of, list_items, list_text
from inforce.rules.memberships import Memberships
from inforce.rules.visibility import WITHHELD_ID_PREFIX, load_linked, sources_of

_STAND_IN = WITHHELD_ID_PREFIX + "exception"
_UNNAMED = "…"


class Privacy(Struct, frozen=True):
    """What one request may see of private scopes. Unlike a rule under `[readers]`, it takes no verb away.

    `asked` has the values that were asked for, with their groups, and is None where none needs asking for. `bound` is
    the scope of the caller's token, and `words` are the stems of the caller's text. With `all_constraints`, constraints
    need no asking for, and must go through `redact_constraint` before they are shown.
    """

    policy: Policy
    memberships: Memberships
    now: datetime
    actor: str
    asked: CanonicalScope | None
    bound: CanonicalScope = EVERYWHERE
    words: frozenset[str] = frozenset()
    all_constraints: bool = False

    def asking(self, where: CanonicalScope, as_of: datetime | None = None) -> "Privacy":
        if self.asked is None or not where:
            return self
        return replace(self, asked=self.asked | single_values(self.memberships.expand(where, as_of or self.now).reach))

    def guards(self, name: str) -> bool:
        """Whether a value of this scope name can hide a record."""
        return self.policy.is_private(name) or any(name == bound for bound, _ in self.bound)

    def sees(self, entry: Entry) -> bool:
        if not entry.where:
            return True
        where = self._scope_of(entry)
        return all(
            any(self._may_see((name, item), entry, where) for item in items_of(value) or [value])
            for name, value in where
            if self.guards(name)
        )

    def _scope_of(self, entry: Entry) -> CanonicalScope:
        return self.policy.resolve_stored_aliases(entry.where | canonical_scope(entry.within))

    def _may_see(self, pair: Pair, entry: Entry, where: CanonicalScope) -> bool:
        name, value = pair
        is_private = self.policy.is_private(name) and not is_range(value)  # A range, as in users=10..49, is nobody.
        if self.bound and (is_private or name in dict(self.bound)) and not self.is_within_bounds(pair, where):
            return False
        is_wanted = self.asked is None or (self.all_constraints and not (entry.is_claim or entry.is_membership))
        return not is_private or is_wanted or pair in (self.asked or ())

    def is_within_bounds(self, pair: Pair, where: CanonicalScope) -> bool:
        """Whether a value in the scope `where` is the token's own, one of its groups or one of its members."""
        if has_value(self.memberships.expand(self.bound, self.now).pairs, pair):
            return True
        others = {other for other in where if other[0] != pair[0] and not items_of(other[1])}
        return self.bound <= self.memberships.expand(frozenset([pair, *others]), self.now).pairs

    def may_name(self, entry: Entry) -> bool:
        """Whether the caller may refer to a hidden record by id, which it may for those that it wrote."""
        return entry.author == self.actor and replace(self, asked=None).sees(entry)

    def shown(self, entries: list[Entry], find: Callable[[set[str]], Iterable[Entry]]) -> list[Entry]:
        """The visible entries, without what is derived from a hidden record, and without their links to such."""
        visible = [entry for entry in entries if self.sees(entry)]
        linked = load_linked(visible, find)
        hidden = {id for id, entry in linked.items() if not self.sees(entry)}
        # A summary of a list's record may name all who are on the list.
        partial = hidden | {id for id, entry in linked.items() if self.narrowed(entry) is not entry}
        return [
            _unlinked(self.narrowed(entry), hidden)
            for entry in visible
            if not partial or partial.isdisjoint(sources_of(entry, linked))
        ]

    def narrowed(self, entry: Entry) -> Entry:
        """The entry without the other names on its list, in its scope or in its words. It is still ruled on whole."""
        scope, others = entry.scope, list[str]()
        for name, value in entry.where if entry.scope else ():
            if items_of(value) and self.guards(name):
                where, kept = self._scope_of(entry), list[str]()
                for item in list_items(entry.scope[name]):
                    (pair,) = self.policy.resolve_stored_aliases(frozenset([(name, fold(item))]))
                    (kept if self._may_see(pair, entry, where) else others).append(item)
                scope = scope | {name: list_text(kept) if kept else _UNNAMED}
        if not others:
            return entry
        names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(others, key=len, reverse=True)))})(?!\w)", re.I)

        def cut(words: str | None) -> str | None:
            return words and names.sub(WITHHELD_PASSAGE, words)

        def cut_call(line: str) -> str:
            tool, parenthesis, given = line.partition("(")
            return tool + parenthesis + names.sub("withheld", given)

        evidence = entry.evidence and type(entry.evidence)(
            cut(entry.evidence.ref), cut(entry.evidence.quote), entry.evidence.verified
        )
        calls = {
            field: tuple(cut_call(line) for line in getattr(entry, field))
            for field in ("matches", "must_match", "must_not_match")
        }
        return replace(entry, scope=scope, text=cut(entry.text), reason=cut(entry.reason), evidence=evidence, **calls)


def _unlinked(entry: Entry, hidden: set[str]) -> Entry:
    if hidden.isdisjoint((*entry.supersedes, *entry.derived_from, entry.superseded_by)):
        return entry
    return replace(
        entry,
        supersedes=tuple(id for id in entry.supersedes if id not in hidden),
        derived_from=tuple(id for id in entry.derived_from if id not in hidden),
        superseded_by=None if entry.superseded_by in hidden else entry.superseded_by,
    )


def stand_ins(exceptions: Iterable[Entry], is_given: Callable[[Pair], bool]) -> Iterator[Entry]:
    """For hidden exceptions, entries that tell the rules which scope names are lacking. No result may show one."""
    for entry in exceptions:
        where = frozenset(pair if is_given(pair) else (pair[0], _UNNAMED) for pair in entry.where)
        id = " ".join([_STAND_IN, entry.subject or "", str(entry.hint), *sorted(name for name, _ in where)])
        blank = replace(entry.without_content(), erased=False, key=entry.key, text="", meaning="")
        yield replace(blank, id=id, scope=dict(where), where=where, supersedes=(), derived_from=(), superseded_by=None)


def is_stand_in(entry: Entry) -> bool:
    return entry.id.startswith(_STAND_IN) and not entry.meaning


def with_bound_scope(scope: Mapping[str, str], bound: Mapping[str, str]) -> dict[str, str]:
    """The scope with that of the caller's token. Another value for a bound name is refused."""
    if any(fold(scope.get(name, value)) != fold(value) for name, value in bound.items()):
        raise bound_refusal(bound, "give another value for that")
    return {**scope, **bound}


def bound_refusal(bound: Mapping[str, str], act: str) -> NotAuthorized:
    return NotAuthorized(f"This token is bound to {excerpt(scope_text(bound), 200)}, so it may not {act}.")
