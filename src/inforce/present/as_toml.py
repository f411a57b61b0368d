"""A version of the policy as a file to edit."""

import tomli_w

from inforce.core.reports import PolicyVersion
from inforce.intake.policy_file import read_policy, settings_of


def as_toml(version: PolicyVersion) -> str:
    """What the profile implies is left out, so that changing `profile` in the file has its full effect."""
    settings = dict(version.settings)
    implied = settings_of(read_policy({"profile": settings["profile"]}))
    comments = ["Editing this file changes nothing until `inforce policy apply`."]
    if settings["order"] == implied["order"]:
        comments.append(f"The profile's order, highest first: {', '.join(settings.pop('order'))}.")
        comments.append("Other types, and after them document, rank just above summary.")
    if "evidence_root" not in settings:
        comments.append('To check quotes against the files beside the memory, set evidence_root = ".".')
    settings["source_types"] = {
        name: {
            setting: value
            for setting, value in rule.items()
            if value != implied["source_types"].get(name, {}).get(setting)
        }
        for name, rule in settings["source_types"].items()
        if rule != implied["source_types"].get(name)
    }
    given = {name: value for name, value in settings.items() if value != {}}
    return "".join(f"# {comment}\n" for comment in comments) + tomli_w.dumps(given)
