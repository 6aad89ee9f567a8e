"""What stands for aiohttp's session: discord.py's requests and frames reach the model with no socket."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from types import SimpleNamespace
from urllib.parse import parse_qsl

import aiohttp
from multidict import CIMultiDict

from tests.support.strict.protocol import Request, Upload

_ADDRESS = re.compile(r"https?://[^/]+(?:/api(?:/v\d+)?)?([^?]*)\??(.*)")
# aiohttp's own limit on a request.
_TOTAL_SECONDS = 300


class _Answer:
    reason = "simulated"

    def __init__(self, response):
        self.status, self._body, self.headers = response.status, response.body, CIMultiDict(response.headers)

    async def read(self):
        return self._body

    async def text(self, encoding):
        return self._body.decode(encoding)

    def close(self):
        pass


class _Socket:
    """Both ends of a gateway connection."""

    def __init__(self, gateway):
        self._gateway, self._frames, self.close_code = gateway, asyncio.Queue(), None
        gateway.greet(self)

    @property
    def closed(self):
        return self.close_code is not None

    def push(self, frame):
        self._frames.put_nowait(aiohttp.WSMessage(aiohttp.WSMsgType.TEXT, json.dumps(frame), None))

    async def flush(self):
        pass

    def abort(self, code=1006):
        self.close_code = self.close_code or code
        self._gateway.lose(self)
        self._frames.put_nowait(aiohttp.WSMessage(aiohttp.WSMsgType.CLOSED, None, None))

    async def close(self, code=4000):
        self.abort(code)

    async def receive(self, **_):
        return await self._frames.get()

    async def send_str(self, text):
        await self._gateway.receive(self, json.loads(text))


class Session:
    """`serve` answers a `Request`. A client's traces are called as aiohttp calls them."""

    closed = False

    def __init__(self, serve, gateway, trace_configs=None, **_):
        self._serve, self._gateway, self._traces = serve, gateway, trace_configs or ()

    async def close(self):
        self.closed = True

    async def ws_connect(self, _url, **_):
        return _Socket(self._gateway)

    def get(self, url, **options):
        return self.request("GET", url, **options)

    @asynccontextmanager
    async def request(self, method, url, *, data=None, params=None, headers=None, **_):
        path, query = _ADDRESS.fullmatch(str(url)).groups()
        query = dict(parse_qsl(query)) | {key: str(value) for key, value in (params or {}).items()}
        request = Request(method, path, query, *_decoded(data), (headers or {}).get("Authorization"))
        await self._trace("on_request_start", method=method, url=url, headers=headers or {})
        async with asyncio.timeout(_TOTAL_SECONDS):
            try:
                answer = _Answer(await self._serve(request))
                await self._trace("on_request_end", method=method, url=url, response=answer)
            except Exception as error:
                await self._trace("on_request_exception", method=method, url=url, exception=error)
                raise
        yield answer

    async def _trace(self, signal, **facts):
        for config in self._traces:
            for listener in getattr(config, signal):
                await listener(self, None, SimpleNamespace(**facts))


def _decoded(data):
    if not isinstance(data, aiohttp.FormData):
        return json.loads(data) if data else {}, []
    parts = {part["name"]: (part.get("filename"), value) for part, _, value in data._fields}
    body = json.loads(parts.pop("payload_json")[1])
    return body, [Upload(name, file.read()) for name, file in parts.values()]
