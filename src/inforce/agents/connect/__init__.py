"""`inforce connect`: adds the memory to the settings files of an MCP client."""
