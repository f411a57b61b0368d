"""The part of speed.py on `search`, `ask` and `check`. Every question is new to its process, so no cache answers it."""

import math
import random
import shutil
import time
from collections import defaultdict

import numpy as np

from benchmarks.common.corpus import corpus
from benchmarks.timing import peers
from benchmarks.timing.stopwatch import Row, at_most, figure, in_a_new_process, timed, under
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
_PLAIN = {"search": "`search`", "keyed": "`ask` about a key"}
_OF_LANGGRAPH = 40  # Questions. Each takes it long.


def measure(folder, most, plotted):
    """At `most` records and a tenth of that, and at a 50th and a 500th for growth. It fills `plotted`."""
    tools = LoadedModels(Models())
    tools.load()
    if not tools.can_judge:
        raise SystemExit(tools.load_error)
    yield from _beside_peers(folder, most // 10, tools, plotted)
    yield from _at_full_size(folder, most, tools)
    few = max(200, most // 500)
    small, large = (_results(folder, corpus(size), tools)[0] for size in (few, 10 * few))
    for kind, work in (_PLAIN | OVER_NOTES).items():
        if work.startswith("`ask`"):
            yield at_most(f"{work}, {10 * few:,} against {few:,}", large[kind][0].p95 / small[kind][0].p95, 2)


def _beside_peers(folder, size, tools, plotted):
    made = corpus(size)
    texts, started = list(map(text_of, made.rows)), time.perf_counter()
    vectors = dict(zip(texts, tools.vectors(texts), strict=True))
    yield Row(f"embedding {size:,} records, once", f"{time.perf_counter() - started:.0f} s")
    own, _ = _results(folder, made, tools, vectors)
    embed = embedder(tools, vectors)
    mem0, langgraph = (_best_of(opened(folder, made.rows, texts, embed)) for opened in (peers.mem0, peers.langgraph))
    for kind, work in _PLAIN.items():
        times, cases = own[kind][0], made.asked[kind]
        theirs = {"Mem0 with FAISS": timed(mem0, cases), "LangGraph": timed(langgraph, cases[:_OF_LANGGRAPH])}
        plotted[work.replace("`", "")] = {"inforce": times, **theirs}
        yield under(f"{work}, {size:,} records", times, 15)
        for (name, other), most in zip(theirs.items(), (1, 1 / 20), strict=True):
            ratio = times.p95 / other.p95
            yield Row(f"the same, against {name}", f"{ratio:.3f} times", f"{most}", ratio <= most, f"{name}: {other}")
    for kind, work in OVER_NOTES.items():
        times, other = own[kind][0], timed(mem0, made.asked[kind])
        plotted[work.replace("`", "")] = {"inforce": times, "Mem0 with FAISS": other}
        yield under(f"{work}, {size:,} records", times, 50, f"{own[kind][1]}. Mem0: {other}")
    yield Row("one pair through the judge", own["judge"])


def _best_of(search):
    return lambda question: next(iter(search(question)), None)


def _at_full_size(folder, size, tools):
    made = corpus(size)
    own, held = _results(folder, made, tools, _Blends(made, tools))
    for kind, work in (_PLAIN | OVER_NOTES).items():
        times, profile = own[kind]
        work = f"{work}, {size:,} records"
        yield under(work, times, 80, profile) if kind in OVER_NOTES else Row(work, times)
    yield Row("the most memory that this process held", f"{held:.0f} MB", "800 MB", held < 800)
    yield Row("its first question, which loads models and vectors", f"{own['first']:.0f} s")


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


def _results(folder, made, tools, vectors=None):
    models = Models(embed=embedder(tools, vectors), judge=None) if vectors else Models()
    with Memory.open(place := folder / "notes", actor="owner", models=models) as memory:
        memory.load(made.rows, source_type="current_state")
        memory.search("pallets")
    results = in_a_new_process(_ask_all, place, made.asked)
    shutil.rmtree(place)
    return results


def _ask_all(place, asked):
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
            started = time.perf_counter()
            times = timed(lambda question, find=finders[kind]: getattr(find(question), "id", None), cases)
            share = sum(map(sum, spent.values())) / (time.perf_counter() - started)
            pairs += (reads := spent["judge"])
            results[kind] = times, f"{share:.0%} in the models, {len(reads) / len(cases):.1f} pairs judged"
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
