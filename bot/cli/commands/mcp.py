"""`mcp`: the coach's tools for a desktop assistant."""

import typer

from bot.cli.program import open_app, program


@program.command()
def mcp(cli: typer.Context) -> None:
    """Serve one athlete's tools over MCP. It uses standard input and output."""
    import asyncio

    from bot.mcp_server import serve_stdio

    app = open_app(cli)
    asyncio.run(serve_stdio(app.athlete(), app.settings))
