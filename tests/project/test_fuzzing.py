"""Whatever the verbs and the parsers are given, they end soon, raise only an `InforceError`, and damage no memory.

`FUZZ_EXAMPLES=1000 pytest tests/project/test_fuzzing.py` goes deeper.
"""

import csv
import io
import json
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing, contextmanager
from copy import deepcopy
from html import escape
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import pytest
from hypothesis import given, note, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from inforce import Memory
from inforce.cli import hook
from inforce.core.value import encode
from inforce.protocol.arguments import parse_arguments_into
from inforce.verbs import VERBS
from support.fuzzing import (
    CELLS,
    COMMANDS,
    DATA,
    DEEPER,
    FIELDS,
    MARKDOWN,
    PATTERNS,
    ROWS,
    SCOPE_NAMES,
    SCOPE_VALUES,
    SCOPES,
    SENTENCES,
    SETTINGS,
    STRUCTURE,
    YAML,
    attempt,
    briefly_fuzzed,
    fuzzed,
    lines_of,
    mangled,
    one_of,
    write,
)
from support.loopback_server import Served
from support.office_files import PICTURE, docx, paragraph, pdf, shown, word_table
from support.pages import Page
from support.records import EVIDENCE
from support.tampering import forge


@pytest.fixture
def memory(memory):
    memory.decide("refund.window", 14, unit="day", evidence=EVIDENCE, effective="2024-01-01")
    memory.decide("refund.window", 30, unit="day", evidence=EVIDENCE, scope={"market": "DE"})
    memory.remember(text="Never force-push to main, or delete `data/`.", source_type="correction")
    yield memory
    memory.admin.verify()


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


# For choices among what a memory or a file holds, which Hypothesis could not repeat.
DICE = st.randoms(use_true_random=True)
XML_VALUES = f"¦0¦-1¦99¦1e999¦NaN¦A0¦ZZZZ9¦XFD1048576¦s¦b¦d¦e¦<¦{'9' * 400}".split("¦")
LINES = STRUCTURE | MARKDOWN | mangled(STRUCTURE | MARKDOWN)
HTML = one_of(
    "<h1>¦</h1>¦<h7>¦<p>¦<ul><li>¦</ul>¦<ol start=-9999999999><li>¦<table><tr><th>¦<td colspan=99999 rowspan=x>¦<tr>"
    "¦</table>¦<pre>¦<del>¦<sup>¦<br>¦<dl><dt>¦<dd>¦<script>¦<![CDATA[¦&#xD800;¦&#0;¦<a href=#a>¦<div hidden>¦<title>"
)
RST = one_of(
    "Title\n=====¦Part\n----¦.. note::¦   inner¦.. |a| replace:: |a|¦|a|¦:Status: accepted¦.. [1] Note¦[1]_¦`a`_¦::"
    "¦.. list-table::\n\n   * - a¦+--+--+\n|a |b |\n+--+--+¦== ==\na  b\n== ==¦.. code:: x¦#. step¦.. contents::¦----"
)
WORD_BLOCKS = st.builds(
    paragraph, LINES.map(escape), st.sampled_from([None, "Title", "Heading1", "ListBullet"]), st.booleans()
)
PDF_LINES = st.just(PICTURE) | st.builds(
    shown,
    LINES.map(lambda line: re.sub(r"[^ -~]|[()\\]", "", line)),
    st.integers(-10, 800),
    st.sampled_from([72, 90, 320, -5]),
    st.sampled_from([10, 10, 18, 6, 0, -10, 9999]),
)


def as_bytes(text):
    return text.encode(errors="surrogatepass")


def as_xml(text):
    return re.sub("[\0-\x1f\ud800]", "", text)


def damage(data, dice):
    """A file as it is, or with a piece of it, or of one of its parts if it is an archive, replaced."""
    dice = Random(dice.randbytes(8) + data)  # Hypothesis often repeats a seed.
    if dice.random() < 0.4:
        return data
    if not data.startswith(b"PK") or dice.random() < 0.25:
        start = dice.randint(0, len(data))
        return data[:start] + dice.randbytes(dice.randint(0, 4)) + data[start + dice.choice([1, 4, len(data)]) :]
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(edited := io.BytesIO(), "w") as new:
        chosen = dice.choice([name for name in old.namelist() if not re.search("theme|docProps", name)])
        for name in old.namelist():
            pieces = re.split(r'((?<==")[^"]*|(?<=>)[^<]+)', old.read(name).decode())  # Each second one is a value.
            if name == chosen:
                pieces[dice.randrange(1, len(pieces), 2)] = dice.choice(XML_VALUES)
            new.writestr(name, "".join(pieces))
    return edited.getvalue()


