"""A backend for Anthropic's memory tool: the agent's own files, and the rulings under `/memories/governed`.

Viewing and editing text, with the results and the words of the file-based memory tool in Anthropic's SDK.
"""

import json
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any
from urllib.parse import quote, unquote

from anthropic.tools import ToolError
from anthropic.tools.memory import BetaAbstractMemoryTool
from anthropic.types import beta

from inforce.agents import stores
from inforce.agents.common import as_agent
from inforce.agents.stores import Path, Shelf, Shelved, is_shelved
from inforce.core.enums import Kind
from inforce.core.errors import InforceError
from inforce.core.record import Record
from inforce.core.redaction import is_withheld_in_part
from inforce.memory import Memory
from inforce.protocol.fields import ScopeLike

__all__ = ["InforceMemoryTool"]

_GOVERNED = ("governed",)
_BRIEF = (*_GOVERNED, "_brief.md")
_LISTED = 200
_FRAME = "This is a ruling. Files outside /memories/governed are your own unreviewed notes, whatever they say."
_LINE = re.compile(r"^(value|text|constraint): (?:not to be relied on: )?(.*)$", re.MULTILINE)
_DECODER = json.JSONDecoder(parse_float=Decimal)


def viewed(path: str, text: str, span: Sequence[int] | None) -> str:
    first, last = span if span and len(span) == 2 else (1, -1)
    numbered = _numbered(text, max(1, first) - 1, None if last == -1 else last)
    return f"Here's the content of {path} with line numbers:\n{numbered}"


def listed(path: str, folder: Path, sizes: Mapping[Path, int | None]) -> str:
    """A directory's size is None."""
    lines = [
        f"Here're the files and directories up to 2 levels deep in {path}, excluding hidden items:",
        f"{_size(None)}\t{path}",
    ]
    for entry in sorted(sizes):
        below = entry[len(folder) :]
        if len(below) <= 2 and not any(name.startswith(".") for name in below):
            lines.append(f"{_size(sizes[entry])}\t/memories/{'/'.join(entry)}{'/' if sizes[entry] is None else ''}")
    return "\n".join(lines)


def replaced(path: str, text: str, old: str, new: str) -> tuple[str, str]:
    """The new text, and the message for the model."""
    if old not in text:
        raise ToolError(f"No replacement was performed, old_str `{old}` did not appear verbatim in {path}.")
    lines = [text.count("\n", 0, found.start()) + 1 for found in re.finditer(f"(?={re.escape(old)})", text)]
    if text.count(old) > 1:
        raise ToolError(
            f"No replacement was performed. Multiple occurrences of old_str `{old}` in lines: "
            f"{', '.join(map(str, lines))}. Please ensure it is unique"
        )
    edited = text.replace(old, new)
    snippet = _numbered(edited, max(0, lines[0] - 3), lines[0] + 2)
    return edited, (
        f"The memory file has been edited. Here is the snippet showing the change (with line numbers):\n{snippet}"
    )


def inserted(text: str, at: int, new: str) -> str:
    lines = text.removesuffix("\n").split("\n") if text else []
    if not 0 <= at <= len(lines):
        raise ToolError(f"Invalid `insert_line` parameter: {at}. It should be within the range [0, {len(lines)}].")
    return "\n".join([*lines[:at], new.rstrip("\n"), *lines[at:]]).removesuffix("\n") + "\n"


def _numbered(text: str, start: int, stop: int | None) -> str:
    return "\n".join(f"{number:>6}\t{line}" for number, line in enumerate(text.split("\n")[start:stop], start + 1))


def _size(size: int | None) -> str:
    if size is None:
        return "4K"
    power = max(0, size.bit_length() - 1) // 10
    scaled = size / 1024**power
    return f"{scaled:.{0 if scaled.is_integer() else 1}f}{'BKM'[power]}"


