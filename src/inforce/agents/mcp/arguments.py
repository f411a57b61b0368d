"""The tools' arguments as a model is told of them. What they may hold is for `Memory` to check."""

from typing import Annotated, Any, Literal

from mcp.server.mcpserver.utilities.func_metadata import ArgModelBase
from pydantic import ConfigDict, Field, StrictBool, StrictFloat, StrictInt

from inforce.core.terms import Certainty, Priority, Risk, State

_Key = Annotated[str, Field(description="The subject, such as launch.price.")]
_Scope = Annotated[dict[str, Any] | None, Field(description='Where it applies, such as {"market": "DE"}.')]
_AsOf = Annotated[str | None, Field(description="An ISO date or time: what governed then. Default: now.")]
_Risk = Annotated[str | None, Field(description=f"How much is at stake: {', '.join(Risk)}.")]


def _optional(description: str) -> Any:
    return Field(None, description=description)


class Arguments(ArgModelBase):
    # Left to itself the SDK drops an unknown argument, and a misspelt `scope` would get the answer for everywhere.
    model_config = ConfigDict(extra="forbid")


class _Asked(Arguments):
    scope: _Scope = None
    as_of: _AsOf = None
    known_at: str | StrictInt | None = _optional("An ISO time or a ledger position: what the memory held then.")
    risk: _Risk = None


class Ask(_Asked):
    question: str = Field(description="In plain words, naming its subject.")


class Get(_Asked):
    key: _Key
    verify: bool = Field(False, description="Run the live checks that the policy has for it, and store the results.")


class Check(Arguments):
    action: str = Field(description="What you are about to do, in plain words.")
    scope: _Scope = None
    risk: _Risk = None


class Timeline(Arguments):
    key: _Key
    scope: _Scope = None


class Guard(Arguments):
    draft: str = Field(description="The text that you are about to send.")
    question: str | None = _optional("The question that it answers.")
    scope: _Scope = None
    as_of: _AsOf = None


class Write(Arguments):
    key: str | None = _optional("The subject, such as launch.price. Reuse the key that the memory has for it.")
    value: str | StrictBool | StrictInt | StrictFloat | dict[str, Any] | list[Any] | None = _optional(
        "A record needs a value or a text. Give a decimal of more than 15 digits as a string."
    )
    unit: str | None = _optional("Such as USD or days.")
    text: str | None = _optional("The statement in words.")
    source_type: str | None = _optional("Such as current_state, decision, preference, summary, unresolved, correction.")
    kind: Literal["claim", "constraint"] | None = _optional("A constraint limits what may be said or done.")
    scope: _Scope = None
    effective: str | None = _optional("The ISO date or time from which it governs. Default: when it is admitted.")
    expires: str | None = _optional("The ISO date or time at which it stops.")
    temporary: bool | None = _optional("It lies over the standing value until `expires`, as a promotion does.")
    evidence: dict[str, Any] | None = _optional(
        '{"ref": where a reviewer can check it, "quote": the exact supporting words}. A decision needs both.'
    )
    supersedes: list[str] | None = _optional("Ids of the records that it replaces.")
    reason: str | None = _optional("Why it changes.")
    certainty: str | None = _optional(f"One of {', '.join(Certainty)}.")
    confidence: StrictFloat | None = _optional("From 0 to 1.")
    state: str | None = _optional(f"One of {', '.join(State)}.")
    priority: str | None = _optional(f"One of {', '.join(Priority)}.")
    handling: Literal["warn", "verify_first", "block"] | None = _optional("The most that may be done on this subject.")
    verify_with: str | None = _optional("The name of a live check in the policy.")
    derived_from: list[str] | None = _optional("Ids of the records that it summarises.")
    aliases: list[str] | None = _optional("Other words for its subject.")
    id: str | None = _optional("Default: random. With an id, repeating the call writes nothing more.")
