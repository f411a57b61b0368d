"""What the ledger would publish, now or at an earlier position, and whether a stamp is from it."""

from datetime import datetime
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.publication_stamp import Imprint
from inforce.core.record import Record
from inforce.features.ask.notes import as_shown
from inforce.features.publish.render import bodies_of
from inforce.features.publish.results import DiscrepancyKind
from inforce.features.publish.snapshot import edition_of, last_turn, withhold
from inforce.features.withhold.blocked import Blocks, may_block
from inforce.ledger import log
from inforce.ledger.copies import hash_at
from inforce.ledger.view import View
from inforce.rules.query import Vantage
from inforce.service.copies import sound_copy
from inforce.service.read import Judge
from inforce.service.session import Session

STRANGERS = {
    DiscrepancyKind.FOREIGN: "was published from another memory or namespace",
    DiscrepancyKind.AHEAD: "was published from changes that this memory does not have, as after restoring a backup",
}


class Printing(NamedTuple):
    imprint: Imprint
    bodies: dict[str, str]
    now: datetime


def printing(session: Session, position: int | None = None, moment: datetime | None = None) -> Printing:
    with sound_copy(session) as copy, copy.ledger.reading() as latest:
        view, now = latest if position is None else latest.at(position), moment or session.now(latest)
        rules, entries = copy.ledger.rules(view), view.everything()
        judge = Judge(view, Vantage(view.position, now, rules.policy, rules.version, view.find), rules.strays)
        edition = edition_of(
            map(as_shown, entries), judge.vantage, lambda key, scope: judge.rule(key, scope, None, None)
        )
        withhold(edition, _redacted(Blocks(judge, copy.meaning), entries, now))
        since = last_turn(entries, judge.vantage)
        imprint = Imprint(view.position, hash_at(view, view.position), _memory(view), since)
    return Printing(imprint, bodies_of(edition), now)


def _redacted(blocks: Blocks, entries: list[Entry], now: datetime) -> dict[str, Record]:
    """Agents read the files, whoever wrote them."""
    if not any(map(may_block, entries)):
        return {}
    records = [entry.as_record(now) for entry in entries if not entry.gone]
    blocks.expect(records, entries)
    return {record.id: shown for record in records if (shown := blocks.redacted(record, {})) != record}


def stranger(session: Session, imprint: Imprint) -> DiscrepancyKind | None:
    with session.ledger.reading() as view:
        if imprint.memory != _memory(view):
            return DiscrepancyKind.FOREIGN
        return None if imprint.hash == hash_at(view, imprint.position) else DiscrepancyKind.AHEAD


def erased_after(session: Session, position: int) -> bool:
    with session.ledger.reading() as view:
        return bool(log.erased_ids(view.connection, view.namespace, position + 1))


def _memory(view: View) -> str:
    return hash_at(view, 0)[:16]
