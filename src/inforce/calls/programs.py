"""The syntax of common programs: which launch another, how options are spelled, and which arguments are only text."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

Words = tuple[str, ...]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


SHELLS = word_set("bash sh zsh dash ksh fish pwsh powershell cmd")
# Their first operand is a pattern or a program.
SEARCHERS = word_set("grep egrep fgrep rg ag ack sed awk gawk jq yq perl")
PRINTERS = word_set("echo printf : man which whereis type help tldr")
DATABASE_CLIENTS = word_set(
    "psql mysql mariadb sqlite3 sqlcmd duckdb clickhouse-client bq snowsql snow pg:psql dbshell pgcli mycli cockroach"
)
_SCRIPT_RUNNERS = word_set("pnpm yarn bun")
_RUNNERS_OWN = word_set(
    "add audit config create dlx exec i info init install link list ls outdated pack patch publish remove rm run "
    "uninstall up update upgrade view why workspace x"
)
_NO_OPTION_VALUES = word_set("rm rmdir cp mv cat ls ln touch chmod chown")
_ONE_DASH_OPTIONS = word_set("find go terraform tofu java gcc clang ffmpeg xcodebuild openssl")

_IN_A_CONTAINER = "-e --env -u --user -w --workdir -v --volume -p --name --entrypoint --env-file --network -f --file"
_UV = "--with --python -p --project --directory --package --group --extra --env-file --from"
_NODE = "-p --package --filter -F -C --dir --cwd --prefix --workspace"
# For each launcher: how many words of its own come before the command, and its options that take a value.
_LAUNCHERS = {
    name: (own_words, word_set(options))
    for names, own_words, options in [
        ("sudo,doas", 0, "-u -g -h --user"),
        ("env,cross-env", 0, "-u -C"),
        ("time,nohup,exec,command,builtin,setsid,stdbuf,caffeinate,corepack,winpty,source,.,eval", 0, ""),
        ("nice,watch,ionice", 0, "-n -c"),
        ("xargs", 0, "-n -I -P -L -d -a"),
        ("timeout", 1, "-s -k"),
        ("flock,direnv exec", 1, ""),
        ("dotenv", 0, "-e -f"),
        ("python,py,node,ruby,php,tsx,ts-node", 0, "-W -X -r --require --import"),
        (",".join(SHELLS), 0, "-o -ExecutionPolicy"),
        ("ssh", 1, "-i -p -o -l -F -J -L -R"),
        ("npx,bunx,pnpx,npm exec,pnpm exec,pnpm dlx,yarn exec,yarn dlx,bun x", 0, _NODE),
        ("uvx,uv run,uv tool run", 0, _UV),
        ("poetry run,pipenv run,pdm run,hatch run,pipx run,pixi run,rye run,bundle exec,mise exec", 0, ""),
        ("conda run,heroku run", 0, "-n -p -a --app"),
        ("docker exec,docker run,docker compose exec,docker compose run,podman exec", 1, _IN_A_CONTAINER),
        ("docker-compose exec,docker-compose run", 1, _IN_A_CONTAINER),
        ("kubectl exec", 1, "-n --namespace -c --container --context"),
    ]
    for name in names.split(",")
}
_LAUNCHER_STARTS = {name.rpartition(" ")[0] for name in _LAUNCHERS} | {name.partition(" ")[0] for name in _LAUNCHERS}
_GIT_VALUE_OPTIONS = word_set("-C -c --git-dir --work-tree -o --push-option")
_PROSE_OPTIONS = word_set("--message --body --title --notes --description --comment --grep --subject --search")
_SAME_SUBCOMMANDS = {
    "npm": {"i": "install", "add": "install", "rm": "uninstall", "run-script": "run", "t": "test"},
    "pnpm": {"i": "install", "rm": "remove", "up": "update", "t": "test"},
    "bun": {"i": "install"},
    "helm": {"delete": "uninstall"},
    "rails": {"c": "console", "s": "server", "g": "generate"},
    "git": {"stage": "add"},
}
# Spellings that surely mean the same, for a program or for one of its subcommands.
_SPELLINGS = {
    "rm": "-r --recursive -R --recursive -f --force",
    "cp,chmod,chown": "-R --recursive",
    "git push": "-f --force -d --delete -u --set-upstream -n --dry-run",
    "git commit": "-n --no-verify -a --all -S --gpg-sign -s --signoff",
    "git add": "-A --all -f --force -u --update -p --patch -n --dry-run",
    "git clean,git rm,git mv": "-f --force -n --dry-run",
    "git checkout,git switch,git worktree": "-f --force",
    "git branch,git tag": "-d --delete -f --force -l --list",
    "git rebase": "-i --interactive",
    "git pull": "-r --rebase",
    "npm,pnpm,yarn,bun": "-g --global -D --save-dev",
    "pip": "-U --upgrade -e --editable -r --requirement",
    "kubectl,helm": "-n --namespace -A --all-namespaces -o --output",
    "docker compose": "-v --volumes -d --detach",
    "docker system,docker image,docker volume": "-a --all -f --force",
    "jest": "-u --updateSnapshot",
    "vitest": "-u --update",
    "rubocop": "-A --autocorrect-all -a --autocorrect",
    "dbt": "-t --target -s --select -f --full-refresh",
    "rails": "-e --environment",
    "heroku": "-a --app",
    "curl": "-X --request -k --insecure",
    "make": "-n --dry-run",
    "rsync": "-n --dry-run",
}
_LONG_OPTIONS = {
    name: dict(zip(pairs.split()[::2], pairs.split()[1::2], strict=True))
    for names, pairs in _SPELLINGS.items()
    for name in names.split(",")
}
_SETTING = re.compile(r"[A-Za-z_]\w*=")
_VERSIONED = re.compile(r"^(python|pip)[\d.]+$|(?<=\w)(?:@.*|\.(?:exe|cmd))$")


def is_setting(word: str) -> bool:
    return "=" in word and bool(_SETTING.match(word))


def is_option(word: str) -> bool:
    return word.startswith("-") and word not in ("-", "--")


def program_of(word: str) -> str:
    """The name of a program, without its folder or version."""
    name = posixpath.basename(word) or word
    return name if name.isalpha() else _VERSIONED.sub(r"\1", name)


def canonical(words: Sequence[str]) -> Words:
    """The command with the usual name of its subcommand."""
    program = program_of(words[0])
    subcommand = [_SAME_SUBCOMMANDS.get(program, {}).get(word, word) for word in words[1:2]]
    return (words[0], *subcommand, *words[2:])


def launcher_length(words: Sequence[str]) -> int:
    """How many of the first words only launch a command, as `sudo -u app` and `uv run --frozen` do."""
    name, index = program_of(words[0]), 1
    while name not in _LAUNCHERS:
        if name not in _LAUNCHER_STARTS or index >= len(words):
            return 0
        if is_option(words[index]):
            index += 1 + (words[index] in f"{_UV} {_NODE} -f -n --namespace --context --profile".split())
        else:
            name, index = f"{name} {words[index]}", index + 1
    own_words, with_value = _LAUNCHERS[name]
    while index < len(words) and (words[index].startswith("-") or is_setting(words[index]) or own_words):
        own_words -= bool(own_words) and not words[index].startswith("-")
        index += 1 + (words[index] in with_value)
    options = set(words[1:index])
    runs_code = name in ("python", "py", "node", "ruby", "php") and options & {"-c", "-e", "-p", "--eval"}
    only_looks = (name == "command" and options & {"-v", "-V"}) or (name in SHELLS and "-n" in options)
    return 0 if runs_code or only_looks or index >= len(words) else index


def git_subcommand(words: Sequence[str]) -> int:
    """The index of git's subcommand, which is the number of words if there is none."""
    index = 1
    while index < len(words) and is_option(words[index]):
        index += 1 + (words[index] in _GIT_VALUE_OPTIONS)
    return min(index, len(words))


