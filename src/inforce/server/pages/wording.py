"""The templates, and how they put results into words. All that they print is escaped."""

from datetime import datetime, time, tzinfo
from decimal import Decimal
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from inforce.core.record import Record
from inforce.core.terms import Action
from inforce.core.value import quoted, statement

_MEANINGS = {
    Action.ANSWER: "This is in force, and an agent may say so.",
    Action.WARN: "An agent may give this, and must say why it is in doubt.",
    Action.ANSWER_CONTEXT: "This is background, and not the answer.",
    Action.ARCHIVE_ONLY: "Nothing is in force. What there was is past.",
    Action.VERIFY_FIRST: "Nothing may be given as settled until it is checked.",
    Action.BLOCK: "A rule in force forbids this.",
}


def link(path: str, /, **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value is not None}, doseq=True)
    return f"{path}?{given}" if given else path


def _says(record: Record, most: int | None = None) -> str:
    amount = f"{record.value:,f}" if record.unit and isinstance(record.value, Decimal) else record.value
    words = statement(amount, record.unit, record.text) or "(erased)"
    return words if most is None or len(words) <= most else f"{words[: most - 1]}…"


@pass_context
def _when(context: Context, moment: datetime, to_the_minute: bool = True) -> str:
    zone: tzinfo = context["zone"]
    local = moment.astimezone(zone)
    day = f"{local.day} {local:%b} {local.year}"
    return f"{day}, {local:%H:%M}" if to_the_minute and local.time() != time() else day


def _scope(scope: dict[str, str]) -> str:
    return ", ".join(f"{name}: {value}" for name, value in scope.items()) or "everywhere"


TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
TEMPLATES.globals.update(link=link, meanings=_MEANINGS)
TEMPLATES.filters.update(says=_says, when=_when, scope=_scope, json=quoted, term=lambda word: word.replace("_", " "))
