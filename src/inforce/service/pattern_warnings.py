"""What a reviewer should know of a proposal's patterns: what they would let through, and what else they would stop."""

from collections.abc import Iterator, Sequence

from inforce.calls.match import find_breach
from inforce.calls.patterns import Ban
from inforce.calls.tools import steps_of_written_call
from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.matching.named_calls.compile import patterns_of

_EVERYDAY_CALLS = (
    *("Bash(ls)", "Bash(git status)", "Bash(git diff)", "Bash(git commit -m x)", "Bash(git push origin feature)"),
    *("Bash(make test)", "Read(README.md)", "Edit(README.md)", "Edit(src/main.c)", "WebFetch(https://example.com)"),
)


def pattern_warnings(proposal: Entry, replaced: Sequence[Entry]) -> Iterator[str]:
    """The warnings quote no stored text, since an agent may read them."""
    bans = patterns_of(proposal).bans
    if stopped := [call for call in _EVERYDAY_CALLS if find_breach(bans, steps_of_written_call(call))]:
        yield f"Its patterns would stop everyday calls: {', '.join(stopped)}."
    for rule in replaced:
        old_bans = patterns_of(rule).bans if rule.kind is Kind.CONSTRAINT and not rule.gone else ()
        if not all(any(_includes(new, old) for new in bans) for old in old_bans):
            yield f"It drops or loosens a pattern of {rule.id}, so it may allow calls that are stopped now."


def _includes(new: Ban, old: Ban) -> bool:
    return {*old.patterns} <= {*new.patterns} and {*new.exceptions} <= {*old.exceptions} and new.asks <= old.asks
