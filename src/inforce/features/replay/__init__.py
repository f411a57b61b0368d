"""Looking back at rulings: replaying logged ones, trying another policy on them, and reporting a wrong one."""
