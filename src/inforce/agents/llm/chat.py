"""One request to a chat model, with each way in which it can fail put into words."""

import os
from typing import Any

import openai

from inforce.core.errors import InvalidArgument, ModelError

TIMEOUT = 120.0


def client_for(base_url: str | None, timeout: float = TIMEOUT) -> openai.OpenAI:
    """Without a URL or a key nothing is sent, so that records never go to a service that nobody chose."""
    base_url, key = base_url or os.environ.get("OPENAI_BASE_URL"), os.environ.get("OPENAI_API_KEY")
    if not (base_url or key):
        raise InvalidArgument("Name an endpoint with OPENAI_BASE_URL (--base-url), or set OPENAI_API_KEY.")
    if base_url and not base_url.startswith(("http://", "https://")):
        raise InvalidArgument("The URL of the endpoint must start with http:// or https://.")
    return openai.OpenAI(base_url=base_url, api_key=key or "none", timeout=timeout, max_retries=1)


def reply_to(client: openai.OpenAI, model: str, system: str, user: str, **options: Any) -> str:
    messages: Any = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    try:
        completion = client.chat.completions.create(model=model, messages=messages, **options)
        ended, text = completion.choices[0].finish_reason, completion.choices[0].message.content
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
    if not isinstance(text, str):
        raise ModelError(f"The reply of {model} is malformed: it has no text.")
    return text.replace("\0", "").encode(errors="replace").decode().strip()
