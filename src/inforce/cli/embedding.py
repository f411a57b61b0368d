"""Embeds what `load` and `sync` have written, so that the first question does not wait for that."""

from typing import Annotated

from inforce.cli.app import WriteOptions, flag, location_of
from inforce.cli.backend import open_backend
from inforce.cli.output import print_message, progress_bars
from inforce.models.loader import LoadedModels
from inforce.models.settings import parse_models
from inforce.service.embeddings import BRIEF_STEP
from inforce.service.locations import is_server

EmbedOption = Annotated[
    bool | None,
    flag("--embed/--no-embed", help="Prepare for questions in words. Default: yes, but not for a long table of keys."),
]

_MANY_KEYS, _SHARE_OF_KEYS = 5000, 0.9
_KEYS_LEFT = (
    "The new keys were not embedded, since `get` does not need that and it takes longer than the import. "
    "The first question in words does it, and so does --embed."
)


def embed_new_records(common: WriteOptions, embed: bool | None) -> None:
    """It uses only a model that is stored already. A server embeds its own memory."""
    if embed is False or is_server(location_of(common)):
        return
    if not LoadedModels(parse_models(None)).is_stored("embed"):
        return
    with open_backend(common) as backend:
        embeddings = backend.session.embeddings.offline
        backlog = embeddings.backlog()
        if embed is None and embeddings.key_names_in_backlog() > max(_MANY_KEYS, _SHARE_OF_KEYS * backlog):
            print_message(_KEYS_LEFT)
        elif embed or backlog > BRIEF_STEP:  # Fewer take less time than loading the model does.
            with progress_bars():
                embeddings.embed_backlog()
