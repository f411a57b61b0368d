"""Commands whose packages come with an extra."""

from collections.abc import Iterator
from contextlib import contextmanager

from inforce.core.errors import InforceError


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the import."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InforceError(f"This needs the package {error.name}. {how_to_install(extra)}") from None


def how_to_install(extra: str) -> str:
    return f"In the clone of inforce, run: pip install '.[{extra}]'"
