"""The words of the keys, aliases and scope values that a namespace holds."""

from collections.abc import Collection

from sqlalchemy import select

from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.scope import Strays
from inforce.ledger.batches import batched
from inforce.ledger.schema import alias, scope_value
from inforce.ledger.view import View
from inforce.search.scopes import HeldValue

_c = scope_value.c


def subjects_with(view: View, stems: Collection[str], most: int) -> list[str]:
    found = view.dialect.subjects_with_words(view.connection, view.namespace, stems, most) if stems else []
    return list(dict.fromkeys(found))


def aliases_of(view: View, subjects: list[str]) -> dict[str, list[list[str]]]:
    """For each subject, in the given order, the stems of every alias that any of its records has had."""
    aliases: dict[str, list[list[str]]] = {subject: [] for subject in subjects}
    listed = select(alias.c.subject, alias.c.words).where(alias.c.namespace == view.namespace)
    for subject, words in view.connection.execute(listed.where(alias.c.subject.in_(subjects))):
        aliases[subject].append(words.split())
    return aliases


def held_values(view: View, phrases: Collection[str]) -> list[HeldValue]:
    held = select(_c.phrase, _c.name, _c.spelling, _c.vouched).where(
        _c.namespace == view.namespace, _c.since <= view.position
    )
    return [
        HeldValue(*row)
        for batch in batched(phrases)
        for row in view.connection.execute(held.where(_c.phrase.in_(batch)).order_by(_c.since, _c.spelling))
    ]


def strays(view: View, policy: Policy) -> Strays:
    """Writes under a policy use its declared values, so for one version the result never grows."""
    if not policy.scopes:
        return {}
    found: dict[tuple[str, str], set[str]] = {}
    held = select(_c.name, _c.spelling).where(_c.namespace == view.namespace, _c.name.in_(policy.scopes))
    for name, spelling in view.connection.execute(held):
        (declared,) = policy.respelled(frozenset([(name, fold(spelling))]))
        if declared[1] != fold(spelling):
            found.setdefault(declared, set()).add(fold(spelling))
    return {declared: tuple(sorted(values)) for declared, values in found.items()}
