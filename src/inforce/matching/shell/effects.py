"""Works out what each command of a shell line does, and to what.

Text that a command only carries, such as a commit message, is left out.
"""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from inforce.matching.shell import lexicon
from inforce.matching.shell.lexicon import with_implied
from inforce.matching.shell.parse import (
    Command,
    options_in,
    parse_commands,
    program_of,
    split_launchers,
    subcommands_in,
    without_prose,
)
from inforce.text.tokens import stems_of

_BRANCH = re.compile(r"# on branch (\S+)\s*$")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SQL_TEXT = re.compile(r"'[^']*'")
_SQL_VERB = re.compile(r"(?i)(?:^|;)\s*(\w+)(?: (table|database|schema|index))?")
_NEGATED = re.compile(r"\bnot \S+")
_ON_FILES = frozenset().union(
    lexicon.READERS, lexicon.SEARCHERS, lexicon.LISTERS, lexicon.EDITORS, lexicon.COPIERS, ["mv"]
)
_MAX_NESTING = 4
_MAX_CARRIED_CHARS = 300  # Characters of the folder, the branch and the launchers, which each later command repeats.


@dataclass(frozen=True)
class CommandStep:
    """A command, or its effect on a single file, as the stems that constraints are matched against.

    `doing` holds the stems for what is done, and `about` those for all that it concerns, `doing` included. `own` leaves
    out the words that are merely implied. `typed` is the command itself, with options in both spellings. A step on a
    file has its `path`.
    """

    doing: frozenset[str]
    about: frozenset[str]
    own: frozenset[str]
    typed: Sequence[str] = ()
    path: str | None = None
    program: str = ""

    @property
    def on_files(self) -> bool:
        """Whether other steps say what it does to which file."""
        return self.program in _ON_FILES


@dataclass
class _ShellState:
    """The steps of a line so far, and the branch and folder that its commands have moved to."""

    branch: str = ""
    folder: str = ""
    steps: list[CommandStep] = field(default_factory=list)

    def run(self, line: str, outer: Sequence[str] = (), depth: int = 0) -> None:
        for command in parse_commands(line):
            launchers, words = split_launchers(command.words)
            around = [*outer, *launchers]
            if launchers and not lexicon.SHELLS.isdisjoint(map(program_of, launchers)) and depth < _MAX_NESTING:
                carried = (
                    " ".join(around)[:_MAX_CARRIED_CHARS].split(" ")
                    if len(" ".join(around)) > _MAX_CARRIED_CHARS
                    else around
                )
                self.run(command.fed, carried, depth + 1)
                if " " in words[0]:
                    self.run(words[0], carried, depth + 1)
                    words = [":"]
            if lexicon.HARMLESS_OPTIONS.isdisjoint(word.partition("=")[0] for word in words):
                self._add(replace(command, words=words), around)

    def _add(self, command: Command, launchers: Sequence[str]) -> None:
        program, arguments = program_of(command.words[0]), without_prose(command.words)[1:]
        options = options_in(arguments, [program, *arguments[:1]])
        operands = [word for word in arguments if not word.startswith("-")]
        effects = list(_file_effects(program, options, operands, launchers))
        effects += [*(("read", path) for path in command.reads), *(("edit", path) for path in command.writes)]
        for effect, path in effects:
            whole = posixpath.normpath(posixpath.join(self.folder, path))
            # What is committed is told by its ending, as "Parquet files" are and `parquet.py` is not.
            about = ["git", whole.rpartition(".")[2]] if effect.startswith("commit") else [whole]
            self.steps.append(_build_step([effect], [*about, "file"], (), whole))
        if program == "cd" and operands:
            self.folder = posixpath.join(self.folder, operands[0])[-_MAX_CARRIED_CHARS:]
        doing, about = self._verbs_and_topics(command, program, arguments, options, operands)
        outer = [program_of(word) for word in launchers if not word.startswith("-")]
        if command.after:
            doing += (
                ["pipe", program_of(split_launchers(command.after.words)[1][0])] if program in lexicon.SHELLS else []
            )
        typed_arguments = [] if program in lexicon.SEARCHERS | lexicon.LISTERS else arguments
        statements = [
            word for text in (*typed_arguments, command.fed) if " " in text for word in _SQL_TEXT.sub("", text).split()
        ]
        queries = statements if "database" in doing else []
        typed = [*outer, program, *typed_arguments, *options, *command.settings, *queries, *map(str.upper, queries)]
        step = _build_step([program, *outer, *doing], [*about, *launchers, *command.settings], typed)
        self.steps.append(replace(step, program=program))

    def _verbs_and_topics(
        self, command: Command, program: str, arguments: list[str], options: list[str], operands: list[str]
    ) -> tuple[list[str], list[str]]:
        flags = [word for option in options for word in (option, lexicon.option_in_words(option))]
        flags = [word for word in flags if not word.startswith("--no-") or word == "--no-verify"]
        if program in _ON_FILES:
            return [], flags
        subcommands = subcommands_in(arguments)
        if not lexicon.DATABASE_CLIENTS.isdisjoint([program, *subcommands]):
            statements = [_SQL_TEXT.sub("", text) for text in (*arguments, command.fed) if " " in text.strip()]
            verbs = [" ".join(match) for text in statements for match in _SQL_VERB.findall(text)]
            return [*verbs, *filter(lexicon.is_a_verb, subcommands), "database"], [
                *statements,
                *(word for word in arguments if " " not in word),
            ]
        if program == "git":
            return self._git(subcommands[:1], flags, operands[1:])
        about = [_NEGATED.sub("", word) for word in arguments]
        looks = next((index for index, word in enumerate(subcommands[:2]) if word in lexicon.LOOKING), None)
        if program in lexicon.CHECKERS:
            return flags, about
        if looks is not None and program != "go":
            return [*subcommands[:looks], "read"], about
        installs = subcommands[:1] in (["add"], ["install"], ["i"])
        later = [word for word in subcommands[1:] if installs or lexicon.is_a_verb(word)]
        return [*subcommands[:1], *later, *flags], [*about, *(["tag"] if program == "docker" else [])]

    def _git(self, subcommand: list[str], flags: list[str], operands: list[str]) -> tuple[list[str], list[str]]:
        """A branch is one word, so that `fix/main-menu` is not `main`."""
        verb = "".join(subcommand)
        only_says = "--get" in flags or ("-n" in flags and verb in ("clean", "push", "add", "rm"))
        if verb in lexicon.LOOKING or only_says or (verb in ("tag", "branch") and not operands):
            return [], []
        if verb in ("checkout", "switch") and operands:
            self.branch = operands[0][:_MAX_CARRIED_CHARS]
        if verb == "push":
            refs = operands[1:] or [self.branch]
            marks = [word for ref in refs for mark, word in (("+", "force"), (":", "delete")) if ref.startswith(mark)]
            names = [ref.lstrip("+").rpartition(":")[2].removeprefix("refs/heads/") for ref in refs]
            named = [self.branch if name == "HEAD" else name for name in names]
            rewrites = ["rewrite history"] if "--force" in flags or "force" in marks else []
            return [verb, *flags, *marks, *rewrites], ["remote branch", *map(_as_one_word, named), *operands[:1]]
        here = [_as_one_word(self.branch), "branch"] if verb in ("commit", "merge", "rebase", "reset") else []
        makes = {"tag": "create", "config": "change", "add": "stage"}.get(verb, "") if "--delete" not in flags else ""
        nested = operands[:1] if verb in ("stash", "submodule", "remote", "worktree", "lfs") else []
        nested = [word for word in nested if word != "push"]
        return [verb, makes, *nested, *flags], [*here, *(operands if verb == "config" else [])]


