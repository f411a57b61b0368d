"""Tests the search of lanes too long to hold in memory, and the repair of damaged vectors."""

import re
from zlib import crc32

import numpy as np
import pytest

from inforce import Models
from inforce.service import vector_index
from support.records import ids
from support.tampering import execute

WIDTH = 100  # Not a whole number of the sketch's words.


class Meanings:
    """An embedder for which `alpha7` means the same as `omega7`, so that words alone cannot find a note."""

    def __init__(self, salt=0):
        self.salt, self.seen = salt, []

    def __call__(self, texts):
        self.seen += texts
        return [sum(map(self._vector, re.findall(r"\w+", text.lower().replace("omega", "alpha")))) for text in texts]

    def _vector(self, word):
        return 0.5 + np.random.default_rng([self.salt, crc32(word.encode())]).normal(size=WIDTH)


@pytest.fixture
def opened(open_memory, monkeypatch):
    monkeypatch.setattr(vector_index, "_MAX_EXACT", 40)
    monkeypatch.setattr(vector_index, "_BLOCK_SIZE", 128)
    monkeypatch.setattr(vector_index, "_MIN_RESCORED", 10)
    return lambda embed: open_memory(models=Models(embed=embed, judge=None))


def notes(count, **fields):
    return [{"id": f"n{at}", "text": f"alpha{at}", "source_type": "current_state", **fields} for at in range(count)]


def found(memory, *numbers):
    return [ids(memory.search(f"omega{number}", limit=1)) for number in numbers]


def test_a_long_lane_is_searched_by_meaning_from_end_to_end(opened):
    memory = opened(Meanings())
    for count in (30, 41, 600):
        memory.load(notes(count))
        wanted = [*range(0, count, 23), count - 1]
        assert found(memory, *wanted) == [[f"n{number}"] for number in wanted]


def test_a_record_that_another_process_erased_is_not_found(opened):
    memory = opened(Meanings())
    memory.load(notes(100))
    assert found(memory, 77) == [["n77"]]
    opened(Meanings()).erase("n77")
    assert found(memory, 77, 78)[1:] == [["n78"]] and found(memory, 77) != [["n77"]]


def test_the_vectors_of_another_embedder_are_not_taken_for_ones_own(opened):
    first, second = opened(Meanings()), opened(Meanings(salt=1))
    first.load(notes(100))
    assert [found(memory, 77) for memory in (first, second, first)] == [[["n77"]]] * 3


DAMAGE = [
    "UPDATE vector SET bytes = zeroblob(length(bytes)) WHERE number > 0",
    "UPDATE vector SET bytes = randomblob(length(bytes))",
    "UPDATE vector SET bytes = substr(bytes, 1, 9) WHERE number > 0",
    "UPDATE vector SET bytes = 'text' WHERE number > 0",
    "UPDATE vector SET bytes = (SELECT bytes FROM vector WHERE number = 1) WHERE number > 1",
    "DELETE FROM vector WHERE number > 5",
]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("count", [30, 100])
def test_damaged_vectors_are_made_anew(opened, tmp_path, damage, count):
    running = opened(Meanings())
    running.load(notes(count))
    assert found(running, 27) == [["n27"]]
    execute(tmp_path, damage)
    mending, later = Meanings(), Meanings()
    assert [found(memory, 28) for memory in (running, opened(mending), opened(later))] == [[["n28"]]] * 3
    assert ("alpha28" in mending.seen, "alpha28" in later.seen) == (True, False)
