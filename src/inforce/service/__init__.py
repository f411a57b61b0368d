"""The open memory, and the plain verbs that read and write it: each joins validation, the rules and the ledger."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["browse", "change_sets", "diff_and_inbox", "policy", "write"]

if TYPE_CHECKING:
    from inforce.service import browse, change_sets, diff_and_inbox, policy, write
else:

    def __getattr__(name):
        """A command that only reads does not wait for the imports of those that write."""
        if name not in __all__:
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
