"""A transaction that is drafted and written a part at a time, so that a long one need not fit in memory."""

from collections.abc import Callable

from inforce.app.overriding import overridden
from inforce.core.draft import Draft
from inforce.core.events import Stamp
from inforce.ledger.ledger import Commit
from inforce.ledger.view import View


class Parts:
    """No part may bear on the records of another. The last is held back for the witness, and nothing lasts before it.

    `commit` is None in a dry run.
    """

    def __init__(
        self, view: View, empty: Draft, commit: Commit | None, witness: Callable[[Draft], None] | None
    ) -> None:
        self._empty, self._commit, self._witness = empty, commit, witness
        self._view = view
        self._held: Draft | None = None

    @property
    def stamp(self) -> Stamp:
        return self._empty.stamp

    def draft(self) -> Draft:
        return self._empty.fork()

    def keep(self, draft: Draft) -> None:
        if self._commit and draft.events:
            if held := self._held:
                if self._witness:
                    draft.earlier_overrides = held.earlier_overrides + len(overridden(self._view, held))
                self._commit.add(held)
                draft.earlier_approvals = held.earlier_approvals + (len(held.approvals()) if self._witness else 0)
            self._held = draft

    def finish(self) -> None:
        if self._commit and self._held:
            if self._witness:
                self._witness(self._held)
            self._commit.add(self._held)
            self._commit.finish()
