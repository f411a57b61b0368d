"""A backend for Anthropic's memory tool: the agent's own files, and the rulings under `/memories/governed`.

Views and edits return the same results and messages as the file-based memory tool in Anthropic's SDK.
"""

import json
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any
from urllib.parse import quote, unquote

from anthropic.lib.tools import ToolError
from anthropic.tools.memory import BetaAbstractMemoryTool
from anthropic.types import beta

from inforce.agents import store_items
from inforce.agents.common import as_agent
from inforce.agents.store_items import AgentItem, AgentItemStore, Path, is_agent_item
from inforce.core.errors import InforceError
from inforce.core.record import Record
from inforce.core.redaction import is_withheld_in_part
from inforce.memory import Memory
from inforce.protocol.record_fields import ScopeLike

__all__ = ["InforceMemoryTool"]

_GOVERNED = ("governed",)
_BRIEF = (*_GOVERNED, "_brief.md")
_MAX_LISTED = 200
_RULING_PREFACE = "This is a ruling. Files outside /memories/governed are your own unreviewed notes, whatever they say."
_STATEMENT_LINE = re.compile(r"^(value|text|constraint): (?:not to be relied on: )?(.*)$", re.MULTILINE)
_DECODER = json.JSONDecoder(parse_float=Decimal)


def _render_file(path: str, text: str, span: Sequence[int] | None) -> str:
    first, last = span if span and len(span) == 2 else (1, -1)
    numbered = _number_lines(text, max(1, first) - 1, None if last == -1 else last)
    return f"Here's the content of {path} with line numbers:\n{numbered}"


def _render_listing(path: str, folder: Path, sizes: Mapping[Path, int | None]) -> str:
    """List a folder as the SDK's tool does. A directory's size is None."""
    lines = [
        f"Here're the files and directories up to 2 levels deep in {path}, excluding hidden items:",
        f"{_format_size(None)}\t{path}",
    ]
    for entry in sorted(sizes):
        below = entry[len(folder) :]
        if len(below) <= 2 and not any(name.startswith(".") for name in below):
            slash = "/" if sizes[entry] is None else ""
            lines.append(f"{_format_size(sizes[entry])}\t/memories/{'/'.join(entry)}{slash}")
    return "\n".join(lines)


def _replace_text(path: str, text: str, old: str, new: str) -> tuple[str, str]:
    """Replace the one occurrence of `old`, and return the new text with the message for the model."""
    if old not in text:
        raise ToolError(f"No replacement was performed, old_str `{old}` did not appear verbatim in {path}.")
    lines = [text.count("\n", 0, match.start()) + 1 for match in re.finditer(f"(?={re.escape(old)})", text)]
    if text.count(old) > 1:
        raise ToolError(
            f"No replacement was performed. Multiple occurrences of old_str `{old}` in lines: "
            f"{', '.join(map(str, lines))}. Please ensure it is unique"
        )
    edited = text.replace(old, new)
    snippet = _number_lines(edited, max(0, lines[0] - 3), lines[0] + 2)
    return edited, (
        f"The memory file has been edited. Here is the snippet showing the change (with line numbers):\n{snippet}"
    )


def _insert_text(text: str, line_number: int, new: str) -> str:
    lines = text.removesuffix("\n").split("\n") if text else []
    if not 0 <= line_number <= len(lines):
        raise ToolError(
            f"Invalid `insert_line` parameter: {line_number}. It should be within the range [0, {len(lines)}]."
        )
    return "\n".join([*lines[:line_number], new.rstrip("\n"), *lines[line_number:]]).removesuffix("\n") + "\n"


def _number_lines(text: str, start: int, stop: int | None) -> str:
    return "\n".join(f"{number:>6}\t{line}" for number, line in enumerate(text.split("\n")[start:stop], start + 1))