def other_spellings(words: Words) -> Iterator[Words]:
    """The commands that do the same, as `pnpm build` and `pnpm run build` do."""
    program = program_of(words[0])
    if program == "docker-compose":
        yield ("docker", "compose", *words[1:])
    if program not in _SCRIPT_RUNNERS and program != "npm":
        return
    index = 1
    while index < len(words) and is_option(words[index]):
        index += 1 + (words[index] in _NODE.split())
    before, rest = words[:index], words[index:]
    script = rest[1:] if rest[:1] == ("run",) else rest
    if not rest and program == "yarn":
        yield (*words, "install")
    elif script and (script[0] in ("test", "start") if program == "npm" else script[0] not in _RUNNERS_OWN):
        yield (*before, *script) if script != rest else (*before, "run", *script)
        yield from () if program == "npm" else [script]


def without_prose(words: Words) -> Words:
    """The command without the arguments that only carry text, such as a commit message or a search pattern."""
    program = program_of(words[0])
    if program in PRINTERS:
        return tuple(words[:1])
    if program in SEARCHERS:
        options, _, files = search_arguments(words)
        return (words[0], *options, *files)
    if program == "git" and words[(index := git_subcommand(words)) :][:1] == ("grep",):
        return tuple(words[: index + 1])
    short = {"git": r"-[a-z]{0,4}m|-[SG]", "gh": "-[tbmS]", "glab": "-[tdm]"}.get(program)

    def kept(before: str, word: str) -> str | None:
        if before in _PROSE_OPTIONS or (short and re.fullmatch(short, before) and not is_option(word)):
            return None
        if short and word.startswith("-m"):
            return "-m"
        return name if (name := word.partition("=")[0]) in _PROSE_OPTIONS else word

    return (words[0], *(word for pair in pairwise(words) if (word := kept(*pair)) is not None))


