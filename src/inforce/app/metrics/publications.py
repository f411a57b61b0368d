"""How long real approvals took to reach each publication."""

import os
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from inforce.app.files import located
from inforce.app.session import Session
from inforce.core.delays import publication_latency
from inforce.core.entry import Entry
from inforce.core.metrics import Latency
from inforce.ledger import copies
from inforce.ledger.copies import CopyKind


def publication_latencies(session: Session, entries: Sequence[Entry]) -> tuple[list[Latency], list[str]]:
    """With a warning for each that was left out, because it has been deleted and the policy does not name it."""
    with session.ledger.reading() as view:
        now, release = session.now(view), session.ledger.rules(view).policy.release
        written = copies.listed(view, CopyKind.PUBLICATION, CopyKind.BLOCK)
    targets = {located(session.home, target) for target in (*release.publish, *release.into)}
    histories: dict[Path, list[tuple[int, datetime]]] = {target: [] for target in targets}
    for one in written:
        histories.setdefault(one.path, []).append((one.position, one.at))
    deleted = {path for path in histories.keys() - targets if not os.path.lexists(path)}
    in_order = sorted(entries, key=lambda entry: entry.admitted or 0)
    return (
        [publication_latency(str(path), histories[path], in_order, now) for path in sorted(histories.keys() - deleted)],
        [f"The publication at {path} is gone, and was left out." for path in sorted(deleted)],
    )
