"""The operator's configuration: the one source of the addresses that a server calls."""

import base64
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from inforce.core.errors import InvalidArgument, PolicyError
from inforce.ledger.outbox import KINDS
from inforce.validation.messages import complaints
from inforce.validation.policy import read_toml

_SHORTEST_SECRET = 24  # Bytes, as Standard Webhooks asks.


def _from_environment(given: str) -> str:
    if not given.startswith("env:"):
        return given
    if not (value := os.environ.get(given[4:].strip(), "").strip()):
        raise ValueError(f"names the variable {given[4:]}, which is not set")
    return value


def _url(given: str) -> str:
    try:
        parts = urlsplit(given := given.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and given.isprintable():
            return given
    except ValueError:
        pass
    raise ValueError("must be a URL that starts with https:// or http://")


def _origin(given: str) -> str:
    if (parts := urlsplit(given)).path.strip("/") or parts.query or parts.fragment:
        raise ValueError("must have no path, as in https://memory.example.com")
    return given.rstrip("/")


def _signing_secret(given: str) -> str:
    try:
        if len(base64.b64decode(given.removeprefix("whsec_"), validate=True)) >= _SHORTEST_SECRET:
            return given
    except ValueError:
        pass
    raise ValueError(
        f"must be at least {_SHORTEST_SECRET} random bytes in base64; `openssl rand -base64 32` gives that"
    )


_Text = Annotated[str, Field(min_length=1), AfterValidator(_from_environment)]
_Url = Annotated[_Text, AfterValidator(_url)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SignIn(_Section):
    """`people` are patterns of the `claim`, which becomes the actor."""

    issuer: _Url
    client_id: _Text
    client_secret: _Text = Field(repr=False)
    people: Annotated[tuple[str, ...], Field(min_length=1)]
    claim: str = "email"


class Webhook(_Section):
    url: _Url = Field(repr=False)
    secret: Annotated[_Text, AfterValidator(_signing_secret)] = Field(repr=False)
    events: tuple[Literal["proposal", "conflict", "doubt", "policy_review"], ...] = KINDS  # type: ignore[assignment]
    namespace: str | None = None


class Settings(_Section):
    public_url: Annotated[_Url, AfterValidator(_origin)] | None = None
    sign_in: SignIn | None = None
    webhooks: tuple[Webhook, ...] = ()


def read_settings(path: Path | None) -> Settings:
    try:
        settings = Settings.model_validate(read_toml(path, empty="Leave out --config.") if path else {})
    except PolicyError as error:
        raise InvalidArgument(str(error)) from None
    except ValidationError as error:
        raise InvalidArgument(f"{path} is invalid: {complaints(error, _names_at)}.") from None
    if settings.sign_in and not settings.public_url:
        raise InvalidArgument(f"{path} has [sign_in], which needs public_url for the provider to send people back to.")
    return settings


def _names_at(location: Sequence[int | str]) -> list[str]:
    sections: dict[object, type[BaseModel]] = {"sign_in": SignIn, "webhooks": Webhook}
    return list((sections[location[0]] if location else Settings).model_fields)
