"""Ids of users, agents and runs. Scopes ignore letter case, so two that differ in nothing else would share records."""

from collections.abc import Iterator

from inforce.core.limits import excerpt
from inforce.core.names import fold

_OWNERS = ("user", "user_id", "agent", "run", "app")


def owners_in(scope: object) -> Iterator[tuple[str, str]]:
    """The names and values of a scope that are ids from another system."""
    for name, id in scope.items() if isinstance(scope, dict) else ():
        if isinstance(id, str) and (owner := fold(str(name))) in _OWNERS:
            yield owner, id.strip()


def merging(owner: str, first: str, second: str) -> str:
    """Why the second id is refused."""
    return (
        f"the {owner} ids {excerpt(first)} and {excerpt(second)} differ only in letter case, which scopes ignore; "
        "rename one, or spell them alike if they are the same"
    )
