"""Builds the preview of a transaction, which a person confirms before it is committed."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from inforce.core.events import Erased, PolicySet, Renamed
from inforce.core.policy import Policy
from inforce.core.results import Preview, SettingChange
from inforce.ledger.view import View
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.diff_and_inbox import summarize_approvals
from inforce.service.overrides import find_overridden

_RECORDS_SHOWN = 10


def build_preview(view: View, work: UnitOfWork) -> Preview:
    events, undone = work.events, work.reversals()
    policies = [event.policy for event in events if isinstance(event, PolicySet)]
    losing = find_overridden(view.unrestricted, work)
    shown = filter(None, (view.find(entry.id) if view.hides else entry for entry in losing))
    return Preview(
        *summarize_approvals(view, work),
        reversals=work.earlier_reversals + len(undone),
        reverted=tuple(
            entry.as_record(work.stamp.recorded) for entry in [*work.first_reversed, *undone][:_RECORDS_SHOWN]
        ),
        erased=tuple(event.id for event in events if isinstance(event, Erased)),
        settings=setting_changes(work.policy, policies[-1]) if policies else _renamings(view, work),
        timezone=work.policy.timezone,
        overrides=work.earlier_overrides + len(losing),
        overridden=tuple(entry.as_record(work.stamp.recorded) for entry in islice(shown, _RECORDS_SHOWN)),
    )


def _renamings(view: View, work: UnitOfWork) -> tuple[SettingChange, ...]:
    """The key's old and new name, if the transaction renames one."""
    renamed = {event.id: event.key for event in work.events if isinstance(event, Renamed)}
    names = {renamed[entry.id]: entry.key for entry in view.entries(renamed) if entry.key}
    return tuple(SettingChange("name of the key", old, new) for new, old in names.items())


def setting_changes(old: Policy, new: Policy) -> tuple[SettingChange, ...]:
    from inforce.validation.policy import settings_of

    before, after = (dict(_flatten(settings_of(policy), "")) for policy in (old, new))
    changes = [SettingChange(name, before.get(name), after.get(name)) for name in before | after]
    # The first domain or reader that matches applies, so their order is a setting too.
    for section in ("domains", "readers"):
        old_order, new_order = ([rule.name for rule in getattr(policy, section)] for policy in (old, new))
        if [name for name in old_order if name in new_order] != [name for name in new_order if name in old_order]:
            changes.append(SettingChange(f"order of {section}", old_order, new_order))
    return tuple(change for change in changes if change.old != change.new)


def _flatten(settings: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in settings.items():
        if isinstance(value, Mapping):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value
