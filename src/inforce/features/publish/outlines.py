"""Outlines of published texts, by which the rows of unchanged keys are copied from the last publication.

The records are cut into runs of keys. For each run, an outline has a digest of all that its rows were made from, the
time for which they hold, and where they are in the text. It has no words of any record, and is used only with a text
that is still exactly as it was published.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from msgspec import DecodeError, Struct, msgpack

from inforce.core.errors import StorageError
from inforce.ledger.entry_rows import strip_checksum, with_checksum
from inforce.ledger.written_copies import store_outlines, stored_outlines
from inforce.service.session import Session

_OPENING = 200  # Characters. A search for more takes long to prepare.


class RunFacts(Struct, frozen=True, array_like=True):
    """What the rows of a run rest on, and what they add to the publication besides themselves."""

    inputs: bytes
    scope_values: bytes | None  # A digest of all scope values, if a ruling has looked among them for a misspelling.
    valid_from: datetime
    valid_to: datetime
    since: datetime  # See `PublicationStamp`.
    has_groups_or_sets: bool
    has_documents: bool


class Run(NamedTuple):
    """The rendered rows of a run: for the name of each file, the text of each of its `ROW_GROUPS`."""

    facts: RunFacts
    rows: dict[str, list[str]]


class _StoredOutline(Struct, frozen=True, array_like=True):
    text_digest: bytes
    runs: list[tuple[RunFacts, list[tuple[int, int]]]]


def reusable_runs(session: Session, texts: Iterable[tuple[str, str]]) -> dict[bytes, Run]:
    """Returns, by their inputs, the runs of those texts that have an outline. Each text comes with its name."""
    with session.ledger.reading() as view:
        stored = stored_outlines(view)
    runs: dict[bytes, Run] = {}
    for name, text in texts:
        with suppress(KeyError, DecodeError):
            outline = msgpack.decode(strip_checksum(stored[name]), type=_StoredOutline)
            for facts, spans in outline.runs if outline.text_digest == _digest(text) else ():
                if (run := runs.setdefault(facts.inputs, Run(facts, {}))).facts == facts:
                    run.rows[name] = [text[start:end] for start, end in spans]
    return runs


def save_outlines(session: Session, position: int, runs: list[Run], texts: Mapping[str, str]) -> None:
    """Stores the outlines of texts that were rendered at a position, if the memory can be written to."""
    outlines = {name: _outline_of(name, text, runs) for name, text in texts.items() if runs and name in runs[0].rows}
    bodies = {name: with_checksum(msgpack.encode(outline)) for name, outline in outlines.items() if outline}
    with suppress(StorageError), session.ledger.writing() as view:
        if view.head.erased <= position:  # A digest of what has been erased since could confirm a guess.
            store_outlines(view, bodies)


def _outline_of(name: str, text: str, runs: list[Run]) -> _StoredOutline | None:
    """Returns None if the text does not have the rows as they were rendered."""
    outline, offset = _StoredOutline(_digest(text), [(run.facts, []) for run in runs]), 0
    for group in zip(*(run.rows[name] for run in runs), strict=True):
        for rows, (_, spans) in zip(group, outline.runs, strict=True):
            if (start := text.find(rows[:_OPENING], offset)) >= 0 and not text.startswith(rows, start):
                start = text.find(rows, start)
            if start < 0:
                return None
            spans.append((start, offset := start + len(rows)))
    return outline


def _digest(text: str) -> bytes:
    return sha256(text.encode(errors="surrogatepass")).digest()
