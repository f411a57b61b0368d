"""Works out what a write would change in what agents are told, and the harm that its author may not have meant."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from inforce.core.content import Slot
from inforce.core.entry import Entry
from inforce.core.enums import AbstentionReason, Action, Kind
from inforce.core.events import NON_RECORD_EVENTS, Added, Retired, Retracted, Voted
from inforce.core.record import Record
from inforce.core.time import FOREVER
from inforce.core.value import digest, encode
from inforce.ledger.view import View
from inforce.rules.add_and_approve import admit, admitted_since
from inforce.rules.approvers import Approvers
from inforce.rules.resolve import Resolution
from inforce.rules.scope_crossings import with_current_scope
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.membership_moves import MembershipMoves
from inforce.service.overrides import find_overridden
from inforce.service.trial_rulings import TrialRulings

MAX_LINES = 5000
_MAX_PAST_STEPS, _MAX_STEPS = 8, 24
_FAR_AHEAD = timedelta(days=5 * 366)


class Told(NamedTuple):
    """What agents are told on one subject: the governing record, or why there is none."""

    action: Action
    record: Record | None
    why_not: AbstentionReason | None


class Period(NamedTuple):
    """A stretch of time without the write and with it. A `start` of None is now, and an `end` of None is open."""

    start: datetime | None
    end: datetime | None
    before: Told
    after: Told

    @property
    def changes(self) -> bool:
        return _gist(self.before) != _gist(self.after)


class HarmKind(StrEnum):
    """The ways in which a write may do what was not meant."""

    NEVER = auto()  # The record would not govern now or later. `other` takes over before then.
    EARLIER_TODAY = auto()  # The same, only because its start is this morning's midnight.
    OVERRULED = auto()  # `other` would govern in its place.
    CONFLICT = auto()
    GAP = auto()
    OVERRIDES = auto()  # It would overrule or end `other`, which is approved or a rule.
    NEWER = auto()  # `other` was admitted after the proposal was made.
    VOTES = auto()  # The votes of `names` would be dropped.
    BACKDATED = auto()
    FAR_AHEAD = auto()
    REMARK = auto()  # `names` has one sentence.


class Harm(NamedTuple):
    kind: HarmKind
    other: Record | None = None
    start: datetime | None = None
    end: datetime | None = None
    names: tuple[str, ...] = ()


class Line(NamedTuple):
    """The effect on one key in one scope, or on one record without a key, which has no `periods`.

    `was` is the record before the write, or None if it is new. `meanwhile` is what agents are told while a proposal
    waits, if proposing changes that. `is_cut` says that later periods are left out.
    """

    record: Record
    was: Record | None
    periods: tuple[Period, ...]
    harms: tuple[Harm, ...]
    meanwhile: Told | None = None
    is_cut: bool = False


class Waiting(NamedTuple):
    """A record that would still be pending after the write, with its votes and how many it needs."""

    record: Record
    quorum: int


class Effect(NamedTuple):
    """All that a write would change, once whatever it leaves `waiting` is approved.

    `mark` is equal for two runs that would do the same to the same records. `left_out` counts the lines past
    `MAX_LINES`.
    """

    lines: tuple[Line, ...]
    overrides: tuple[Harm, ...]
    waiting: tuple[Waiting, ...]
    left_out: int
    mark: str


def effect_of(view: View, work: UnitOfWork) -> Effect:
    """The effect of a unit of work. `view` hides what the actor may not see."""
    is_undoing = any(isinstance(event, Retracted) and event.by_revert for event in work.events)
    offered = (
        event.id
        for event in work.events
        if isinstance(event, Added) or (isinstance(event, Voted) and work.stamp.actor in event.voters)
    )
    pending = [entry for entry in map(work.entry, dict.fromkeys(offered)) if entry.pending]
    return _Rehearsal(view, work, [] if is_undoing else pending).effect(pending)


def effect_of_approving(view: View, work: UnitOfWork, proposals: Sequence[Entry]) -> Effect:
    """What approving the proposals as they stand would do, whatever they still lack. `work` is empty."""
    return _Rehearsal(view, work, proposals).effect([])


class _Rehearsal:
    """A unit of work with its proposals admitted, beside the stored records."""

    def __init__(self, view: View, work: UnitOfWork, proposals: Sequence[Entry]) -> None:
        self._view, self._work, self._now = view, work, work.stamp.recorded
        self._trial = work.fork() if proposals else work
        if proposals:
            self._trial.extend(work.events)
            for proposal in proposals:
                admit(self._trial, proposal)
        self._stored = {entry.id: entry for entry in view.unrestricted.entries(self._trial.changed)}
        self._named = dict.fromkeys(
            event.id for event in self._trial.events if not isinstance(event, NON_RECORD_EVENTS)
        )
        self._rulings = TrialRulings(view, work, self._trial)
        self._meanwhile = TrialRulings(view, work, work) if proposals and work.events else None
        self._moves = MembershipMoves(self._rulings)
        # Such a reader is shown no other time than now, and none of the records that the write displaces.
        self._sees_all_times = not (view.visibility and view.visibility.reader.hide)

    def effect(self, pending: Sequence[Entry]) -> Effect:
        groups: dict[Slot | str, list[Entry]] = {}
        for id in {**self._named, **self._trial.changed}:
            entry = self._trial.changed[id]
            if not entry.erased and (id in self._named or self._shown(entry)):
                groups.setdefault((entry.key and entry.slot) or id, []).append(entry)
        lines = tuple(self._line(entries) for entries in list(groups.values())[:MAX_LINES])
        overrides = tuple(self._overrides())
        waiting = tuple(Waiting(entry.as_record(self._now), self._quorum_of(entry)) for entry in pending)
        stored = [self._stored[id] for id in sorted(self._stored)]
        mark = digest(encode((stored, sorted(map(_gist_of_line, lines)), list(map(_gist_of_harm, overrides)))))
        return Effect(lines, overrides, waiting, len(groups) - len(lines), mark)

    def _quorum_of(self, entry: Entry) -> int:
        return Approvers.of(self._work.policy, entry.subject, map(self._work.entry, entry.supersedes)).quorum

    def _shown(self, entry: Entry) -> bool:
        visibility, privacy = self._view.visibility, self._view.privacy
        stored = self._stored.get(entry.id, entry)
        return (not visibility or visibility.sees(stored)) and (not privacy or privacy.sees(stored))

    def _record(self, entry: Entry | None) -> Record | None:
        return self._view.trimmed(entry).as_record(self._now) if entry else None

    def _line(self, entries: list[Entry]) -> Line:
        """The first of the entries is one that the write names, and stands for the rest."""
        named = [entry for entry in entries if entry.id in self._named] or entries
        main = next((entry for entry in named if self._is_admitted(entry)), named[0])
        periods, is_cut = self._periods(main, entries) if main.key else ((), False)
        harms = [harm for entry in named for harm in self._harms_of(entry)]
        harms += _gaps(periods, self._now)
        was = self._stored.get(main.id)
        shown = self._view.trimmed(main).as_record(self._now)
        return Line(shown, self._record(was), periods, tuple(harms), self._told_meanwhile(main), is_cut)

    def _is_admitted(self, entry: Entry) -> bool:
        return entry.live and entry.admitted == self._work.stamp.position

    def _compare(self, entry: Entry, moment: datetime, rulings: TrialRulings | None = None) -> tuple[Resolution, ...]:
        scope = with_current_scope(entry, self._work.policy).scope
        return (rulings or self._rulings).compare(entry, scope, moment)[:2]

    def _told(self, resolution: Resolution) -> Told:
        return Told(
            resolution.action, self._record(resolution.record), (cause := resolution.abstention) and cause.reason
        )

    def _told_meanwhile(self, entry: Entry) -> Told | None:
        if not (self._meanwhile and entry.key):
            return None
        before, after = self._compare(entry, self._now, self._meanwhile)
        return self._told(after) if before.action != after.action else None

    def _periods(self, main: Entry, entries: list[Entry]) -> tuple[tuple[Period, ...], bool]:
        """The past periods that change, and all from now on. Periods in which the same is told are joined."""
        now, periods = self._now, list[Period]()
        moment = min(now, *map(self._first_change, entries)) if self._sees_all_times else now
        for step in range(_MAX_STEPS):
            before, after = self._compare(main, moment)
            bounds = (
                bound
                for resolution in (before, after)
                for entry in (*resolution.claims, *_timed_groups(resolution))
                for bound in (entry.start, entry.end)
            )
            following = min((bound for bound in (*bounds, now) if bound > moment), default=FOREVER)
            following = following if self._sees_all_times else FOREVER
            end = None if following == FOREVER else following
            period = Period(None if moment == now else moment, end, self._told(before), self._told(after))
            if periods and periods[-1].end == moment != now and _gist_of_period(periods[-1]) == _gist_of_period(period):
                periods[-1] = periods[-1]._replace(end=end)
            elif moment >= now or period.changes:
                periods.append(period)
            if end is None:
                return tuple(periods), False
            moment = max(end, now) if step >= _MAX_PAST_STEPS else end
        return tuple(periods), True

    def _first_change(self, entry: Entry) -> datetime:
        """The first moment at which the entry is in force before the write and not after it, or the other way round."""
        was = self._stored.get(entry.id)
        if was and was.live and entry.live:
            return min(was.end, entry.end) if was.end != entry.end else FOREVER
        return entry.start if entry.live or (was and was.live) else FOREVER

    def _harms_of(self, entry: Entry) -> Iterator[Harm]:
        was = self._stored.get(entry.id)
        voters = was.voters if was and was.pending and not (entry.rejection or entry.gone) else ()
        if dropped := tuple(name for name in voters if name not in (*entry.voters, self._work.stamp.actor)):
            yield Harm(HarmKind.VOTES, names=dropped)
        if not self._is_admitted(entry):
            return
        if self._sees_all_times:
            if was and (newer := admitted_since(self._work, was)):
                yield Harm(HarmKind.NEWER, self._record(newer))
            yield from self._harms_of_dates(entry)
        remarks = self._moves.warnings(entry) if entry.is_membership else []
        if entry.kind is Kind.CONSTRAINT:
            from inforce.service.pattern_warnings import pattern_warnings

            remarks += pattern_warnings(entry, [self._work.entry(id) for id in entry.supersedes])
        yield from (Harm(HarmKind.REMARK, names=(remark,)) for remark in remarks)

    def _harms_of_dates(self, entry: Entry) -> Iterator[Harm]:
        zone, first = self._work.policy.zone, max(entry.start, self._now)
        midnight = datetime.combine(self._now.astimezone(zone).date(), time(), zone)
        if entry.end <= first:
            successor = self._trial.find(entry.superseded_by) if entry.superseded_by else None
            # A table of past rates ends each of them itself, and means to.
            if successor and self._is_admitted(successor) and entry.start < min(entry.end, midnight):
                yield Harm(HarmKind.BACKDATED, start=entry.start)
            else:
                kind = HarmKind.EARLIER_TODAY if successor and entry.start == midnight else HarmKind.NEVER
                yield Harm(kind, self._record(successor), end=entry.end)
            return
        if entry.start < midnight or entry.start - self._now > _FAR_AHEAD:
            yield Harm(HarmKind.BACKDATED if entry.start < midnight else HarmKind.FAR_AHEAD, start=entry.start)
        if entry.is_claim and entry.key:
            _, after = self._compare(entry, first)
            rivals = [other for other in after.groups["conflicts"] if other.meaning != entry.meaning]
            if rivals:
                yield Harm(HarmKind.CONFLICT, self._record(rivals[0]))
            elif after.record and after.record.meaning != entry.meaning:
                yield Harm(HarmKind.OVERRULED, self._record(after.record))

    def _overrides(self) -> Iterator[Harm]:
        """Ending a record is no harm where that is what was asked for."""
        meant = {event.id for event in self._work.events if isinstance(event, Retired | Retracted)}
        for entry in find_overridden(self._view.unrestricted, self._trial):
            if entry.id not in meant:
                yield Harm(HarmKind.OVERRIDES, self._record(entry if self._shown(entry) else None))


def _timed_groups(resolution: Resolution) -> Iterator[Entry]:
    return (entry for name in ("upcoming", "gates", "blocked") for entry in resolution.groups[name] if entry.live)


def _gaps(periods: Sequence[Period], now: datetime) -> Iterator[Harm]:
    """The periods from now on in which the write leaves no value where there was one, or after its own."""
    gap: Harm | None = None
    gave_a_value = False
    for period in (period for period in periods if (period.start or now) >= now):
        is_empty = period.after.record is None and period.after.why_not is not AbstentionReason.CONFLICT
        if is_empty and (gap or period.before.record or gave_a_value):
            gap = Harm(HarmKind.GAP, start=gap.start if gap else period.start, end=period.end)
        elif gap:
            yield gap
            gap = None
        gave_a_value = period.changes and not is_empty
    if gap:
        yield gap


def _gist(told: Told) -> object:
    """What an agent would say. A new record's id and times differ from run to run, and are left out."""
    return told.action, _words_of(told.record), told.why_not is AbstentionReason.CONFLICT


def _words_of(record: Record | None) -> object:
    return record and (record.value, record.unit, record.text if record.value is None else None)


def _gist_of_period(period: Period) -> object:
    return _gist(period.before), _gist(period.after)


def _gist_of_harm(harm: Harm) -> object:
    return harm.kind, _words_of(harm.other), harm.start, harm.names


def _gist_of_line(line: Line) -> bytes:
    record = line.record
    start = None if record.effective == record.approved_at or record.effective == record.recorded else record.effective
    periods = [(period.start, _gist_of_period(period)) for period in line.periods]
    terms = record.key, record.scope, _words_of(record), start, record.expires
    return encode((terms, periods, list(map(_gist_of_harm, line.harms))))
