"""The memory that `inforce demo --review` opens: a small software company, with some of all that a reviewer meets."""

from datetime import UTC, date, datetime, timedelta
from itertools import product
from typing import Any
from zoneinfo import ZoneInfo

from inforce.features.ingest.sent_file import SentFile
from inforce.features.review.upload import UploadTerms, upload
from inforce.memory import Memory
from inforce.service.locations import Location

VISITOR = "finance-lead"
_COUNSEL, _OPERATIONS = "legal-counsel", "operations-lead"
_ZONE = ZoneInfo("Europe/Berlin")
_AGE_IN_DAYS = 400

_PRICING = {"keys": ["price.*", "discount.*"], "approvers": [VISITOR]}
_TAX = {"keys": ["vat.*"], "approvers": [VISITOR], "require": ["reason"]}
_CONTRACTS = {"keys": ["refund.*", "contract.*"], "approvers": [VISITOR, _COUNSEL], "quorum": 2, "owner": _COUNSEL}
_FIRST_POLICY = {
    "profile": "business",
    "timezone": _ZONE.key,
    "admins": [VISITOR],
    "domains": {"pricing": _PRICING, "tax": _TAX},
}
_SECOND_POLICY = _FIRST_POLICY | {
    "domains": {"pricing": _PRICING, "tax": _TAX | {"risk": "high"}, "contracts": _CONTRACTS}
}

_VAT_RATES = {"Germany": 19, "France": 20, "Austria": 20, "Netherlands": 21, "Spain": 21, "Italy": 22, "Poland": 23}
_SHIPPING_FEES = {"letter": 3, "parcel": 7, "express": 15, "pallet": 90}
_ADD_ONS = {"storage": 4, "backup": 6, "analytics": 9, "audit_log": 5, "sandbox": 12, "phone_support": 20}
_HANDBOOK = """\
# Travel and expenses

This handbook applies to **all staff** and to contractors who travel for us.

## Booking a trip

1. Ask your team lead before you book.
2. Book through the travel desk, at least *seven days* ahead.
3. Take the train for journeys of under five hours.

## Hotels

| City | Limit per night |
| --- | --- |
| Berlin | EUR 140 |
| Paris | EUR 190 |
| Elsewhere | EUR 120 |

## Claiming expenses

Hand in receipts within 30 days of the trip. Claims are paid with the next salary.

> A lost receipt needs a signed note from your team lead.
"""


def fill(location: Location) -> None:
    """Creates the memory at a location that has none. `VISITOR` is its admin, and approves in every domain."""
    calendar = _Calendar()
    with Memory.open(location, actor=VISITOR, clock=calendar.clock, policy=_FIRST_POLICY, models=False) as memory:
        for days_ago, write in (
            (_AGE_IN_DAYS, _first_prices),
            (200, _taxes_and_fees),
            (90, _rules_and_documents),
            (45, _notes),
            (20, _later_decisions),
            (12, _conflicts),
            (6, _routine_proposals),
            (2, _proposals_to_weigh),
        ):
            calendar.days_ago = days_ago
            write(memory, calendar)


class _Calendar:
    """A clock that is set some days back, so that the memory has a past."""

    def __init__(self) -> None:
        self._now = datetime.now(UTC)
        self.days_ago = _AGE_IN_DAYS

    def clock(self) -> datetime:
        return self._now - timedelta(days=self.days_ago)

    def day(self, from_today: int) -> date:
        return self._now.astimezone(_ZONE).date() + timedelta(days=from_today)


def _cited(ref: str, quote: str) -> dict[str, str]:
    return {"ref": ref, "quote": quote}


def _row(key: str, value: int, unit: str, ref: str, **fields: Any) -> dict[str, Any]:
    words = " ".join([key.replace(".", " ").replace("_", " ").capitalize(), *fields.get("scope", {}).values()])
    return {"key": key, "value": value, "unit": unit, "evidence": _cited(ref, f"{words}: {value} {unit}"), **fields}


def _first_prices(memory: Memory, calendar: _Calendar) -> None:
    ref = "First price list"
    rows = [_row("price.seat", 20, "EUR", ref), _row("price.onboarding", 900, "EUR", ref)]
    rows += [_row(f"price.{name}", price, "EUR", ref) for name, price in _ADD_ONS.items()]
    memory.load(rows, effective=calendar.day(-_AGE_IN_DAYS))


def _taxes_and_fees(memory: Memory, calendar: _Calendar) -> None:
    ref, why = "Tax adviser's table of rates", "The standard rate that the law sets."
    rows = [_row("vat.rate", rate, "%", ref, scope={"country": name}, reason=why) for name, rate in _VAT_RATES.items()]
    rows += [
        _row(f"shipping.{service}", fee + surcharge, "EUR", "Carrier's tariff", scope={"country": country})
        for (service, fee), (surcharge, country) in product(_SHIPPING_FEES.items(), enumerate(_VAT_RATES))
    ]
    ref = "Spring price list"
    rows += [
        _row("price.seat", 24, "EUR", ref, reason="Hosting costs rose."),
        _row("price.seat", 22, "EUR", ref, scope={"region": "DACH"}, reason="A local rival is cheaper."),
        _row("price.onboarding", 600, "EUR", ref, scope={"country": "Poland"}, reason="To enter the market."),
        _row("discount.volume", 10, "%", ref, scope={"seats": "50..199"}),
        _row("discount.volume", 15, "%", ref, scope={"seats": "200.."}),
        _row("refund.window", 14, "days", "Terms of service"),
        _row("contract.notice_period", 30, "days", "Terms of service"),
    ]
    memory.load(rows, effective=calendar.day(-200), overlaps="series")
    regions = _cited("Sales regions", "DACH is Germany, Austria and Switzerland.")
    for country in ("Germany", "Austria", "Switzerland"):
        memory.decide(scope={"country": country}, within={"region": "DACH"}, evidence=regions)


