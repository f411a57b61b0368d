"""The part of `connect` and `disconnect` that asks about, grants and ends the trust in a remote's default branch."""

from inforce.agents.connect.plan import Project
from inforce.cli.app import WriteOptions, location_of
from inforce.cli.backend import memory_exists, open_backend
from inforce.cli.confirm import ask_for_yes, can_ask
from inforce.cli.output import print_message
from inforce.core.errors import InvalidArgument
from inforce.features.ingest.refresh import Refresh
from inforce.features.ingest.trust import (
    end_trust,
    find_trust,
    grant_trust,
    is_a_persons_shell,
    pinned_url,
    require_persons_shell,
)
from inforce.service.locations import is_folder
from inforce.service.session import actor_or_default
from inforce.sources.git_files import RemoteBranch, default_branch


def branch_to_trust(common: WriteOptions, project: Project, wanted: bool | None) -> RemoteBranch | None:
    """The branch that could be trusted. If trust is `wanted` and cannot be given, this raises before any write."""
    try:
        if not (project.repository and project.repository.root == project.root and is_folder(location_of(common))):
            raise InvalidArgument("--trust-branch needs a git repository, and a memory in a folder.")
        branch = default_branch(project.root)
    except InvalidArgument:
        if wanted:
            raise
        return None
    if wanted:
        require_persons_shell(actor_or_default(None), "trust a branch")
    return branch


def is_trusting(common: WriteOptions, project: Project) -> bool:
    if not (is_folder(location_of(common)) and memory_exists(common)):
        return False
    with open_backend(common) as backend:
        return find_trust(backend.session, project.root) is not None


def settle_trust(common: WriteOptions, project: Project, wanted: bool | None, branch: RemoteBranch | None) -> list[str]:
    """Grants, keeps or ends the trust, and returns what to tell the person."""
    if not (is_folder(location_of(common)) and memory_exists(common)):
        return []
    with open_backend(common) as backend:
        session, root = backend.session, project.root
        trust = find_trust(session, root)
        if wanted is False:
            end_trust(session, root)
            return [f"{trust.remote}/{trust.branch} is no longer trusted."] if trust else []
        may_ask = not (trust or common.yes) and can_ask() and is_a_persons_shell(session.actor)
        if branch and (wanted or (may_ask and _agrees(branch))):
            grant_trust(session, root, branch)
        if not (trust := find_trust(session, root)):
            hint = "is not trusted, so its changes wait for `inforce sync`. To change that, add --trust-branch."
            return [f"{branch.name} {hint}"] if branch else []
        found = Refresh(session, root).run()
    return [
        f"What is new on {trust.remote}/{trust.branch} of {trust.url} is admitted in the name of {trust.actor}.",
        *(f"{name} could not be read. {why}" for name, why in found.faults.items()),
        *([f"Changes in {', '.join(found.waiting)} wait for `inforce sync`."] if found.waiting else []),
    ]


def _agrees(branch: RemoteBranch) -> bool:
    print_message(
        f"Trust {branch.name} of {pinned_url(branch.url)}? What is new or changed there in the synced files would be "
        "admitted in your name. Removing or loosening a rule would still wait for you."
    )
    return ask_for_yes("trust it")
