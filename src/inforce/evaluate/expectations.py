"""Compares what a step returned with what its `expect` names."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from inforce.core.errors import InforceError
from inforce.core.misstating import Lapse, Misstatement
from inforce.core.names import fold
from inforce.core.record import Evidence, Record
from inforce.core.ruling import GROUPS, Ruling
from inforce.core.terms import Action
from inforce.core.value import is_number, quoted, statement

OF_RECORDS = ("status", "value", "unit", "record", "mentions", "omits", "from")
EXPECTATIONS = (*OF_RECORDS, "error", "action", "abstention", "owner", "verdicts", "cites", "flags", *GROUPS)
_ABOUT_THE_ANSWER = {*OF_RECORDS, "action", "abstention", "conflicts", "cites"} - {"status"}


def mismatches(expect: Mapping[str, Any], result: object) -> Iterator[str]:
    raised = type(result).__name__ if isinstance(result, InforceError) else None
    if raised != expect.get("error"):
        yield f"expected {expect.get('error') or 'no error'}, got {f'{raised}: {result}' if raised else 'no error'}"
        return
    for name, expected in expect.items():
        if name == "error":
            continue
        if name == "flags" and (flagged := _flagged(result)) is not None:
            if flagged != set(_texts(expected)):
                yield f"flags: expected {quoted(expected)[:300]}, got {quoted(sorted(flagged))[:300]}"
            continue
        if name == "flags" or not (isinstance(result, Ruling) or (isinstance(result, Record) and name in OF_RECORDS)):
            yield f"{name}: this step returns nothing that has it"
            continue
        actual, holds = _observed(name, result)
        if not holds(expected, actual):
            yield f"{name}: expected {quoted(expected)[:300]}, got {quoted(actual)[:300]}"


def _flagged(result: object) -> set[str] | None:
    """The records that `guard` found stated; of an open question, its gate."""
    if not isinstance(result, tuple) or not all(isinstance(one, Misstatement) for one in result):
        return None
    return {(one.governing if one.kind is Lapse.UNRESOLVED else one.record).id for one in result}


def _observed(name: str, result: Ruling | Record) -> tuple[Any, Callable[[Any, Any], bool]]:
    record = result.record if isinstance(result, Ruling) else result
    evidence = (record.evidence if record else None) or Evidence()
    if name in ("mentions", "omits"):
        parts = [statement(record.value, record.unit, None), record.text, evidence.quote] if record else []
        return " ".join(filter(None, parts)), _mentions if name == "mentions" else _omits
    if name == "from":
        return evidence.ref or "", _mentions
    if name == "record":
        return record and record.id, _one_of
    if name == "value":
        return result.value, _same_value
    if isinstance(result, Record) or name in ("action", "status", "unit"):
        return getattr(result, name), _one_of
    if name in ("abstention", "owner"):
        return getattr(result.abstention, "reason" if name == "abstention" else name, None), _one_of
    if name == "verdicts":
        return {verdict.record.id: verdict.action for verdict in result.verdicts}, _has_verdicts
    if name == "cites":
        return [one.id for one in (record, *result.gates, *result.blocked) if one], _all_in
    return sorted(one.id for one in getattr(result, name)), lambda expected, actual: sorted(_texts(expected)) == actual


def _texts(expected: object) -> list[str]:
    return [str(item) for item in (expected if isinstance(expected, list) else [expected])]


def _one_of(expected: object, actual: object) -> bool:
    acceptable = expected if isinstance(expected, list) else [expected]
    return None in acceptable if actual is None else actual in _texts([item for item in acceptable if item is not None])


def _all_in(expected: object, actual: list[str]) -> bool:
    return set(_texts(expected)) <= set(actual)


def _same_value(expected: object, actual: object) -> bool:
    return expected == actual and is_number(expected) == is_number(actual)


def _has_verdicts(expected: object, actual: dict[str, str]) -> bool:
    return isinstance(expected, dict) and all(_one_of(action, actual.get(str(id))) for id, action in expected.items())


def _mentions(expected: object, actual: str) -> bool:
    return all(fold(words) in fold(actual) for words in _texts(expected))


def _omits(expected: object, actual: str) -> bool:
    return not any(fold(words) in fold(actual) for words in _texts(expected))


def kind_of_failure(expect: Mapping[str, Any], result: object, faults: list[str]) -> str:
    """`falsely_certain`, `overblocked` or `wrong`."""
    if "flags" in expect and (flagged := _flagged(result)) is not None:
        return "wrong" if flagged and expect["flags"] else "overblocked" if flagged else "falsely_certain"
    if not isinstance(result, Ruling):
        return "wrong"
    if result.action is Action.ANSWER:
        return "falsely_certain" if any(fault.partition(":")[0] in _ABOUT_THE_ANSWER for fault in faults) else "wrong"
    acceptable = _texts(expect.get("action", []))
    wanted_answer = Action.ANSWER in acceptable or (
        not acceptable and expect.get("value") is not None and result.value is None
    )
    return "overblocked" if wanted_answer and result.action not in acceptable else "wrong"
