"""Adds a file's rules to its entries: an instruction file's prohibitions, and the rules that have patterns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from inforce.core.enums import Status
from inforce.core.policy import DOCUMENT
from inforce.core.scope import PATH_SCOPE, parse_scope
from inforce.sources.instruction_files import is_instruction_file
from inforce.sources.markdown.build_entries import ParsedEntry
from inforce.sources.markdown.chunks import IDENTIFIER
from inforce.sources.markdown.instruction_scope import excluded_globs, find_imports, globs_of, only_imports
from inforce.sources.markdown.parse_lines import MalformedMarkdown, normalize_label
from inforce.sources.markdown.read_file import ParsedFile, extract_entries
from inforce.sources.markdown.rule_entries import attach_patterns, build_rules, line_of_only_rule
from inforce.sources.markdown.source_types import mapped_source_type
from inforce.sources.pattern_cells import PATTERN_COLUMNS, holds_patterns, split_patterns


def extract_with_rules(
    parsed: ParsedFile, mappings: Sequence[Mapping[str, str]], unnamed: str
) -> list[ParsedEntry] | None:
    """Like `extract_entries`. An instruction file that a mapping gives another source type has no rules of its own."""
    if parsed.instructs is not None:
        parsed = replace(parsed, lines=[line for line in parsed.lines if not only_imports(line)])
    if (entries := extract_entries(parsed, mappings, unnamed)) is None:
        return None
    if parsed.instructs is not None:
        mapped = next(filter(None, (mapped_source_type(parsed.path, mapping) for mapping in mappings)), DOCUMENT)
        if mapped == DOCUMENT and not any("handling" in entry.cells for entry in entries[:1] if entry.is_whole_file):
            for entry in entries:
                _read_as_instruction(entry, parsed)
            entries += build_rules(parsed.lines, entries)
    patterns = dict(parsed.patterns or {})
    if in_front := _patterns_in_front_matter(parsed):
        patterns[line_of_only_rule(entries, parsed.lines).number] = in_front
    entries = attach_patterns(entries, parsed.lines, patterns)
    if parsed.instructs is not None and (globs := globs_of(parsed.instructs, parsed.front or {})):
        for entry in entries:
            try:
                entry.cells["scope"] = {PATH_SCOPE: globs} | parse_scope(entry.cells.get("scope"))
            except ValueError as fault:
                raise MalformedMarkdown(entry.line, f"The scope {fault}.") from None
    return entries


def _read_as_instruction(entry: ParsedEntry, parsed: ParsedFile) -> None:
    cells, entry.is_instruction = entry.cells, True
    # Here "deprecated" describes a part of the project, and what is said of that part holds.
    marks = f"{entry.heading} {entry.quote}".lower()
    is_ended = "~~" in marks or "status:" in f"{marks} {parsed.front_text}"
    if cells.get("status") is Status.HISTORY and "deprecated" in marks and not is_ended:
        del cells["status"]
    # In a folder of rules each file has a topic, and a "Test command" of its own.
    has_a_topic = not is_instruction_file(parsed.path.name)
    if has_a_topic and entry.heading and "value" in cells and not IDENTIFIER.fullmatch(str(cells.get("key", "a.b"))):
        del cells["key"], cells["value"]


def _patterns_in_front_matter(parsed: ParsedFile) -> dict[str, list[str]]:
    front = {} if parsed.is_converted else parsed.front or {}
    if not holds_patterns(front.get("matches")):
        return {}
    given = {column: front.get(normalize_label(column)) for column in PATTERN_COLUMNS}
    return {
        column: calls if isinstance(calls, list) else split_patterns(str(calls))
        for column, calls in given.items()
        if calls
    }


def instruction_warnings(parsed: ParsedFile) -> Iterator[str]:
    """Says what an instruction file asks for that is not followed."""
    if parsed.instructs is None:
        return
    if imports := [name for name in dict.fromkeys(find_imports(parsed.lines)) if not is_instruction_file(name)]:
        yield (
            f"what it imports ({', '.join(imports[:10])}) is not read as instructions; "
            "to have those rules enforced, move or link each file into .claude/rules"
        )
    if excluded := excluded_globs(parsed.front or {}):
        yield f"the glob {excluded[0]} cannot leave paths out, so the file holds for those too"
