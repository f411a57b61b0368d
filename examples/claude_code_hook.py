"""What Claude Code sends to `inforce hook` before a tool runs, and what it gets back."""

import json
import subprocess
import sys
import tempfile

from inforce import Memory

with tempfile.TemporaryDirectory() as folder:
    with Memory.open(folder, actor="lead") as memory:
        memory.remember(text="Never force-push to main.", source_type="correction")

    event = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "git push -f origin main"}}
    hook = [sys.executable, "-m", "inforce", "hook", "--memory", folder]
    reply = json.loads(subprocess.check_output(hook, input=json.dumps(event), text=True))["hookSpecificOutput"]
    print(reply["permissionDecision"], reply["permissionDecisionReason"], sep="\n")
