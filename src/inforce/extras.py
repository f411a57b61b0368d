"""Says how to install a missing extra."""

import json
from contextlib import suppress


def how_to_install(extra: str) -> str:
    """It names the wheel, repository or clone that inforce came from, since an index may not have this package."""
    return f"To add it, run `pip install {_requirement(extra)}` in the environment of inforce."


def _requirement(extra: str) -> str:
    from importlib.metadata import PackageNotFoundError, distribution  # Slow to import, and seldom needed.

    origin = {}
    with suppress(PackageNotFoundError, ValueError):
        origin = json.loads(distribution("inforce").read_text("direct_url.json") or "{}")  # See PEP 610.
    if not (url := origin.get("url")):
        return f'"inforce[{extra}]"'
    if repository := origin.get("vcs_info"):
        url = f"{repository['vcs']}+{url}@{repository['commit_id']}"
    if folder := origin.get("subdirectory"):
        url += f"#subdirectory={folder}"
    option = "-e " if origin.get("dir_info", {}).get("editable") else ""
    return f'{option}"inforce[{extra}] @ {url}"'
