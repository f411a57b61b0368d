"""The page on which a spreadsheet or a document is uploaded, and its sender says how a table is to be read."""

import re
from base64 import urlsafe_b64decode
from typing import NamedTuple

from starlette.responses import Response

from inforce.core.errors import Fault, InforceError, InvalidArgument, InvalidRecord, NotAuthorized
from inforce.core.names import fold
from inforce.features.ingest.sent_file import SentFile
from inforce.features.review.upload import MAX_ENTRIES, Uploaded, UploadTerms
from inforce.features.review.upload import upload as upload_file
from inforce.ledger import scope_index
from inforce.server.pages import fields
from inforce.server.pages.common import UPLOAD_BYTES, PageRequest
from inforce.server.pages.writing import Write, run_write
from inforce.service.session import Session
from inforce.sources.columns import column_for_header
from inforce.sources.table import Layout

_MAX_COLUMNS, _MAX_SCOPE_NAMES = 60, 30
_ROLES = {
    "key": "The subject",
    "value": "The value",
    "unit": "The unit",
    "text": "The words of a decision",
    "effective": "The start",
    "through": "The last day",
    "reason": "The reason",
    "evidence.ref": "The source of the evidence",
    "evidence.quote": "The exact words of the evidence",
}
# The readers name the options and fields of `load`. Here the form has the choices, under other names.
_REWORDINGS = tuple(
    (re.compile(pattern, re.DOTALL), words)
    for pattern, words in (
        (r" has no `value` or `text` column\..*", " does not say which column holds the values. Choose that below."),
        (r"correct the mapping", "choose again below what each holds"),
        (r"give date_order \(.*?\)", "choose the order of day and month below"),
        (r"in the order \w+; correct it, or date_order", "in the order that you chose; correct it, or your choice"),
        (r"give decimal_mark \(.*?\)", "choose the decimal mark below"),
        (r"correct it, or decimal_mark", "correct it, or your choice"),
        (r"(give|choose one with) sheet \(--sheet\)", "choose one below"),
        (r"(give (its )?encoding \(--encoding.*?\)|name its own encoding)", "choose its character set below"),
        (r" \(--encoding\)|, as UTF-16 without a byte-order mark needs", ""),
        (r"was read as [\w-]+, which gives", "was read in the likeliest character set, which gives"),
        (r"if that is wrong, save it as UTF-8", "if that is wrong, go back and choose another"),
        (r"give unit \(--unit\)", "give a unit for all rows below"),
        (r"have no key, so they are keyed", "name no subject, so their subject is"),
        (r"give key \(--key\)", "go back and give a subject for all rows"),
        (r"no key or text to say what it is; fill one in,", "no subject. Choose its column or give one for all rows,"),
        (r"give it a key such as a\.total", "give it a subject that says what it is the total of"),
        (r"Map it to another field, or read it as values with --column \S+", "Choose again below what it holds."),
        (r"the option wide", "what you chose for the other columns"),
        (r"were read as keys", "were read as subjects"),
        (r"(as|values of) scope\.", r"\1 "),
        (r"first column as key", "first column as the subjects"),
        (r"\b([Tt]he) (field|column) effective\b", r"\1 start"),
        (r"\b([Tt]he) (field|column) through\b", r"\1 last day"),
        (r"\b([Tt]he) (field|column) expires\b", r"\1 end"),
        (r"\b([Tt]he) (field|column) key\b", r"\1 subject"),
        (r"write an ISO date or time, as \S+ or [\w:-]+", "write the day, the month and the year"),
        (r"a ref, where a reviewer can check it, and the supporting quote", "its source, and the exact words"),
    )
)


class Column(NamedTuple):
    """A column of a table: the `role` that is chosen for it, the roles on offer, and how its `cells` are read."""

    header: str
    role: str
    roles: dict[str, str]
    cells: str


def upload_form(visit: PageRequest, error: InforceError | None = None) -> Response:
    _require_right(visit)
    try:
        file = _sent_file(visit)
    except InvalidArgument as fault:
        file, error = None, error or fault
    table = file.outline(MAX_ENTRIES) if file and file.is_table else None
    with visit.session.reading() as view:
        scope_names = sorted({*scope_index.scope_names(view)[:_MAX_SCOPE_NAMES], *visit.policy.scopes})
    headers = list(dict.fromkeys(table.headers)) if table else []
    return visit.page(
        "upload",
        error and _reworded_error(error),
        kind="file",
        file=file,
        sheets=table.sheets if table else [],
        columns=[_column(visit, header, scope_names) for header in headers[:_MAX_COLUMNS]],
        more_columns=len(headers[_MAX_COLUMNS:]),
        scope_names=scope_names,
        megabytes=UPLOAD_BYTES >> 20,
        max_rows=MAX_ENTRIES,
    )


