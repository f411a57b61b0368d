"""What `export` and `import_` return."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TransferReport:
    """`records` counts those that are not erased. `position` and `hash` are those of the last transaction.

    `format` is `jsonl`, `csv` or `xlsx`, and `warnings` name what needs a look, such as a cell that was cut.
    """

    path: str
    format: str
    records: int
    position: int
    hash: str
    warnings: tuple[str, ...] = ()
