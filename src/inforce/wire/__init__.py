"""Each verb as the command line, MCP, HTTP and a server's clients know it. A method of `Memory` is its definition."""
