"""A folder of Markdown files for someone who has none. Its guidance is in comments, which are not read as entries."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from inforce.core.errors import InvalidArgument

# By source type, in which the pending decisions have no rank of their own.
_FILES = {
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


def lay_out(folder: Path, order: Sequence[str]) -> list[Path]:
    """Returns the files that it wrote. One that is there already is left as it is."""
    ranked = [_FILES[name][0] for name in order if name in _FILES]
    listing = "".join(f"{place}. `{name.partition('history')[0]}`\n" for place, name in enumerate(ranked, 1))
    texts = {"index.md": f"# Memory\n\n## Order of authority\n\nWhere files disagree, the higher wins.\n\n{listing}"}
    for name, purpose, example in _FILES.values():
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
