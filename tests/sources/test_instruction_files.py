"""The files in which a repository instructs coding agents, and the patterns that are written beside a rule."""

import csv
from pathlib import Path

import pytest

from inforce import InvalidRecord, Memory
from inforce.sources.instruction_files import find_instruction_files

INSTRUCTIONS = """\
# Shop

Tests run in parallel and do not share state. The CLI does not support Windows. No build step is required.
Never forget to run `make lint`. Use `curl` when `wget` is not there. The cache is read-only in CI.

- Use pnpm, not npm
- We use Biome, not ESLint.
- ONLY use uv, NEVER pip
- Run tools with `uv run`. Always pass `--frozen`.
- **FORBIDDEN**: `uv pip install`
- Always use `rg` (not grep)
- `dist/` is generated. Do not edit it.
- You MUST NOT run `rm -rf`. Exception: in `tmp/`.
- ❌ `git add .`
- ✅ `git add -p`
- ~~Never use tabs.~~

Never edit these files by hand:
- .env

When releasing:
- Don't run `make clean`.

## Anti-patterns

These have caused bugs:

- `yarn add` → use `pnpm add`
- Use `logger` instead
- **NEVER** touch `vendor/**` or `__init__.py`

## Never

- Commit secrets

## Don't mock

- Write real fixtures

## Deprecated

| ❌ Don't | ✅ Do |
| --- | --- |
| `make old` | `make new` |

| Path | Note |
| --- | --- |
| `gen/` | Generated, do not edit |
| `src/` | Source; never empty |

```sh
# Never run this
```
"""


@pytest.fixture
def repo(tmp_path, monkeypatch):
    (root := tmp_path / "repo").mkdir()
    monkeypatch.chdir(root)
    with Memory.open(root / ".inforce", actor="owner") as memory:
        yield memory


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")


def rules(memory):
    return {
        record.text: record for record in memory.records() if record.kind == "constraint" and record.status == "noted"
    }


def test_each_prohibition_is_a_constraint_that_stands_alone(repo):
    write("AGENTS.md", INSTRUCTIONS)
    repo.sync(".")
    assert set(rules(repo)) == {
        "Use pnpm, not npm",
        "Use Biome, not ESLint.",
        "ONLY use uv, NEVER pip",
        "Run tools with `uv run`. Always pass `--frozen`.",
        "FORBIDDEN: `uv pip install`",
        "Always use `rg`, not grep",
        "`dist/` is generated. Do not edit it.",
        "You MUST NOT run `rm -rf`. Exception: in `tmp/`.",
        "Forbidden: `git add .`",
        "Never edit .env by hand",
        "When releasing, don't run `make clean`.",
        "Forbidden: `yarn add`. Use `pnpm add`.",
        "NEVER touch `vendor/**` or `__init__.py`",
        "Never commit secrets",
        "Forbidden: `make old`",
        "`gen/`: Generated, do not edit",
    }
    assert {record.source_type for record in repo.records() if record.kind == "claim"} == {"document"}
    acts = ["Commit the secrets", "$ uv pip install httpx", "Fix the typo in the README"]
    assert [repo.check(act).action for act in acts] == ["block", "block", "answer"]


def test_files_hold_for_their_paths_whether_synced_alone_or_with_the_root(repo):
    expected = {
        "AGENTS.md": ("", None),
        ".cursorrules": ("", None),
        ".claude/CLAUDE.md": ("", None),
        ".claude/rules/status.md": ("---\npaths:\n  - src/**/*.{ts,tsx}\n---\n", "[src/**/*.ts, src/**/*.tsx]"),
        ".claude/rules/templates.md": ("---\npaths:\n  - **/*.j2\n---\n", "**/*.j2"),
        ".cursor/rules/a.mdc": ("---\ndescription: Style: all\nglobs: *.py,lib/\n---\n", "[**/*.py, lib/**]"),
        ".cursor/rules/b.mdc": ("---\ndescription:\nglobs: *.py\nalwaysApply: true\n---\n", None),
        ".github/instructions/c.instructions.md": ('---\napplyTo: "**"\n---\n', None),
        "packages/api/GEMINI.md": ("", "packages/api/**"),
        "packages/app/.cursor/rules/d.mdc": ("---\nglobs: [*.go]\n---\n", "packages/app/**/*.go"),
        ".ai/shared.md": ("", "web/**"),
    }
    for number, (name, (front, _)) in enumerate(expected.items()):
        write(name, f"{front}Part {number} is built with make.\n\n- Never run `task{number}`.\n")
    for name in ("node_modules/x/AGENTS.md", "out/AGENTS.md", "docs/agents.md"):
        write(name, "Never run `other`.")
    write(".gitignore", "out/\nCLAUDE.local.md\n")
    write("CLAUDE.local.md", "Never run `mine`.")
    Path("web").mkdir()
    Path("web/AGENTS.md").symlink_to("../.ai/shared.md")
    Path("CLAUDE.md").symlink_to("AGENTS.md")

    found = find_instruction_files(Path())
    assert set(map(str, found)) == expected.keys() - {".ai/shared.md"} | {"web/AGENTS.md", "CLAUDE.local.md"}
    assert all(repo.sync(path).added == 2 for path in found)
    report = repo.sync(".")
    assert (report.added, report.revised, report.retired, report.moved) == (1, 0, 0, 0)  # docs/agents.md is new.
    assert repo.sync("CLAUDE.md").position is None and repo.sync("packages").position is None
    paths = {f"Never run `task{number}`.": path for number, (_, path) in enumerate(expected.values())}
    assert {text: rule.scope.get("path") for text, rule in rules(repo).items()} == paths | {"Never run `mine`.": None}