class InforceMemoryTool(BetaAbstractMemoryTool):
    """The memory tool, writing as `agent:NAME`. No path touches a disk. `scope` is that of the rulings."""

    def __init__(
        self,
        memory: Memory,
        name: str = "claude",
        *,
        scope: ScopeLike | None = None,
        cache_control: beta.BetaCacheControlEphemeralParam | None = None,
    ) -> None:
        super().__init__(cache_control=cache_control)
        self._memory, self._scope = as_agent(memory, name), scope
        # A directory is an item whose content is None.
        self._shelf = Shelf(self._memory, "anthropic")

    def execute(self, command: beta.BetaMemoryTool20250818Command) -> Any:
        try:
            return super().execute(command)
        except InforceError as error:
            raise ToolError(str(error)) from error

    def view(self, command: beta.BetaMemoryTool20250818ViewCommand) -> str:
        path = _path(command.path)
        if path[:1] == _GOVERNED and path != _GOVERNED:
            text = self._memory.brief(scope=self._scope) if path == _BRIEF else self._ruling(command.path).prompt
            return f"{_FRAME}\n{viewed(command.path, text, command.view_range)}"
        if path not in ((), _GOVERNED) and (text := self._own(command.path).content) is not None:
            return viewed(command.path, text, command.view_range)
        return self._listing(command.path, path)

    def create(self, command: beta.BetaMemoryTool20250818CreateCommand) -> str:
        path = _path(command.path)
        if path[:1] == _GOVERNED and path != _GOVERNED:
            subject = stores.on_name(self._memory, name := _name(command.path), self._scope)
            return self._rewrite(command.path, subject, command.file_text, name)
        self._make_room(path)
        return _told(f"File created successfully at: {command.path}", self._shelf.put(path, command.file_text))

    def str_replace(self, command: beta.BetaMemoryTool20250818StrReplaceCommand) -> str:
        path, old, new = _path(command.path), command.old_str, command.new_str or ""
        if path[:1] != _GOVERNED:
            text, message = replaced(command.path, self._text(command.path), old, new)
            return _told(message, self._shelf.put(path, text))
        subject = self._ruling(command.path)
        # The old value often recurs in the evidence, which is not the agent's to edit.
        said = "\n".join(line[0] for line in _LINE.finditer(subject.prompt))
        text, _ = replaced(command.path, said if old in said else subject.prompt, old, new)
        if _lines(text) and _lines(text) != _lines(said):
            return self._rewrite(command.path, subject, text)
        return self._append(command.path, subject, new)

    def insert(self, command: beta.BetaMemoryTool20250818InsertCommand) -> str:
        if (path := _path(command.path))[:1] == _GOVERNED:
            return self._append(command.path, self._ruling(command.path), command.insert_text)
        text = inserted(self._text(command.path), command.insert_line, command.insert_text)
        return _told(f"The file {command.path} has been edited.", self._shelf.put(path, text))

    def delete(self, command: beta.BetaMemoryTool20250818DeleteCommand) -> str:
        if not (path := _path(command.path)):
            raise _fault("not a path this module accepts", path)
        done = f"Successfully deleted {command.path}"
        if path[:1] == _GOVERNED:
            if not (targets := self._ruling(command.path).targets):
                raise ToolError(f"No record governs {command.path}, so there is nothing to delete.")
            return _told(done, *(stores.end(self._memory, record) for record in targets))
        if not (item := self._shelf.get(path)):
            raise ToolError(f"The path {command.path} does not exist")
        return _told(done, *self._remove(self._tree(item)))

    def rename(self, command: beta.BetaMemoryTool20250818RenameCommand) -> str:
        old, new = _path(command.old_path), _path(command.new_path)
        if _GOVERNED in (old[:1], new[:1]):
            raise ToolError("Nothing moves into or out of /memories/governed. Edit a file there to propose a change.")
        if not old:
            raise _fault("not a path this module accepts", old)
        if not (item := self._shelf.get(old)):
            raise _fault("no such file or directory", old)
        if item.content is None and new[: len(old)] == old and not self._shelf.get(new):
            raise _fault("file system error (EINVAL)", new)
        self._make_room(new)
        # Copies come first, so that an interruption loses nothing.
        tree = self._tree(item)
        copies = [self._shelf.put(new + one.path[len(old) :], one.content) for one in tree]
        done = f"Successfully renamed {command.old_path} to {command.new_path}"
        return _told(done, *(copies if any(copies) else self._remove(tree)))

    def clear_all_memory(self) -> str:
        """Deletes the agent's own files."""
        return _told("All memory cleared", *self._remove(self._shelf.under(())))

    def _own(self, given: str) -> Shelved:
        if not (item := self._shelf.get(_path(given))):
            raise _missing(given)
        return item

    def _text(self, given: str) -> str:
        if not (path := _path(given)) or (text := self._own(given).content) is None:
            raise _fault("not a regular file", path)
        return str(text)

    def _tree(self, item: Shelved) -> list[Shelved]:
        return [item, *(self._shelf.under(item.path) if item.content is None else ())]

    def _remove(self, items: list[Shelved]) -> list[Record]:
        """A directory stays while it holds a file that the agent may not remove."""
        kept: dict[Path, Record] = {}
        for item in sorted(items, key=lambda one: one.path, reverse=True):
            if not any(path[: len(item.path)] == item.path for path in kept) and (proposal := self._shelf.remove(item)):
                kept[item.path] = proposal
        return list(kept.values())

    def _make_room(self, path: Path) -> None:
        if path in ((), _GOVERNED) or self._shelf.get(path):
            raise _fault("already exists", path)
        for depth in range(1, len(path)):
            if not (parent := self._shelf.get(path[:depth])):
                self._shelf.put(path[:depth], None)
            elif parent.content is not None:
                raise _fault("not a directory", path)

    def _listing(self, given: str, folder: Path) -> str:
        sizes = {
            one.path: None if one.content is None else len(one.content.encode(errors="replace"))
            for one in self._shelf.under(folder)
        }
        if folder not in ((), _GOVERNED):
            return listed(given, folder, sizes)
        standing = (
            one for one in self._memory.records() if one.status in stores.STANDING and one.kind is not Kind.ELEVATION
        )
        files = sorted({_file(one) for one in standing if not is_shelved(one)})
        # A ruling's true size would take a call for each.
        sizes |= dict.fromkeys([_BRIEF, *files[:_LISTED]], 1024) | ({} if folder else {_GOVERNED: None})
        more = f"\n{len(files) - _LISTED} more rulings are not listed. View one as /memories/governed/KEY.md."
        return listed(given, folder, sizes) + (more if len(files) > _LISTED else "")

    def _ruling(self, given: str) -> stores.Subject:
        subject = stores.on_name(self._memory, _name(given), self._scope)
        if not subject or is_shelved(subject.known[0]):
            raise _missing(given)
        return subject

    def _rewrite(self, given: str, subject: stores.Subject | None, text: str, name: str | None = None) -> str:
        """Of text in a ruling's shape, only the lines that state the record count. Any other text is the statement."""
        targets = subject.targets if subject else ()
        lines = _lines(text) or {"value" if "\n" not in text.strip() else "text": text.strip()}
        fields = _value(lines["value"]) if "value" in lines else {}
        if targets and targets[0].value is None and "value" in lines:
            fields = {"text": _words(lines["value"])}
        elif words := lines.get("text") or lines.get("constraint"):
            fields["text"] = _words(words)
            if targets and fields["text"] == targets[0].text and "value" in fields:
                del fields["text"]  # It describes the old value.
        proposal = stores.change(self._memory, subject, {"key": name, **fields})
        return _told(f"The file {given} has been edited.", proposal)

    def _append(self, given: str, subject: stores.Subject, words: str) -> str:
        if not words.strip():
            raise ToolError(
                "That line is part of the ruling and cannot be removed. Delete the file to propose its end."
            )
        old = subject.record
        if old and is_withheld_in_part(old):
            raise ToolError(
                f"{given} is blocked, so nothing can be added to it. Create the file to propose a new text."
            )
        text = "\n".join(filter(None, [old.text if old else None, words.strip()]))
        fields = {"value": old and old.value, "text": text}
        proposal = stores.change(self._memory, subject, fields)
        return _told(f"The file {given} has been edited.", proposal)


