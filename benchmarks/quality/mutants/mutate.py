"""Makes mutants of the functions in `core/` and `rules/` with mutmut, and puts one in the place of its function."""

import __future__

import ast
import hashlib
import inspect
import re
from functools import cached_property
from importlib import import_module
from itertools import zip_longest
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

PACKAGES = [Path("src/inforce/core"), Path("src/inforce/rules")]


class Mutant(NamedTuple):
    module: str
    function: str
    original: str
    changed: str

    @property
    def id(self):
        return digest("\n".join(self).encode())

    @property
    def lines_by_nearness(self):
        """The function's lines, named as traces name them, from the first one that is changed outward."""
        lines = self.original.splitlines()
        pairs = enumerate(zip_longest(lines, self.changed.splitlines()))
        first = next(number for number, (old, new) in pairs if old != new)
        nearest = sorted(range(len(lines)), key=lambda number: abs(number - first))
        return [line_name(self.module, self.function, lines[number]) for number in nearest]


def digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


def module_name(path):
    """Returns a name such as `rules.choose`: the two packages have files of the same name."""
    return f"{path.parent.name}.{path.stem}"


def line_name(module, function, text):
    """By text rather than number, so that a trace outlasts edits elsewhere in the file."""
    return f"{module} {function} {text.strip()}"


def functions_in(source):
    """Each function and method, with its dotted name."""
    for node in ast.parse(source).body:
        inner = [(f"{node.name}.", each) for each in node.body] if isinstance(node, ast.ClassDef) else [("", node)]
        yield from ((prefix + each.name, each) for prefix, each in inner if isinstance(each, ast.FunctionDef))


def mutants_of(path):
    import libcst
    from mutmut.mutation.file_mutation import create_mutations

    # mutmut passes over properties and cached functions unless their decorators are hidden from it.
    module, mutations, *_ = create_mutations(str(path), re.sub(r"(?m)^ *@\w.*\n", "", path.read_text()))
    classes = [node for node in module.body if isinstance(node, libcst.ClassDef)]
    prefixes = {method: f"{node.name.value}." for node in classes for method in node.body.body}
    for mutation in mutations:
        if isinstance(function := mutation.contained_by_top_level_function, libcst.FunctionDef):
            changed = function.deep_replace(mutation.original_node, mutation.mutated_node)
            name = prefixes.get(function, "") + function.name.value
            yield Mutant(module_name(path), name, module.code_for_node(function), module.code_for_node(changed))


def install(mutant, source):
    """Changes the function object itself, which other modules have already imported."""
    target = module = import_module(f"inforce.{mutant.module}")
    for name in mutant.function.split("."):
        target = vars(target)[name]
    if isinstance(target, property | cached_property):
        target = target.fget if isinstance(target, property) else target.func
    target = inspect.unwrap(target)

    # Inside a class, so that `super()` compiles.
    made, holder = {}, f"class Holder:\n{indent(source, '    ')}"
    exec(compile(holder, module.__file__, "exec", __future__.annotations.compiler_flag), vars(module), made)
    new = inspect.unwrap(vars(made["Holder"])[name])
    target.__code__, target.__defaults__, target.__kwdefaults__ = new.__code__, new.__defaults__, new.__kwdefaults__
