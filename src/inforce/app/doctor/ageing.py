"""What time has overtaken: stale state, expired entries, and summaries of what no longer holds."""

from collections import defaultdict
from collections.abc import Iterator

from inforce.app.doctor.chart import Chart, Filed
from inforce.app.doctor.values import without_history
from inforce.core.diagnosis import Ailment, Symptom
from inforce.core.question import is_stale
from inforce.core.terms import Status
from inforce.intake.policy_file import duration_text


def stale_state(chart: Chart) -> Iterator[Symptom]:
    """One finding for a file, at the latest of its stale entries."""
    vantage, files = chart.vantage, defaultdict(list)
    for one in without_history(chart.in_force):
        if one.entry.is_claim and one.entry.effective and vantage.policy.rule(one.entry.source_type).stale_after:
            files[one.place.file].append(one)
    for dated in files.values():
        stale = [one for one in dated if is_stale(one.entry, vantage.now, vantage.policy)]
        if len(stale) < len(dated):  # A log that is kept up has old entries too.
            stale = list(filter(_speaks_of_the_present, stale))
        if not stale:
            continue
        # A log grows downwards. Under one date for all, the top is where to look.
        is_log = len({one.entry.start for one in stale}) > 1
        latest = max(reversed(stale) if is_log else stale, key=lambda one: one.entry.start)
        entry, more = latest.entry, len(stale) - 1
        day, days = entry.start.astimezone(vantage.policy.zone).date(), (vantage.now - entry.start).days
        limit = duration_text(vantage.policy.rule(entry.source_type).stale_after)
        message = (
            f"It dates from {day}{f', {days:,} days ago' if days > 1 else ''}, "
            f"and {entry.source_type.replace('_', ' ')} is stale after {limit}. "
            + (f"So {'is 1 more entry' if more == 1 else f'are {more:,} more entries'} of this file. " if more else "")
            + "Confirm or update it."
        )
        yield Symptom.at(latest.place, Ailment.STALE, message)


def _speaks_of_the_present(one: Filed) -> bool:
    return bool(one.entry.key or (one.found and "as of" in one.found.words.lower()))


def expired_entries(chart: Chart) -> Iterator[Symptom]:
    """A table keeps rows that have ended as a matter of course, and so does a key that has a later value."""
    taken = {one.entry.slot for one in chart.in_force if one.entry.slot}
    for one in chart.filed:
        entry = one.entry
        stands = one.note and one.status is not Status.HISTORY and entry.takes_effect and not entry.superseded_by
        if stands and entry.expires and entry.expires <= chart.vantage.now and entry.slot not in taken:
            message = f"It expired on {chart.vantage.when(entry.expires)}, yet still stands here. Renew or archive it."
            yield Symptom.at(one.place, Ailment.EXPIRED, message)


def outdated_summaries(chart: Chart) -> Iterator[Symptom]:
    current = {one.entry.id for one in without_history(chart.in_force)}
    for one in chart.in_force:
        sources = (chart.by_id[id] for id in one.entry.derived_from if id in chart.by_id and id not in current)
        if ended := [source.place for source in sources if _has_ended(source, chart)]:
            message = "It is derived from an entry that no longer holds. Write it again from what does."
            yield Symptom.at(one.place, Ailment.SUMMARY, message, *ended)


def _has_ended(one: Filed, chart: Chart) -> bool:
    """Of an entry that is not current: it may also be yet to come."""
    return one.entry.live and one.entry.start <= chart.vantage.now and not one.entry.parked