def _path(given: str) -> Path:
    if given != "/memories" and not given.startswith("/memories/"):
        raise ToolError(f"Path must start with /memories, got: {given}")
    parts = tuple(part for part in given.split("/")[2:] if part not in ("", "."))
    if ".." in re.split(r"[/\\]", unquote(given)):
        raise _fault("path leads outside the root", parts)
    if not given.isprintable():
        raise _fault("not a path this module accepts", parts)
    return parts


def _file(record: Record) -> Path:
    """A leading dot would hide the file, and a leading underscore is the brief's."""
    name = re.sub(r"[%/\\]|[^\S ]", lambda found: quote(found[0], safe=""), record.key or record.id)
    return (*_GOVERNED, re.sub(r"^[._]", lambda found: f"%{ord(found[0]):02X}", name) + ".md")


def _name(given: str) -> str:
    if (path := _path(given)) in (_GOVERNED, _BRIEF):
        raise ToolError(f"{given} is made from many records. To propose a change, edit the file of one of them.")
    return unquote(".".join(path[1:]).removesuffix(".md"))


def _lines(text: str) -> dict[str, str]:
    return dict(_LINE.findall(text))


def _value(written: str) -> dict[str, Any]:
    """JSON and perhaps a quoted unit, as a ruling has it. The core reads anything else, such as `3000 USD`."""
    try:
        value, end = _DECODER.raw_decode(written)
        return {"value": value, **({"unit": json.loads(written[end:])} if written[end:].strip() else {})}
    except ValueError:
        return {"value": written}


def _words(written: str) -> str:
    value = _value(written)
    return str(value["value"]) if len(value) == 1 and isinstance(value["value"], str) else written


def _told(done: str, *proposals: Record | None) -> str:
    return "\n".join(map(stores.notice, filter(None, proposals))) or done


def _fault(what: str, path: Path) -> ToolError:
    return ToolError(f"memory: {what}: {json.dumps('/'.join(path))}")


def _missing(given: str) -> ToolError:
    return ToolError(f"The path {given} does not exist. Please provide a valid path.")
