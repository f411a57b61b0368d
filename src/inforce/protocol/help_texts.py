"""What the verbs and their arguments mean, in the words that `--help`, the MCP tools and OpenAPI all show."""

import inspect
from collections.abc import Callable
from typing import Any

from inforce.core.enums import Certainty, Complaint, Overlaps, Priority, Risk, State

_FIELDS = {
    "key": "The subject, such as launch.price.",
    "value": "A number, text, a boolean or JSON. A record needs a value or a text.",
    "unit": "Such as USD, % or h.",
    "text": "The statement in words.",
    "source_type": "Such as decision, current_state, correction, unresolved, document, summary or preference.",
    "kind": "A claim says what is so; a constraint limits what may be said or done.",
    "scope": "Where it applies: for each name a value, such as DE for market, a list, or a range such as 10..49.",
    "change": "A name. The proposals that share it are approved or rejected together.",
    "matches": "Patterns of the tool calls that a rule covers, such as Edit(vendor/**). `!` starts an exception.",
    "must_match": "Examples of calls that the patterns must cover, such as Bash(git push -f).",
    "must_not_match": "Examples of calls that the patterns must leave alone.",
    "within": "For a membership, which has no key or value: the group that the scope lies within.",
    "effective": "The ISO date or time from which it governs. Default: when it is admitted.",
    "expires": "The ISO date or time at which it stops.",
    "temporary": "It lies over the standing value until it expires, as a promotion does.",
    "evidence": "`ref` is where a reviewer can check it, and `quote` the exact words. A decision needs both.",
    "supersedes": "Ids of the records that it replaces.",
    "reason": "Why the change is made.",
    "certainty": f"One of {', '.join(Certainty)}.",
    "confidence": "From 0 to 1.",
    "state": f"One of {', '.join(State)}.",
    "priority": f"One of {', '.join(Priority)}.",
    "handling": "The most that may be done on this subject: warn, verify_first or block.",
    "verify_with": "The name of a live check in the policy.",
    "derived_from": "Ids of the records that it sums up.",
    "aliases": "Other words for its subject.",
}
_QUERY_ARGUMENTS = {
    "question": "In plain words, naming its subject.",
    "action": "What is about to be done: in plain words, as `$ COMMAND`, or as a call such as Edit(src/a.py).",
    "as_of": "An ISO date or time: what governed then. Default: now.",
    "known_at": "An ISO time or a position in the log: what the memory held then.",
    "risk": f"How much is at stake: {', '.join(Risk)}.",
    "verify": "Run the key's live checks first, and store their results.",
    "draft": "The text that is about to be sent.",
    "hits": "Each a text, or its `text`, `ref` and `metadata`.",
    "budget": "The most characters that it may take.",
    "since": "The ISO date or time at which the period starts.",
    "query": "Words to look for.",
}
_IMPORT_ARGUMENTS = {
    "data": "The rows, each with a record's fields and perhaps a status.",
    "status": "Of rows that give none: approved, noted, pending, history or rejected.",
    "overlaps": f"What to do with values that overlap in time: {', '.join(Overlaps)}.",
    "dry_run": "Report what would happen, and write nothing.",
    "force": "Go ahead even if most of a source would be retired.",
    "columns": "For a field, the header of the column to read it from.",
    "encoding": "Settles the code page of a file that is not Unicode.",
    "date_order": "How to read 03/04/2026: dmy, mdy or ymd.",
    "decimal_mark": "How to read 1,234: the mark before decimals, a point or a comma.",
    "sheet": "Which sheet of a workbook, or which list of a document.",
    "ranges": "A scope, or its column's header, whose cells are ranges such as 10-49, 50+ or under 2 kg.",
    "lists": "A scope, or its column's header, whose cells are lists such as DE, FR.",
    "wide": "For a table with many columns of values, what their headers are: key, or a scope such as country.",
    "defaults": "Fields for the rows that leave them empty.",
    "attended": "If false, nobody confirms it, and what needs approval arrives pending.",
    **dict.fromkeys(("table", "source", "layout"), "As inforce's own client sends it. Its shape may change."),
}
_OTHER_ARGUMENTS = {
    "id": "A record's id.",
    "name": "The name of the change.",
    "to": "The key's new name.",
    "ids": "The ids of records.",
    "prefix": "The start of a record's id.",
    "seen": "If the subject changed after the proposal was made: the id of the new record, to approve despite it.",
    "position": "Of the transaction, as `log` lists it.",
    "outranks": "The source type that it ranks just above.",
    "mode": "The occasion, such as `production incident`.",
    "until": "The id of the record with which it ends.",
    "ruling": "As `get`, `ask` or `check` gave it.",
    "note": "What went wrong.",
    "policy": "The settings, as in a policy file.",
    "version": "Default: the one before the current.",
    "actor": "A person, agent:NAME or system:NAME.",
    "checkpoint": "What an earlier `verify` gave.",
    "sample": "The most keys or notes to ask about for a metric.",
    "limit": "The size of a page.",
    "cursor": "The `next` of the page before.",
}
_NEW_ID = {"id": "Default: random. With an id, repeating the call writes nothing more."}
_LATEST = {"limit": "Keep the latest so many."}
_ROW_KEY = {"key": "The subject of rows that name none."}
_HELP_BY_VERB = {
    "propose": _NEW_ID,
    "decide": _NEW_ID,
    "remember": _NEW_ID,
    "elevate": {**_NEW_ID, "source_type": "The source type to lift, such as incident."},
    "revise": {"key": "Move it to this key.", "effective": "When the copy takes over. Default: now."},
    "approve_change": {
        "effective": "The ISO date or time from which those proposals govern that give none. Default: now.",
        "evidence": "For the proposals that have none: `ref` is where to check it, and `quote` the exact words.",
        "seen": "The `mark` of the change's diff. The change is then approved only if it is still as shown there.",
    },
    "rules": {"scope": "A private scope whose rules are to be listed too."},
    "propose_patterns": {"id": "The rule's id, as `rules` lists it."},
    "retire": {"effective": "The ISO date or time at which it stops. Default: now."},
    "recall": {
        "text": "A message, a task or a question, in its own words.",
        "budget": "The most characters that its prompt may take.",
    },
    "guard": {"question": "The question that the draft answers, which may be all that names its subject."},
    "search": {
        "limit": "How many to list, at most 100.",
        "status": "List only records of this status: approved, noted, pending, history or rejected.",
    },
    "changes": {"until": "The ISO date or time at which the period ends. It may be in the future. Default: now."},
    "records": {"key": "A key, or a pattern such as price.*", "status": "Such as pending, approved or history."},
    "log": _LATEST,
    "rulings": _LATEST,
    "load": {**_ROW_KEY, "change": "Propose all rows as one change of this name, to be approved together."},
    "sync": {**_ROW_KEY, "change": "Refused: only `load` proposes a table as a change."},
    "report": {"kind": f"One of {', '.join(Complaint)}."},
    "replay": {"id": "As `rulings` lists it. Default: the latest."},
    "create_token": {
        "expires": "An ISO time, or a duration such as 90d. Default: never.",
        "access": "read, propose (which also reads), or full: all that the actor may do.",
    },
    "revoke_token": {"id": "A token or its id; or an actor, to end all that they hold."},
}
_DEFAULT_HELP = _FIELDS | _QUERY_ARGUMENTS | _IMPORT_ARGUMENTS | _OTHER_ARGUMENTS


def summary_of(method: Callable[..., Any]) -> str:
    """The first paragraph of a method's docstring. The command line, MCP and OpenAPI all show it as the verb's help."""
    return " ".join((inspect.getdoc(method) or "").partition("\n\n")[0].split())


def describe_argument(argument: str, method: Callable[..., Any] | None) -> str:
    """The help text of an argument, in the sense that it has for this method."""
    overrides = _HELP_BY_VERB.get(method.__name__, {}) if method else {}
    return overrides.get(argument) or _DEFAULT_HELP[argument]
