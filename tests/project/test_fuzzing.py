"""Whatever the parsers are given, they raise no error but an `InforceError`.

The runs are seeded and short. `FUZZ_EXAMPLES=5000 pytest tests/project/test_fuzzing.py` goes deeper,
and differs each time.
"""

import csv
import json
import os
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inforce import InforceError
from support.paths import ROOT
from support.records import EVIDENCE

DEEPER = int(os.environ.get("FUZZ_EXAMPLES", "0"))
fuzzed = settings(max_examples=DEEPER or 20, derandomize=not DEEPER)
CASES = ROOT / "benchmarks/cases"


def found_in(files, pattern):
    return sorted({match for file in CASES.glob(files) for match in re.findall(pattern, file.read_text("utf-8"))})


def one_of(words):
    return st.sampled_from(words.split("¦"))


# Letters that pass for ASCII ones when case is ignored, digits that are not ASCII, and what only some take for a space.
LOOKALIKES = {"s": "ſ", "i": "ıİ", "k": "K", "1": "١²①", "0": "٠", " ": "\xa0\x1f\u2028\x85\t\n\r", "e": "\u0301"}
ODDITIES = one_of(
    "¦ ¦\n¦\n\n¦?¦.¦, ¦: ¦; ¦ or ¦ not ¦*¦**¦_¦`¦```¦~~¦|¦#¦- ¦> ¦(¦)¦[¦]¦{¦}¦<!--¦-->¦\\¦/¦'¦\"¦$¦%¦=¦\0¦\ud800"
    "¦\ufeff¦ﷺ¦価格¦0¦-1¦1e999¦1e-9999¦NaN¦1,234¦1.2.3¦v1¦99:99¦12 pm¦0000-00-00¦9999-12-31¦0001-01-01T00:00+23:59"
    f"¦31 February¦1 sep¦last May¦in 999 years¦six million¦half past six¦USD¦ days¦{'9' * 400}¦{'9' * 5000}¦literal7x"
)


@st.composite
def mangled(draw, samples):
    """Something well formed, with parts of it cut, swapped, or spliced with another."""
    text = draw(samples)
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 0, 1, 5, len(text)]))
        text = text[:start] + draw(ODDITIES | samples) + text[end:]
    if usual := draw(st.sampled_from(["", "", "", *LOOKALIKES])):
        text = text.replace(usual, draw(st.sampled_from(LOOKALIKES[usual])))
    return text


def lines_of(line, most):
    return st.lists(line, min_size=1, max_size=most).map("\n".join)


SENTENCES = mangled(st.sampled_from(found_in("tuning/*.yaml", r'"([^"\n]{12,200})"')))
COMMANDS = mangled(st.sampled_from(found_in("hook/tuning.yaml", r'(?m)^ +- "(.{5,200})"$')))
MARKDOWN = st.sampled_from(found_in("folders/tuning/*/*.md", r"(?m)^.{1,100}$"))
STRUCTURE = one_of(
    "¦---¦===¦# A¦## Status¦## Decision¦### Context¦Status: superseded by 0001¦Supersedes: A¦Date: 3 May 2025"
    "¦**Why:** x¦- price: 5 USD¦  - inner¦1. step¦|Decision|Status|¦|-|-|¦|a|accepted|¦[2025-01-01 10:00:00] - A"
    "¦Never:¦- Never x.¦<!-- inforce:end -->¦    code¦> quoted¦Authority: decisions.md > notes/ > a.md"
)
CELLS = mangled(
    one_of(
        "5¦USD 5,000¦1.234,5 €¦(30.50)¦2 h¦5k¦12%¦day¦3 May 2025 10:00 CET¦03/04/25¦2025-W01-1¦2025-01-01T10:00+01:00"
        '¦2026¦market=DE¦approved¦decision¦true¦0.5¦warn¦a;b¦#N/A¦="007"¦3 Mai 2025 9pm Europe/Berlin¦15m¦Europe/Berlin'
    )
)
FIELDS = one_of(
    "id¦key¦value¦unit¦text¦scope¦scope.market¦effective¦expires¦through¦status¦source_type¦confidence¦temporary"
    "¦aliases¦supersedes¦evidence¦evidence.ref¦handling¦state¦priority¦kind¦type¦title¦date¦description¦metadata"
)
DATA = st.recursive(
    CELLS | st.none() | st.booleans() | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=2),
    max_leaves=3,
)
YAML = one_of(
    "&a [*a]¦*b¦!!int x¦!!int ''¦!!float x¦!!float [[1]]¦!!binary aGk=¦!!set {a}¦!!timestamp 2025-13-01¦{[a]: b}"
    "¦{<<: 1}¦? a¦|¦!!float sNaN¦!!pairs [a: b]¦!!timestamp 2025-01-01¦{!!float sNaN: 1}¦{1: 2}"
)
ROWS = st.lists(st.dictionaries(FIELDS, DATA, max_size=3).map({"key": "price", "value": 5}.__or__), max_size=3)
SETTINGS = one_of(
    "profile¦order¦timezone¦admins¦max_elevation¦evidence_root¦scope_precedence¦files.a¦release.publish¦scopes.market.DE"
    "¦source_types.memo.stale_after¦domains.a.keys¦domains.a.quorum¦readers.a.keys¦checks.a.http¦checks.a.timeout"
    "¦checks.a.command¦review_trigger.repeated_failures¦release.x¦scopes.a"
)