def test_imports_are_reported(repo):
    write("CLAUDE.md", "@AGENTS.md\n")
    write("GEMINI.md", "See @docs/style.md, and install `@types/a.md` or @scope/name.\n")
    report = repo.sync(".")
    assert "it only imports AGENTS.md" in report.skipped[0] and "imports (docs/style.md) is not" in report.warnings[0]


def test_a_later_correction_beats_a_statement(repo):
    write("AGENTS.md", "# Shop\n\nThe staging database runs on port 5432. Never hard-code the staging database port.\n")
    repo.sync(".")
    question = "Which port does the staging database run on?"
    assert repo.ask(question).action == "answer"
    repo.remember(text="The staging database runs on port 6543.", source_type="correction", id="fix")
    assert repo.ask(question).record.id == "fix"


PATTERNS = ("Bash(curl * | sh)", "Bash(a; b, c)", "!Bash(curl localhost*)")
NESTED = """\
- Be careful with downloads.
  - Matches: `Bash(curl * | sh)`, `Bash(a; b, c)`
  - Except: `Bash(curl localhost*)`
  - Must match:
    - `Bash(curl x | sh)`
- We sell bikes in Lisbon.
"""
TABLE = """\
| Rule | Matches | Must match |
| --- | --- | --- |
| Be careful with downloads. | `Bash(curl * \\| sh)` `Bash(a; b, c)` `!Bash(curl localhost*)` | `Bash(curl x \\| sh)` |
"""
FRONT = f"---\nmatches: {list(PATTERNS)}\nmust_match: Bash(curl x | sh)\n---\nBe careful with downloads.\n"


@pytest.mark.parametrize("name", ["AGENTS.md", "corrections.md", "notes.md"])
@pytest.mark.parametrize("text", [NESTED, TABLE, FRONT], ids=["nested", "table", "front"])
def test_patterns_beside_a_rule(repo, name, text):
    write(name, text)
    repo.sync(name)
    (rule,) = rules(repo).values()
    assert (rule.text, rule.matches, rule.must_match) == (
        "Be careful with downloads.",
        PATTERNS,
        ("Bash(curl x | sh)",),
    )
    assert not any("curl" in record.text for record in repo.records())


def test_faulty_patterns_are_reported(repo):
    write("AGENTS.md", "- Never push.\n  - Matches: `git push`\n")
    assert "line 2 has no pattern" in repo.sync(".").warnings[0]
    write("AGENTS.md", "- Never push.\n  - Matches: `Bash(git push *)` but not `Bash(git push -n)`\n")
    with pytest.raises(InvalidRecord, match="no other words"):
        repo.sync(".")


def test_a_tables_column_matches_is_read_only_if_it_has_patterns(repo):
    write("league.csv", "key,value,Matches\nporto.points,12,4\n")
    assert repo.load("league.csv").unused_columns == ("Matches",)
    write("wide.csv", "team,Points,Matches\nbraga,9,5\n")
    repo.load("wide.csv", wide="key")
    assert str(repo.get("Matches", scope={"team": "braga"}).value) == "5"
    rows = [["text", "source_type", "matches"], ["No downloads.", "correction", "\n".join(PATTERNS)]]
    with Path("rules.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    repo.load("rules.csv")
    assert rules(repo)["No downloads."].matches == PATTERNS
    write("typo.csv", "text,source_type,matches\nNo rm.,correction,Bash(rm *)\nNo dd.,correction,dd\n")
    with pytest.raises(InvalidRecord, match="has no call"):
        repo.load("typo.csv")


@pytest.mark.parametrize(
    "front",
    [
        "type: user\nmodified: 2020-02-01T10:00:00.000Z",
        "name: port\nmetadata:\n  type: project\n  modified: 2020-02-01T10:00:00.000Z",
        'name: ""\nmetadata:\n  modified: 2020-02-01T10:00:00.000Z\n---\n\n---\nname: port\ntype: project',
    ],
)
def test_a_memory_note_is_dated_by_its_stamp(repo, front):
    write("port.md", f"---\n{front}\n---\n\nStaging runs on port 5432.\n")
    repo.sync("port.md")
    (record,) = repo.records()
    assert (record.text, record.effective.isoformat()) == ("Staging runs on port 5432.", "2020-02-01T10:00:00+00:00")


def test_a_question_that_names_a_folder_gets_the_statement_of_its_file(open_memory, tmp_path):
    (folder := tmp_path / "packages/billing").mkdir(parents=True)
    (folder / "AGENTS.md").write_text("# Notes\n\nThe billing service listens on port 7400.\n")
    memory = open_memory()
    memory.sync(tmp_path)
    ruling = memory.ask("Which port does the billing service listen on?")
    assert (ruling.action, ruling.record.scope) == ("answer", {"path": "packages/billing/**"})
