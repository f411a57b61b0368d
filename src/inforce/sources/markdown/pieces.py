"""The lines of a file that make one entry, with what they stand under."""

from dataclasses import dataclass

from inforce.sources.markdown.lines import Line


@dataclass(frozen=True)
class Piece:
    """It stands under `headings`, under `fields` such as "Status: draft", and under a `dateline` such as "As of …".

    A piece of a `document` has that document's title, and `lead` holds the lines that introduce it. One that
    `continues` is a later part of a long section, and of its bullets only one that is `keyed` may have a key.
    """

    lines: list[Line]
    title: Line | None = None
    headings: tuple[str, ...] = ()
    dateline: str | None = None
    bullet: bool = False
    fields: tuple[Line, ...] = ()
    document: str | None = None
    lead: tuple[Line, ...] = ()
    continues: bool = False
    keyed: bool = False

    @property
    def first(self) -> Line:
        return self.lines[0] if self.continues else self.title or self.lines[0]
