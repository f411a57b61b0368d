"""`rename`: moves every record of a key to another name. The old name then stands for the new one."""

from inforce.core.errors import InvalidRecord, InvalidTransition, NotAuthorized, NotFound
from inforce.core.events import Renamed
from inforce.core.input_limits import KEY_CHARACTERS, excerpt, validate_name
from inforce.core.names import is_store_item_key, subject_of
from inforce.core.policy import Policy
from inforce.core.results import Transaction
from inforce.ledger.transaction_list import transactions
from inforce.ledger.view import View
from inforce.rules.approvers import require_authority
from inforce.rules.erasure import mask_text
from inforce.service.session import Session
from inforce.service.write import validator_for
from inforce.validation.arguments import parse_argument


def rename(session: Session, key: object, to: object, reason: object) -> Transaction:
    given = parse_argument("key", lambda: validate_name(key, KEY_CHARACTERS), NotFound)
    new_key = parse_argument("new name", lambda: validate_name(to, KEY_CHARACTERS), InvalidRecord)
    with session.transaction("rename") as (view, work):
        old, new = subject_of(view.current_key(given)), subject_of(new_key)
        entries = sorted(view.of_subject(old), key=lambda entry: (entry.position, entry.id))
        if all(entry.erased for entry in entries):
            raise NotFound(f"No record has the key {excerpt(given)}. `records` lists those that exist.")
        _require_right(session.actor, work.policy, old, new)
        if all(entry.erased or entry.key == new_key for entry in entries):
            raise InvalidTransition(f"The key is named {excerpt(new_key)} already.")
        _require_free(view, old, new_key)
        why = validator_for(session, work).reason(reason)
        work.extend([Renamed(entry.id, new_key, new, why) for entry in entries])
    with session.ledger.reading() as view:
        return transactions(view, work.stamp.position, work.stamp.position)[0]


def _require_right(actor: str, policy: Policy, old: str, new: str) -> None:
    domains = policy.domain(old), policy.domain(new)
    for subject, domain in zip((old, new), domains, strict=True):
        require_authority(actor, domain, f"rename a key from or to {excerpt(subject)}")
    # One approver could otherwise move a key out of a quorum's reach, or bring in values that it never approved.
    if domains[0] != domains[1] and (strict := max(domains, key=lambda domain: domain.quorum)).quorum > 1:
        raise NotAuthorized(
            f"The domain {strict.name} takes {strict.quorum} approvals, so nobody may move a key into or out of it "
            "alone. Change the policy so that one domain has both names."
        )


def _require_free(view: View, old: str, new_key: str) -> None:
    new = subject_of(new_key)
    if is_store_item_key(old) or is_store_item_key(new):
        raise InvalidRecord("A key under which a framework's store keeps an item cannot be renamed, or renamed to.")
    if (holder := subject_of(view.current_key(new_key))) != old and (
        view.shapes(holder) or view.shapes(mask_text(new))
    ):
        taken = "has had records of its own" if holder == new else f"is a former name of {excerpt(holder)}"
        raise InvalidTransition(f"{excerpt(new_key)} {taken}, and `rename` merges no keys. Choose another name.")
