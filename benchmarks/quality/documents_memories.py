"""Puts the same documents, changes, exceptions and proposals into inforce and into Mem0, in the same order."""

import csv
import os
import re
import shutil
from datetime import UTC, datetime, time

from benchmarks.timing import peers
from inforce import Memory, Models
from inforce.models.loader import LoadedModels

# Two or three passages of this size fit the default budget, and most rule texts stay whole.
PASSAGE_SIZE = 400

_HEADING = re.compile(r"(#+) +(.*)")
_FRONT_MATTER = re.compile(r"\A---\n.*?^title: ([^\n]*).*?^---\n", re.S | re.M)
_LINK = re.compile(r"\[([^]]*)\]\([^)]*\)")


class Folder:
    """The owner's folder of Markdown files, made from the policies and the rule texts."""

    def __init__(self, path, policies, rules, cases):
        self.path, self._cases = path, cases
        (path / "drafts").mkdir(parents=True)
        for policy in policies.glob("*.md"):
            shutil.copyfile(policy, path / policy.name)
        with rules.open(encoding="utf-8", newline="") as file:
            self._rules = {row: cells["text"] for row, cells in enumerate(csv.DictReader(file), 1)}
        self._write_rules()

    def edit(self, old, new, file=None, lines=(), rows=()):
        for row in rows:
            self._rules[row] = _replaced(self._rules[row], old, new)
        if rows:
            self._write_rules()
        if file:
            texts = (self.path / file).read_text("utf-8").split("\n")
            for line in lines:
                texts[line - 1] = _replaced(texts[line - 1], old, new)
            (self.path / file).write_text("\n".join(texts), "utf-8")

    def add_draft(self, title, text):
        (self.path / "drafts" / _file_name(title)).write_text(f"# {title}\n\n{text}\n", "utf-8")

    def _write_rules(self):
        others = dict(self._rules)
        for title, rows in self._cases["handbooks"].items():
            sections = [self._section(row, others.pop(row)) for row in rows]
            (self.path / _file_name(title)).write_text("\n\n".join([f"# {title}", *sections]) + "\n", "utf-8")
        for row, text in others.items():
            (self.path / f"rule-{row}.md").write_text(f"{text}\n", "utf-8")

    def _section(self, row, text):
        return f"## {text.lstrip('# ')}" if text.startswith("#") else f"## {self._cases['headings'][row]}\n\n{text}"


class InforceSide:
    """An owner and an agent, who use the memory with its default settings."""

    def __init__(self, path, day):
        self.day = day
        self._owner = Memory.open(path, actor="owner", clock=lambda: datetime.combine(self.day, time(12), UTC))
        self._agent = self._owner.acting_as("agent:assistant")

    def sync(self, folder):
        self._owner.sync(folder)

    def decide(self, entry):
        self._owner.decide(**self._fields(entry, "minutes"))

    def propose(self, entry):
        self._agent.propose(**self._fields(entry, "chat"))

    def context(self, question, budget):
        return self._agent.recall(question, budget=budget).to_prompt()

    def close(self):
        self._owner.close()

    def _fields(self, entry, source):
        content = {"key": entry["key"], "value": entry["new"]} if "key" in entry else {"text": entry["says"]}
        return content | {"scope": entry.get("scope", {}), "evidence": {"ref": source, "quote": entry["says"]}}


class Mem0Side:
    """A careful user, who stores each passage with its status, date and scope, and indexes an edited file anew."""

    def __init__(self, path):
        self.day = None
        self._path, self._documents, self._statements = path, {}, []
        self._texts = self._search = None

    def sync(self, folder):
        """A passage that did not change keeps its date, so that it does not seem to be later than a decision."""
        documents = {}
        for file in sorted(folder.rglob("*.md")):
            status = "Draft, not approved" if file.parent.name == "drafts" else "Policy"
            for passage in passages_of(file.read_text("utf-8")):
                documents[file, passage] = self._documents.get((file, passage), f"{status}, {self.day}: {passage}")
        self._documents = documents

    def decide(self, entry):
        scope = "".join(f", only for {name} {value}" for name, value in entry.get("scope", {}).items())
        self._statements.append(f"Approved decision, {self.day}{scope}: {entry['says']}")

    def propose(self, entry):
        self._statements.append(f"Proposal, not approved, {self.day}: {entry['says']}")

    def index(self):
        """Stores what the writes have left, with the embedder that inforce uses."""
        self._path.mkdir()
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(self._path))
        models = LoadedModels(Models())
        models.load(["embed"])
        self._texts = list(dict.fromkeys([*self._documents.values(), *self._statements]))
        rows = [{"id": str(number)} for number in range(len(self._texts))]
        self._search = peers.mem0(self._path, rows, self._texts, models.vectors)

    def context(self, question, budget):
        """The nearest passages, best first. One that does not fit leaves its room to those after it."""
        lines = []
        for id in self._search(question):
            line = f"- {self._texts[int(id)]}"
            if len("\n".join([*lines, line])) <= budget:
                lines.append(line)
        return "\n".join(lines)


def play(cases, folder, sides):
    """Takes each side through the year, up to the day of the questions."""

    def on(day):
        for side in sides:
            side.day = cases["days"][day]

    def sync():
        for side in sides:
            side.sync(folder.path)

    def record(verb, entries):
        for side in sides:
            for entry in entries:
                getattr(side, verb)(entry)

    on("synced")
    sync()
    on("edited")
    for entry in cases["changed"]:
        if "edit" in entry:
            folder.edit(entry["old"], entry["new"], **entry["edit"])
    sync()
    on("changed")
    record("decide", [entry for entry in cases["changed"] if "edit" not in entry])
    on("exceptions")
    record("decide", cases["exceptions"])
    on("pending")
    record("propose", [entry for entry in cases["pending"] if "draft" not in entry])
    for entry in cases["pending"]:
        if "draft" in entry:
            folder.add_draft(entry["draft"], entry["says"])
    sync()
    on("asked")


def passages_of(markdown):
    """Cuts each section between its lines, or else its sentences. Each passage starts with its headings."""
    text = _LINK.sub(r"\1", _FRONT_MATTER.sub(r"# \1\n", markdown))
    headings, sections = {}, [("", [])]
    for line in filter(None, map(str.strip, text.splitlines())):
        if heading := _HEADING.fullmatch(line):
            level = len(heading[1])
            headings = {above: title for above, title in headings.items() if above < level} | {level: heading[2]}
            sections.append((" > ".join(headings.values()) + ": ", []))
        else:
            sections[-1][1].extend([line] if len(line) <= PASSAGE_SIZE else re.split(r"(?<=[a-z)][.?!]) +", line))
    return [title + passage for title, parts in sections for passage in _packed(parts)]


def _packed(parts):
    passages = []
    for part in parts:
        if passages and len(passages[-1]) + len(part) < PASSAGE_SIZE:
            passages[-1] += f" {part}"
        else:
            passages.append(part)
    return passages


def _replaced(text, old, new):
    if old not in text:
        raise SystemExit(f"An edit does not find {old!r}. The documents are not those that the cases name.")
    return text.replace(old, new)


def _file_name(title):
    return f"{title.lower().replace(' ', '-')}.md"
