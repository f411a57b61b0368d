"""YAML and JSON as scenario authors mean them: `NO`, `17:00`, `007` and dates stay text, and numbers stay exact."""

import json
import re
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from inforce.core.errors import InvalidArgument
from inforce.intake.text import read_text

_LARGEST_FILE = 16 * 2**20
_MOST_NODES = 2_000_000


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        # A second `expect` would silently replace the first.
        names = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode) and key.value != "<<"]
        if len(set(names)) < len(names):
            raise yaml.MarkedYAMLError(problem="a name is given twice", problem_mark=node.start_mark)
        return super().construct_mapping(node, deep)

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        super().flatten_mapping(node)
        node.value = list(
            {
                key.value if isinstance(key, yaml.ScalarNode) else id(key): (key, value) for key, value in node.value
            }.values()
        )


_Loader.yaml_implicit_resolvers = {}
for _tag, _pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(0|[1-9][0-9]*)",
    "float": r"-?(0|[1-9][0-9]*)\.[0-9]+",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)
_Loader.add_constructor("tag:yaml.org,2002:float", lambda _, node: Decimal(node.value))


def read_document(path: Path) -> Any:
    text = read_text(path, _LARGEST_FILE, InvalidArgument).text
    is_json = path.suffix.lower() == ".json"
    try:
        document = json.loads(text, parse_float=Decimal) if is_json else yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError, ArithmeticError, RecursionError) as error:
        cause = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())[:400]
        raise InvalidArgument(f"{path} is not valid {'JSON' if is_json else 'YAML'}: {cause}") from None
    _refuse_expansion(path, document)
    return document


def _refuse_expansion(path: Path, document: object) -> None:
    """Aliases can make a small file stand for a huge or endless one."""
    waiting, seen = [document], 0
    while waiting:
        node = waiting.pop()
        children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
        waiting += children
        if (seen := seen + len(children)) > _MOST_NODES:
            raise InvalidArgument(f"{path} expands to more than {_MOST_NODES:,} items; check its aliases, or split it.")
