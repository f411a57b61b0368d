"""The part of speed.py on `search`, `ask`, `check` and `recall`. Every question is new to its process."""

import math
import random
import shutil
import time
from collections import defaultdict

import numpy as np

from benchmarks.common.corpus import corpus
from benchmarks.timing import peers
from benchmarks.timing.stopwatch import Row, at_most, figure, in_a_new_process, timed
from inforce import Memory, Models
from inforce.core.names import subject_of
from inforce.models import runtime
from inforce.models.loader import LoadedModels
from inforce.text.passages import key_as_words

OVER_NOTES = {
    "own words": "`ask` in a note's words",
    "other words": "`ask` in other words",
    "near miss": "`ask` that nothing answers",
    "act": "`check` of a forbidden act",
    "allowed": "`check` of an allowed act",
}
PLAIN = {"search": "`search`", "keyed": "`ask` about a key"}
_RECALLED = {
    "keyed": "a question about a key",
    "own words": "a note, in its words",
    "other words": "a note, in other words",
}
_OF_LANGGRAPH = 40  # Questions. Each takes it long.


def measure(folder, most, plotted):
    """At `most` records and a tenth of that, and at a 50th and a 500th for growth. It fills `plotted`."""
    tools = LoadedModels(Models())
    tools.load()
    if not tools.can_judge:
        raise SystemExit(tools.load_error)
    at_a_tenth = yield from _beside_peers(folder, most // 10, tools, plotted)
    yield from _at_full_size(folder, most, tools, at_a_tenth)
    yield from _when_small(folder, max(200, most // 500), tools)


def against(work, times, name, other, most=None, beside=""):
    """A row with the ratio of two times at the 95th percentile, and its bar if it has one."""
    ratio = times.p95 / other.p95
    result = f"{times}; {ratio:.2f} times {name}"
    return Row(work, result, f"{most} times" if most else "", most and ratio <= most, f"{beside}{name}: {other}")


def _beside_peers(folder, size, tools, plotted):
    made, started = corpus(size), time.perf_counter()
    texts, vectors = embedded(made, tools)
    yield Row(f"embedding {size:,} records, once", f"{time.perf_counter() - started:.0f} s")
    own, _ = _results(folder, made, tools, vectors)
    embed = embedder(tools, vectors)
    mem0, langgraph = (opened(folder, made.rows, texts, embed) for opened in (peers.mem0, peers.langgraph))
    for (kind, work), most in zip(PLAIN.items(), (0.7, 1), strict=True):
        times, cases = own[kind][0], made.asked[kind]
        near, far = timed(_best_of(mem0), cases), timed(_best_of(langgraph), cases[:_OF_LANGGRAPH])
        plotted[work.replace("`", "")] = {"inforce": times, "Mem0 with FAISS": near, "LangGraph": far}
        yield against(f"{work}, {size:,} records", times, "Mem0", near, most)
        yield against("the same", times, "LangGraph", far, 1 / 20)
    for kind, work in OVER_NOTES.items():
        (times, profile), other = own[kind], timed(_best_of(mem0), made.asked[kind])
        plotted[work.replace("`", "")] = {"inforce": times, "Mem0 with FAISS": other}
        yield against(f"{work}, {size:,} records", times, "Mem0", other, 3, f"{profile}. ")
    for name, other in time_messages(lambda message: set(mem0(message)), messages_of(made)).items():
        yield against(f"`recall` of {name}, {size:,} records", own["recall"][name], "Mem0", other, 1.5)
    yield Row("one pair through the judge", own["judge"])
    return own


def _best_of(search):
    return lambda question: next(iter(search(question)), None)


def _at_full_size(folder, size, tools, at_a_tenth):
    made, smaller = corpus(size), f"that at {size // 10:,}"
    own, held = _results(folder, made, tools, _Blends(made, tools))
    for kind, work in (PLAIN | OVER_NOTES).items():
        most = 2 if kind in OVER_NOTES else None
        yield against(f"{work}, {size:,} records", own[kind][0], smaller, at_a_tenth[kind][0], most)
    for name, times in own["recall"].items():
        yield against(f"`recall` of {name}, {size:,} records", times, smaller, at_a_tenth["recall"][name], 2)
    yield Row("the most memory that one of these processes held", f"{held:.0f} MB", "600 MB", held < 600)
    yield Row("its first question, which loads models and vectors", f"{own['first']:.0f} s")


def _when_small(folder, few, tools):
    small, made = _results(folder, corpus(few), tools)[0], corpus(10 * few)
    texts, vectors = embedded(made, tools)
    large = _results(folder, made, tools, vectors)[0]
    mem0 = _best_of(peers.mem0(folder / "small", made.rows, texts, embedder(tools, vectors)))
    for kind, work in PLAIN.items():
        yield against(f"{work}, {10 * few:,} records", large[kind][0], "Mem0", timed(mem0, made.asked[kind]), 1)
    for kind, work in (PLAIN | OVER_NOTES).items():
        if work.startswith("`ask`"):
            yield at_most(f"{work}, {10 * few:,} against {few:,}", large[kind][0].p95 / small[kind][0].p95, 2)


def embedded(made, tools):
    """The records' texts, and the vector of each text."""
    texts = list(map(text_of, made.rows))
    return texts, dict(zip(texts, tools.vectors(texts), strict=True))


def text_of(row):
    """What inforce embeds of it. The peers are given the same."""
    return row.get("text") or key_as_words(subject_of(row["key"]))


def embedder(tools, known):
    return lambda texts: [tools.vectors([text])[0] if (vector := known.get(text)) is None else vector for text in texts]


class _Blends:
    """Real vectors for the subjects that are asked about. Each other record's is a blend of two in its wording.

    The blends have the mean and the spread of the real ones, so they crowd a question as those would.
    """

    def __init__(self, made, tools):
        self._patterns = dict(zip(map(text_of, made.rows), made.patterns, strict=True))
        texts = [text_of(made.rows[number]) for number in made.questioned]
        self._real, self._rng = dict(zip(texts, tools.vectors(texts), strict=True)), random.Random(4)
        self._alike = defaultdict(list)
        for text, vector in self._real.items():
            self._alike[self._patterns[text]].append(vector)
        self._means = {pattern: np.mean(vectors, axis=0) for pattern, vectors in self._alike.items()}

    def get(self, text):
        pattern = self._patterns.get(text)
        if text in self._real or len(self._alike[pattern]) < 2:
            return self._real.get(text)
        (first, second), mean = self._rng.sample(self._alike[pattern], 2), self._means[pattern]
        turn = self._rng.uniform(math.pi / 8, 3 * math.pi / 8)
        return mean + math.cos(turn) * (first - mean) + math.sin(turn) * (second - mean)


def fill(place, made, embed):
    with Memory.open(place, actor="owner", models=Models(embed=embed, judge=None)) as memory:
        memory.load(made.rows, source_type="current_state")
        memory.search("pallets")


def _results(folder, made, tools, vectors=None):
    fill(place := folder / "notes", made, embedder(tools, vectors or {}))
    results, held = in_a_new_process(ask_all, place, made.asked)
    recalled, held_for_recall = in_a_new_process(time_recall, place, messages_of(made))
    shutil.rmtree(place)
    return results | {"recall": recalled}, max(held, held_for_recall)


def messages_of(made):
    """For each kind of message, pairs of a message and the ids that it must bring."""
    cases = {name: [(question, {id}) for question, id in made.asked[kind]] for kind, name in _RECALLED.items()}
    three = zip(made.asked["search"], made.asked["keyed"][::-1], made.asked["own words"][::-1], strict=False)
    cases["three questions in one message"] = [
        (" ".join(f"{question.rstrip('?')}?" for question, _ in some), {id for _, id in some}) for some in three
    ]
    return cases


def time_messages(find, cases):
    """`find` gives the ids that a message brings."""
    return {
        name: timed(lambda case: case[1] <= find(case[0]), [(case, True) for case in some])
        for name, some in cases.items()
    }


def time_recall(place, cases):
    def find(message):
        recall = memory.recall(message)
        return set(recall.passages) if recall.to_prompt() else set()

    with Memory.open(place, actor="agent:bench", models=Models()) as memory:
        memory.recall("When is the summer party?")
        return time_messages(find, cases)


def ask_all(place, asked):
    spent = _watch_the_models()
    with Memory.open(place, actor="owner", models=Models()) as memory:
        started = time.perf_counter()
        memory.ask("When is the summer party?")
        results = {"first": time.perf_counter() - started}
        finders = defaultdict(lambda: lambda question: memory.ask(question).record)
        finders["search"] = lambda question: next(iter(memory.search(question)), None)
        finders["act"] = finders["allowed"] = lambda act: memory.check(act).record
        pairs = []
        for kind, cases in asked.items():
            spent.clear()
            times = timed(lambda question, find=finders[kind]: getattr(find(question), "id", None), cases)
            in_models = 1000 * sum(map(sum, spent.values())) / len(cases)
            pairs += (reads := spent["judge"])
            results[kind] = times, f"{figure(in_models)} ms in the models, {len(reads) / len(cases):.1f} pairs judged"
    return results | {"judge": f"{figure(1000 * np.median(pairs))} / {figure(1000 * np.quantile(pairs, 0.95))} ms"}


def _watch_the_models():
    """Collects the seconds of each run, with those of the judge apart: it alone is given its words' vectors."""
    spent, run = defaultdict(list), runtime._OnnxModel.run

    def watched(model, inputs):
        started = time.perf_counter()
        output = run(model, inputs)
        spent["judge" if "word_vectors" in inputs else "other"].append(time.perf_counter() - started)
        return output

    runtime._OnnxModel.run = watched
    return spent
