"""The real program in a process of its own, forked from one that has done its imports already.

Importing takes four fifths of a start, and the wire tests make more than a hundred. A fork also finds the
commands built and translated. Otherwise, from `main` to its exit, it runs as any other process does.
`tests.support.process` starts the program from nothing.
"""

import asyncio
import atexit
import json
import os
import signal
import socket
import subprocess
import sys
from functools import cache
from pathlib import Path

from tests.support import process

# What each subcommand imports before it does anything. Importing more could hide a missing import.
_IMPORTED_BY = {"run": "bot.host.serve", "doctor": "bot.host.doctor"} | dict.fromkeys(
    ("backup", "restore", "move"), "bot.host.database_owner"
)
_CAN_FORK = sys.platform == "linux" and not os.environ.get("RELANCE_TEST_PROGRAM")


@cache
def _fork_server(module):
    """Start the server whose forks have imported this module, and return the socket for its requests."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    command = [sys.executable, "-P", str(Path(__file__).with_name("fork_server.py")), module]
    # Python sets up `sys.stdout` for the kind of file that it finds, and a fork's output is a pipe.
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with theirs:
        server = subprocess.Popen(command, stdin=theirs, env=process.ambient_variables(), **pipes)
    # These run last to first, and the server ends when its socket closes.
    atexit.register(server.communicate)
    atexit.register(ours.close)
    return ours


class _Fork:
    """A fork, with the part of `asyncio.subprocess.Process` that the tests use."""

    def __init__(self, pid, stdout, report, hang_up):
        self.pid, self.stdout, self.returncode = pid, stdout, None
        self._ending = asyncio.create_task(self._read_status(report, hang_up))

    async def _read_status(self, report, hang_up):
        self.returncode = int(await report.readline())
        hang_up()

    async def wait(self):
        await asyncio.shield(self._ending)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is not None:
            raise ProcessLookupError
        os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


class _ForkedProcess(process.Process):
    async def _spawn(self):
        server = _fork_server(_IMPORTED_BY[self._command[1]])
        request = {"command": self._command, "folder": str(self._folder), "environment": self._environment}
        (read_end, write_end), (ours, theirs) = os.pipe(), socket.socketpair()
        with theirs:
            socket.send_fds(server, [json.dumps(request).encode()], [write_end, theirs.fileno()])
        os.close(write_end)
        stdout = asyncio.StreamReader()
        await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(stdout), os.fdopen(read_end, "rb")
        )
        report, writer = await asyncio.open_connection(sock=ours)
        pid = await report.readline()
        assert pid, "The fork server has ended: run tests/wire/test_program.py to see why."
        return _Fork(int(pid), stdout, report, writer.close)


def relance(folder, port, *arguments, url=None, **variables):
    """Return the program's process. It is forked unless something could matter before the imports end."""
    only_settings = all(name.startswith(("RELANCE_", "DISCORD_", "LOOPBACK_")) for name in variables)
    is_forked = _CAN_FORK and only_settings and arguments and arguments[0] in _IMPORTED_BY
    kind = _ForkedProcess if is_forked else process.Process
    return process.relance(folder, port, *arguments, url=url, kind=kind, **variables)
