"""Lets `guard` and `govern` judge a text by private records that their caller may not see."""

import dataclasses
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from inforce.core.record import Record
from inforce.features.ask.query import Query
from inforce.rules.visibility import redact_constraint

_Result = TypeVar("_Result")


def judging_by_private_records(judge: Callable[[Query], _Result]) -> Callable[[Query], _Result]:
    """Wraps `judge`, so that another customer's price is still found out, and its record is not shown."""

    def run(query: Query) -> _Result:
        view, now = query.resolver.view, query.resolver.snapshot.now
        if not view.privacy:
            return judge(query)

        def veiled(part: Any) -> Any:
            if isinstance(part, Record):
                if shown := view.find(part.id):
                    return shown.as_record(now)
                if not (hidden := view.unrestricted.find(part.id)):
                    return part
                return replace(redact_constraint(hidden), text="A record of a private scope.").as_record(now)
            if type(part) is tuple:
                return tuple(map(veiled, part))
            names = getattr(type(part), "__dataclass_fields__", ())
            return dataclasses.replace(part, **{name: veiled(getattr(part, name)) for name in names}) if names else part

        wider = query.resolver.through(view.asking_for_all)
        with query.retriever.looking_at(wider.view):
            result: _Result = veiled(judge(dataclasses.replace(query, resolver=wider, _parsed={})))
        return result

    return run
