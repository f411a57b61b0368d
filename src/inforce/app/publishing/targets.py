"""Where to publish, and what is about to be done there."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from inforce.app.files import path_named
from inforce.app.publishing.editions import STRANGERS, stranger
from inforce.app.session import Session
from inforce.core.errors import InvalidArgument, PolicyError
from inforce.core.imprint import Imprint
from inforce.core.policy import ReleaseTargets
from inforce.ledger.copies import CopyKind


class Target(NamedTuple):
    kind: CopyKind
    path: Path


@dataclass
class Plan:
    """`contents` are in the order of writing. `spare` files go first: drafts that were left, and outdated files."""

    contents: dict[Path, bytes] = field(default_factory=dict)
    spare: list[Path] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def place_named(given: object) -> Path:
    try:
        return path_named(given)
    except InvalidArgument:
        raise InvalidArgument("A publication needs the path of a folder, or of a file such as AGENTS.md.") from None


def release_settings(session: Session) -> ReleaseTargets:
    with session.ledger.reading() as view:
        return session.ledger.rules(view).policy.release


def policy_targets(session: Session) -> list[Target]:
    settings = release_settings(session)
    if not (settings.publish or settings.into):
        raise PolicyError(
            'The policy names nothing to publish to. Under [release], set publish = ["FOLDER"] or '
            'into = ["AGENTS.md"]; `publish` and `audit` also take a path.'
        )
    named = {CopyKind.PUBLICATION: settings.publish, CopyKind.BLOCK: settings.into}
    return [Target(kind, session.home / place_named(name)) for kind, names in named.items() for name in names]


def taking_over(session: Session, path: Path, imprint: Imprint, allowed: bool) -> list[str]:
    """Refuses, or warns, where the stamp is not from this ledger. The file may be the last trace of those changes."""
    if (kind := stranger(session, imprint)) is None:
        return []
    if not allowed:
        raise InvalidArgument(
            f"{path} {STRANGERS[kind]}. Nothing was written. Publish elsewhere or, if this memory is the right one, "
            "replace it with `inforce publish --take-over` (take_over=True)."
        )
    return [f"{path} {STRANGERS[kind]}; it was replaced."]