def _rules_and_documents(memory: Memory, calendar: _Calendar) -> None:
    for rule, why in (
        ("Never promise a delivery date.", "Two customers claimed damages for dates that we missed."),
        ("Never offer a discount of more than 20%.", "Below that we sell at a loss."),
        ("Do not give tax advice to customers.", "We are not licensed to."),
    ):
        memory.decide(text=rule, source_type="correction", reason=why)
    upload(memory._session, SentFile("Travel and expenses.md", _HANDBOOK.encode()), UploadTerms(decides=True), [])


def _notes(memory: Memory, calendar: _Calendar) -> None:
    operations = memory.acting_as(_OPERATIONS)
    operations.decide("support.response_time", 4, unit="hours", source_type="current_state")
    operations.remember(text="Do we ship to Norway?", source_type="unresolved")
    lifetime = memory.acting_as("agent:sales").propose(
        **_row("price.lifetime_licence", 999, "EUR", "Call with a reseller", reason="A reseller asked for it.")
    )
    memory.reject(lifetime.id, "We sell subscriptions only.")


def _later_decisions(memory: Memory, calendar: _Calendar) -> None:
    memory.policy.apply(_SECOND_POLICY, "The auditors asked for two approvals on contract terms, and care with tax.")
    ref = "Minutes of the pricing meeting"
    memory.decide(**_row("price.onboarding", 1200, "EUR", ref, reason="It now includes a day of training."))
    memory.decide(**_row("price.seat", 26, "EUR", ref, effective=calendar.day(45), reason="The yearly increase."))


def _conflicts(memory: Memory, calendar: _Calendar) -> None:
    plan, memo, day = "Annual plan", "Board memo", calendar.day
    rows = [
        _row("budget.advertising", 40000, "EUR", plan, effective=day(-60)),
        _row("budget.advertising", 55000, "EUR", memo, effective=day(-30)),
        _row("budget.travel", 12000, "EUR", plan, effective=day(-60)),
        _row("budget.travel", 8000, "EUR", memo, effective=day(-30), expires=day(30)),
        _row("budget.training", 15000, "EUR", plan, effective=day(20)),
        _row("budget.training", 18000, "EUR", memo, effective=day(25)),
    ]
    memory.load(rows, overlaps="keep")
    for author, hour in ((_OPERATIONS, 17), (VISITOR, 18)):
        memory.acting_as(author).decide(text=f"The support hotline closes at {hour}:00.", source_type="current_state")
    memory.acting_as("agent:support").remember(
        "price.onboarding", 900, unit="EUR", source_type="summary", reason="A customer quoted this from an old offer."
    )


def _routine_proposals(memory: Memory, calendar: _Calendar) -> None:
    """Sixty that are quickly judged, to be handled many at a time."""
    start, countries = calendar.day(14), list(_VAT_RATES)
    fees = [
        _row(f"shipping.{service}", fee + surcharge + 1, "EUR", "Carrier's new tariff", scope={"country": country})
        for (service, fee), (surcharge, country) in product(_SHIPPING_FEES.items(), enumerate(countries))
    ]
    add_ons = [
        _row(f"price.{name}", price - 1, "EUR", "Survey of rivals' prices", scope={"country": country})
        for (name, price), country in product(_ADD_ONS.items(), countries[1:5])
    ]
    allowances = [
        _row("travel.meal_allowance", 28 + 2 * step, "EUR", "Works council agreement", scope={"country": country})
        for step, country in enumerate([*countries, "Switzerland"])
    ]
    for author, rows, why in (
        ("agent:logistics", fees, "The carrier raises its fees."),
        ("agent:sales", add_ons, "We lose deals there on the price of add-ons."),
        (_OPERATIONS, allowances, "Agreed with the works council."),
    ):
        colleague = memory.acting_as(author)
        for row in rows:
            colleague.propose(**row, effective=start, reason=why)


def _proposals_to_weigh(memory: Memory, calendar: _Calendar) -> None:
    sales, operations = memory.acting_as("agent:sales"), memory.acting_as(_OPERATIONS)
    sales.propose(**_row("price.seat", 21, "EUR", "Review of lost deals", reason="We lost three deals on price."))
    operations.propose(**_row("price.seat", 25, "EUR", "Cost report", reason="Support costs more per seat."))
    for key, value, unit in (("price.premium", 49, "EUR"), ("discount.premium", 10, "%"), ("trial.length", 30, "days")):
        row = _row(key, value, unit, "Launch plan", reason="Part of the launch of the premium plan.")
        operations.propose(**row, effective=calendar.day(30), change="Premium plan")
    memory.acting_as(_COUNSEL).decide(
        **_row("refund.window", 30, "days", "Draft of the new terms", reason="Our largest customers ask for it."),
        effective=calendar.day(10),
    )
    memory.acting_as("agent:support").propose(
        text="Never ask a customer for a password.", source_type="correction", reason="A customer reported it."
    )