@pytest.fixture
def memory(memory):
    memory.decide("refund.window", 14, unit="day", evidence=EVIDENCE, effective="2024-01-01")
    memory.decide("refund.window", 30, unit="day", evidence=EVIDENCE, scope={"market": "DE"})
    memory.remember(text="Never force-push to main, or delete `data/`.", source_type="correction")
    return memory


def attempt(verb, *arguments, **options):
    with suppress(InforceError):
        verb(*arguments, **options)


def write(path, text):
    path.write_bytes(text.encode(errors="surrogatepass"))
    return path


@fuzzed
@given(said=lines_of(SENTENCES, 2), stored=SENTENCES, kind=one_of("current_state¦correction¦unresolved¦decision"))
def test_any_question_action_or_draft_is_read_or_refused_beside_a_similar_record(memory, said, stored, kind):
    attempt(memory.remember, text=f"{stored} {said[:30]}", source_type=kind)
    for verb in (memory.ask, memory.check, memory.guard, memory.search):
        attempt(verb, said)


@fuzzed
@given(command=COMMANDS, rule=COMMANDS)
def test_any_command_line_is_read_or_refused(memory, command, rule):
    attempt(memory.remember, text=f"Never run `{rule}`.", source_type="correction")
    attempt(memory.check, f"$ {command}")


@fuzzed
@given(value=DATA, unit=st.none() | CELLS, when=st.none() | CELLS)
def test_any_value_unit_or_date_is_read_or_refused(memory, value, unit, when):
    attempt(memory.remember, "refund.fee", value, unit=unit, effective=when)
    attempt(memory.get, "refund.fee", as_of=when)
    attempt(memory.guard, f"The refund fee is {value} {unit}.")
    attempt(memory.ask, f"What was the refund fee on {when}?")


@fuzzed
@given(
    name=one_of("decisions.md¦corrections.md¦0001-a.md¦index.md¦open-questions.md¦feedback_a.md"),
    front=st.dictionaries(FIELDS, CELLS | YAML | DATA.map(json.dumps), max_size=3),
    body=lines_of(STRUCTURE | MARKDOWN | mangled(STRUCTURE | MARKDOWN), 10),
)
def test_any_markdown_is_read_or_refused(memory, tmp_path, name, front, body):
    settings = "".join(f"{field}: {cell}\n" for field, cell in front.items())
    attempt(memory.sync, write(tmp_path / name, f"---\n{settings}---\n{body}" if front else body), dry_run=True)


@fuzzed
@given(header=st.lists(FIELDS | mangled(FIELDS), max_size=3), rows=st.lists(st.lists(CELLS, max_size=5), max_size=3))
def test_any_cell_or_header_is_read_or_refused(memory, tmp_path, header, rows):
    with (tmp_path / "a.csv").open("w", encoding="utf-8", errors="surrogatepass", newline="") as file:
        csv.writer(file).writerows([["key", "value", *header], *rows])
    attempt(memory.load, tmp_path / "a.csv", dry_run=True)


@fuzzed
@given(rows=ROWS, field=FIELDS, cell=YAML | CELLS)
def test_any_row_with_named_fields_is_read_or_refused(memory, tmp_path, rows, field, cell):
    attempt(memory.load, rows, dry_run=True)
    attempt(memory.load, write(tmp_path / "a.json", json.dumps(rows)), dry_run=True)
    attempt(memory.load, write(tmp_path / "a.yaml", f"- key: a\n  text: b\n  {field}: {cell}"), dry_run=True)


@fuzzed
@given(lines=lines_of(st.tuples(SETTINGS | mangled(SETTINGS), DATA.map(json.dumps)).map(" = ".join), 2))
def test_any_policy_file_is_read_or_refused(memory, tmp_path, lines):
    attempt(memory.policy.impact, write(tmp_path / "policy.toml", lines))
