"""What a transaction is about to do, for a person to confirm."""

from dataclasses import dataclass
from typing import Any

from inforce.core.record import Record
from inforce.core.reports import Diff


@dataclass(frozen=True)
class SettingChange:
    setting: str
    old: Any
    new: Any


@dataclass(frozen=True)
class Preview:
    """`diffs` and `reverted` show the first few of `approvals` and `reversals`.

    `overrides` counts the approved records and constraints that it ends or overrules, and `overridden` shows a few.
    """

    approvals: int
    diffs: tuple[Diff, ...]
    reversals: int
    reverted: tuple[Record, ...]
    erased: tuple[str, ...]
    settings: tuple[SettingChange, ...]
    timezone: str
    overrides: int = 0
    overridden: tuple[Record, ...] = ()

    @property
    def needs_confirmation(self) -> bool:
        return bool(self.approvals or self.reversals or self.erased or self.settings or self.overrides)

    @property
    def gist(self) -> tuple[object, ...]:
        """What must be the same when the confirmed write runs. Random ids and "now" will have moved."""
        changes = [
            (
                one.proposed.key,
                one.proposed.value,
                one.proposed.text,
                one.proposed.evidence,
                one.current and one.current.id,
            )
            for one in self.diffs
        ]
        overridden = self.overrides, [record.id for record in self.overridden]
        return self.approvals, changes, self.reversals, self.erased, self.settings, overridden
