"""Plays a few moves with Python's fastmcp client, and prints what it was told as JSON."""

import asyncio
import json
import os
import sys

from fastmcp import Client
from fastmcp.client.transports import StdioTransport


async def main(url, node, lanthorn):
    baseline = StdioTransport(
        node, [lanthorn, "mcp", "--tools", "baseline"], env=dict(os.environ), keep_alive=False
    )
    async with Client(baseline) as client:
        moved = await client.call_tool("play_action", {"action": "east"})
        told = {"text": moved.content[0].text, "data": moved.data}

    async with Client(url) as client:
        game_id = (await client.call_tool("new_game", {})).structured_content["gameId"]
        taken = await client.call_tool("play_action", {"gameId": game_id, "action": "take lanthorn"})
        told["inventory"] = taken.data.inventory
        told["transcript"] = (await client.read_resource(f"lanthorn://games/{game_id}/transcript"))[0].text
        told["prompt"] = (await client.get_prompt("play")).messages[0].content.text
    print(json.dumps(told))


asyncio.run(main(*sys.argv[1:]))
