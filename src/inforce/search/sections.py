"""The names that decision records give their sections, in lower case and without numbers or markup."""

import re

DECISION = re.compile(r"(?:the )?(?:decisions?|decision outcome|outcome|resolution|proposal|proposed solution)")
CONTEXT = re.compile(r"context.*|problem.*|background|consequences|considered options|decision drivers")
# The same two parts, in records that have no section called "Decision".
WHAT = re.compile(r"(?:what|how|(?:chosen |proposed )?(?:solution|approach|design)|detailed design)\??")
WHY = re.compile(r"(?:why|motivation|rationale|(?:\w+ )?alternatives(?: considered)?|options(?: considered)?)\??")
