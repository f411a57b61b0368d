"""Settings of a policy that are each valid, and do not go together."""

from collections import Counter
from collections.abc import Iterator

from inforce.core.names import did_you_mean, fold
from inforce.core.policy import Policy


def inconsistencies(policy: Policy) -> Iterator[str]:
    types_named = {"order": policy.order, "agents_may_note": policy.agents_may_note, "files": [*policy.files.values()]}
    yield from (
        f"{setting} has {name!r}{did_you_mean(name, policy.all_types)}, which needs a [source_types.{name}] section"
        for setting, names in types_named.items()
        for name in names
        if name not in policy.all_types
    )
    yield from (f"order has {name!r} twice" for name, count in sorted(Counter(policy.order).items()) if count > 1)
    if not policy.rule("decision").needs_approval:
        yield "a decision always needs approval"
    if not policy.allow_commands:
        commands = [name for name, check in policy.checks.items() if check.command]
        yield from (f"checks.{name} runs a command, which needs allow_commands = true" for name in commands)
    yield from (f"admins has {name}, whom [readers] limit" for name in policy.admins if policy.reader(name))
    for domain in policy.domains:
        if domain.approvers and domain.quorum > len(domain.approvers):
            yield f"domains.{domain.name} has a quorum of {domain.quorum}, more than it has approvers"
    for name, values in policy.scopes.items():
        yield from (
            f"scopes.{name} gives {spelling!r} to two values"
            for value, aliases in values.items()
            for spelling in (value, *aliases)
            if policy.declared[name][fold(spelling)] != value
        )
