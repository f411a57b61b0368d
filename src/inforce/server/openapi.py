"""The API's description, made from the verbs' own signatures."""

from functools import cache
from importlib.metadata import version
from typing import Any, get_args

import msgspec

from inforce.wire.arguments import struct_of
from inforce.wire.glossary import summary_of
from inforce.wire.problems import MEDIA_TYPE, Problem
from inforce.wire.verbs import VERBS, Verb

REFUSALS = {
    401: "There is no credential, or it is unknown, expired or revoked.",
    403: "The actor may not do this.",
    404: "No record, position or version has that name.",
    409: "It conflicts with the memory's state.",
    413: "The body is too large.",
    422: "An argument makes no sense, or evidence is missing.",
    503: "The store or a model is not available.",
}


def _result(verb: Verb) -> Any:
    if not verb.paged:
        return verb.returns
    item = get_args(verb.returns)[0]
    return msgspec.defstruct(f"{verb.title}Page", [("items", list[item]), ("next", str | None)])  # type: ignore[valid-type]


@cache
def description() -> dict[str, Any]:
    types = [make(verb) for verb in VERBS for make in (struct_of, _result)]
    (problem, *schemas), components = msgspec.json.schema_components(
        [Problem, *types], ref_template="#/components/schemas/{name}"
    )
    refused = {str(status): _content(MEDIA_TYPE, problem) | {"description": why} for status, why in REFUSALS.items()}
    paths = {
        f"/v1/{verb.name}": {
            "post": {
                "operationId": verb.name.replace("/", "_"),
                "description": summary_of(verb.method),
                "requestBody": _content("application/json", takes) | {"required": bool(verb.required)},
                "responses": {"200": _content("application/json", gives) | {"description": "Success."}, **refused},
            }
        }
        for verb, takes, gives in zip(VERBS, schemas[::2], schemas[1::2], strict=True)
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "inforce", "version": version("inforce")},
        "security": [{"token": []}],
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


def _content(media_type: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {media_type: {"schema": schema}}}
