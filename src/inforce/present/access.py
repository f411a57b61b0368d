"""Tokens and refused writes, for a terminal."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from rich.table import Table

from inforce.core.access import Refusal, Token, fault_of
from inforce.core.moments import moment_text
from inforce.present.cells import plain, table


def show_tokens(tokens: Sequence[Token], now: datetime, zone: tzinfo) -> Table:
    listing = table("id", "actor", "access", "state", "created", "by", "expires")
    for one in tokens:
        created, expires = moment_text(one.created, zone), moment_text(one.expires, zone) if one.expires else "never"
        listing.add_row(
            one.id, plain(one.actor), one.access, fault_of(one, now) or "valid", created, plain(one.created_by), expires
        )
    return listing


def show_refusals(refusals: Sequence[Refusal], zone: tzinfo) -> Table:
    listing = table("at", "actor", "verb", "on", "error")
    for one in refusals:
        listing.add_row(moment_text(one.at, zone), plain(one.actor), one.verb, plain(one.target or ""), one.error)
    return listing
