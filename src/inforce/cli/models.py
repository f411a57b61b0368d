"""`models`: fetching the models that match questions in words."""

from dataclasses import dataclass
from typing import Annotated

import typer

from inforce.cli.commands import Format, app, command
from inforce.cli.output import emit
from inforce.core.errors import ModelError
from inforce.models import store
from inforce.models.settings import JOBS, Models, folder_of, models_given
from inforce.models.toolkit import open_model
from inforce.present.cells import labelled

_models = typer.Typer(help="Fetch the models that match questions in words.", no_args_is_help=True)
app.add_typer(_models, name="models", rich_help_panel="Set up")


@dataclass(frozen=True)
class _Stored:
    job: str
    name: str
    folder: str
    bytes: int


@command(None, group=_models)
def pull(
    output: Format,
    folder: Annotated[
        str | None,
        typer.Option("--folder", metavar="FOLDER", help="Default: INFORCE_MODEL_FOLDER, else ~/.cache/inforce/models."),
    ] = None,
) -> None:
    """Download the models that are set, unless they are there. Their folder serves machines with no network."""
    models, root, stored = models_given(None), folder_of(Models(folder=folder)), []
    for job in JOBS:
        if name := getattr(models, job):
            if not store.is_stored(place := store.place_of(name, root)):
                store.fetch(name, job, place)
            open_model(place, job)
            stored.append(_Stored(job, name, str(place), sum((place / file).stat().st_size for file in store.FILES)))
    if not stored:
        raise ModelError("The models are switched off; unset INFORCE_MODELS to use them.")
    rows = [(one.job, f"{one.name}, {one.bytes / 1e6:.0f} MB, in {one.folder}") for one in stored]
    emit(stored, output.json, lambda: labelled(rows))
