"""Who may approve or withdraw a record, which records need approval, and what evidence an approval requires.

These are only the checks. The `approve` verb, which admits a proposal, is in `rules/add_and_approve.py`.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from inforce.core.content import Content
from inforce.core.entry import Entry
from inforce.core.enums import Action, Kind, State
from inforce.core.errors import EvidenceMismatch, InvalidRecord, MissingEvidence, NotAuthorized
from inforce.core.input_limits import excerpt
from inforce.core.names import is_agent, is_person
from inforce.core.policy import Domain, Policy
from inforce.core.scope import lies_within, scope_as_text, scope_text
from inforce.rules.authority import base_ranks
from inforce.rules.erasure import mask_scope


def has_authority(actor: str, domain: Domain) -> bool:
    """Whether the actor is one of the domain's approvers or, where it has none, a person."""
    if domain.approvers:
        return actor in domain.approvers and not is_agent(actor)
    return is_person(actor)


def may_withdraw(actor: str, entry: Entry, policy: Policy) -> bool:
    """Whether the actor may reject, retire or retract the record."""
    return (entry.author == actor and not entry.approved) or has_authority(actor, policy.domain(entry.subject))


def require_authority(actor: str, domain: Domain, act: str) -> None:
    if not has_authority(actor, domain):
        who = f"an approver of {domain.name} ({', '.join(domain.approvers)})" if domain.approvers else "a person"
        raise NotAuthorized(f"{actor} may not {act}; that takes {who}. Ask them, or `propose` the change.")


def require_person(actor: str, act: str) -> None:
    if not is_person(actor):
        raise NotAuthorized(f"{actor} may not {act}; ask a person to do it.")


class Approvers(Struct, frozen=True):
    """Who must approve a record, and on what terms: the rules of its own domain and of all that it supersedes."""

    domains: tuple[Domain, ...]

    @classmethod
    def of(cls, policy: Policy, subject: str | None, superseded: Iterable[Content]) -> "Approvers":
        return cls((policy.domain(subject), *[policy.domain(other.subject) for other in superseded]))

    @property
    def quorum(self) -> int:
        return max(domain.quorum for domain in self.domains)

    def includes(self, actor: str) -> bool:
        """Whether the actor may approve in all of the domains."""
        return all(has_authority(actor, domain) for domain in self.domains)

    def require_member(self, actor: str) -> None:
        for index, domain in enumerate(self.domains):
            require_authority(actor, domain, "approve what this record supersedes" if index else "approve this record")

    def missing_requirement(self, content: Content) -> str | None:
        """What the record needs before it can be approved, in words."""
        if content.source_type == "decision" and not content.has_evidence:
            return "a decision needs evidence: a ref, where a reviewer can check it, and the supporting quote"
        for domain in self.domains:
            if "reason" in domain.require and not content.reason:
                return f"the domain {domain.name} requires a reason"
            if "verified_evidence" in domain.require and not (content.evidence and content.evidence.verified):
                return f"the domain {domain.name} requires a quote from a file under the policy's evidence_root"
        return None

    def require_evidence(self, content: Content, misquoted: bool) -> None:
        """Raises unless the record has the evidence and the reason that approval needs."""
        if misquoted and content.evidence:
            raise EvidenceMismatch(
                f"The quote {excerpt(content.evidence.quote)} is not in {content.evidence.ref}; "
                "copy the exact words, or name the file that has them."
            )
        if missing := self.missing_requirement(content):
            raise MissingEvidence(f"This cannot be approved yet: {missing}.")


def require_covering_scope(content: Content, superseded: Iterable[Content], policy: Policy) -> None:
    """Refuses a record that would supersede a record of a wider or different scope."""
    for other in superseded:
        where, other_where = policy.resolve_stored_aliases(content.where), policy.resolve_stored_aliases(other.where)
        if not (
            lies_within(other_where, where)
            or mask_scope(where) <= other_where
            or scope_as_text(content.scope) <= other_where
        ):
            raise InvalidRecord(
                f"A record for {scope_text(content.scope)} cannot supersede {other.id}, which is for "
                f"{scope_text(other.scope)}. An exception is a new scope, not a replacement: leave out `supersedes`."
            )


def why_approval_is_needed(
    content: Content, author: str, policy: Policy, superseded: Sequence[Entry], claims_in_force: Iterable[Entry]
) -> str | None:
    """The first reason why the new record needs approval, or None if it can be admitted as a note.

    `claims_in_force` are the claims of the same key, scope and source type that are in force when the new record
    starts.
    """
    rule, domain = policy.rule(content.source_type), policy.domain(content.subject)
    if content.change:
        return f"it is part of the change {excerpt(content.change)}"
    if content.is_membership:
        return "a membership needs approval"
    if rule.needs_approval:
        return f"a {content.source_type} needs approval"
    if rule.needs_evidence and not content.has_evidence:
        return f"a {content.source_type} without evidence needs approval"
    plain_summary = content.source_type == "summary" and content.handling is None and content.kind is Kind.CLAIM
    if domain.approvers and not plain_summary:
        return f"the domain {domain.name} has approvers"
    if is_agent(author):
        if not policy.lets_agents_note(content.source_type):
            return f"an agent may not note a {content.source_type}"
        if content.handling is Action.BLOCK or content.state is State.BLOCKED:
            return "an agent may not block"
        if content.matches:
            return "an agent's patterns need approval"
    elif approved := next((claim for claim in claims_in_force if claim.approved), None):
        return f"it would replace {approved.id}, which is approved"
    return next(
        filter(None, (_why_superseding_needs_approval(other, content, author, policy) for other in superseded)), None
    )


def _why_superseding_needs_approval(other: Entry, content: Content, author: str, policy: Policy) -> str | None:
    ranks = base_ranks(policy)
    if other.approved:
        return f"it supersedes {other.id}, which is approved"
    if ranks.of(other.source_type) < ranks.of(content.source_type):
        return f"it supersedes {other.id}, whose source type ranks higher"
    if other.admitted is None:
        return f"it supersedes {other.id}, which is not admitted"
    if not may_withdraw(author, other, policy):
        return f"it supersedes {other.id}, which {author} may not retire"
    return None