def upload(visit: PageRequest) -> Response:
    _require_right(visit)
    remarks, decides = list[str](), visit.field("verb") == "decide" and not visit.why_not("approve")

    def act(session: Session) -> Uploaded:
        if not (file := _sent_file(visit)):
            raise InvalidArgument("Choose a file first.")
        _require_one_column_each(visit)
        typed = {name: visit.field(name) for name in ("reason", "key", "unit", "name")}
        terms = UploadTerms(decides, fields.typed_start(visit), first_id=visit.field("new_id"), **typed)
        try:
            return upload_file(session, file, terms, remarks)
        finally:  # Showing the effect interrupts the write.
            remarks[:] = [visit.plain(_reworded(remark)) for remark in remarks]

    def leads_to(done: object) -> str:
        return visit.link("/change", name=done.name) if isinstance(done, Uploaded) and done.waits else visit.link("/")

    return run_write(visit, Write("load", "Save it" if decides else "Propose it", act, leads_to, remarks), upload_form)


def _require_right(visit: PageRequest) -> None:
    if why := visit.why_not("load"):
        raise NotAuthorized(why)


def _sent_file(visit: PageRequest) -> SentFile | None:
    if not (name := visit.field("file_name")):
        return None
    try:
        data = urlsafe_b64decode(visit.form.get("file", ""))
    except ValueError:
        raise InvalidArgument("The file arrived damaged. Choose it again.") from None
    if len(data) > UPLOAD_BYTES:
        raise InvalidArgument(f"That file is too large. A file may have up to {UPLOAD_BYTES >> 20} MB.")
    return SentFile(name, data, _typed_layout(visit))


def _chosen_columns(visit: PageRequest) -> list[Column]:
    return [
        Column(header, visit.field(f"role_{index}") or "", {}, visit.field(f"cells_{index}") or "")
        for index, header in enumerate(visit.form.getlist("header")[:_MAX_COLUMNS])
    ]


def _require_one_column_each(visit: PageRequest) -> None:
    firsts: dict[str, str] = {}
    for header, role, *_ in _chosen_columns(visit):
        if role and (first := firsts.setdefault(role, header)) != header:
            raise InvalidArgument(f"You chose the same for the columns “{first}” and “{header}”. Change one of them.")


def _typed_layout(visit: PageRequest) -> Layout:
    """Only what differs from a header's own meaning is mapped."""
    chosen = _chosen_columns(visit)
    changed = [column for column in chosen if column.role != (column_for_header(column.header) or "")]
    mapped = {own: "" for column in changed if (own := column_for_header(column.header))}
    mapped |= {column.role: column.header for column in changed if column.role}
    ranges, lists = (
        [column.role for column in chosen if column.cells == cells and column.role.startswith("scope.")]
        for cells in ("ranges", "lists")
    )
    options = {name: visit.field(name) for name in ("encoding", "date_order", "decimal_mark", "sheet", "wide")}
    return Layout(mapped, ranges=ranges, lists=lists, **options)


def _column(visit: PageRequest, header: str, scope_names: list[str]) -> Column:
    own = column_for_header(header) or ""
    scopes = dict.fromkeys([*scope_names, own.removeprefix("scope.") if own.startswith("scope.") else fold(header)])
    roles = {"": "Not used", **_ROLES, **{f"scope.{name}": f"Applies to: {name}" for name in scopes}}
    roles.setdefault(own, "What its heading says")
    chosen = next((column for column in _chosen_columns(visit) if column.header == header), None)
    return chosen._replace(roles=roles) if chosen else Column(header, own, roles, "")


def _reworded(message: str) -> str:
    for pattern, words in _REWORDINGS:
        message = pattern.sub(words, message)
    return message


def _reworded_error(error: InforceError) -> InforceError:
    reworded = (InvalidRecord if error.faults else type(error))(_reworded(str(error)))
    reworded.faults = tuple(Fault(fault.place, _reworded(fault.message)) for fault in error.faults)
    return reworded
