"""Public names, commands, flags, tools, routes and the JSON of a ruling stay as they were released."""

import pytest

from surface import SNAPSHOT, differences, from_text, surface

PROMISED = from_text(SNAPSHOT.read_text(encoding="utf-8"))


def test_the_surface_is_that_of_the_snapshot():
    broken, added = differences(PROMISED, surface())
    if broken:
        pytest.fail("\n  ".join(["This breaks what users were promised. Undo it, and leave the snapshot:", *broken]))
    if added:
        pytest.fail("\n  ".join(["This only adds. To make it public for good, run python tests/surface.py:", *added]))


ASK = "mcp tool ask, read-only"


@pytest.mark.parametrize(
    ("change", "breaks", "adds"),
    [
        ({ASK: [*PROMISED[ASK], "tone: string"]}, 0, 1),
        ({"mcp tool search": ["query: string, required"]}, 0, 1),
        ({ASK: [*PROMISED[ASK], "tone: string, required"]}, 1, 0),
        ({ASK: PROMISED[ASK][:-1]}, 1, 0),
        ({ASK: [*PROMISED[ASK][:-1], "risk: integer"]}, 1, 1),
        ({ASK: None}, 1, 0),
    ],
)
def test_an_addition_is_told_from_a_break(change, breaks, adds):
    changed = {heading: members for heading, members in (PROMISED | change).items() if members is not None}
    assert tuple(map(len, differences(PROMISED, changed))) == (breaks, adds)
