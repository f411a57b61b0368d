"""Reads a command line as steps, following its `cd`, its changes of branch and the shells that it starts."""

import re
from collections.abc import Sequence
from itertools import pairwise

from inforce.calls import programs
from inforce.calls.file_commands import file_uses
from inforce.calls.places import UNKNOWN_FOLDER, Place
from inforce.calls.programs import SHELLS, Words, is_option, is_setting, program_of
from inforce.calls.shell import Command, parse_commands
from inforce.calls.steps import CallStep, statements_in, step_in, use_of

_MAX_NESTING, _MAX_LAUNCHERS, _MAX_PIPED, _MAX_SETTINGS = 4, 8, 4, 20
_MAX_CARRIED = 300  # Characters of a word that later steps repeat.
_FETCHERS = ("curl", "wget", "http", "https", "xh")
_CMDLETS = {
    name: program
    for program, names in {
        "cat": "get-content gc type",
        "rm": "remove-item del erase ri rd",
        "tee": "set-content add-content out-file clear-content",
        "touch": "new-item ni",
        "cp": "copy-item copy",
        "mv": "move-item move rename-item ren",
        "cd": "set-location sl push-location",
        "curl": "invoke-webrequest invoke-restmethod iwr irm",
        "grep": "select-string sls",
        "echo": "write-host write-output",
        "sh": "invoke-expression iex",
    }.items()
    for name in names.split()
}
_CMDLET_OPTIONS = {"-recurse": "-r", "-force": "-f", "-whatif": "--dry-run"}


def steps_of_line(line: str, place: Place, tool: str = "Bash") -> list[CallStep]:
    shell = _Shell(place, tool)
    shell.run(line, tool == "PowerShell")
    return shell.steps


def _layers(words: Sequence[str]) -> list[Words]:
    """The command, and what is left of it behind each launcher."""
    layers = [programs.canonical(words)]
    while len(layers) < _MAX_LAUNCHERS and (length := programs.launcher_length(layers[-1])):
        layers.append(programs.canonical(layers[-1][length:]))
    return layers


def _from_powershell(words: list[str]) -> list[list[str]]:
    """The command as typed and, for a cmdlet that works on files, the Unix command that does the same."""
    if not (program := _CMDLETS.get(words[0].lower())):
        return [words]
    kept = (word for before, word in pairwise(words) if before.lower() not in ("-value", "-encoding"))
    typed = [_CMDLET_OPTIONS.get(word.lower(), word) for word in kept]
    same = [program, *(word for word in typed if not is_option(word) or word in _CMDLET_OPTIONS.values())]
    return [same] if program in ("echo", "grep") or "--dry-run" in same else [words, same]