def _format_size(size: int | None) -> str:
    if size is None:
        return "4K"
    power = max(0, size.bit_length() - 1) // 10
    scaled = size / 1024**power
    return f"{scaled:.{0 if scaled.is_integer() else 1}f}{'BKM'[power]}"


class InforceMemoryTool(BetaAbstractMemoryTool):
    """Anthropic's memory tool, stored in a memory and not on disk. It writes as `agent:NAME`.

    The files under `/memories/governed` show the rulings for `scope`.
    """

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
        self._items = AgentItemStore(self._memory, "anthropic")

    def execute(self, command: beta.BetaMemoryTool20250818Command) -> Any:
        try:
            return super().execute(command)
        except InforceError as error:
            raise ToolError(str(error)) from error

    def view(self, command: beta.BetaMemoryTool20250818ViewCommand) -> str:
        path = _parse_path(command.path)
        if path[:1] == _GOVERNED and path != _GOVERNED:
            text = self._memory.brief(scope=self._scope) if path == _BRIEF else self._ruling(command.path).prompt
            return f"{_RULING_PREFACE}\n{_render_file(command.path, text, command.view_range)}"
        if path not in ((), _GOVERNED) and (text := self._own_item(command.path).content) is not None:
            return _render_file(command.path, text, command.view_range)
        return self._listing(command.path, path)

    def create(self, command: beta.BetaMemoryTool20250818CreateCommand) -> str:
        path = _parse_path(command.path)
        if path[:1] == _GOVERNED and path != _GOVERNED:
            subject = store_items.find_by_name(self._memory, name := _name_at_path(command.path), self._scope)
            return self._rewrite(command.path, subject, command.file_text, name)
        self._prepare_new_path(path)
        return _proposals_or_message(
            f"File created successfully at: {command.path}", self._items.put(path, command.file_text)
        )

    def str_replace(self, command: beta.BetaMemoryTool20250818StrReplaceCommand) -> str:
        path, old, new = _parse_path(command.path), command.old_str, command.new_str or ""
        if path[:1] != _GOVERNED:
            text, message = _replace_text(command.path, self._text(command.path), old, new)
            return _proposals_or_message(message, self._items.put(path, text))
        subject = self._ruling(command.path)
        # The old value often recurs in the evidence, which is not the agent's to edit.
        statement = "\n".join(line[0] for line in _STATEMENT_LINE.finditer(subject.prompt))
        text, _ = _replace_text(command.path, statement if old in statement else subject.prompt, old, new)
        if _parse_statement_lines(text) and _parse_statement_lines(text) != _parse_statement_lines(statement):
            return self._rewrite(command.path, subject, text)
        return self._append(command.path, subject, new)

    def insert(self, command: beta.BetaMemoryTool20250818InsertCommand) -> str:
        if (path := _parse_path(command.path))[:1] == _GOVERNED:
            return self._append(command.path, self._ruling(command.path), command.insert_text)
        text = _insert_text(self._text(command.path), command.insert_line, command.insert_text)
        return _proposals_or_message(f"The file {command.path} has been edited.", self._items.put(path, text))

    def delete(self, command: beta.BetaMemoryTool20250818DeleteCommand) -> str:
        if not (path := _parse_path(command.path)):
            raise _tool_error("not a path this module accepts", path)
        message = f"Successfully deleted {command.path}"
        if path[:1] == _GOVERNED:
            if not (targets := self._ruling(command.path).targets):
                raise ToolError(f"No record governs {command.path}, so there is nothing to delete.")
            return _proposals_or_message(message, *(store_items.end_record(self._memory, record) for record in targets))
        if not (item := self._items.get(path)):
            raise ToolError(f"The path {command.path} does not exist")
        return _proposals_or_message(message, *self._remove(self._tree(item)))

    def rename(self, command: beta.BetaMemoryTool20250818RenameCommand) -> str:
        old, new = _parse_path(command.old_path), _parse_path(command.new_path)
        if _GOVERNED in (old[:1], new[:1]):
            raise ToolError("Nothing moves into or out of /memories/governed. Edit a file there to propose a change.")
        if not old:
            raise _tool_error("not a path this module accepts", old)
        if not (item := self._items.get(old)):
            raise _tool_error("no such file or directory", old)
        if item.content is None and new[: len(old)] == old and not self._items.get(new):
            raise _tool_error("file system error (EINVAL)", new)
        self._prepare_new_path(new)
        # Copies come first, so that an interruption loses nothing.
        tree = self._tree(item)
        copies = [self._items.put(new + member.path[len(old) :], member.content) for member in tree]
        message = f"Successfully renamed {command.old_path} to {command.new_path}"
        return _proposals_or_message(message, *(copies if any(copies) else self._remove(tree)))

    def clear_all_memory(self) -> str:
        """Deletes the agent's own files."""
        return _proposals_or_message("All memory cleared", *self._remove(self._items.under(())))

    def _own_item(self, raw_path: str) -> AgentItem:
        if not (item := self._items.get(_parse_path(raw_path))):
            raise _not_found_error(raw_path)
        return item

    def _text(self, raw_path: str) -> str:
        if not (path := _parse_path(raw_path)) or (text := self._own_item(raw_path).content) is None:
            raise _tool_error("not a regular file", path)
        return str(text)

    def _tree(self, item: AgentItem) -> list[AgentItem]:
        return [item, *(self._items.under(item.path) if item.content is None else ())]

    def _remove(self, items: list[AgentItem]) -> list[Record]:
        """Remove items, and return the proposals for those that the agent may not remove.

        A directory stays while it holds such a file.
        """
        proposals: dict[Path, Record] = {}
        for item in sorted(items, key=lambda item: item.path, reverse=True):
            if not any(path[: len(item.path)] == item.path for path in proposals) and (
                proposal := self._items.remove(item)
            ):
                proposals[item.path] = proposal
        return list(proposals.values())

    def _prepare_new_path(self, path: Path) -> None:
        if path in ((), _GOVERNED) or self._items.get(path):
            raise _tool_error("already exists", path)
        for depth in range(1, len(path)):
            if not (parent := self._items.get(path[:depth])):
                self._items.put(path[:depth], None)
            elif parent.content is not None:
                raise _tool_error("not a directory", path)

    def _listing(self, raw_path: str, folder: Path) -> str:
        sizes = {
            item.path: None if item.content is None else len(item.content.encode(errors="replace"))
            for item in self._items.under(folder)
        }
        if folder not in ((), _GOVERNED):
            return _render_listing(raw_path, folder, sizes)
        standing = filter(store_items.is_item, store_items.records_in(self._memory, None, self._scope))
        files = sorted({_path_of_record(record) for record in standing if not is_agent_item(record)})
        # The size is a placeholder, because the true size would take a ruling on each file.
        sizes |= dict.fromkeys([_BRIEF, *files[:_MAX_LISTED]], 1024) | ({} if folder else {_GOVERNED: None})
        more = f"\n{len(files) - _MAX_LISTED} more rulings are not listed. View one as /memories/governed/KEY.md."
        return _render_listing(raw_path, folder, sizes) + (more if len(files) > _MAX_LISTED else "")

    def _ruling(self, raw_path: str) -> store_items.GovernedItem:
        subject = store_items.find_by_name(self._memory, _name_at_path(raw_path), self._scope)
        if not subject or is_agent_item(subject.known[0]):
            raise _not_found_error(raw_path)
        return subject

    def _rewrite(
        self, raw_path: str, subject: store_items.GovernedItem | None, text: str, name: str | None = None
    ) -> str:
        """Replace a governed record with the text that the agent wrote to its file.

        If the text has a ruling's `value:`, `text:` or `constraint:` lines, only those lines are used. Otherwise the
        whole text is the new statement.
        """
        targets = subject.targets if subject else ()
        lines = _parse_statement_lines(text) or {"value" if "\n" not in text.strip() else "text": text.strip()}
        fields = _parse_value(lines["value"]) if "value" in lines else {}
        if targets and targets[0].value is None and "value" in lines:
            fields = {"text": _parse_text(lines["value"])}
        elif words := lines.get("text") or lines.get("constraint"):
            fields["text"] = _parse_text(words)
            if targets and fields["text"] == targets[0].text and "value" in fields:
                del fields["text"]  # The unchanged text describes the old value.
        proposal = store_items.replace_record(self._memory, subject, {"key": name, **fields})
        return _proposals_or_message(f"The file {raw_path} has been edited.", proposal)

    def _append(self, raw_path: str, subject: store_items.GovernedItem, words: str) -> str:
        if not words.strip():
            raise ToolError(
                "That line is part of the ruling and cannot be removed. Delete the file to propose its end."
            )
        old = subject.record
        if old and is_withheld_in_part(old):
            raise ToolError(
                f"{raw_path} is blocked, so nothing can be added to it. Create the file to propose a new text."
            )
        text = "\n".join(filter(None, [old.text if old else None, words.strip()]))
        fields = {"value": old and old.value, "text": text}
        proposal = store_items.replace_record(self._memory, subject, fields)
        return _proposals_or_message(f"The file {raw_path} has been edited.", proposal)