DOCUMENTS = {
    "a.html": st.lists(HTML | mangled(HTML) | LINES, max_size=12).map("".join).map(as_bytes),
    "a.rst": lines_of(RST | mangled(RST) | st.just("") | LINES, 10).map(as_bytes),
    "a.txt": lines_of(LINES | st.just(""), 10).map(as_bytes),
    "a.docx": st.lists(
        WORD_BLOCKS | st.lists(CELLS.map(escape), max_size=3).map(lambda row: word_table(row, row[1:])), max_size=6
    ).map(lambda blocks: docx(*map(as_xml, blocks))),
    "a.pdf": st.lists(st.lists(PDF_LINES, max_size=8), min_size=1, max_size=3).map(lambda pages: pdf(*pages)),
}


@pytest.mark.parametrize("name", DOCUMENTS)
@settings(fuzzed, max_examples=DEEPER or 3)
@given(data=st.data(), dice=DICE)
def test_any_document_is_read_or_refused(memory, files, name, data, dice):
    files[name] = written = damage(whole := data.draw(DOCUMENTS[name]), dice)
    report = attempt(memory.sync, files, force=True)
    # Any error within a converter is reported as damage, which would hide one of our own.
    assert written != whole or "is damaged" not in str(report)


PROHIBITIONS = st.builds(
    str.format,
    mangled(
        one_of("- Never run `@`.¦Do not edit @ unless asked.¦NEVER @¦| Don't | @ |¦Use x, not `@`.¦- Ask before @")
    ).map(lambda form: form.replace("{", "{{").replace("}", "}}").replace("@", "{0}")),
    COMMANDS,
)


@briefly_fuzzed
@given(
    name=one_of("AGENTS.md¦src/CLAUDE.md¦.cursor/rules/a.mdc¦.claude/rules/a.md¦.github/instructions/a.md"),
    front=st.dictionaries(
        one_of("paths¦globs¦applyTo¦alwaysApply¦matches"), SCOPE_VALUES | YAML | PATTERNS, max_size=2
    ),
    body=lines_of(PROHIBITIONS | LINES | PATTERNS.map("  Matches: `{}`".format) | CELLS.map("Within: {}".format), 6),
    command=COMMANDS,
)
def test_any_instruction_file_is_read_or_refused(memory, files, name, front, body, command):
    shutil.rmtree(files)
    head = "".join(f"{field}: {cell}\n" for field, cell in front.items())
    files[name] = as_bytes(f"---\n{head}---\n{body}" if front else body)
    attempt(memory.sync, files, force=True)
    attempt(memory.rules)
    attempt(memory.check, f"$ {command}")


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows([as_xml(str(cell)) for cell in row] for row in rows)
    return text.getvalue().encode()


def as_workbook(rows, form):
    book = Workbook()
    for row in rows:
        book.active.append([as_xml(cell) if isinstance(cell, str) else cell for cell in row])
    book.active["B2"].number_format = as_xml(form)
    book.save(data := io.BytesIO())
    return data.getvalue()


AMOUNTS = st.integers(0, 99) | st.floats() | CELLS
COLUMNS = {
    "scope.seats": SCOPE_VALUES,
    "scope.market": SCOPE_VALUES,
    "within.region": st.just("") | SCOPE_VALUES,
    "effective": st.datetimes() | st.dates() | CELLS,
    "matches": st.just("") | PATTERNS,
    **dict.fromkeys(["change", "10-49", "Price (EUR)", "Total"], AMOUNTS),
}


