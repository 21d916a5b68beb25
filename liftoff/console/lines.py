"""What passes between the agent and the server: one JSON object a line."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Any

Message = dict[str, Any]


def send(writer: asyncio.StreamWriter, **message: Any) -> None:
    if not writer.is_closing():
        writer.write(json.dumps(message, default=str).encode() + b"\n")


async def messages(reader: asyncio.StreamReader) -> AsyncIterator[Message]:
    """Until the other end goes."""
    try:
        while (line := await reader.readline()).endswith(b"\n"):
            yield json.loads(line)
    except OSError:
        return
