"""What `doctor` found, on a terminal. Each place is `file:line` at the start of its line, for editors to follow."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from rich.text import Text

from inforce.core.diagnosis import Ailment, Diagnosis, Place, Symptom
from inforce.present.cells import counted, plain

_HEADINGS = {
    Ailment.REFUSED: ("Entries that sync would refuse", "red"),
    Ailment.CONTRADICTION: ("Contradictions", "red"),
    Ailment.SUMMARY: ("Summaries that disagree with their source", "red"),
    Ailment.SUPERSEDED: ("Superseded, with no successor", "yellow"),
    Ailment.STATUS: ("Statuses that mislead", "yellow"),
    Ailment.STALE: ("Stale state", "yellow"),
    Ailment.EXPIRED: ("Expired entries", "yellow"),
    Ailment.OPEN_QUESTION: ("Open questions", "cyan"),
}
_QUOTED = 120  # Characters.
_UNREAD_SHOWN = 5


def show_diagnosis(diagnosis: Diagnosis) -> Text:
    lines: list[Text] = []
    for kind, group in groupby(diagnosis.findings, lambda symptom: symptom.kind):
        heading, colour = _HEADINGS[kind]
        lines.append(Text(heading, f"bold {colour}"))
        for symptom in group:
            lines += _finding(symptom)
        lines += [Text()] if kind is Ailment.OPEN_QUESTION else []
    lines += [plain(f"Not read: {one}", "dim") for one in diagnosis.unread[:_UNREAD_SHOWN]]
    if (hidden := len(diagnosis.unread) - _UNREAD_SHOWN) > 0:
        lines.append(Text(f"Not read: {hidden:,} more.", "dim"))
    return Text("\n").join([*lines, _summary(diagnosis)])


def _finding(symptom: Symptom) -> Iterator[Text]:
    for place in (Place(symptom.file, symptom.line, symptom.text), *symptom.others):
        yield Text.assemble("  ", plain(place, "bold"), "  ", plain(place.text, most=_QUOTED))
    if symptom.kind is not Ailment.OPEN_QUESTION:  # Their heading says all.
        yield Text.assemble("    ", plain(symptom.message, "dim"))
        yield Text()


def _summary(diagnosis: Diagnosis) -> Text:
    read = f"{counted(diagnosis.entries, 'entry', 'entries')} of {counted(diagnosis.files, 'file')}"
    ignored = f" {diagnosis.ignored:,} ignored." if diagnosis.ignored else ""
    if not diagnosis.findings:
        return Text(f"No findings in {read}.{ignored}", "bold green")
    kinds = ", ".join(f"{kind} {count:,}" for kind, count in Counter(one.kind for one in diagnosis.findings).items())
    return Text(f"{counted(len(diagnosis.findings), 'finding')} in {read} ({kinds}).{ignored}", "bold")