@st.composite
def tables(draw):
    """A file's name and bytes, and the options that fit its columns."""
    wide = draw(st.sampled_from([None, None, "plan", "key"]))
    header = [draw(mangled(st.just("DE"))), "FR"] if wide else ["value"]
    header += draw(st.lists(st.sampled_from(list(COLUMNS)), max_size=2, unique=True))
    cells = st.tuples(*(COLUMNS.get(name, AMOUNTS) for name in header))
    rows = [[f"fee{n}", *row] for n, row in enumerate(draw(st.lists(cells, min_size=1, max_size=2)))]
    rows.insert(0, ["plan" if wide == "key" else "key", *header])
    layout = {"wide": wide, draw(one_of("ranges¦lists")): [name for name in header if name.startswith("scope.")]}
    name, data = ("a.xlsx", as_workbook(rows, draw(NUMBER_FORMATS))) if draw(st.booleans()) else ("a.csv", as_csv(rows))
    return name, damage(data, draw(DICE)), layout


NUMBER_FORMATS = mangled(one_of('General¦0.0%¦#,##0.00 [$€-407]¦"$"0.0,,"M"¦000¦d/m/yy¦[h]:mm¦0.0E+00¦# ?/?¦0;(0);-'))


@briefly_fuzzed
@given(table=tables())
def test_any_wide_table_or_workbook_is_read_or_refused(memory, files, table):
    name, files[name], layout = table
    attempt(memory.load, files.path / name, overlaps="keep", evidence=EVIDENCE, **layout)


@briefly_fuzzed
@given(scopes=st.lists(SCOPES, min_size=2, max_size=2), asked=SCOPES, group=SCOPE_VALUES, key=st.integers(0, 50))
def test_any_range_list_or_group_is_read_or_refused(memory, scopes, asked, group, key):
    for value, scope in enumerate(scopes):
        attempt(memory.decide, f"fee{key}", value, scope=scope, evidence=EVIDENCE)
    attempt(memory.decide, scope=asked, within={"region": group}, evidence=EVIDENCE)
    attempt(memory.get, f"fee{key}", scope=asked)
    attempt(memory.ask, f"What is the fee{key} for {group} seats in {asked}?")


@briefly_fuzzed
@given(patterns=st.lists(PATTERNS, min_size=1, max_size=2), call=PATTERNS | COMMANDS.map("$ {}".format))
def test_any_pattern_or_written_call_is_read_or_refused(memory, patterns, call):
    rule = attempt(memory.remember, text="Take care.", source_type="correction", matches=patterns)
    attempt(memory.check, call)
    if rule:
        attempt(memory.propose_patterns, rule.id, patterns[:1], [call])
        memory.retract(rule.id)


PATHS = mangled(one_of("data/a.csv¦.env¦vendor/x.c¦*.{js,ts}¦*** Begin Patch\n*** Delete File: data/a\n*** End Patch"))
TOOL_FIELDS = one_of("command¦cmd¦file_path¦path¦glob¦content¦edits¦old_string¦new_string¦sql¦url¦amount¦workdir")
EVENTS = st.fixed_dictionaries(
    {
        "hook_event_name": one_of("PreToolUse¦PreToolUse¦preToolUse¦beforeShellExecution¦beforeReadFile")
        | one_of("PreToolUse¦UserPromptSubmit¦SessionStart¦SubagentStart¦sessionStart"),
        "tool_name": mangled(
            one_of("Bash¦shell¦Read¦Write¦Edit¦Grep¦Delete¦apply_patch¦WebFetch¦mcp__db__pay¦MCP:pay")
        ),
        "tool_input": st.dictionaries(TOOL_FIELDS, COMMANDS | PATHS | DATA, max_size=3) | COMMANDS,
    },
    optional={
        **dict.fromkeys(["cwd", "file_path", "agent_type", "turn_id"], PATHS),
        "prompt": SENTENCES,
        "command": COMMANDS,
        "workspace_roots": st.lists(PATHS, max_size=2),
    },
)


@pytest.fixture
def guarded(memory, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    matches = ["Read(.env)", "Edit(vendor/**)", "SQL(drop *)", "WebFetch(domain:example.com)", "mcp__*__*(amount:>3)"]
    memory.remember(text="Take care.", source_type="correction", matches=matches)


@briefly_fuzzed
@given(event=EVENTS)
def test_any_hook_event_is_answered(guarded, location, monkeypatch, capsys, event):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(event).encode())))
    status, printed = attempt(hook.run, str(location)), capsys.readouterr()
    assert status == 0, printed.err  # A hook that fails lets the call through.
    assert isinstance(json.loads(printed.out or "{}"), dict)