def search_arguments(words: Sequence[str]) -> tuple[list[str], list[str], list[str]]:
    """The options, the patterns and the files of a program such as `grep` or `sed`."""
    options, patterns, operands = list[str](), list[str](), list[str]()
    rest, is_grep = iter(words[1:]), program_of(words[0]) in ("grep", "rg", "ag", "ack")
    for word in rest:
        if word == "--":
            operands += rest
        elif word in ("-e", "-f", "--regexp", "--expression", "-pe", "-ne"):
            patterns.append(next(rest, ""))
        elif is_grep and word in "-A -B -C -m -g -t -T --glob --type --include --exclude --exclude-dir".split():
            next(rest, "")
        elif word:
            (options if is_option(word) else operands).append(word)
    return (options, patterns, operands) if patterns else (options, operands[:1], operands[1:])


class Arguments(NamedTuple):
    """A command's operands, which start with the program, and its options in their long spelling.

    Each option has its possible values, with the index of the operand that the value is, or 0 if it is attached.
    `after_an_option` has the indexes of the operands that may be such values.
    """

    operands: Words
    options: Mapping[str, list[tuple[str, int]]]
    after_an_option: frozenset[int]
    spellings: Mapping[str, str]

    def names_of(self, option: str) -> list[str]:
        """The long spelling of an option, or of each option in a cluster such as `-rf`."""
        is_cluster = 2 < len(option) < 7 and option[1:].isalpha()
        splits = is_cluster and program_of(self.operands[0]) not in _ONE_DASH_OPTIONS
        return [self.spellings.get(name, name) for name in ([f"-{c}" for c in option[1:]] if splits else [option])]


def read_arguments(words: Words) -> Arguments:
    program = program_of(words[0])
    index = git_subcommand(words) if program == "git" else 1
    spellings = _LONG_OPTIONS.get(" ".join([program, *words[index : index + 1]])) or _LONG_OPTIONS.get(program, {})
    names_of = Arguments(words, {}, frozenset(), spellings).names_of
    operands, options, loose = [words[0]], dict[str, list[tuple[str, int]]](), set[int]()
    waiting: list[tuple[str, int]] | None = None
    for position, word in enumerate(words[1:], 1):
        if is_option(word):
            name, attached, value = word.partition("=")
            for long_name in names_of(name):
                waiting = options.setdefault(long_name, [])
            if attached and waiting is not None:
                waiting.append((value, 0))
                waiting = None
        elif word != "--":
            if waiting is not None and program not in _NO_OPTION_VALUES:
                waiting.append((word, len(operands)))
                loose.update([len(operands)] if program != "git" or position != index else [])
            operands.append(word)
            waiting = None
    return Arguments(tuple(operands), options, frozenset(loose), spellings)


def only_tells(arguments: Arguments) -> bool:
    """Whether the command is a dry run, or only prints its help or version."""
    options, operands = arguments.options, arguments.operands
    for name in ("--dry-run", "--dryrun", "--help", "-help", "-WhatIf", "--collect-only"):
        if name in options and not any(value in ("false", "none") for value, _ in options[name]):
            return True
    asks_git = "-h" in options and program_of(operands[0]) in ("git", "gh", "npm", "pnpm", "terraform", "kubectl")
    return asks_git or (len(operands) == 1 and options.keys() == {"--version"})
