"""The `changes` verb, which reports what came into force, ended or was proposed within a period."""
