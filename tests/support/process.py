"""The real program, as a child process that can only reach the loopback Discord."""

import asyncio
import os
import sys
from pathlib import Path

from tests.support.loopback import TOKEN

# The install check sets this to the program in a clean environment.
PROGRAM = os.environ.get("RELANCE_TEST_PROGRAM") or str(Path(sys.executable).with_name("relance"))


class Process:
    def __init__(self, folder, port, *command, **variables):
        ambient = {
            k: v
            for k, v in os.environ.items()
            if not k.startswith(("RELANCE_", "DISCORD_", "XDG_", "PYTHONDONT"))
        }
        self._environment = ambient | {
            "HOME": str(folder),
            "PYTHONPATH": str(Path(__file__).with_name("redirect")),
            "LOOPBACK_DISCORD_PORT": str(port),
            "DISCORD_TOKEN": TOKEN,
            **variables,
        }
        self._folder, self._command = folder, command
        self.output = ""

    async def __aenter__(self):
        pipe = asyncio.subprocess.PIPE
        self.child = await asyncio.create_subprocess_exec(
            *self._command,
            cwd=self._folder,
            env=self._environment,
            stdin=pipe,
            stdout=pipe,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read())
        return self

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


def relance(folder, port, *arguments, url=None, **variables):
    database = {"RELANCE_DATABASE_URL": url.render_as_string(hide_password=False)} if url else {}
    return Process(folder, port, PROGRAM, *arguments, **database, **variables)
