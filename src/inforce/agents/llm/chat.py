"""Sends one request to a chat model, and turns each kind of failure into a `ModelError` with a clear message."""

import os
import re
from typing import Any

import openai

from inforce.core.errors import InvalidArgument, ModelError
from inforce.core.input_limits import excerpt

TIMEOUT = 120.0
# Some chat templates put the opening tag in the prompt, so that the reply has the closing one alone.
_REASONING = re.compile(
    r"\s*<(think|thinking|thought|reasoning)>.*?(?:</\1>|\Z)|\s*\[THINK\].*?(?:\[/THINK\]|\Z)"
    r"|.*?(?:^</think>|</think>(?:$|(?=\{)))",
    re.S | re.M,
)


def client_for(base_url: str | None, timeout: float = TIMEOUT) -> openai.OpenAI:
    """Build a client for the endpoint.

    Without a URL or a key it fails, so that records never go to a service that nobody chose.
    """
    base_url, key = base_url or os.environ.get("OPENAI_BASE_URL"), os.environ.get("OPENAI_API_KEY")
    if not (base_url or key):
        raise InvalidArgument("Name an endpoint with OPENAI_BASE_URL (--base-url), or set OPENAI_API_KEY.")
    if base_url and not base_url.startswith(("http://", "https://")):
        raise InvalidArgument("The URL of the endpoint must start with http:// or https://.")
    return openai.OpenAI(base_url=base_url, api_key=key or "none", timeout=timeout, max_retries=1)


def reply_to(client: openai.OpenAI, model: str, system: str, user: str, **options: Any) -> str:
    """The text of the model's reply, without its reasoning."""
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    try:
        choice = _request_completion(client, model=model, messages=messages, **options).choices[0]
        ended, text = choice.finish_reason, _content_text(choice.message.content, "text")
        refusal = choice.message.refusal or _content_text(choice.message.content, "refusal")
    except openai.APITimeoutError:
        raise ModelError(f"The model {model} timed out; try again, or allow it more time.") from None
    except openai.APIConnectionError:
        raise ModelError(f"The endpoint at {client.base_url.host} cannot be reached; check its URL.") from None
    except openai.RateLimitError:
        raise ModelError(f"The model {model} is over its rate limit or quota; try again later.") from None
    except openai.APIStatusError as error:
        raise ModelError(f"The endpoint refused the request: {error.message[:300]}") from None
    except (ValueError, AttributeError, LookupError, TypeError):  # The SDK does not validate what it is sent.
        raise ModelError("The reply is malformed: it is not a chat completion. Check the endpoint's URL.") from None
    if ended in ("length", "content_filter"):
        cause = "its limit of tokens" if ended == "length" else "a content filter"
        raise ModelError(f"The reply of {model} was cut off by {cause}.")
    if refusal:
        raise ModelError(f"The model {model} refused: {excerpt(refusal, 300)}")
    if text is None:
        raise ModelError(f"The reply of {model} is malformed: it has no text.")
    if (reasoning := _REASONING.match(text)) and not (text := text[reasoning.end() :].strip()):
        raise ModelError(f"The reply of {model} has its reasoning and no answer; allow it more tokens.")
    return text.replace("\0", "").encode(errors="replace").decode().strip()


def _request_completion(client: openai.OpenAI, **request: Any) -> Any:
    """Request a completion, and retry without `response_format` if the endpoint rejects that option.

    The prompt must therefore ask for the format too.
    """
    try:
        return client.chat.completions.create(**request)
    except openai.APIStatusError as error:
        may_be_the_format = error.status_code in (400, 422) or re.search("response_format|json_schema", error.message)
        if not (may_be_the_format and request.pop("response_format", None)):
            raise
    return client.chat.completions.create(**request)


def _content_text(content: Any, kind: str) -> str | None:
    """The "text" or the "refusal" in a message's content, which is a string or a list of parts."""
    if isinstance(content, list):
        typed = ({"type": "text", "text": part} if isinstance(part, str) else part for part in content)
        parts = [part[kind] for part in typed if part.get("type") in (kind, f"output_{kind}")]
        return "".join(parts) if parts else None
    return content if isinstance(content, str) and kind == "text" else None
