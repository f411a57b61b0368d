"""Parses YAML and JSON as people mean them: `NO`, `17:00`, `007` and dates stay text, and numbers stay exact."""

import json
import re
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from inforce.core.errors import InvalidArgument
from inforce.core.input_limits import JSON_DEPTH, NUMBER_DIGITS
from inforce.validation.text_files import read_text

_MAX_FILE_BYTES = 16 * 2**20
_MAX_DEPTH = 2 * JSON_DEPTH  # Room for the deepest value, and for what is around it.
# With its aliases written out, a document may have `_EXPANSION` characters plus `_GROWTH` times its own length.
# Each node counts as `_NODE_SIZE` characters more.
_EXPANSION = 16 * 2**20
_GROWTH = 20
_NODE_SIZE = 16
# Besides its own errors, PyYAML lets these through for a scalar that does not fit its tag.
YAML_ERRORS = (yaml.YAMLError, ValueError, ArithmeticError, RecursionError, LookupError, AttributeError, TypeError)

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader
else:
    from yaml import CSafeLoader as SafeLoader


class _StrictYamlLoader(SafeLoader):
    """A safe YAML loader that refuses a repeated name, and guesses no types but null, booleans and plain numbers."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        # A second `expect` would silently replace the first.
        names = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode) and key.value != "<<"]
        if len(set(names)) < len(names):
            raise yaml.MarkedYAMLError(problem="a name is given twice", problem_mark=node.start_mark)
        return super().construct_mapping(node, deep)

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        super().flatten_mapping(node)
        pairs = {key.value if isinstance(key, yaml.ScalarNode) else id(key): (key, value) for key, value in node.value}
        node.value = list(pairs.values())


_StrictYamlLoader.yaml_implicit_resolvers = {}
for _tag, _pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(0|[1-9][0-9]*)",
    "float": r"-?(0|[1-9][0-9]*)\.[0-9]+",
    "merge": "<<",
}.items():
    _StrictYamlLoader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


def _construct_int(loader: _StrictYamlLoader, node: yaml.ScalarNode) -> int | Decimal:
    """Reads an integer in base 10 alone. One that is past the limit stays a `Decimal`, for its field to refuse."""
    digits = loader.construct_scalar(node)
    return int(digits) if len(digits) <= NUMBER_DIGITS else Decimal(digits)


def _construct_decimal(loader: _StrictYamlLoader, node: yaml.ScalarNode) -> Decimal:
    return Decimal(loader.construct_scalar(node))


_StrictYamlLoader.add_constructor("tag:yaml.org,2002:int", _construct_int)
_StrictYamlLoader.add_constructor("tag:yaml.org,2002:float", _construct_decimal)


def read_document(path: Path) -> Any:
    """Reads a file as JSON if its name ends in .json, and else as YAML."""
    text = read_text(path, _MAX_FILE_BYTES, InvalidArgument).text
    is_json = path.suffix.lower() == ".json"
    try:
        return json.loads(text, parse_float=Decimal) if is_json else yaml_loader(text).get_single_data()
    except YAML_ERRORS as error:
        raise InvalidArgument(
            f"{path} is not valid {'JSON' if is_json else 'YAML'}: {describe_parse_error(error)}"
        ) from None


def describe_parse_error(error: Exception) -> str:
    return " ".join(str(error).replace('in "<unicode string>", ', "at ").split())[:400]


def yaml_loader(text: str) -> SafeLoader:
    """Checks that a text is safe to load, and returns its loader. The check and the loader raise `YAML_ERRORS`."""
    _refuse_expansion(text)
    return _StrictYamlLoader(text)


@dataclass
class _ExpandedNode:
    """The size and depth that a node would have with its aliases written out."""

    anchor: str | None
    size: float = _NODE_SIZE
    depth: int = 0


def _refuse_expansion(text: str) -> None:
    """Refuses YAML that is nested too deep or expands too far.

    Aliases can make a small file expand hugely or endlessly. The parser's events show that before any value is built.
    """
    max_size = _EXPANSION + _GROWTH * len(text)
    anchors: dict[str | None, _ExpandedNode] = {}
    unclosed = [_ExpandedNode(None)]
    for event in yaml.parse(text, _StrictYamlLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append(_ExpandedNode(event.anchor, depth=1))
            # An alias inside the collection that it names would expand without end.
            anchors[event.anchor] = _ExpandedNode(None, size=float("inf"))
            node = _ExpandedNode(None, size=0)
        elif isinstance(event, yaml.AliasEvent):
            node = anchors.get(event.anchor, _ExpandedNode(None))
        elif isinstance(event, yaml.CollectionEndEvent):
            node = unclosed.pop()
            anchors[node.anchor] = node
        elif isinstance(event, yaml.ScalarEvent):
            node = anchors[event.anchor] = _ExpandedNode(event.anchor, _NODE_SIZE + len(event.value))
        else:
            continue
        parent = unclosed[-1]
        parent.size += node.size
        parent.depth = max(parent.depth, node.depth + 1)
        if parent.size > max_size:
            raise ValueError(f"it expands to more than {max_size // 2**20} MB; write it with fewer aliases.")
        if len(unclosed) + node.depth > _MAX_DEPTH:
            raise ValueError(f"it is nested deeper than the limit of {JSON_DEPTH} levels for a value.")
