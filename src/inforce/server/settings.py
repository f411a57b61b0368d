"""The server's configuration file. A server calls no address that this file does not name."""

import base64
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, get_args
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from inforce.core.errors import InvalidArgument, PolicyError
from inforce.validation.error_messages import describe_errors
from inforce.validation.policy import read_toml

_SHORTEST_SECRET = 24  # Bytes, as Standard Webhooks asks.


def _expand_env(text: str) -> str:
    if not text.startswith("env:"):
        return text
    if not (value := os.environ.get(text[4:].strip(), "").strip()):
        raise ValueError(f"names the variable {text[4:]}, which is not set")
    return value


def _check_url(text: str) -> str:
    try:
        parts = urlsplit(text := text.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and text.isprintable():
            return text
    except ValueError:
        pass
    raise ValueError("must be a URL that starts with https:// or http://")


def _check_origin(text: str) -> str:
    if (parts := urlsplit(text)).path.strip("/") or parts.query or parts.fragment:
        raise ValueError("must have no path, as in https://memory.example.com")
    return text.rstrip("/")


def _check_signing_secret(text: str) -> str:
    try:
        if len(base64.b64decode(text.removeprefix("whsec_"), validate=True)) >= _SHORTEST_SECRET:
            return text
    except ValueError:
        pass
    raise ValueError(
        f"must be at least {_SHORTEST_SECRET} random bytes in base64; `openssl rand -base64 32` gives that"
    )


_Text = Annotated[str, Field(min_length=1), AfterValidator(_expand_env)]
_Url = Annotated[_Text, AfterValidator(_check_url)]


_Event = Literal["proposal", "change", "conflict", "doubt", "source_changed", "policy_review"]
EVENTS: tuple[_Event, ...] = get_args(_Event)


class _SettingsSection(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SignIn(_SettingsSection):
    """The OpenID Connect provider through which people sign in.

    The value of the ID token's `claim` becomes the actor, and must match one of the glob patterns in `people`.
    """

    issuer: _Url
    client_id: _Text
    client_secret: _Text = Field(repr=False)
    people: Annotated[tuple[str, ...], Field(min_length=1)]
    claim: str = "email"


class Webhook(_SettingsSection):
    """A URL that receives notices of the `events`, from one namespace or from all."""

    url: _Url = Field(repr=False)
    secret: Annotated[_Text, AfterValidator(_check_signing_secret)] = Field(repr=False)
    events: tuple[_Event, ...] = EVENTS
    namespace: str | None = None


class ServerSettings(_SettingsSection):
    """The whole configuration of a server."""

    public_url: Annotated[_Url, AfterValidator(_check_origin)] | None = None
    sign_in: SignIn | None = None
    webhooks: tuple[Webhook, ...] = ()


def read_settings(path: Path | None) -> ServerSettings:
    try:
        settings = ServerSettings.model_validate(read_toml(path, empty="Leave out --config.") if path else {})
    except PolicyError as error:
        raise InvalidArgument(str(error)) from None
    except ValidationError as error:
        raise InvalidArgument(f"{path} is invalid: {describe_errors(error, _field_names_at)}.") from None
    if settings.sign_in and not settings.public_url:
        raise InvalidArgument(f"{path} has [sign_in], which needs public_url for the provider to send people back to.")
    return settings


def _field_names_at(location: Sequence[int | str]) -> list[str]:
    sections: dict[object, type[BaseModel]] = {"sign_in": SignIn, "webhooks": Webhook}
    return list((sections[location[0]] if location else ServerSettings).model_fields)
