"""The OpenAPI description of the HTTP API, made from the verbs' own signatures."""

from dataclasses import make_dataclass
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, get_args

import msgspec

from inforce.protocol.arguments import add_array_items, build_arguments_struct
from inforce.protocol.errors import MEDIA_TYPE, Problem
from inforce.protocol.help_texts import summary_of
from inforce.protocol.verbs import Verb
from inforce.verbs import VERBS

ERROR_DESCRIPTIONS = {
    401: "There is no credential, or it is unknown, expired or revoked.",
    403: "The actor may not do this.",
    404: "No record, position or version has that name.",
    409: "It conflicts with the memory's state.",
    413: "The body is too large.",
    422: "An argument makes no sense, or evidence is missing.",
    503: "The store or a model is not available.",
}


@cache
def _type_with_prompt(result: Any) -> type:
    prompt = Annotated[str, msgspec.Meta(description="The text to hand to a model, as `to_prompt` gives it.")]
    fields = [("prompt", prompt)]
    documented = {"__doc__": result.__doc__, "__module__": __name__}
    return make_dataclass(
        f"{result.__name__}Reply", fields, bases=(result,), namespace=documented, frozen=True, kw_only=True
    )


def _reply_type(verb: Verb) -> Any:
    if verb.has_prompt:
        return _type_with_prompt(verb.returns)
    if not verb.paged:
        return verb.returns
    item = get_args(verb.returns)[0]
    return msgspec.defstruct(f"{verb.title}Page", [("items", list[item]), ("next", str | None)])  # type: ignore[valid-type]


@cache
def description() -> dict[str, Any]:
    types = [make(verb) for verb in VERBS for make in (build_arguments_struct, _reply_type)]
    (problem, *schemas), components = msgspec.json.schema_components(
        [Problem, *types], ref_template="#/components/schemas/{name}"
    )
    refused = {
        str(status): _content(MEDIA_TYPE, problem) | {"description": why} for status, why in ERROR_DESCRIPTIONS.items()
    }
    paths = {
        f"/v1/{verb.name}": {
            "post": {
                "operationId": verb.name.replace("/", "_"),
                "description": summary_of(verb.method),
                "requestBody": _content("application/json", request) | {"required": bool(verb.required)},
                "responses": {"200": _content("application/json", reply) | {"description": "Success."}, **refused},
            }
        }
        for verb, request, reply in zip(VERBS, schemas[::2], schemas[1::2], strict=True)
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "inforce", "version": version("inforce")},
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "schemas": add_array_items(components),
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _content(media_type: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {media_type: {"schema": schema}}}
