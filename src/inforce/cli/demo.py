"""`demo`: a short story on a real memory in a temporary folder."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.cli.commands import Format, command
from inforce.cli.output import emit
from inforce.core.ruling import Ruling
from inforce.memory import Memory
from inforce.present.rulings import show_ruling

_MINUTES = "1 October: We launch at USD 5,000.\n7 October: We cut the launch price to USD 3,000.\n"
_POLICY = {
    "evidence_root": ".",
    "domains": {"money": {"keys": ["launch.*", "budget.*"], "approvers": ["finance-lead"]}},
}


@dataclass(frozen=True)
class _Scene:
    story: str
    command: str
    ruling: Ruling


@command("Set up")
def demo(output: Format) -> None:
    """See how it works, in a temporary folder."""
    with TemporaryDirectory(prefix="inforce-demo-") as folder:
        scenes = list(_scenes(Path(folder)))
    emit(scenes, output.json, lambda: Group(*_shown(scenes)))


def _scenes(folder: Path) -> Iterator[_Scene]:
    (folder / "minutes.md").write_text(_MINUTES, encoding="utf-8")
    day = 1

    def clock() -> datetime:
        return datetime(2026, 10, day, 9, tzinfo=UTC)

    with Memory.open(folder / ".inforce", actor="finance-lead", clock=clock, policy=_POLICY, models=False) as memory:

        def ask(story: str, question: str) -> _Scene:
            return _Scene(story, f'inforce ask "{question}"', memory.ask(question))

        def get(story: str, key: str) -> _Scene:
            return _Scene(story, f"inforce get {key}", memory.get(key))

        launch = {"ref": "minutes.md", "quote": "We launch at USD 5,000."}
        memory.decide("launch.price", 5000, unit="USD", id="launch", effective="2026-10-05", evidence=launch)
        day = 6
        memory.acting_as("agent:sales").propose(
            "launch.price", 3000, unit="USD", id="cut", reason="A rival is cheaper."
        )
        yield ask(
            "Finance approved USD 5,000. An agent then proposed USD 3,000: newer, but only pending.",
            "What is the launch price?",
        )

        day = 7
        cut = {"ref": "minutes.md", "quote": "We cut the launch price to USD 3,000."}
        memory.approve("cut", effective="2026-10-08", evidence=cut)
        day = 20
        yield get("Finance approves the cut, from 8 October. The old price becomes history.", "launch.price")
        yield ask("The past can still be asked about.", "What was the launch price on 6 October 2026?")

        rows = [
            {
                "id": "plan",
                "value": 40000,
                "effective": "2026-09-01",
                "evidence": {"ref": "plan", "quote": "EUR 40,000"},
            },
            {
                "id": "memo",
                "value": 55000,
                "effective": "2026-10-01",
                "evidence": {"ref": "memo", "quote": "EUR 55,000"},
            },
        ]
        memory.load(rows, key="budget.ads", unit="EUR", overlaps="keep")
        yield get("Two imported approvals overlap. It does not pick the newer one: it abstains.", "budget.ads")

        memory.acting_as("agent:writer").remember("landing.banner", "Half price!", source_type="preference", id="idea")
        memory.remember("landing.banner", text="Never advertise a discount.", source_type="correction", id="rule")
        yield get("An agent would like a discount banner. A person's correction blocks it.", "landing.banner")


def _shown(scenes: list[_Scene]) -> Iterator[RenderableType]:
    for number, scene in enumerate(scenes, 1):
        yield Text(f"{number}. {scene.story}", "bold")
        yield Text(f"$ {scene.command}", "dim")
        yield show_ruling(scene.ruling)
        yield Text()
    yield Text("Nothing was kept. `inforce init` starts a memory of your own, and `inforce --help` lists the commands.")
