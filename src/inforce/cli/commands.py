"""The Typer application, and the frame that every command shares."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from typing import Annotated, Any

import typer

from inforce.cli.defaults import location_or_default, namespace_or_default
from inforce.cli.output import complain
from inforce.core.errors import InforceError

app = typer.Typer(
    help="A memory for AI agents that knows which of its records is in force.",
    epilog="Exit status: 0 for `answer` and `warn`, 3 for any other ruling, 1 for an error, 2 for wrong usage.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_Memory = Annotated[
    str | None, typer.Option(metavar="FOLDER|URL", help="Where the memory is. Default: INFORCE_MEMORY, else .inforce.")
]
_Namespace = Annotated[str | None, typer.Option(metavar="NAME", help="Default: INFORCE_NAMESPACE, else `default`.")]
_Json = Annotated[bool, typer.Option("--json", metavar="", help="Print the result as JSON.")]


@dataclass
class Format:
    json: _Json = False


@dataclass
class Common(Format):
    memory: _Memory = None
    namespace: _Namespace = None


@dataclass
class Confirmed(Common):
    yes: Annotated[bool, typer.Option("--yes", "-y", metavar="", help="Go ahead without asking for confirmation.")] = (
        False
    )


def location_of(common: Common) -> str:
    return location_or_default(common.memory)


def namespace_of(common: Common) -> str:
    return namespace_or_default(common.namespace)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(version("inforce"))
        raise typer.Exit


@app.callback()
def _before_the_verb(
    context: typer.Context,
    memory: _Memory = None,
    namespace: _Namespace = None,
    json: _Json = False,
    version: Annotated[
        bool, typer.Option("--version", metavar="", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    context.obj = {"memory": memory, "namespace": namespace, "json": json}


def command(
    panel: str | None, name: str | None = None, group: typer.Typer = app, **settings: Any
) -> Callable[..., Any]:
    """Registers a command. A parameter whose type is a dataclass stands for that class's options."""

    def register(function: Callable[..., None]) -> Callable[..., None]:
        own = inspect.signature(function).parameters.values()
        bundles = {one.name: one.annotation for one in own if is_dataclass(one.annotation)}
        options = {name: inspect.signature(bundle).parameters for name, bundle in bundles.items()}  # type: ignore[arg-type]

        @wraps(function)
        def run(context: typer.Context, **given: Any) -> None:
            # An option that came before the verb counts unless it is given again after it.
            given |= {
                name: value for name, value in context.obj.items() if name in given and given[name] in (None, False)
            }
            for bundle, names in options.items():
                given[bundle] = bundles[bundle](**{option: given.pop(option) for option in names})  # type: ignore[operator]
            try:
                function(**given)
            except InforceError as error:
                complain(error)
                raise typer.Exit(1) from None

        parameters = [
            inspect.Parameter("context", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context),
            *(one for one in own if one.name not in bundles),
            *(option for names in reversed(options.values()) for option in names.values()),
        ]
        keywords = [one.replace(kind=inspect.Parameter.KEYWORD_ONLY) for one in parameters]
        run.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
        run.__annotations__ = {one.name: one.annotation for one in keywords}
        group.command(name, rich_help_panel=panel, **settings)(run)
        return function

    return register
