"""Sums up a transaction before it is committed."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from inforce.core.events import Erased, PolicySet, Restored, Retracted
from inforce.core.policy import Policy
from inforce.core.results import Preview, SettingChange
from inforce.ledger.view import View
from inforce.rules.transaction import Draft
from inforce.service.review import approvals_in
from inforce.service.session import overridden

_RECORDS_SHOWN = 10


def preview_of(view: View, draft: Draft) -> Preview:
    events = draft.events
    undone = [one.id for one in events if isinstance(one, Retracted) and one.by_revert]
    undone += [
        one.id for one in events if isinstance(one, Restored) and (not one.by_sync or draft.entry(one.id).approved)
    ]
    policies = [one.policy for one in events if isinstance(one, PolicySet)]
    losing = overridden(view.whole, draft)
    shown = (entry for entry in losing if not view.sight or view.sight.sees(entry))
    return Preview(
        *approvals_in(view, draft),
        reversals=len(undone),
        reverted=tuple(draft.entry(id).as_record(draft.stamp.recorded) for id in undone[:_RECORDS_SHOWN]),
        erased=tuple(one.id for one in events if isinstance(one, Erased)),
        settings=setting_changes(draft.policy, policies[-1]) if policies else (),
        timezone=draft.policy.timezone,
        overrides=draft.earlier_overrides + len(losing),
        overridden=tuple(entry.as_record(draft.stamp.recorded) for entry in islice(shown, _RECORDS_SHOWN)),
    )


def setting_changes(old: Policy, new: Policy) -> tuple[SettingChange, ...]:
    from inforce.validation.policy import settings_of

    before, after = (dict(_flattened(settings_of(policy), "")) for policy in (old, new))
    changes = [SettingChange(name, before.get(name), after.get(name)) for name in before | after]
    # The first domain or reader that matches applies, so their order is a setting too.
    for section in ("domains", "readers"):
        was, becomes = ([one.name for one in getattr(policy, section)] for policy in (old, new))
        if [name for name in was if name in becomes] != [name for name in becomes if name in was]:
            changes.append(SettingChange(f"order of {section}", was, becomes))
    return tuple(change for change in changes if change.old != change.new)


def _flattened(settings: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in settings.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value
