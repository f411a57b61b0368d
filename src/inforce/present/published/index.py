"""`index.md`: how to read the other files, and the policy. Paths and live checks are nobody else's business."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from inforce.core.edition import Edition
from inforce.core.moments import moment_text
from inforce.core.policy import DOCUMENT
from inforce.core.ranking import base_ranks
from inforce.core.scope import scope_text
from inforce.intake.policy_file import settings_of
from inforce.present.published.tables import cell, listed, table

INDEX_LEAD = "Authority decides which record is in force. Being newer, or closer to the question, does not."
_FILES = (
    ("constraints.md", "What must not be said or done, and what must be verified first. Read it first."),
    ("approved.md", "The approved values in force, and the keys that have none. Answer from these."),
    ("notes.md", "Notes in force that nobody reviewed. Say so when you use one."),
    ("pending.md", "Proposals, and records that start later. Not in force."),
    ("history.md", "What was replaced, ended, archived, overruled or rejected. Not in force."),
    ("publication.json", "All of these, for programs."),
    ("manifest.json", "The ledger position, and the SHA-256 of each file."),
)
_GENERAL = ("profile", "strictness", "timezone", "scope_precedence", "agents_may_note", "max_elevation")


def published_policy(edition: Edition) -> dict[str, Any]:
    rows = (*edition.approved, *edition.withheld, *edition.notes, *edition.pending, *edition.upcoming)
    has_documents = any(row.source_type == DOCUMENT for row in rows)
    policy = replace(edition.policy, source_types=edition.policy.all_types) if has_documents else edition.policy
    settings = settings_of(policy)
    shown = (*_GENERAL, "order", "source_types", "scopes", "domains")
    return {"version": edition.policy_version, **{name: settings[name] for name in shown}}


def index_page(edition: Edition) -> str:
    return "\n".join(_parts(edition, published_policy(edition)))


def _parts(edition: Edition, policy: dict[str, Any]) -> Iterator[str]:
    yield f"{INDEX_LEAD} Records without a key are not compared with each other here.\n"
    yield table(("File", "Holds"), _FILES)
    yield "## Order of authority\n\nRank 1 is the highest. Within a rank, the narrower scope wins.\n"
    rank = base_ranks(edition.policy).of
    ranks = sorted(set(map(rank, policy["source_types"])))
    types = [
        (str(ranks.index(rank(name)) + 1), cell(name), _shown(rule["needs_approval"]), _shown(rule["stale_after"]))
        for name, rule in sorted(policy["source_types"].items(), key=lambda pair: (rank(pair[0]), pair[0]))
    ]
    yield table(("Rank", "Source type", "Needs approval", "Stale after"), types)
    if edition.elevations:
        yield "## Temporary authority\n"
        zone = edition.policy.zone
        raised = [
            (cell(row.text or ""), cell(scope_text(row.scope)), moment_text(row.ends, zone) if row.ends else "")
            for row in edition.elevations
        ]
        ids = [listed([row.id]) for row in edition.elevations]
        yield table(("Change", "Scope", "Until", "Id"), [(*cells, id) for cells, id in zip(raised, ids, strict=True)])
    if policy["domains"]:
        yield "## Domains\n\nA key belongs to the first domain that matches it.\n"
        settings = ("keys", "approvers", "quorum", "owner", "risk", "require", "while_pending")
        domains = [
            (cell(name), *(_shown(domain.get(setting)) for setting in settings))
            for name, domain in policy["domains"].items()
        ]
        yield table(("Domain", *(setting.replace("_", " ").capitalize() for setting in settings)), domains)
    if policy["scopes"]:
        yield "## Scopes\n"
        values = [
            (cell(name), cell(value), listed(aliases))
            for name, declared in policy["scopes"].items()
            for value, aliases in declared.items()
        ]
        yield table(("Name", "Value", "Also called"), values)
    yield "## Settings\n"
    general = [(name, _shown(policy[name])) for name in _GENERAL]
    yield table(("Setting", "Value"), [("policy", f"version {policy['version']}"), *general])


def _shown(setting: object) -> str:
    if isinstance(setting, bool):
        return "yes" if setting else "no"
    if isinstance(setting, list | tuple):
        return listed(setting)
    return "" if setting is None else cell(str(setting))
