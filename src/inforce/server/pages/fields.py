"""Reads what a person typed into a form as the fields of a record, and fills a form from a record."""

from datetime import date, datetime, timedelta, tzinfo
from decimal import Decimal
from typing import Any

from inforce.core.content import constraint_force
from inforce.core.enums import Kind
from inforce.core.errors import InvalidRecord, MissingEvidence
from inforce.core.record import Record
from inforce.core.time import TICK
from inforce.core.value import format_statement
from inforce.server.pages.common import Form, PageRequest
from inforce.validation.quantities import read_quantity, read_typed_value

_LISTS = ("matches", "must_match", "must_not_match")
# The fields of a record that are typed in several fields of a form, or that change together.
_TYPED_IN: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("value", "unit"), ("value", "unit")),
    **dict.fromkeys(_LISTS, _LISTS),
    "within": ("group_name", "group_value"),
}


def kind_of(record: Record) -> str:
    """Which form fits a record: that of a value, a note, a rule or a membership."""
    if record.kind is not Kind.CLAIM:
        return "membership" if record.within else "rule"
    return "note" if record.value is None and record.source_type != "decision" else "value"


def typed_day(visit: PageRequest, name: str) -> date | None:
    if not (text := visit.field(name)):
        return None
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise InvalidRecord(f"“{text[:40]}” is no date. Pick one, or type the year, the month and the day.") from None
    if day.year < 1000:  # A browser takes the year 27 as it is typed.
        guess = f" Did you mean {2000 + day.year}?" if day.year < 100 else ""
        raise InvalidRecord(f"That date is in the year {day.year}.{guess} Type all four digits of the year.")
    return day


def typed_start(visit: PageRequest) -> date | None:
    return None if visit.field("start_now") else typed_day(visit, "effective")


def typed_end(visit: PageRequest) -> date | None:
    """A person gives the last day on which something holds, while a record has the first on which it does not."""
    last, first = typed_day(visit, "last_day"), typed_start(visit)
    if last and first and last < first:
        raise InvalidRecord("The last day is before the start. Correct one of them.")
    return last + timedelta(days=1) if last and last < date.max else None


def typed_evidence(visit: PageRequest, needed: bool = False) -> dict[str, str] | None:
    evidence = {part: text for part in ("ref", "quote") if (text := visit.field(part))}
    if needed and len(evidence) < 2:
        raise MissingEvidence("A decision needs evidence: where it can be checked, and the exact words found there.")
    return evidence or None


def typed_terms(visit: PageRequest) -> dict[str, Any]:
    """What an approver may give: a start, evidence and a reason."""
    return {"effective": typed_start(visit), "evidence": typed_evidence(visit), "reason": visit.field("reason")}


def typed_scope(visit: PageRequest, prefix: str) -> dict[str, str]:
    names, values = (visit.form.getlist(f"{prefix}_{part}") for part in ("name", "value"))
    scope: dict[str, str] = {}
    for name, value in zip(map(str.strip, names), map(str.strip, values), strict=False):
        if bool(name) != bool(value):
            raise InvalidRecord(f"“{(name or value)[:60]}” is half of a pair. Give both, such as country and Germany.")
        if name and scope.setdefault(name, value) != value:
            raise InvalidRecord(f"“{name[:60]}” is given twice. For several values, write them as [Spain, Italy].")
    return scope


def _typed_value(visit: PageRequest, remarks: list[str]) -> dict[str, Any]:
    text, unit = visit.field("value"), visit.field("unit")
    if text is None:
        return {"value": None, "unit": None}
    try:
        quantity = read_quantity(text, unit)
    except ValueError:
        raise InvalidRecord(f"The value “{text[:60]}” has another unit than “{unit}”. Give one unit.") from None
    if unit and not quantity:
        raise InvalidRecord(f"“{text[:60]}” has a unit but is no number. Correct it, or leave the unit empty.")
    if quantity and quantity.ambiguous and "." in quantity.digits:
        remarks.append(f"The point in {quantity.digits} is read as a decimal point. For thousands, leave it out.")
    if quantity:
        return {"value": quantity.number, "unit": quantity.unit}
    return {"value": read_typed_value(text), "unit": None}


def typed_content(visit: PageRequest, kind: str, remarks: list[str]) -> dict[str, Any]:
    """What a record of this kind says."""
    if kind == "membership":
        if not (within := typed_scope(visit, "group")):
            raise InvalidRecord("Name the group, such as region and Europe.")
        return {"within": within}
    content: dict[str, Any] = {"text": visit.field("text")}
    if kind == "value":
        content |= _typed_value(visit, remarks)
    if kind == "rule":
        content["handling"] = visit.field("handling") or "block"
        content |= {
            name: [line.strip() for line in (visit.field(name) or "").splitlines() if line.strip()] for name in _LISTS
        }
    if content["text"] is None and content.get("value") is None:
        raise InvalidRecord("Give a value, or say it in words." if kind == "value" else f"Write the {kind}.")
    return content


def form_of(record: Record, zone: tzinfo) -> Form:
    """The fields of a form as they would be typed for this record."""

    def day(moment: datetime | None) -> str:
        return moment.astimezone(zone).date().isoformat() if moment else ""

    value = f"{record.value:f}" if isinstance(record.value, Decimal) else format_statement(record.value, None, None)
    fields = {
        "key": record.key or "",
        "value": value,
        "unit": record.unit or "",
        "text": "" if record.within else record.text or "",
        "handling": constraint_force(record.source_type, record.handling) if record.kind is Kind.CONSTRAINT else "",
        "effective": day(record.effective),
        "last_day": day(record.expires and record.expires - TICK),
        **{name: "\n".join(getattr(record, name)) for name in _LISTS},
    }
    pairs = [
        field
        for prefix, scope in (("scope", record.scope), ("group", record.within))
        for name, text in scope.items()
        for field in ((f"{prefix}_name", name), (f"{prefix}_value", text))
    ]
    return Form([*fields.items(), *pairs])


def changed_fields(visit: PageRequest, record: Record, remarks: list[str]) -> dict[str, Any]:
    """The content and the end that were typed anew. What was left as it was keeps its type and its exact time."""
    shown, kind = form_of(record, visit.policy.zone), kind_of(record)

    def is_changed(*names: str) -> bool:
        def lines(form: Form, name: str) -> list[str]:
            return [" ".join(text.split()) for text in form.getlist(name) if text.strip()]

        return any(lines(visit.form, name) != lines(shown, name) for name in names)

    content = typed_content(visit, kind, remarks)
    changes = {name: value for name, value in content.items() if is_changed(*_TYPED_IN.get(name, (name,)))}
    end = typed_end(visit)
    if is_changed("last_day"):
        changes |= {"expires": end} if end else {"expires": None, "temporary": False}
    return changes
