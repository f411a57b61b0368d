"""Grants and ends a person's trust in a remote's default branch."""

import os
import re
from pathlib import Path

from inforce.core.errors import NotAuthorized
from inforce.core.names import is_person
from inforce.features.ingest.sync_source import relative_name
from inforce.ledger import branch_trust
from inforce.ledger.branch_trust import BranchTrust
from inforce.service.locations import main_worktree
from inforce.service.session import Session
from inforce.sources.git_files import RemoteBranch

# Clients set these in an agent's shell, which acts as its user until `connect` has named the agent there.
AGENT_SHELL_VARIABLES = ("CLAUDECODE", "CODEX_SANDBOX", "CODEX_THREAD_ID", "CURSOR_AGENT")


def is_a_persons_shell(actor: str) -> bool:
    return is_person(actor) and not any(map(os.environ.get, AGENT_SHELL_VARIABLES))


def require_persons_shell(actor: str, act: str) -> None:
    if not is_a_persons_shell(actor):
        raise NotAuthorized(f"Only a person may {act}, in a terminal of their own and not in an agent's shell.")


def pinned_url(url: str) -> str:
    """A remote's URL without the password or token, which may change and must not be stored."""
    return re.sub(r"(?<=://)[^/]*@", "", url)


def find_trust(session: Session, root: Path) -> BranchTrust | None:
    with session.ledger.reading() as view:
        return branch_trust.find(view, _repository_name(session, root))


def grant_trust(session: Session, root: Path, branch: RemoteBranch) -> None:
    require_persons_shell(session.actor, "trust a branch")
    trust = BranchTrust(branch.remote, pinned_url(branch.url), branch.branch, session.actor)
    with session.ledger.writing() as view:
        branch_trust.save(view, _repository_name(session, root), trust)


def end_trust(session: Session, root: Path) -> None:
    """Anyone may end the trust, since that only makes more changes wait."""
    with session.ledger.writing() as view:
        branch_trust.save(view, _repository_name(session, root), None)


def mark_admitted(session: Session, root: Path, trust: BranchTrust, commit: str) -> None:
    with session.ledger.writing() as view:
        if branch_trust.find(view, name := _repository_name(session, root)) == trust:  # It may have ended meanwhile.
            branch_trust.save(view, name, trust._replace(admitted=commit))


def _repository_name(session: Session, root: Path) -> str:
    return relative_name(main_worktree(root) or root, session.home, None)
