"""Turns an uploaded spreadsheet or document into one change, which an approver also approves in the same transaction.

The records mirror no file. So an upload never alters what a `sync` keeps track of, and no `sync` ends what it wrote.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.content import Content, fingerprint
from inforce.core.entry import Entry
from inforce.core.enums import Overlaps, Status
from inforce.core.errors import InvalidArgument, InvalidTransition
from inforce.core.input_limits import excerpt, validate_name
from inforce.core.scope import lies_within
from inforce.features.ingest.import_rows import ImportRow, admit_rows
from inforce.features.ingest.match_entries import FileEntry
from inforce.features.ingest.sent_file import SentFile
from inforce.features.review import upload_rows
from inforce.features.review.effect import MAX_LINES
from inforce.features.review.known_rows import KnownRows, adds_nothing, pair_sections, sections_of, terms_of
from inforce.features.review.upload_rows import superseding, with_ids
from inforce.ledger.view import View
from inforce.rules import change_sets, end_and_revert
from inforce.rules.add_and_approve import ApprovalDetails, checked_terms
from inforce.rules.approvers import Approvers
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.session import Session
from inforce.service.write import validator_for
from inforce.sources.spool import PART
from inforce.validation.arguments import parse_argument
from inforce.validation.records import RawFields, random_id

MAX_ENTRIES = min(MAX_LINES, PART)
_OUTDATED = "A later upload took its place."


@dataclass(frozen=True)
class UploadTerms:
    """What the sender asks for. If the sender `decides`, the change is approved as far as they may.

    `start`, `reason`, `key` and `unit` fill what the file leaves empty. The last two are for tables, as is the `name`
    of the change: a document is known by the name of its file. `first_id` goes to one new record, by which a repeated
    request can be recognised.
    """

    decides: bool
    start: date | None = None
    reason: str | None = None
    key: str | None = None
    unit: str | None = None
    name: str | None = None
    first_id: str | None = None

    def defaults_for(self, file: SentFile) -> RawFields:
        for_tables = {"key": self.key, "unit": self.unit} if file.is_table else {}
        given = {"effective": self.start, "reason": self.reason, **for_tables}
        return {name: value for name, value in given.items() if value}


class Uploaded(NamedTuple):
    """The name of the change, and whether it still waits for approval."""

    name: str
    waits: bool


def upload(session: Session, file: SentFile, terms: UploadTerms, remarks: list[str]) -> Uploaded:
    """Writes what the file would change, and adds to `remarks` what its sender should know beside the effect."""
    session.require_unrestricted("upload a file")
    with session.ledger.reading() as view:  # Reading a long PDF must not keep other writers waiting.
        before = session.new_work(view)
        contents = file.read(before.policy, validator_for(session, before), terms.defaults_for(file), MAX_ENTRIES)
    remarks += contents.warnings
    if unused := ", ".join(map(excerpt, contents.unused_columns)):
        remarks.append(f"These columns are not used: {unused}. To use one, go back and say what it holds.")
    name = _name((file.is_table and terms.name) or file.name, "name of the change")
    with session.transaction("load") as (view, work):
        if work.policy != before.policy:
            raise InvalidTransition("The policy has just been changed, so nothing was saved. Send the file again.")
        change = _Change(view.unrestricted, work, file, name, remarks)
        proposals = change.write(contents.entries, terms, validator_for(session, work).effective(terms.start))
        if len({(entry.key and entry.slot) or entry.id for entry in work.changed.values()}) > MAX_LINES:
            raise InvalidArgument(f"{file.name} would change more than {MAX_LINES:,} records. Split it.")
        return Uploaded(name, any(work.entry(proposal.id).pending for proposal in proposals))


def _name(typed: str, what: str) -> str:
    return parse_argument(what, lambda: validate_name(typed), InvalidArgument)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _as_proposed(content: Content) -> object:
    return terms_of(content), content.effective, frozenset(content.supersedes)


class _Change:
    """The steps from a file's entries to the events of one change."""

    def __init__(self, view: View, work: UnitOfWork, file: SentFile, name: str, remarks: list[str]) -> None:
        self._work, self._file, self._name, self._remarks = work, file, name, remarks
        self._sections = [] if file.is_table else sections_of(view, work, name)
        self._known = KnownRows(view, work, file.name, None if file.is_table else self._sections)

    def write(self, entries: Sequence[FileEntry], terms: UploadTerms, start: datetime | None) -> list[Entry]:
        """Returns the proposals of the change."""
        work, rows = self._work, self._distinct_rows(entries)
        twins = self._known.twins(rows)
        self._remark(len(twins), "Unchanged, and so not proposed again: {}.")
        new = [with_ids(row, twins) for row in rows if row.content.id not in twins]
        new, gone = self._replacing_sections(new, {*twins.values()})
        approvers = change_sets.approvers_of(work, [*(row.content for row in new), *gone])
        votes = terms.decides and approvers.includes(work.stamp.actor) and not self._must_wait(new)
        if votes and all(domain.quorum == 1 for domain in approvers.domains):
            self._retire(gone, max(work.stamp.recorded, start or work.stamp.recorded))
        elif gone:
            new = self._ending(gone, new or self._one_again(rows, twins))
        proposals = self._propose(new, terms.first_id)
        if votes and proposals:
            change_sets.vote_for_all(work, proposals, list(map(self._agreed, proposals, new)))
        if not work.events:
            outcome = "waits in the inbox already" if proposals else "would change nothing"
            cause = self._remarks[-1] if gone or self._known.has_synced_namesake else "The memory has all that it says."
            raise InvalidTransition(f"{self._file.name} {outcome}. {'' if proposals else cause}")
        return proposals

    def _remark(self, number: int, sentence: str) -> None:
        if number:
            self._remarks.append(sentence.format(_count(number, "row" if self._file.is_table else "section")))

    def _distinct_rows(self, entries: Sequence[FileEntry]) -> list[ImportRow]:
        wanted = upload_rows.without_rejected(upload_rows.rows_of_change(self._work, entries, self._name))
        rows = upload_rows.without_repeats(wanted)
        self._remark(len(entries) - len(wanted), "Marked as rejected, and so left out: {}.")
        self._remark(len(wanted) - len(rows), "Repeated in the file, and so left out: {}.")
        advice = "If a column tells them apart, say below what it holds." if self._file.is_table else "Remove one."
        upload_rows.refuse_ties(self._work, rows, advice)
        return rows

    def _replacing_sections(self, new: list[ImportRow], kept: set[str]) -> tuple[list[ImportRow], list[Entry]]:
        """Has each row replace its earlier version, and also returns the sections that the document no longer has."""
        old = [entry for entry in self._sections if entry.id not in kept]
        pairs = pair_sections([row.content for row in new], old)
        new = [superseding(row, [pairs[row.content.id].id]) if row.content.id in pairs else row for row in new]
        replaced = {id for row in new for id in row.content.supersedes}
        gone = [entry for entry in old if entry.id not in replaced]
        self._remark(len(pairs), "Changed since the last version, and so replaced: {}.")
        self._remark(len(gone), "No longer in the document, and so ended: {}.")
        if self._known.has_synced_namesake and not self._file.is_table:
            self._remarks.append(
                "The memory also follows a file of this name in somebody's folder. An upload leaves that file's "
                "sections in force, beside its own. To change or end them, have that file edited instead."
            )
        return new, gone

    def _must_wait(self, new: Sequence[ImportRow]) -> bool:
        for row in new:
            lack = self._approvers_of(row.content).missing_requirement(row.content)
            if why := "it is marked as a draft or a proposal" if row.status is Status.PENDING else lack:
                self._remarks.append(f"The whole change will wait in the inbox because of {row.place}: {why}.")
                return True
        return False

    def _approvers_of(self, content: Content) -> Approvers:
        return change_sets.approvers_of(self._work, [content])

    def _agreed(self, proposal: Entry, row: ImportRow) -> Entry:
        details = ApprovalDetails(proposal.effective, proposal.evidence, proposal.reason, row.misquoted)
        return checked_terms(self._work, proposal, details, self._approvers_of(proposal))

    def _retire(self, gone: Sequence[Entry], end: datetime) -> None:
        for entry in gone:
            end_and_revert.retire(self._work, entry.id, lambda: end, lambda: f"It is no longer in {self._file.name}.")

    def _one_again(self, rows: Sequence[ImportRow], twins: dict[str, str]) -> list[ImportRow]:
        """An unchanged section as a proposal, for a version that only leaves sections out."""
        own = {entry.id for entry in self._sections}
        if not (row := next((row for row in rows if twins[row.content.id] in own), None)):
            return []
        self._remarks.append("One unchanged section is proposed again, because only a proposal can end the others.")
        twin = twins[row.content.id]
        return [superseding(with_ids(with_ids(row, twins), {twin: random_id()}), [twin])]

    def _ending(self, gone: Sequence[Entry], new: list[ImportRow]) -> list[ImportRow]:
        """A proposal ends a record only by replacing it, so the widest section also replaces those that are gone."""
        current = (row for row in new if row.status is not Status.HISTORY)
        widest = min(current, key=lambda row: (len(row.content.where), bool(row.content.subject)), default=None)
        ended = [entry.id for entry in gone if widest and lies_within(entry.where, widest.content.where)]
        self._remark(len(gone) - len(ended), "A waiting change cannot end {} of those. An approver must end each.")
        return [superseding(row, ended) if row is widest else row for row in new]

    def _propose(self, new: Sequence[ImportRow], first_id: str | None) -> list[Entry]:
        """What already waits under the change's name is kept, with its votes, if the file still has it."""
        waiting = self._work.proposals_in(self._name)
        alike, ids = {_as_proposed(entry): entry for entry in waiting}, dict[str, str]()
        for content in (row.content for row in new):
            entry = alike.pop(_as_proposed(content), None)
            if entry and adds_nothing(content, entry) and content.reason in (None, entry.reason):
                ids[content.id] = entry.id
        kept = {*ids.values()}
        self._withdraw([entry for entry in waiting if entry.id not in kept])
        added = [row for row in new if row.content.id not in ids]
        if first_id and (first := next((row for row in added if not row.named), None)):
            ids[first.content.id] = _name(first_id, "id")
        rows = [with_ids(row, ids) for row in added]
        rows = [replace(row, fingerprint=fingerprint(row.content), named=True) for row in rows]
        admit_rows(self._work, rows, Overlaps.SERIES)
        return [self._work.entry(ids.get(row.content.id, row.content.id)) for row in new]

    def _withdraw(self, outdated: Sequence[Entry]) -> None:
        if other := next((entry.author for entry in outdated if entry.author != self._work.stamp.actor), None):
            choice = ", or give yours another name below" if self._file.is_table else ""
            raise InvalidTransition(
                f"Another change named {excerpt(self._name, 256)}, by {other}, waits in the inbox. "
                f"Have it approved or rejected first{choice}."
            )
        end_and_revert.reject_together(self._work, [entry.id for entry in outdated], lambda: _OUTDATED)
        end_and_revert.void_votes_for_rest(self._work, outdated)
        self._remark(len(outdated), "Waiting from your last upload but not in this one, and so withdrawn: {}.")