@pytest.fixture
def varied(memory):
    """A memory that has most kinds of records and of events."""
    memory.decide("price", 5, id="a", unit="USD", scope={"seats": "10..49", "market": ["DE", "FR"]}, evidence=EVIDENCE)
    memory.decide(scope={"market": "DE"}, within={"region": "north"}, id="member", evidence=EVIDENCE)
    memory.propose("price", 6, id="b", evidence=EVIDENCE)
    memory.propose("fee", 7, id="part", change="spring", evidence=EVIDENCE)
    memory.remember(text="Do not deploy.", source_type="correction", id="rule", matches=["Bash(deploy *)"])
    memory.retire(memory.remember("seats", 3, id="note").id)
    memory.approve(memory.propose("seats", 4, evidence=EVIDENCE).id)
    memory.reject(memory.propose("seats", 5).id)
    memory.revert(memory.log()[-1].position)
    memory.erase(memory.remember(text="Dana is ill.").id)
    memory.admin.create_token("dana")
    memory.policy.apply({"log_rulings": True})
    memory.rename("refund.window", "refund.days")
    return memory


IDS, KEYS = one_of("a¦b¦member¦part¦rule¦note"), one_of("price¦fee¦seats¦refund.window¦refund.days")
MOMENTS = one_of("2025-06-01¦2026-01-01¦2027-01-01T10:00¦0001-01-01¦9999-12-31¦7d¦yesterday")
NUMBERS = st.integers(-1, 12) | st.integers()
# What each argument would be in a call that makes sense. No policy that is applied has a live check or a path.
ARGUMENTS = {
    name: strategy
    for names, strategy in {
        "id prefix": IDS,
        "ids supersedes derived_from": st.lists(IDS, max_size=2),
        "key to": KEYS | mangled(KEYS),
        "name change": mangled(st.just("spring")),
        "text question action draft query reason note": SENTENCES,
        "hits aliases": st.lists(SENTENCES, max_size=2),
        "scope within": SCOPES,
        "as_of known_at since until effective expires": MOMENTS | mangled(MOMENTS),
        "limit budget position version sample": NUMBERS,
        "matches must_match must_not_match": st.lists(PATTERNS, max_size=2),
        "evidence": st.just(EVIDENCE),
        "source_type outranks": one_of("decision¦correction¦current_state¦summary¦document"),
        "status": one_of("approved¦pending¦noted¦erased"),
        "actor": mangled(one_of("dana¦agent:a")),
        "data": ROWS,
        "policy": st.dictionaries(one_of("timezone¦profile¦private_scopes¦scope_precedence"), DATA, max_size=1),
    }.items()
    for name in names.split()
}


_TABLE = {
    "rows": [{"place": "a.csv:2", "fields": {"key": "fee", "value": "8", "effective": "2025-01-01"}, "words": "8"}]
}
_FILES = {"files": {"a.md": "LSBmZWU6IDg="}, "documents": {"a.html": {"text": "# Fees\n\nThey are due in May."}}}
# A call that makes sense on the `varied` memory, for each verb that needs an argument.
CALLS = {
    name: arguments
    for names, arguments in {
        "recall": {"text": "What is the price for 20 seats?"},
        "get timeline lookup/keys": {"key": "price"},
        "ask": {"question": "What is the price?"},
        "check": {"action": "$ deploy now"},
        "guard": {"draft": "The price is 6 USD."},
        "govern": {"question": "What is the price?", "hits": [{"id": "a", "text": "It is 6 USD."}, "It is 5 USD."]},
        "search": {"query": "price"},
        "changes": {"since": "2020-01-01"},
        "diff approve reject": {"id": "b"},
        "record may_replace revise confirm retire retract erase": {"id": "a"},
        "diff_change approve_change reject_change": {"name": "spring"},
        "propose decide remember": {"key": "price", "value": 9, "evidence": EVIDENCE, "scope": {"seats": "5..20"}},
        "revert": {"position": 7},
        "elevate": {
            "source_type": "summary",
            "outranks": "decision",
            "mode": "warn",
            "scope": {"market": "DE"},
            "until": "a",
            "reason": "A trial.",
        },
        "rename": {"key": "price", "to": "fare"},
        "propose_patterns": {"id": "rule", "matches": ["Bash(ship *)"], "must_match": ["Bash(ship it)"]},
        "load": {"data": [_TABLE["rows"][0]["fields"]], "evidence": EVIDENCE},
        "load/table": {"table": _TABLE, "defaults": {"evidence": EVIDENCE}},
        "sync": {"source": {"name": "notes", "typed": "notes", "is_folder": True, **_FILES}},
        "report": {"kind": "too_loose"},
        "approve/each": {"ids": ["b"]},
        "policy/apply policy/impact": {"policy": {"timezone": "Asia/Tokyo", "private_scopes": ["market"]}},
        "token/create": {"actor": "dana", "scope": {"customer": "a"}},
        "token/revoke": {"id": "dana"},
        "lookup/id": {"prefix": "mem"},
    }.items()
    for name in names.split()
}