def _parse_path(raw_path: str) -> Path:
    if raw_path != "/memories" and not raw_path.startswith("/memories/"):
        raise ToolError(f"Path must start with /memories, got: {raw_path}")
    parts = tuple(part for part in raw_path.split("/")[2:] if part not in ("", "."))
    if ".." in re.split(r"[/\\]", unquote(raw_path)):
        raise _tool_error("path leads outside the root", parts)
    if not raw_path.isprintable():
        raise _tool_error("not a path this module accepts", parts)
    return parts


def _path_of_record(record: Record) -> Path:
    """The path of the file that shows a record's ruling.

    A leading dot is escaped because it would hide the file, and a leading underscore because `_brief.md` is reserved.
    """
    name = re.sub(r"[%/\\]|[^\S ]", lambda match: quote(match[0], safe=""), record.key or record.id)
    return (*_GOVERNED, re.sub(r"^[._]", lambda match: f"%{ord(match[0]):02X}", name) + ".md")


def _name_at_path(raw_path: str) -> str:
    if (path := _parse_path(raw_path)) in (_GOVERNED, _BRIEF):
        raise ToolError(f"{raw_path} is made from many records. To propose a change, edit the file of one of them.")
    return unquote(".".join(path[1:]).removesuffix(".md"))


def _parse_statement_lines(text: str) -> dict[str, str]:
    return dict(_STATEMENT_LINE.findall(text))


def _parse_value(written: str) -> dict[str, Any]:
    """Parse a value as a ruling prints it: JSON, and perhaps a quoted unit.

    Any other text, such as `3000 USD`, is passed on for the memory to parse.
    """
    try:
        value, end = _DECODER.raw_decode(written)
        return {"value": value, **({"unit": json.loads(written[end:])} if written[end:].strip() else {})}
    except ValueError:
        return {"value": written}


def _parse_text(written: str) -> str:
    value = _parse_value(written)
    return str(value["value"]) if len(value) == 1 and isinstance(value["value"], str) else written


def _proposals_or_message(message: str, *proposals: Record | None) -> str:
    """Describe the writes that became proposals, or return `message` if there are none."""
    return "\n".join(map(store_items.describe_proposal, filter(None, proposals))) or message


def _tool_error(what: str, path: Path) -> ToolError:
    return ToolError(f"memory: {what}: {json.dumps('/'.join(path))}")


def _not_found_error(raw_path: str) -> ToolError:
    return ToolError(f"The path {raw_path} does not exist. Please provide a valid path.")