class _Shell:
    """The steps of a line so far, and the folder, branch and variables that its commands have set."""

    def __init__(self, place: Place, tool: str) -> None:
        self.place, self.tool, self.folder = place, tool, place.folder
        self.earlier_folder, self.branch = place.folder, ""
        self.exported: Words = ()
        self.steps: list[CallStep] = []

    def run(self, line: str, is_powershell: bool = False, depth: int = 0) -> None:
        if is_powershell:
            line = re.sub(r"(?m)(^|[;|])[ \t]*& |\$env:(?=\w+=)", r"\1", line.replace("\\", "/").replace("`\n", " "))
        subshells: list[tuple[int, str]] = []
        for command in parse_commands(line):
            while subshells and subshells[-1][0] <= command.start:
                self.folder = subshells.pop()[1]
            if command.shell_end:
                subshells.append((command.shell_end, self.folder))
            for words in _from_powershell(command.words) if is_powershell else [command.words]:
                self._add(command, _layers(words), depth)

    def _add(self, command: Command, layers: list[Words], depth: int) -> None:
        words, program = layers[-1], program_of(layers[-1][0])
        launchers = [program_of(layer[0]) for layer in layers[:-1]]
        given = (word for word in layers[0][1:] if is_setting(word) and program not in programs.PRINTERS)
        settings = (*self.exported, *command.settings, *given)
        fed = command.fed or _output_of(command.after)
        output = " ".join(words[1:]).replace("\\n", "\n") if program in ("echo", "printf") else fed
        files = [use_of(self.place, "read", self._path(path)) for path in command.reads]
        files += [use_of(self.place, "write", self._path(path), output) for path in command.writes]
        step = step_in(self.place, folder := self._folder_of(words), self.tool)
        if self.branch:
            step = step._replace(branches=(self.branch,))
        if script := _script_of(layers, launchers, fed):
            self._run_nested(script, [*launchers, program], settings, depth)
        plain = words[:0] if script and program not in SHELLS and program != "ssh" else programs.without_prose(words)
        if plain and programs.only_tells(programs.read_arguments(plain)):
            self.steps.append(step._replace(files=tuple(files)))
            return
        commands = [layer[: max(1, len(layer) - len(words))] + plain for layer in layers[:-1]]
        if plain:
            commands += [plain, *programs.other_spellings(plain), *self._by_path(plain)]
            sourced = layers[-2] if launchers[-1:] in (["source"], ["."]) else words
            files += file_uses(sourced, fed, self.place, UNKNOWN_FOLDER if "ssh" in launchers else folder)
        is_client = not programs.DATABASE_CLIENTS.isdisjoint([program, *words[1:3]])
        texts = [*(word.partition("=")[2] if is_option(word) else word for word in words[1:] if " " in word), fed]
        step = step._replace(
            commands=tuple(commands),
            settings=settings,
            piped=_piped_into(command, words if program in SHELLS or launchers else ()),
            text=fed if is_client or program in SHELLS or program.startswith(("python", "redis", "mongo")) else "",
            statements=tuple(part for text in texts for part in statements_in(text)) if is_client else (),
            files=tuple(files),
            urls=tuple(word for word in words[1:] if "." in word and word[0] != "-") if program in _FETCHERS else (),
        )
        self.steps.append(self._after_git(step, plain) if program == "git" and plain else step)
        self._follow(program, words, command.settings)
        if program == "find" and "-exec" in words[:-1] and depth < _MAX_NESTING:
            self._add(Command([], []), _layers(words[words.index("-exec") + 1 :]), depth + 1)

    def _path(self, path: str) -> str:
        return self.place.resolve(path, self.folder)

    def _by_path(self, words: Words) -> list[Words]:
        """A script by its path from the project's root."""
        is_script = "/" in words[0] or "." in words[0]
        return [(self.place.names_of(self._path(words[0]))[0] or ".", *words[1:])] if is_script else []

    def _folder_of(self, words: Words) -> str:
        moves = program_of(words[0]) in ("git", "make", "pnpm") and words[1:2] == ("-C",) and words[2:]
        return self._path(words[2]) if moves else self.folder

    def _run_nested(self, script: str, launchers: list[str], settings: Words, depth: int) -> None:
        if depth < _MAX_NESTING:
            before, self.exported = (self.folder, self.exported), _carried(settings)
            self.folder = UNKNOWN_FOLDER if "ssh" in launchers else self.folder
            self.run(script, "pwsh" in launchers or "powershell" in launchers, depth + 1)
            self.folder, self.exported = before

    def _follow(self, program: str, words: Words, settings: list[str]) -> None:
        if program in ("cd", "pushd", "popd"):
            target = next((word for word in words[1:] if not is_option(word)), "~" if program == "cd" else "-")
            self.folder, self.earlier_folder = self.earlier_folder if target == "-" else self._path(target), self.folder
        elif program == "export":
            self.exported = _carried((*self.exported, *settings))

    def _after_git(self, step: CallStep, words: Words) -> CallStep:
        """Notes a change of branch, and spells out where a push goes."""
        subcommand, *rest = words[programs.git_subcommand(words) :] or [""]
        options, operands = list(filter(is_option, rest)), [word for word in rest if not word.startswith("-")]
        if subcommand in ("checkout", "switch") and operands and "--" not in rest:
            is_new = subcommand == "switch" or not {"-b", "-B"}.isdisjoint(options)
            if is_new or not (operands[1:] or operands[0] == "." or self.place.exists(self._path(operands[0]))):
                self.branch = operands[0][:_MAX_CARRIED]
        if subcommand != "push":
            return step
        refs = operands[1:] or (() if "--tags" in options else step.branches)
        options += [option for mark, option in (("+", "--force"), (":", "--delete")) if mark in (r[:1] for r in refs)]
        targets = (ref.lstrip("+").rpartition(":")[2].removeprefix("refs/heads/") for ref in refs)
        branches = tuple(name for target in targets for name in (step.branches if target == "HEAD" else [target]))
        spelled_out = ("git", "push", *options, *(operands[:1] or ["origin"]), *branches)
        return step._replace(commands=(*step.commands, spelled_out), branches=branches)


def _carried(words: Sequence[str]) -> Words:
    return tuple(word[:_MAX_CARRIED] for word in words[-_MAX_SETTINGS:])


def _script_of(layers: list[Words], launchers: list[str], fed: str) -> str:
    """The line that a command hands to another shell, if it does."""
    words, launcher = layers[-1], "".join(launchers[-1:])
    if launcher in ("eval", "ssh", "watch", "pwsh", "powershell") and any(" " in word for word in words):
        return " ".join(words)
    if launcher == "cmd" and words[0].lower() == "/c":
        return " ".join(words[1:])
    if launcher in SHELLS and any(re.fullmatch(r"-[a-z]*c[a-z]*", word) for word in layers[-2][: -len(words)]):
        return words[0]
    return fed if program_of(words[0]) in SHELLS or program_of(words[0]) == "ssh" else ""


def _output_of(command: Command | None) -> str:
    if command and command.words[0] in ("echo", "printf"):
        return " ".join(word for word in command.words[1:] if word not in ("-n", "-e"))
    return command.fed if command else ""


def _piped_into(command: Command, script: Words) -> tuple[Words, ...]:
    """The commands before it in a pipeline, or the one whose output is its script, as in `bash <(curl …)`."""
    piped, before = list[Words](), command.after
    while before and len(piped) < _MAX_PIPED:
        piped.append(_carried(programs.without_prose(_layers(before.words[:_MAX_SETTINGS])[-1])))
        before = before.after
    if script and script[0].startswith(("$(", "<(")) and (inner := script[0][2:_MAX_CARRIED].rstrip(")").split()):
        piped.append(tuple(inner))
    return tuple(piped)
