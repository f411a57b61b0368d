"""Sample Markdown for the tests of `sync`, and a summary of its report."""

TABS, FRIDAY, BILLING = "We indent with tabs.", "Releases go out on Friday.", "Billing runs on Stripe."


def bullets(*entries):
    return "".join(f"- {entry}\n" for entry in entries)


def counts(report):
    kinds = ("added", "revised", "retired", "restored", "moved", "unchanged")
    return {kind: getattr(report, kind) for kind in kinds if getattr(report, kind)}


def adr(title, status, date="2025-01-10"):
    return (
        f"# {title}\n\nDate: {date}\n\n## Status\n\n{status}\n\n## Context\n\nIt is due.\n\n## Decision\n\n{title}.\n"
    )
