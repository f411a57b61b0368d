"""The fields that an entry sets for itself, in front matter or in labelled lines, as people spell them."""

import re
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from inforce.core.limits import excerpt
from inforce.core.terms import Certainty, Priority, State, Status
from inforce.sources.columns import column_named
from inforce.sources.markdown.labels import DATE, Labelled, bare, name_of
from inforce.sources.markdown.statuses import decision_status, names_nothing

DATE_NAMES = ("effective", "effective date", "date", "as of", "status as of", "decided", "decided on", "decision date")
UPDATE_NAMES = ("last updated", "updated")
REASON_NAMES = ("why", "reason", "rationale")
STATUS_NAMES = ("status", "decision status")
_CERTAINTIES = {name_of(one): str(one) for one in Certainty} | dict.fromkeys(("confirmed", "verified"), "settled")
_OPTIONAL = ("expires", "through", "supersedes", "derived_from", "handling", "scope")
_NOTHING = ("", "none", "never", "n/a", "na")
_NO = ("no", "false", "none", "n/a", "not required")
# In prose these labels often mean something else, so they set a field only with a value of its form.
_IN_PROSE = {
    "id": r"[\w.:/-]{1,100}",
    "source type": r"[\w -]{1,40}",
    "scope": r"[\w .-]+=.+",
    "confidence": r"[01](?:\.\d+)?|\.\d+",
    "handling": r"warn|verify[ _-]first|block",
    "certainty": "|".join(name.replace(" ", "[ _-]") for name in _CERTAINTIES),
}
OWN_NAMES = frozenset({"source type", "epistemic status", "verification required", *REASON_NAMES})
# The parts of one entry, as headings or labels.
PARTS = OWN_NAMES | frozenset(
    "context|decision|decision outcome|outcome|consequences|alternatives|alternatives considered|considered options"
    "|trade offs|tradeoffs|impact|implications|implementation|implementation details|how to apply|pros|cons|problem"
    "|solution|correction|rule|claim|mistake|wrong|right|instead".split("|")
)


@dataclass
class Settings:
    """`cells` are by column. `status` and `declared` are the words of `status` and `type`, yet to be understood.

    A file that `is_foreign` was not written for a memory, so no line of it sets an id, a source type or a scope.
    """

    cells: dict[str, Any] = field(default_factory=dict)
    status: str | None = None
    declared: str = ""
    updated: str | None = None
    replaces: list[str] = field(default_factory=list)
    replaced_by: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_foreign: bool = False

    def copy(self) -> "Settings":
        """For one entry to add to. What a cell holds is shared."""
        return Settings(**{name: copy(setting) for name, setting in vars(self).items()})

    def take_front_matter(self, given: dict[str, Any]) -> None:
        for name, value in given.items():
            if name == "status" and isinstance(value, list) and all(isinstance(one, str) for one in value):
                value = ", ".join(value)
            words = "" if value is None else str(value) if not isinstance(value, dict | list) else None
            if words == "" or (words is not None and self._take_as_spelled(name, words)):
                continue
            if name == "draft" and value is True:
                self.cells.setdefault("status", Status.PENDING)
            elif name == "type":
                self.declared = name_of(words or "")
            elif not (column := column_named(name)) or (column in _OPTIONAL and name_of(words or "x") in _NOTHING):
                continue
            elif column == "state" and name_of(words or "") not in list(State) and decision_status(words or ""):
                self.status = self.status or words
            elif column == "confidence" and name_of(words or "") in ("high", "medium", "low"):
                self.cells.setdefault("certainty", "settled" if name_of(words or "") == "high" else "inferred")
            elif column == "supersedes" and words and words.endswith(".md"):
                self.replaces.append(words)
            elif column == "aliases" and isinstance(value, list):
                self.cells[column] = [alias for alias in value if alias is not None and alias != ""]
            elif _is_another_tools(column, value, words):
                self.warnings.append(
                    f"the {column} {excerpt(words or '[…]')} is not one of a record's, and was passed over"
                )
            else:
                self.cells[column] = (
                    words if column == "value" and words and words[-1] == "0" and "." in words else value
                )

    def take_lines(self, found: Iterable[Labelled]) -> Iterator[Labelled]:
        """Yields those that it understood."""
        for one in found:
            if self._take_as_spelled(one.name, one.value):
                yield one
            elif self.is_foreign and one.name in _IN_PROSE:
                continue
            elif (form := _IN_PROSE.get(one.name)) and re.fullmatch(form, words := bare(one.value), re.IGNORECASE):
                self.cells.setdefault(one.name.replace(" ", "_"), words)
                yield one
            elif one.name in ("supersedes", "superseded by") and not names_nothing(link := f"{one.name} {one.value}"):
                (self.replaces if one.name == "supersedes" else self.replaced_by).append(link)
            elif one.name == "state" and decision_status(one.value):
                self.status = self.status or one.value
            elif one.name == "priority" and name_of(one.value) in list(Priority):
                self.cells.setdefault("priority", name_of(one.value))
                yield one
            elif one.name in ("expires", "through") and (date := DATE.fullmatch(bare(one.value))):
                self.cells.setdefault(one.name, date[0])
                yield one

    def _take_as_spelled(self, name: str, words: str) -> bool:
        if name in STATUS_NAMES:
            self.status = self.status or words
        elif name in REASON_NAMES:
            self.cells.setdefault("reason", words.strip())
        elif name == "epistemic status":
            self._take_certainty(name_of(words))
        elif name == "verification required":
            if not name_of(words).startswith(_NO):
                self.cells["certainty"] = Certainty.VERIFICATION_REQUIRED.value
        elif name in (*DATE_NAMES, *UPDATE_NAMES) and (date := DATE.search(bare(words)[:100])):
            if name in UPDATE_NAMES:
                self.updated = self.updated or date[0]
            elif name == "effective" or "effective" not in self.cells:
                self.cells["effective"] = date[0]
        elif name == "date" and words.strip():
            self.warnings.append(f"the date {excerpt(words)} cannot be read, so it counts from its first sync")
        else:
            return False
        return True

    def _take_certainty(self, words: str) -> None:
        if words.startswith(("superseded", "superceded")):
            self.cells["status"] = Status.HISTORY
            return
        known = next((certainty for name, certainty in _CERTAINTIES.items() if words.startswith(name)), None)
        if known is None:  # Whatever it says, it was not "settled".
            self.warnings.append(f"the epistemic status {excerpt(words)} is not known, so it counts as inferred")
        self.cells.setdefault("certainty", known or Certainty.INFERRED.value)


def _is_another_tools(column: str, value: object, words: str | None) -> bool:
    """Front matter also serves site generators and trackers, whose `priority` is "high"."""
    if column == "priority":
        return name_of(words or "") not in list(Priority)
    if column in ("kind", "state"):
        return name_of(words or "") not in (list(State) if column == "state" else ["claim", "constraint"])
    return column == "scope" and not isinstance(value, dict) and "=" not in (words or "")
