"""The real program, as a child process that can only reach the loopback Discord."""

import asyncio
import os
import sys
from pathlib import Path

from tests.support.loopback import TOKEN

# The install check sets this to the program in a clean environment.
PROGRAM = os.environ.get("RELANCE_TEST_PROGRAM") or str(Path(sys.executable).with_name("relance"))


def ambient_variables():
    """Return the tests' own environment, without what would change the program's settings or slow it."""
    left_out = ("RELANCE_", "DISCORD_", "XDG_", "PYTHONDONT")
    return {name: value for name, value in os.environ.items() if not name.startswith(left_out)}


class Process:
    def __init__(self, folder, port, *command, **variables):
        self._environment = ambient_variables() | {
            "HOME": str(folder),
            "PYTHONPATH": str(Path(__file__).with_name("redirect")),
            "LOOPBACK_DISCORD_PORT": str(port),
            "DISCORD_TOKEN": TOKEN,
            **variables,
        }
        self._folder, self._command = folder, command
        self.output = ""

    async def __aenter__(self):
        self.child = await self._spawn()
        self._reader = asyncio.create_task(self._read())
        return self

    async def _spawn(self):
        pipe = asyncio.subprocess.PIPE
        return await asyncio.create_subprocess_exec(
            *self._command,
            cwd=self._folder,
            env=self._environment,
            stdin=pipe,
            stdout=pipe,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def __aexit__(self, *error):
        if self.child.returncode is None:
            self.child.kill()
        await self.ended()

    async def _read(self):
        async for line in self.child.stdout:
            self.output += line.decode(errors="replace")

    async def says(self, text):
        async with asyncio.timeout(120):
            while text not in self.output:
                assert not self._reader.done(), self.output
                await asyncio.sleep(0.02)
        return self

    async def ready(self):
        return await self.says("Invite it")

    async def ended(self):
        await asyncio.wait_for(self._reader, 120)
        return await self.child.wait()


def relance(folder, port, *arguments, url=None, kind=Process, **variables):
    database = {"RELANCE_DATABASE_URL": url.render_as_string(hide_password=False)} if url else {}
    return kind(folder, port, PROGRAM, *arguments, **database, **variables)
