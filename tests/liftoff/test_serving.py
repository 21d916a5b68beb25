import asyncio

import pytest
from aiohttp import web

from liftoff.serving import listening


@pytest.mark.parametrize(("is_faulty", "reports"), [(False, 0), (True, 1)])
def test_a_visitor_who_hangs_up_during_the_handshake_is_no_error_but_our_own_fault_is(is_faulty, reports, caplog):
    async def visit():
        handling = asyncio.Queue()

        async def greet(request):
            handling.put_nowait(request.task)
            request.transport.abort()
            if is_faulty:
                raise KeyError("ours")
            await web.WebSocketResponse().prepare(request)

        app = web.Application()
        app.router.add_get("/", greet)
        async with listening(app, "127.0.0.1", 0) as port:
            _, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(
                b"GET / HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
                b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
            )
            await asyncio.wait([await handling.get()])
            writer.close()

    asyncio.run(visit())
    assert sum(record.name == "aiohttp.server" for record in caplog.records) == reports
