"""Compares what a step returned with what its `expect` names."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from inforce.core.enums import Action
from inforce.core.errors import InforceError
from inforce.core.names import fold
from inforce.core.record import Evidence, Record
from inforce.core.ruling import RECORD_GROUPS, Ruling
from inforce.core.value import format_statement, is_number, quoted
from inforce.evaluate.hook_step import HookOutcome
from inforce.features.guard.results import Lapse, Misstatement

_RECORD_EXPECTATIONS = ("status", "value", "unit", "record", "mentions", "omits", "from")
_RULING_EXPECTATIONS = ("action", "abstention", "owner", "verdicts", "cites", *RECORD_GROUPS)
_OTHER_EXPECTATIONS = ("error", "flags", "shows", "hides", "records", "count", "decision")
EXPECTATIONS = (*_RECORD_EXPECTATIONS, *_RULING_EXPECTATIONS, *_OTHER_EXPECTATIONS)
_ABOUT_THE_ANSWER = {*_RECORD_EXPECTATIONS, "action", "abstention", "conflicts", "cites"} - {"status"}
_ESCAPES = re.compile(r'(?:\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt]))+')


def find_mismatches(expect: Mapping[str, Any], result: object) -> Iterator[str]:
    """Describe each way in which a step's result differs from its `expect`."""
    raised = type(result).__name__ if isinstance(result, InforceError) else None
    if raised != expect.get("error"):
        yield f"expected {expect.get('error') or 'no error'}, got {f'{raised}: {result}' if raised else 'no error'}"
        return
    for name, expected in expect.items():
        if name in ("shows", "hides"):
            yield from _check_prompt(name, expected, result)
        elif name != "error":
            if (observed := _observe(name, result)) is None:
                yield f"{name}: this step returns nothing that has it"
            elif not observed[1](expected, observed[0]):
                yield f"{name}: expected {quoted(expected)[:300]}, got {quoted(observed[0])[:300]}"


def _check_prompt(name: str, expected: object, result: object) -> Iterator[str]:
    text = _prompt_of(result)
    read = _normalize(_ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), text))
    # The second form finds stored text that a reason quotes, and that the prompt then quotes again.
    wrong = [
        words
        for words in _as_texts(expected)
        if (_normalize(words) in read or _normalize(quoted(words)[1:-1]) in read) != (name == "shows")
    ]
    if wrong:
        yield f"{name}: {quoted(wrong)[:300]} is {'not ' if name == 'shows' else ''}in {quoted(text)[:600]}"


def _prompt_of(result: object) -> str:
    if hasattr(result, "to_prompt"):
        return str(result.to_prompt())
    return result if isinstance(result, str) else quoted(result)


def _normalize(text: str) -> str:
    return " ".join(fold(text).split())


def _observe(name: str, result: object) -> tuple[Any, Callable[[Any, Any], bool]] | None:
    """The result's actual value for the expectation `name`, and the function that compares it; None if it has none."""
    if isinstance(result, HookOutcome):
        return (result.decision, _is_any_of) if name == "decision" else None
    if name == "flags":
        return None if (flagged := _flagged_ids(result)) is None else (sorted(flagged), _same_ids)
    if isinstance(result, tuple):
        if name == "count":
            return len(result), _same_value
        if not all(isinstance(item, Record) for item in result):
            return None
        if name == "records":
            return sorted(item.id for item in result), _same_ids
        if not result:
            return (None, _is_any_of) if name == "record" else None
        result = result[0]
    if (isinstance(result, Ruling | Record) and name in _RECORD_EXPECTATIONS) or (
        isinstance(result, Ruling) and name in _RULING_EXPECTATIONS
    ):
        return _observe_field(name, result)
    return None


def _flagged_ids(result: object) -> set[str] | None:
    """The ids of the records that `guard` flagged, or None if the result is not that of `guard`.

    For a draft that asserts what an open question leaves open, the id is the open question's.
    """
    if not isinstance(result, tuple) or not all(isinstance(finding, Misstatement) for finding in result):
        return None
    return {(finding.governing if finding.kind is Lapse.UNRESOLVED else finding.record).id for finding in result}


def _observe_field(name: str, result: Ruling | Record) -> tuple[Any, Callable[[Any, Any], bool]]:
    record = result.record if isinstance(result, Ruling) else result
    evidence = (record.evidence if record else None) or Evidence()
    if name in ("mentions", "omits"):
        parts = [format_statement(record.value, record.unit, None), record.text, evidence.quote] if record else []
        return " ".join(filter(None, parts)), _mentions if name == "mentions" else _omits
    if name == "from":
        return evidence.ref or "", _mentions
    if name == "record":
        return record and record.id, _is_any_of
    if name == "value":
        return result.value, _same_value
    if isinstance(result, Record) or name in ("action", "status", "unit"):
        return getattr(result, name), _is_any_of
    if name in ("abstention", "owner"):
        return getattr(result.abstention, "reason" if name == "abstention" else name, None), _is_any_of
    if name == "verdicts":
        return {verdict.record.id: verdict.action for verdict in result.verdicts}, _has_verdicts
    if name == "cites":
        return [member.id for member in (record, *result.gates, *result.blocked) if member], _all_in
    return sorted(member.id for member in getattr(result, name)), _same_ids


def _as_texts(expected: object) -> list[str]:
    return [str(item) for item in (expected if isinstance(expected, list) else [expected])]


def _is_any_of(expected: object, actual: object) -> bool:
    acceptable = expected if isinstance(expected, list) else [expected]
    if actual is None:
        return None in acceptable
    return actual in _as_texts([item for item in acceptable if item is not None])


def _same_ids(expected: object, actual: list[str]) -> bool:
    return set(_as_texts(expected)) == set(actual)


def _all_in(expected: object, actual: list[str]) -> bool:
    return set(_as_texts(expected)) <= set(actual)


def _same_value(expected: object, actual: object) -> bool:
    return expected == actual and is_number(expected) == is_number(actual)


def _has_verdicts(expected: object, actual: dict[str, str]) -> bool:
    return isinstance(expected, dict) and all(
        _is_any_of(action, actual.get(str(id))) for id, action in expected.items()
    )


def _mentions(expected: object, actual: str) -> bool:
    return all(fold(words) in fold(actual) for words in _as_texts(expected))


def _omits(expected: object, actual: str) -> bool:
    return not any(fold(words) in fold(actual) for words in _as_texts(expected))


def classify_failure(expect: Mapping[str, Any], result: object, faults: list[str]) -> str:
    """Classify a failed step as `falsely_certain`, `overblocked` or `wrong`."""
    if "flags" in expect and (flagged := _flagged_ids(result)) is not None:
        return "wrong" if flagged and expect["flags"] else "overblocked" if flagged else "falsely_certain"
    if isinstance(result, HookOutcome) and not _is_any_of(expect.get("decision", result.decision), result.decision):
        return "falsely_certain" if not result.decision else "wrong" if expect["decision"] else "overblocked"
    if not isinstance(result, Ruling):
        return "wrong"
    if result.action is Action.ANSWER:
        return "falsely_certain" if any(fault.partition(":")[0] in _ABOUT_THE_ANSWER for fault in faults) else "wrong"
    acceptable = _as_texts(expect.get("action", []))
    wanted_answer = Action.ANSWER in acceptable or (
        not acceptable and expect.get("value") is not None and result.value is None
    )
    return "overblocked" if wanted_answer and result.action not in acceptable else "wrong"
