"""The commands for a new user: `init`, and `demo`, a short story on a real memory in a temporary folder."""

import os
import shlex
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Group, RenderableType
from rich.text import Text

from inforce.cli.app import CommonOptions, OutputOptions, command, file_option, flag, location_of, path_argument
from inforce.cli.backend import memory_exists, open_backend
from inforce.cli.output import emit, print_message
from inforce.cli.policy import policy_file_of
from inforce.cli.render.common import plain_text
from inforce.cli.render.rulings import show_ruling
from inforce.cli.server import OpensBrowser, ReviewPort, serve_review_page
from inforce.core.errors import InvalidArgument, PolicyError
from inforce.core.ruling import Ruling
from inforce.memory import Memory
from inforce.service import locations
from inforce.service.locations import is_folder, without_secrets
from inforce.service.session import Session, open_session
from inforce.validation.policy import as_toml, read_policy

# For each source type: the file name, its purpose and an example. Pending decisions have no source type, so "".
_STARTER_FILES = {
    "correction": (
        "corrections.md",
        "How to do something, or what not to do. A sentence with `never` or `do not` blocks that act.",
        "Never promise a delivery date.",
    ),
    "current_state": (
        "current_state.md",
        "What is so today. An entry goes stale 30 days after its date.",
        "release.version: 2.4 (as of 2026-10-05)",
    ),
    "decision": (
        "decisions.md",
        "What has been decided. Edit an entry to change it, and delete it to retire it.",
        "launch.price: USD 5,000\n  Why: It covers the cost of support.",
    ),
    "": ("pending.md", "What is proposed. Move an entry to decisions.md to approve it.", "launch.price: USD 3,000"),
    "unresolved": (
        "unresolved.md",
        "Open questions. What they leave open must be verified before an agent says it.",
        "Do we ship to Norway?",
    ),
    "preference": ("preferences.md", "Tastes, which give way to all of the above.", "Keep answers short."),
    "archive": ("archive/history.md", "What no longer holds. It answers only for the past.", "We sold by phone."),
}

_DEMO_MINUTES = "1 October: We launch at USD 5,000.\n7 October: We cut the launch price to USD 3,000.\n"
_DEMO_POLICY = {
    "evidence_root": ".",
    "domains": {"money": {"keys": ["launch.*", "budget.*"], "approvers": ["finance-lead"]}},
}


def write_starter_files(folder: Path, order: Sequence[str]) -> list[Path]:
    """Write a starter folder of Markdown files, and return the paths of those that did not exist yet.

    Their guidance is in comments, which `sync` does not read as entries.
    """
    ranked = [_STARTER_FILES[name][0] for name in order if name in _STARTER_FILES]
    listing = "".join(f"{place}. `{name.partition('history')[0]}`\n" for place, name in enumerate(ranked, 1))
    texts = {"index.md": f"# Memory\n\n## Order of authority\n\nWhere files disagree, the higher wins.\n\n{listing}"}
    for name, purpose, example in _STARTER_FILES.values():
        title = Path(name).stem.replace("_", " ").capitalize()
        texts[name] = (
            f"# {title}\n\n<!--\n{purpose}\nOne bullet or one section for each entry, such as:\n\n- {example}\n-->\n\n"
        )
    written = []
    try:
        (folder / "archive").mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            with suppress(FileExistsError), (folder / name).open("x", encoding="utf-8") as new:
                new.write(text)
                written.append(folder / name)
    except OSError as error:
        raise InvalidArgument(f"The memory is ready, but {folder} cannot be laid out: {error.strerror}.") from None
    return written