def parse_steps(line: str) -> list[CommandStep]:
    """Return the steps of a command line.

    A closing comment `# on branch NAME` says where git's commands act when they name no branch.
    """
    shell = _ShellState(branch[1] if (branch := _BRANCH.search(line[-300:])) else "")
    shell.run(line)
    return shell.steps


def _build_step(
    doing: Sequence[str], about: Sequence[str], typed: Sequence[str], path: str | None = None
) -> CommandStep:
    deeds, things = stems_of(_CAMEL.sub(" ", " ".join(doing))), stems_of(" ".join(about))
    done = frozenset(with_implied(deeds, done=True))
    return CommandStep(
        done, frozenset(with_implied([*done, *things], done=False)), frozenset([*deeds, *things]), typed, path
    )


def _file_effects(
    program: str, options: list[str], operands: list[str], launchers: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """Yield what a command does to files, as pairs of verbs and a path."""
    if program == "git" and operands[:1] in (["rm"], ["mv"]) and "--cached" not in options:
        program, operands = operands[0], operands[1:]
    if program == "git" and operands[:1] in (["add"], ["commit"]):
        yield from (("commit stage add", path) for path in operands[1:])
    elif program in lexicon.REMOVERS:
        yield from (("delete", path) for path in operands)
    elif program == "find" and ("-delete" in options or "rm" in operands):
        yield from (("delete", path) for path in operands[:1])
    elif program in lexicon.EDITORS:
        yield from (("edit create add", path) for path in operands)
    elif program in lexicon.SEARCHERS:
        in_place = "-i" in options and program in ("sed", "perl", "yq")
        yield from (("edit" if in_place else "read", path) for path in operands[1:])
    elif program in lexicon.READERS:
        yield from (("read", path) for path in operands)
    elif program == "mv" or program in lexicon.COPIERS:
        yield from (("rename" if program == "mv" else "copy", path) for path in operands[:-1])
        yield from (("edit", path) for path in operands[1:][-1:])


def _as_one_word(branch: str) -> str:
    """Return a branch's name without punctuation or, if it has a folder as `release/2.4` does, the folder's."""
    return " ".join(re.sub(r"[\W_]", "", part) for part in branch.split("/")[:1])
