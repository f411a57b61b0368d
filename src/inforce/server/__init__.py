"""The memory over HTTP: its API, MCP, the review page and webhooks."""