@command()
def init(
    common: CommonOptions,
    profile: Annotated[
        str | None, typer.Option(metavar="NAME", help="solo (the default), coding, research, incident or business.")
    ] = None,
    policy: Annotated[Path | None, file_option("Start from this file.")] = None,
    files: Annotated[bool, flag("--files", help="Also lay out Markdown files to sync.")] = False,
    folder: Annotated[Path | None, path_argument("[FOLDER]", "Where --files go. Default: memory.")] = None,
) -> None:
    """Create a memory, with a policy file to edit."""
    if folder and not files:
        raise typer.BadParameter("FOLDER goes with --files; the memory's own folder is --memory")
    if profile and policy:
        raise typer.BadParameter("give --profile or --policy, not both")
    unnamed = common.memory is None and not os.environ.get("INFORCE_MEMORY")
    if unnamed and location_of(common) != locations.OWN_FOLDER and not locations.main_worktree(Path.cwd()):
        # Like `git init`, create a memory in this folder even if a parent folder has one.
        common = replace(common, memory=locations.OWN_FOLDER)
    source = policy or ({"profile": profile} if profile else None)
    seed, existed, file = read_policy(source) if source else None, memory_exists(common), policy_file_of(common)
    with open_backend(common, create=True, policy=seed) as backend:
        version = backend.memory.policy.current()
    try:
        with suppress(FileExistsError), file.open("x", encoding="utf-8") as new:
            new.write(as_toml(version))
    except OSError as error:
        raise PolicyError(f"The memory is ready, but {file} cannot be written: {error.strerror}.") from None
    location = without_secrets(location_of(common))
    message = f"{'There is already' if existed else 'Created'} a memory at {location}."
    place = str(file.parent) if is_folder(location) else location
    result = {"memory": place, "created": not existed, "policy_file": str(file), "policy": version}
    named = {"memory": common.memory and location, "namespace": common.namespace}
    same_memory = [f"--{option}={value}" for option, value in named.items() if value]
    applying = shlex.join(["inforce", "policy", "apply", *same_memory])
    message += f" To change its policy, edit {file} and run `{applying}`."
    if files:
        folder = folder or Path("memory")
        result["files"] = list(map(str, write_starter_files(folder, version.settings["order"])))
        syncing = shlex.join(["inforce", "sync", str(folder), *same_memory])
        message += f" Write in the files of {folder}, then run `{syncing}`."
    emit(result, common.json, lambda: plain_text(message))


@dataclass(frozen=True)
class _Scene:
    """One step of the demo: what happened, the command that asks about it, and the ruling."""

    story: str
    command: str
    ruling: Ruling


@command()
def demo(
    output: OutputOptions,
    review: Annotated[bool, flag("--review", help="Open the review page on a company's memory.")] = False,
    port: ReviewPort = 0,
    browser: OpensBrowser = True,
) -> None:
    """See how it works, in a temporary folder."""
    if review:
        serve_review_page(_review_demo_session(), port, browser, output.json)
        return
    if port or not browser:
        raise typer.BadParameter("--port and --no-browser go with --review")
    with TemporaryDirectory(prefix="inforce-demo-") as folder:
        scenes = list(_play_scenes(Path(folder)))
    emit(scenes, output.json, lambda: Group(*_render_scenes(scenes)))


@contextmanager
def _review_demo_session() -> Iterator[Session]:
    from inforce.cli import review_demo

    with TemporaryDirectory(prefix="inforce-demo-") as folder:
        print_message("Filling a memory to try things on. It is removed when you stop.")
        review_demo.fill(location := Path(folder) / ".inforce")
        with closing(
            open_session(location, "default", review_demo.VISITOR, None, None, create=False, models=False)
        ) as session:
            yield session


def _play_scenes(folder: Path) -> Iterator[_Scene]:
    (folder / "minutes.md").write_text(_DEMO_MINUTES, encoding="utf-8")
    day = 1

    def clock() -> datetime:
        return datetime(2026, 10, day, 9, tzinfo=UTC)

    with Memory.open(
        folder / ".inforce", actor="finance-lead", clock=clock, policy=_DEMO_POLICY, models=False
    ) as memory:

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


def _render_scenes(scenes: list[_Scene]) -> Iterator[RenderableType]:
    for number, scene in enumerate(scenes, 1):
        yield Text(f"{number}. {scene.story}", "bold")
        yield Text(f"$ {scene.command}", "dim")
        yield show_ruling(scene.ruling)
        yield Text()
    yield Text("Nothing was kept. `inforce init` starts a memory of your own, and `inforce --help` lists the commands.")
