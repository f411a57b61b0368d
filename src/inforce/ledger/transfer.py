"""The log as it may leave the memory."""

from collections.abc import Iterator

from sqlalchemy import func, select

from inforce.core.events import Erased, PolicySet
from inforce.core.remnants import disguises, remnant_of
from inforce.ledger import chain
from inforce.ledger.chain import Block, Logged
from inforce.ledger.schema import event
from inforce.ledger.view import View


def event_count(view: View) -> int:
    counted = select(func.count()).where(event.c.namespace == view.namespace)
    return view.connection.execute(counted).scalar_one()


def blocks_without_erased(view: View) -> Iterator[Block]:
    """Erasure leaves a record's bytes in the log, so its events are reduced to remnants here."""
    erased = view.entries(chain.erased_ids(view.connection, view.namespace))
    policies = (view.policy_set(version)[1].policy for version in range(1, view.head.policy_version + 1))
    disguised = dict(disguises(erased, view.of_subject, {name for policy in policies for name in policy.scopes}))

    def cleared(one: Logged) -> Logged:
        if isinstance(one.event, (PolicySet, Erased)) or one.event.id not in disguised:
            return one
        return one.reduced_to(remnant_of(one.event, disguised[one.event.id]))

    for block in chain.blocks(view.connection, view.namespace, view.head.hash):
        yield block._replace(logged=list(map(cleared, block.logged)))
