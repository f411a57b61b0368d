"""The memory as a server of the Model Context Protocol."""

from inforce.agents.mcp.server import serve_stdio, server_for

__all__ = ["serve_stdio", "server_for"]
