"""The size limits on input, and their checks. These raise `ValueError`, which each caller turns into its own error."""

import re
import unicodedata

KEY_CHARACTERS = 512
NAME_CHARACTERS = 256
TEXT_BYTES = 2**20
QUESTION_BYTES = 64 * 2**10
SCOPE_NAMES = 32
SCOPE_LIST_VALUES = 500
JSON_DEPTH = 64
NUMBER_DIGITS = 1000
FILE_BYTES = 2 * 2**30
MAX_SHOWN = 20  # The most items that a result or a message lists.
LONG_TEXT = 600  # Characters. A prompt that answers a question in words shows only an excerpt of a longer text.
_PAST_LATIN = re.compile(r"[^\x00-\u02ff]{100}")


def validate_text(text: object, max_bytes: int = TEXT_BYTES) -> str:
    """Returns the text if it is valid Unicode, within the size limit, and safe to store and normalise."""
    if not isinstance(text, str):
        raise ValueError(f"must be text, not {type(text).__name__}")
    try:
        too_long = len(text) > max_bytes or len(text.encode()) > max_bytes
    except UnicodeEncodeError:
        raise ValueError("is not valid Unicode; check the encoding that it came from") from None
    if too_long:
        size = f"{max_bytes // 2**20} MB" if max_bytes >= 2**20 else f"{max_bytes // 2**10} KB"
        raise ValueError(f"is larger than the limit of {size}; shorten it")
    if "\0" in text:
        raise ValueError("contains a NUL character; remove it")
    if find_stacked_accents(text) is not None:
        raise ValueError("has a hundred or more accents on one letter; remove them")
    return text


def find_stacked_accents(text: str) -> int | None:
    """The offset of a long run of combining marks, which would take quadratic time to normalise, or None."""
    for run in () if text.isascii() else _PAST_LATIN.finditer(text):
        if all(unicodedata.combining(unicodedata.normalize("NFKD", character)[0]) for character in run[0]):
            return run.start()
    return None


def validate_name(name: object, max_characters: int = NAME_CHARACTERS) -> str:
    """Returns a valid key, id or other name without its outer spaces. Whole numbers count as names."""
    if type(name) is str and len(name) <= max_characters and name.isprintable() and (stripped := name.strip()):
        return stripped
    if type(name) is int and abs(name) < 10**max_characters:
        name = str(name)
    if isinstance(name, str) and len(name := name.strip()) > max_characters:
        raise ValueError(f"is longer than the limit of {max_characters} characters; shorten it")
    if not (text := validate_text(name)):
        raise ValueError("is empty")
    return text


def excerpt(text: object, length: int = 60) -> str:
    """Quotes a user's text for an error message, on one line and cut to `length`."""
    shown = str(text)
    return repr(shown if len(shown) <= length else shown[: length - 1] + "…")