def call(memory, verb, arguments):
    """As a server does, which accepts no path."""
    parse_arguments_into(parsed := {}, verb, json.dumps(arguments).encode())
    result = verb.call(memory._session, parsed)
    return encode(result), verb.has_prompt and result.to_prompt()


@pytest.fixture
def copy_of(tmp_path, clock):
    """Opens a copy of a memory's folder, which must pass `verify` afterwards."""

    @contextmanager
    def copying(folder):
        with Memory.open(shutil.copytree(folder, tmp_path / "copy"), actor="owner", clock=clock) as memory:
            try:
                yield memory
                memory.admin.verify()
            finally:
                shutil.rmtree(tmp_path / "copy")

    return copying


@settings(fuzzed, max_examples=DEEPER // 10 or 1)
@given(dice=DICE, data=st.data())
def test_every_verb_in_any_order_does_its_work_or_refuses(varied, location, copy_of, dice, data):
    """Most calls make sense but for one argument, or a part of one."""
    ruling = json.loads(encode(varied.get("price", scope={"market": "DE", "seats": 20})))
    with copy_of(location) as memory:
        for verb in dice.sample(VERBS, len(VERBS)):
            arguments = deepcopy(CALLS.get(verb.name, {}) | ({"ruling": ruling} if verb.name == "report" else {}))
            assert arguments.keys() >= {*verb.required}, f"CALLS lacks {verb.name}"
            places = dice.choice([[(arguments, name) for name in verb.parameter_types], list(places_in(arguments))])
            if places and dice.random() < 0.8:
                container, index = dice.choice(places)
                container[index] = data.draw(dice.choice([DATA, *[ARGUMENTS.get(index, DATA)] * 3]), verb.name)
            note(f"{verb.name} {arguments}")
            attempt(call, memory.acting_as(dice.choice(["owner"] * 4 + ["agent:a"])), verb, arguments)


def places_in(value):
    """Each container within a parsed line, with each of its indexes."""
    for index in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, index
        yield from places_in(value[index])


@pytest.fixture
def export(varied, tmp_path):
    varied.admin.export(path := tmp_path / "all.jsonl")
    return path.read_bytes()


@briefly_fuzzed
@given(odd=DATA | IDS | SCOPE_VALUES | NUMBERS | MOMENTS.map("{}T00:00:00Z".format), dice=DICE)
def test_any_export_is_imported_whole_or_not_at_all(export, copy_of, empty_tables, tmp_path, odd, dice):
    """Most edits get hashes that fit, as they would from another program that writes the format."""
    dice.seed(f"{dice.random()}{odd!a}")

    def edit(lines):
        events = [line["event"] for line in lines if "event" in line]
        container, index = dice.choice([place for place in places_in(dice.choice(events)) if place[1] != "content"])
        value = dice.choice([odd, dice.choice([holder[at] for holder, at in places_in(events) if at == index])])
        container[index] = json.loads(json.dumps(value).replace("\\ud800", ""))

    (path := tmp_path / "edited.jsonl").write_bytes(export)
    forge(path, edit)
    if dice.random() < 0.3:
        path.write_bytes(damage(path.read_bytes(), dice))
    with copy_of(empty_tables) as memory, TemporaryDirectory(dir=tmp_path) as out:
        if not attempt(memory.admin.import_, path):
            assert not memory.records()
            return
        for read in (memory.inbox, memory.brief, memory.rules, memory.records):
            attempt(read)
        attempt(memory.recall, "What is the price, the fee and the refund window for 20 seats in DE?")
        attempt(memory.changes, "2020-01-01")
        attempt(memory.admin.publish, out)


@briefly_fuzzed
@given(key=KEYS, value=CELLS, text=SENTENCES, scope=st.none() | SCOPES, dice=DICE)
def test_publishing_over_damaged_files_and_outlines_gives_what_a_first_publication_does(
    memory, tmp_path, key, value, text, scope, dice
):
    out, fresh, host = tmp_path / "out", tmp_path / "fresh", tmp_path / "AGENTS.md"
    memory.admin.publish(out, into=host)
    record = attempt(memory.decide, key, value, text=text, scope=scope, evidence=EVIDENCE)
    file = dice.choice([host, *sorted(out.iterdir())])
    file.write_bytes(damage(file.read_bytes(), dice))
    with closing(sqlite3.connect(tmp_path / "memory/ledger.db")) as database, database:
        name, body = dice.choice(database.execute("SELECT name, body FROM outline").fetchall())
        database.execute("UPDATE outline SET body = ? WHERE name = ?", (damage(body, dice), name))
    attempt(memory.admin.audit, out, host)
    if attempt(memory.admin.publish, out, into=host, take_over=True):
        memory.admin.publish(fresh)
        assert all(file.read_bytes() == (out / file.name).read_bytes() for file in fresh.iterdir())
        assert memory.admin.audit(out, host).discrepancies == ()
        shutil.rmtree(fresh)
    else:
        shutil.rmtree(out)
        host.unlink()
    if record:
        attempt(memory.retract, record.id)


ADDRESSES = one_of(
    "/upload¦/upload¦/edit?id=a&how=change¦/new?kind=value¦/new?kind=note¦/new?kind=rule¦/new?like=a¦/edit?id=a&how=correct¦/edit?id=rule&how=correct¦/"
    "¦/edit?id=a&how=end¦/proposal?id=b¦/change?name=spring¦/upload¦/ask?q=price¦/browse?q=price¦/changes¦/rules"
    "¦/timeline?key=price¦/record?id=member&done=3¦/conflict?id=a&id=b"
)
TYPED = (CELLS | MOMENTS | SCOPE_VALUES | PATTERNS | KEYS | IDS | SCOPE_NAMES).map(
    lambda text: text.replace("\ud800", "")
)
UPLOADS = tables().map(lambda table: table[:2]) | st.one_of(
    st.tuples(st.just(name), st.builds(damage, documents, DICE)) for name, documents in DOCUMENTS.items()
)


@pytest.fixture
def server(varied):
    with Served(varied) as served:
        yield served


@briefly_fuzzed
@given(
    address=ADDRESSES,
    query=st.dictionaries(one_of("id¦key¦q¦day¦done¦page¦place¦on¦since"), TYPED, max_size=1),
    texts=st.lists(TYPED, min_size=3, max_size=3),
    file=UPLOADS,
    dice=DICE,
)
def test_no_address_or_form_of_the_review_page_gives_a_server_error(server, address, query, texts, file, dice):
    page = Page.open(server, "owner", f"{address}{'&' if '?' in address else '?'}{urlencode(query)}")
    for _ in range(3):  # A form, its effect, and the offer to undo it.
        if page.status >= 500 or not (buttons := page.soup.select("main form button")):
            break
        form = page.form_of(button := dice.choice([buttons[0], dice.choice(buttons)]))
        fields = form.select("[name]:not([name=seal])")
        wanted = [field for field in fields if field.has_attr("required") and not field.get("value")]
        chosen = wanted + dice.sample(fields, min(len(fields), dice.choice([0, 0, 1, 3])))
        typed = {field["name"]: dice.choice(texts) for field in chosen if field.name != "button"}
        page = attempt(page.submit, button, {"file": file} if form.select("[type=file]") else None, typed)
    assert page.status < 500, page.text()
