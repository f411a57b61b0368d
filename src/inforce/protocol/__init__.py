"""What a server, its client and the MCP tools agree on: routes, arguments, errors and help texts."""
