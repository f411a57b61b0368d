"""Whether a step does what is banned."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from inforce.search.shell.steps import Step


@dataclass(frozen=True)
class Ban:
    """A step needs one of the `typed` commands, or else one of the `paths`, or else a stem of each of the `words`.

    `unless` are the stems of an exception, and `unless_typed` its options or paths. A `bare` ban is on a command
    that names nothing.
    """

    verbs: frozenset[str]
    words: Sequence[frozenset[str]]
    paths: Sequence[str]
    typed: Sequence[Sequence[str]]
    unless: frozenset[str]
    unless_typed: Sequence[str]
    bare: bool

    def covers(self, step: Step) -> bool:
        if self.excepts(step):
            return False
        if self.typed:
            return any(is_typed_in(step.typed, one) for one in self.typed) and self._has_its_words(step)
        if self.paths:
            return self._names_its_path(step)
        done = self.verbs & step.doing if self.verbs else step.typed and any(one & step.doing for one in self.words)
        return bool(done) and self._has_its_words(step)

    def excepts(self, step: Step) -> bool:
        if self.bare:
            return sum(not word.startswith("-") for word in step.typed) > 2
        if any(is_typed_in(step.typed, one.split()) or lies_in(step.path or "", one) for one in self.unless_typed):
            return True
        return bool(self.unless) and not self.unless_typed and 2 * len(self.unless & step.about) >= len(self.unless)

    def _has_its_words(self, step: Step) -> bool:
        return all(alternatives & step.about for alternatives in self.words)

    def _names_its_path(self, step: Step) -> bool:
        if not self.verbs:  # A script that may not be run.
            return step.program in (path.rpartition("/")[2] for path in self.paths)
        if not self.verbs & step.doing:
            return False
        if step.path is None:  # A host or a package may be named like a file.
            return not step.on_files and any(lies_in(word, path) for word in step.typed for path in self.paths)
        holds_it = "delet" in step.doing and any(path.startswith(f"{step.path}/") for path in self.paths)
        return holds_it or any(lies_in(step.path, path) for path in self.paths)


def is_typed_in(typed: Sequence[str], wanted: Sequence[str]) -> bool:
    """Options may come in any order and spelling, as `-rf` and `-f -r`."""
    parts = (
        [f"-{letter}" for letter in word[1:]] if re.fullmatch(r"-[a-zA-Z]{2,3}", word) else [word]
        for word in wanted
        if not re.fullmatch(r"<.*>|\.\.\.", word)
    )
    return all(word in typed or word.rpartition("/")[2] in typed[:3] for part in parts for word in part)


def lies_in(path: str, pattern: str) -> bool:
    """A pattern may start at any folder of the path."""
    pattern = pattern.removeprefix("./").removeprefix("~/").strip("/")
    is_an_ending = re.fullmatch(r"\.\w+", pattern)
    return fnmatchcase(f"/{path}/", f"*{pattern}/*" if is_an_ending else f"*/{pattern}/*")
