"""A script that imports the program once, then runs it in a new fork at each request.

Its argument is the module that a subcommand imports. Its standard input is a socket, on which each request
comes with two descriptors: the fork's output, and a socket that gets the fork's process id and exit status.
"""

import gc
import json
import os
import runpy
import signal
import socket
import sys
from importlib import import_module
from pathlib import Path

_LARGEST_REQUEST = 2**20


def serve_until_forked():
    """Answer requests until the tests end. Only a fork that runs the program returns, with its request."""
    requests = socket.socket(fileno=os.dup(0))
    # The watchers are reaped by the system.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        request, descriptors, _, _ = socket.recv_fds(requests, _LARGEST_REQUEST, 2)
        if not request:
            os._exit(0)
        if os.fork() == 0:
            requests.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            fork_and_watch(*descriptors)
            return json.loads(request)
        for descriptor in descriptors:
            os.close(descriptor)


def fork_and_watch(output, report):
    """Fork, and return in the child. The parent reports the child's id, then its exit status, and ends."""
    if (pid := os.fork()) == 0:
        nothing = os.open(os.devnull, os.O_RDONLY)
        for source, target in ((nothing, 0), (output, 1), (output, 2)):
            os.dup2(source, target)
        for descriptor in (nothing, output, report):
            os.close(descriptor)
        return
    try:
        os.close(output)
        os.write(report, b"%d\n" % pid)
        # The child is reaped only once the test hangs up, so that a late signal cannot reach another process.
        end = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        os.write(report, b"%d\n" % (end.si_status if end.si_code == os.CLD_EXITED else -end.si_status))
        os.read(report, 1)
    finally:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
        os._exit(0)


if __name__ == "__main__":
    gc.disable()
    main = import_module("bot.host.cli").main
    import_module(sys.argv[1])
    if sys.argv[1] == "bot.host.serve":
        sys.path.append(str(Path(__file__).parents[2]))
        import_module("tests.support.shared_work").prepare_for_forks()
        sys.path.pop()
    gc.freeze()
    gc.enable()

    request = serve_until_forked()
    sys.argv = request["command"]
    os.chdir(request["folder"])
    os.environ.clear()
    os.environ.update(request["environment"])
    runpy.run_path(str(Path(request["environment"]["PYTHONPATH"], "sitecustomize.py")))
    sys.exit(main())
