"""YAML, with the line and the words of each item."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from inforce.core.errors import InvalidRecord
from inforce.intake.documents import YAML_ERRORS, cause_of, yaml_loader
from inforce.intake.progress import tracked
from inforce.sources.items import Document, Item
from inforce.sources.table import Figure

_YAML_LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")


def read_yaml(path: Path, text: str) -> Document:
    """A list, an object, or several documents that are each a row or a list of rows."""
    try:
        loader, roots = yaml_loader(text), []
        while loader.check_node():
            roots.append(loader.get_node())
    except YAML_ERRORS as error:
        raise InvalidRecord(f"{path} cannot be read as YAML: {cause_of(error)}") from None
    line_starts = [0, *(end.end() for end in _YAML_LINE_END.finditer(text)), len(text)]

    def item(node: Any) -> Item:
        start, end = (line_starts[mark.line] + mark.column for mark in (node.start_mark, node.end_mark))
        return Item(f"{path}:{node.start_mark.line + 1}", _built(node), text[start:end].strip())

    roots = [root for root in roots if root is not None and root.value != ""]
    if not roots:
        raise InvalidRecord(f"{path} is empty but for comments; check that it was saved.")
    if len(roots) == 1 and isinstance(root := roots[0], yaml.MappingNode):
        document = Document([item(root)], is_object=True)
        for name, value in root.value:
            if isinstance(name, yaml.ScalarNode) and isinstance(value, yaml.SequenceNode):
                document.add_list(name.value, [item(node) for node in tracked(value.value, "Reading")])
        return document
    nodes = [node for root in roots for node in (root.value if isinstance(root, yaml.SequenceNode) else [root])]
    return Document([item(node) for node in tracked(nodes, "Reading")])


def _built(node: yaml.Node) -> Any:
    try:
        # A loader that has failed keeps half-built objects, so each row has its own.
        data = yaml_loader("").construct_document(node)
    except YAML_ERRORS as error:
        return ValueError(f"the row cannot be read: {cause_of(error)}")
    return {name: _as_typed(cell) for name, cell in data.items()} if isinstance(data, dict) else data


def _as_typed(cell: object) -> object:
    """3.10 may be a version, which as a number would be the same as 3.1."""
    if isinstance(cell, Decimal) and "." in (text := str(cell)) and text.endswith("0"):
        return Figure(text, text)
    return cell
