"""The one way in for members' files, which bounds how many are in memory at once."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager

import discord

from bot.queues import Queues

MIB = 2**20
# What Discord takes of one file on any server. discord.py 2.7 still says 10 MiB.
UPLOAD_LIMIT = 20 * MIB
# Sheets and rules have readers of their own, so that they never wait behind pictures.
_SMALL, _SMALL_READERS = MIB // 4, 8
_LARGE_ROOM, _LARGE_READERS = 48 * MIB, 16


class _Room:
    """A number of bytes to share, first come, first served. Everybody counts for an equal part at least."""

    def __init__(self, size: int, readers: int) -> None:
        self._size, self._least, self._free = size, size // readers, size
        self._queue, self._freed = asyncio.Lock(), asyncio.Event()

    @asynccontextmanager
    async def holding(self, size: int) -> AsyncIterator[None]:
        size = min(max(size, self._least), self._size)
        async with self._queue:
            while self._free < size:
                self._freed.clear()
                await self._freed.wait()
            self._free -= size
        try:
            yield
        finally:
            self._free += size
            self._freed.set()


class Uploads:
    """`request` puts a time limit on a download of `size` bytes."""

    def __init__(self, request: Callable[..., AbstractAsyncContextManager[None]]) -> None:
        self._request = request
        self._members = Queues()
        self._small = _Room(_SMALL * _SMALL_READERS, _SMALL_READERS)
        self._large = _Room(_LARGE_ROOM, _LARGE_READERS)

    @asynccontextmanager
    async def reading(
        self, member_id: int | None, *files: discord.Attachment
    ) -> AsyncIterator[Sequence[bytes]]:
        """Download the files, for use inside this block only.

        A member has one upload in the queue at a time, so nobody waits for more than one of theirs.
        """
        if not files:
            yield ()
            return
        size = sum(file.size for file in files)
        room, contents = self._small if size <= _SMALL else self._large, list[bytes]()
        async with self._members.of(member_id), room.holding(size):
            try:
                for file in files:
                    async with self._request(size=file.size):
                        contents.append(await file.read())
                yield contents
            finally:
                contents.clear()
