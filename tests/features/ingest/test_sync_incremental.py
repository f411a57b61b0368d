"""After an edit, `sync` reads only the affected files and ends where a full sync would."""

import random

import pytest

from inforce import InforceError, Memory
from inforce.core.progress import report_progress_to
from support.records import EVIDENCE, standing

LOGS = "decisions.md team/decisions.md current_state.md corrections.md handbook.md rules.md summary.md".split()
BULLETS = [
    *(f"- price.{plan}: {amount} USD" for plan in "ab" for amount in (5, "1,200", "2,5")),
    *(f"- Notice period: {days} days" for days in (14, 30)),
    *(f"- We deploy the {app} on {day} after review." for app in ("shop", "api") for day in ("Monday", "Friday")),
    "- 03/04/2025 - The office opens at nine.",
    "- 25/04/2025 - The office closes at six.",
    "- Never force a push.",
]
STATUSES = ["Accepted", "Accepted", "Proposed", "Superseded by ADR-{}", "Accepted. Supersedes [it](000{}-choice.md)"]
POLICIES = [{}, {"profile": "business"}, {"files": {"handbook.md": "summary", "rules.md": "summary"}}]


def edit(files, rng):
    present = sorted(str(path.relative_to(files.path)) for path in files.path.rglob("*.md"))
    text = {name: (files.path / name).read_text() for name in present}
    kind = rng.choice(["log", "log", "move", "record", "record", "note", "index", "rename", "remove"])
    if kind == "log":
        files[rng.choice(LOGS)] = "\n".join([f"# {rng.choice(['Ohio', 'Texas'])}\n", *rng.sample(BULLETS, 3)])
    elif kind == "move" and len(logs := [name for name in LOGS if name in text]) > 1:
        source, target = rng.sample(logs, 2)
        files[source], _, last = text[source].rpartition("\n")
        files[target] = f"{text[target]}\n{last}"
    elif kind == "record":
        status, name = rng.choice(STATUSES).format(rng.randint(1, 3)), f"000{rng.randint(1, 3)}-choice.md"
        body = f"# Choice\n\nStatus: {status}\n\n## Decision\n\nWe use tool {rng.randint(1, 3)}."
        files[f"{rng.choice(['adr', 'adr', 'web/adr'])}/{name}"] = body
    elif kind == "note":
        own, other = rng.sample(["x", "y", "z"], 2)
        link = rng.choice(["", "", f"supersedes: {other}", f"supersedes: {other}.md", f"derived_from: {other}"])
        body = rng.choice(["Short.", "## One\n\nFirst words.\n\n## Two\n\nOther words."])
        files[f"{own}.md"] = f"---\nid: {own}\n{link}\n---\n{body} {rng.randint(1, 2)}"
    elif kind == "index":
        files["index.md"] = f"- rules.md: {rng.choice(['decision', 'current_state'])}"
    elif present:
        files[name := rng.choice(present)] = None
        if kind == "rename":
            files[f"moved/{name.rpartition('/')[2]}"] = text[name]


def outcome(act, memory):
    try:
        return act(memory)
    except InforceError as error:
        return type(error), sorted(str(error).splitlines())


def by_hand(rng, memory):
    """Something that a person does between two syncs."""
    records = sorted(memory.records(), key=lambda record: record.id)
    id, position = rng.choice(records).id if records else "", memory.log(limit=1)[0].position
    policy, amount = rng.choice(POLICIES), rng.randint(1, 9)
    return rng.choice(
        [
            lambda memory: memory.approve(id).id,
            lambda memory: memory.retire(id).id,
            lambda memory: memory.retract(id, "Wrong.").id,
            lambda memory: memory.revert(position) and None,
            lambda memory: memory.policy.apply(policy).version,
            lambda memory: memory.decide("price.a", amount, id=f"own{position}", evidence=EVIDENCE).id,
        ]
    )


@pytest.mark.parametrize("seed", [0, 5, 7, 30])
def test_it_ends_where_a_full_sync_does(files, tmp_path, clock, same_ids, seed):
    rng, actor = random.Random(seed), ["ann", "ann", "agent:a"][seed % 3]
    with (
        Memory.open(tmp_path / "one", actor="ann", clock=clock) as quick,
        Memory.open(tmp_path / "two", actor="ann", clock=clock) as full,
    ):
        for step in range(24):
            clock.set(f"2026-02-{step + 1:02}")
            before = {path: path.read_bytes() for path in files.path.rglob("*.md")}
            for _ in range(rng.randint(1, 2) if step else 10):
                edit(files, rng)
            if rng.random() < 0.3:
                act = by_hand(rng, quick)
                assert outcome(act, quick) == outcome(act, full)
            full.admin.rebuild()  # It forgets what the last sync read.
            reports = [outcome(lambda opened: opened.acting_as(actor).sync(files), memory) for memory in (quick, full)]
            assert reports[0] == reports[1], step
            assert {record.id: record for record in quick.records()} == {
                record.id: record for record in full.records()
            }, step
            if isinstance(reports[0], tuple):  # The edit was faulty, so it is taken back.
                for path in {*files.path.rglob("*.md"), *before}:
                    files[path] = before.get(path)


def files_read(memory, files):
    read = set()

    def tracker(items, doing, total):
        read.update(map(str, items) if doing == "Reading files" else ())
        return items

    with report_progress_to(tracker):
        memory.sync(files)
    return read


@pytest.mark.on_both_stores
def test_an_edit_has_its_file_read_and_those_that_it_names(open_memory, files):
    for number in range(1, 5):
        files[f"adr/000{number}-x.md"] = f"Status: Accepted\n\n## Decision\n\nWe use tool {number}."
    files["decisions.md"], files["proposals.md"] = "- price: 5 USD", "- seats: 9"
    open_memory().sync(files)
    memory = open_memory()  # Nothing that it needs is kept in the process.
    assert files_read(memory, files) == set()
    files["decisions.md"] = "- price: 6 USD"
    assert files_read(memory, files) == {"decisions.md"}
    memory.approve(memory.get("seats").pending[0].id)
    files["adr/0004-x.md"] = "Status: Accepted. Supersedes ADR-2\n\n## Decision\n\nWe use tool 4."
    assert files_read(memory, files) == {"adr/0002-x.md", "adr/0004-x.md", "proposals.md"}
    assert not any("tool 2" in said for said in standing(memory))


def test_losses_are_counted_against_the_whole_folder(memory, files):
    for number in range(30):
        files[f"decisions-{number}.md"] = f"- limit.n{number}: 5"
    memory.sync(files)
    for number in range(12):
        files[f"decisions-{number}.md"] = None
    assert memory.sync(files).retired == 12
