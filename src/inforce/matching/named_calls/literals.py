"""The commands, options and paths in a rule: masking them while its grammar is read, and telling them apart."""

import re
from typing import NamedTuple

from inforce.calls.programs import is_option, is_setting, word_set

# Well-known programs. Any other name needs a verb such as "run", or a subcommand.
PROGRAMS = word_set(
    """
    alembic ansible ansible-playbook apt apt-get awk aws az bash bazel biome black brew bun bundle bunx cap cargo cat
    cd chmod chown cmake composer conda cp curl dbt dd deno docker docker-compose dotnet eslint find flake8 flutter
    gcloud gem gh git go gofmt gradle grep helm heroku isort jest just kill killall kubectl make mamba mix mv mvn mypy
    mysql node npm npx nx pip pip3 pipenv pipx pkill pnpm podman poetry prettier prisma psql pulumi pyright pytest
    python python3 rails rake redis-cli rg rm rspec rsync rubocop ruff rustup scp sed sh ssh sudo terraform tofu tox tsc
    turbo uv uvx vercel vitest wget wrangler xcodebuild yarn
    """
)
# Without backticks or "run", the others are more likely English, as in "Never make assumptions".
BARE_PROGRAMS = PROGRAMS - word_set("black brew bundle cap cat find go just kill make mix node prettier turbo")
_KEYWORDS = word_set(
    "as assert async await catch class const def del else enum except export extends fn for from func function if impl "
    "import in interface is let new not private pub public raise return select static throw try type unsafe use var"
)
# Alone, these mean any file with that ending, while ".env" is a name.
_ENDINGS = word_set(
    ".bin .csv .d.ts .db .elf .exe .hex .ipynb .js .json .jsx .key .lock .log .md .parquet .pb.go .pem .proto .py .pyc "
    ".snap .sql .tfstate .ts .tsx .txt .yaml .yml .zip"
)
_LITERAL = re.compile(
    r"`([^`\n]{1,200})`|(?<![\w/.*-])(--?[a-zA-Z][\w=-]*|[A-Z_]{3,}=[\w-]+|[a-z]+(?::[a-z_]+)+|mcp__\w+"
    r"|(?!and/or|e\.g|i\.e)(?:\w+://)?[\w~*-]{0,80}(?:[./]\.?[\w*-]+)+/?|[\w-]{1,80}/"
    r"|LICENSE|CHANGELOG|CODEOWNERS|Makefile|Dockerfile)(?![\w/])"
)
_NO_PATH = re.compile(r"[\d.]+|[A-Z]\w+\.js|\.NET|(?:\w+/)+(?:delete|modify|edit|write|push|commit|yarn|npm|pnpm)")
PLACEHOLDER = re.compile(r"literal(\d+)x", re.IGNORECASE)
_EMPHASIS = re.compile(r"\*\*(?=[\w`])|(?<=[\w`:.!])\*\*(?![/\w])|(?<![\w/*.])[*_](?=[A-Za-z][\w ]{0,40}[*_](?![\w/]))")
_CLOSING_EMPHASIS = re.compile(r"(?<=[A-Za-z])[*_](?=[ ,:])")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{0,300}\)")
_SYMBOLS = re.compile("[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]")
_BLANK = re.compile(r"<[\w .|/-]+>|\[[\w .-]+\]|\{[\w -]+\}|(?<!\S)(?:\.\.\.|…)")


class MaskedText(NamedTuple):
    """A text in which placeholders stand for its commands, options and paths."""

    text: str
    literals: list[str]

    def literals_in(self, words: str) -> list[str]:
        return [self.literals[int(number)] for number in PLACEHOLDER.findall(words)]

    def restored(self, words: str) -> str:
        return PLACEHOLDER.sub(lambda match: self.literals[int(match[1])], words)


def mask_literals(text: str) -> MaskedText:
    """Masks the literals of a rule, and drops its Markdown."""
    literals: list[str] = []

    def mark(match: re.Match[str]) -> str:
        if _NO_PATH.fullmatch(match[0]):
            return match[0].replace("/", " or ")
        literals.append((match[1] or match[2]).strip().removeprefix("$ "))
        return f"literal{len(literals) - 1}x"

    parts = _LINK.sub(r"\1", "".join(text.split("```")[::2])).split("`")
    parts[::2] = (_SYMBOLS.sub("", _CLOSING_EMPHASIS.sub("", _EMPHASIS.sub("", part))) for part in parts[::2])
    masked = _LITERAL.sub(mark, PLACEHOLDER.sub(" ", "`".join(parts)))
    return MaskedText(re.sub(r"[\"'“‘](literal\d+x)[\"'”’]", r"\1", masked), literals)


def is_path(literal: str) -> bool:
    is_file_name = re.search(r"[./*]|^[A-Z]{4,}$|file$", literal)
    return bool(is_file_name and re.fullmatch(r"(?!-|@|.*://)[\w.~*/@<>{},\[\]+-]+", literal))


def is_script(literal: str) -> bool:
    return is_path(literal) and bool(re.search(r"(?:^|/)(?:bin|scripts?)/[^/*]+$|\.(?:sh|ps1|bat)$|^\./\w+$", literal))


def is_command(literal: str, is_run: bool = False) -> bool:
    """Whether it is a command line and no piece of code. `is_run` says that the rule speaks of running it."""
    first, *rest = _BLANK.sub("x", literal).split() or [""]
    if first in PROGRAMS or is_script(first) or (is_setting(first) and first.partition("=")[0].isupper()):
        return True
    if first in _KEYWORDS or re.search(r"[(){};=]|:$", first) or re.search(r"[(){};]| = |:$", " ".join(rest)):
        return False
    is_name = bool(re.fullmatch(r"[a-z][\w:-]*", first))
    return (is_run and (is_name or is_path(first)) and not first.endswith("/")) or (is_name and bool(rest))


def command_pattern(command: str) -> str:
    """What goes between the parentheses of `Bash()`, for a command, an option or a task as a rule writes it."""
    stages = []
    for stage in _BLANK.sub("*", command).split("|"):
        first, *rest = stage.split() or ["*"]
        if first.startswith("@"):
            words = ["*", f"*{first}", *rest]
        elif is_option(first) or re.fullmatch(r"\w+(?::\w+)+", first):
            words = ["*", first, *rest]
        else:
            words = [first, *rest]
        stages.append(re.sub(r"(?: \*)+$", "", " ".join(words)) + " *")
    return " | ".join(stages)


def path_pattern(path: str) -> str:
    path = re.sub(r"<[^<>]*>", "*", path)
    if path in _ENDINGS:
        return f"*{path}"
    return f"/{path}" if re.match(r"/(?:etc|usr|var|home|opt|tmp)/", path) else path
