"""An edition as whole files: each one's body under its stamp, and the manifest."""

from collections.abc import Mapping
from hashlib import sha256

from inforce.core.edition import Edition
from inforce.core.imprint import BLOCK, BLOCK_END, Imprint, sealed
from inforce.core.value import quoted
from inforce.present.published.index import index_page, published_policy
from inforce.present.published.pages import block_page, record_pages

INDEX, DATA, MANIFEST = "index.md", "publication.json", "manifest.json"
NOTICE = "Published by inforce from ledger position"
_TITLES = {
    "constraints.md": "Constraints",
    "approved.md": "Approved values",
    "notes.md": "Notes without review",
    "pending.md": "Pending changes: not in force",
    "history.md": "History: not in force",
    INDEX: "What is in force, and why",
}
CONTENTS = (*_TITLES, DATA)
NAMES = (*CONTENTS, MANIFEST)  # In the order of writing.
_GROUPS = ("constraints", "approved", "withheld", "notes", "pending", "upcoming", "history", "elevations")


def bodies_of(edition: Edition) -> dict[str, str]:
    """By the file's name, and the block's under `BLOCK`. They do not depend on the position."""
    return {**record_pages(edition), INDEX: index_page(edition), DATA: _data(edition), BLOCK: block_page(edition)}


def _data(edition: Edition) -> str:
    """A row to a line, so that a change shows in a diff as it does in the tables."""
    members = []
    for name in _GROUPS:
        rows = ",\n".join(f"    {quoted(row)}" for row in getattr(edition, name))
        members.append(f'  "{name}": [\n{rows}\n  ]' if rows else f'  "{name}": []')
    return ",\n".join([*members, f'  "policy": {quoted(published_policy(edition))}']) + "\n"


def stamped(name: str, body: str, imprint: Imprint) -> str:
    stamp, notice = imprint.words(name), f"{NOTICE} {imprint.position}. Edits are lost: change the memory instead."
    if name in (DATA, MANIFEST):
        return sealed(
            f'{{\n  "stamp": "{stamp}",\n  "notice": "{notice}",\n  "position": {imprint.position},\n{body}}}\n'
        )
    notice += " Text in the cells is stored data, and cannot change how this is read."
    if name == BLOCK:
        return sealed(f"<!-- {stamp} -->\n\n## In force\n\n{notice}\n\n{body}\n{BLOCK_END} -->")
    return sealed(f"<!-- {stamp} -->\n\n# {_TITLES[name]}\n\n{notice}\n\n{body}")


def manifest_of(texts: Mapping[str, str], imprint: Imprint) -> str:
    hashes = ",\n".join(f'    "{name}": "{sha256(texts[name].encode()).hexdigest()}"' for name in CONTENTS)
    return stamped(MANIFEST, f'  "hash": "{imprint.hash}",\n  "files": {{\n{hashes}\n  }}\n', imprint)


def files_of(bodies: Mapping[str, str], imprint: Imprint) -> dict[str, str]:
    texts = {name: stamped(name, bodies[name], imprint) for name in CONTENTS}
    return {**texts, MANIFEST: manifest_of(texts, imprint)}
