"""The uses of a memory: each joins intake, the core and the ledger."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["browse", "ingest", "policies", "replaying", "review", "write"]

if TYPE_CHECKING:
    from inforce.app import browse, ingest, policies, replaying, review, write
else:

    def __getattr__(name):
        """A command that only reads does not wait for the imports of those that write."""
        if name not in __all__:
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
