"""The strict Discord on loopback, gateway and REST, for driving real processes."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.strict import routes
from tests.support.strict.limits import MOST_A_REQUEST
from tests.support.strict.members import Picked
from tests.support.strict.model import Discord
from tests.support.strict.protocol import APPLICATION, TOKEN, Request, Upload, user
from tests.support.strict.rest import Fault

__all__ = ["APPLICATION", "TOKEN", "Fault", "Loopback", "Picked", "Upload", "answers", "until", "user"]


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def answers(*exchanges):
    await asyncio.wait_for(asyncio.gather(*(exchange.answered.wait() for exchange in exchanges)), 120)
    return exchanges if len(exchanges) > 1 else exchanges[0]


class _Connection:
    def __init__(self, socket, transport):
        self._socket, self.abort = socket, transport.abort
        self._frames, self._flushing = deque(), None

    def push(self, frame):
        self._frames.append(json.dumps(frame))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self.flush())

    async def flush(self):
        with suppress(ConnectionError):
            while self._frames:
                await self._socket.send_str(self._frames.popleft())

    async def close(self, code):
        await self._socket.close(code=code)


class Loopback(Discord):
    """With `tls`, a server's SSL context, it also answers over HTTPS at `secure_port`."""

    def __init__(self, guild_ids, tls=None):
        super().__init__(guild_ids)
        self._tls = tls

    async def __aenter__(self):
        app = web.Application(client_max_size=4 * MOST_A_REQUEST)
        app.add_routes(
            [web.get("/gateway{rest:.*}", self._connect), web.route("*", "/{rest:.*}", self._answer)]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        if self._tls:
            await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls).start()
            self.secure_port = self._runner.addresses[1][1]
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        self.files_url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    @property
    def sockets(self):
        return self.gateway.connections

    @property
    def resumed(self):
        return self.gateway.resumed

    def drop_gateway(self):
        self.gateway.drop()

    def _start_up(self, path):
        return routes.answer(self, Request("GET", path))

    async def _connect(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.gateway.greet(connection := _Connection(socket, request.transport))
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    await self.gateway.receive(connection, frame.json())
        finally:
            self.gateway.lose(connection)
        return socket

    async def _answer(self, request):
        if request.content_type.startswith("multipart"):
            form = await request.post()
            parts = (part for part in form.values() if isinstance(part, web.FileField))
            body, files = json.loads(form["payload_json"]), [Upload(p.filename, p.file.read()) for p in parts]
        else:
            body, files = await request.json() if request.can_read_body else {}, []
        path, authorization = request.path.removeprefix("/api"), request.headers.get("Authorization")
        response = await self.serve(Request(request.method, path, request.query, body, files, authorization))
        return web.Response(status=response.status, body=response.body, headers=response.headers)
