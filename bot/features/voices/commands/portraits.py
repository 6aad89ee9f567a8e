"""Checking and shrinking an uploaded portrait.

A small file can ask a decoder for any amount of memory or time, so the bot decodes it in a child process.
"""

import os
import subprocess
import sys
from pathlib import Path

import PIL

from engine.errors import Refusal

MAX_BYTES = 10 * 2**20
FILE_NAME = "portrait.png"
# These three are also in `make_thumbnail`, which is not imported here because Pillow's decoders take memory.
MAX_PIXELS = 50_000_000
SIDE = 256
_UNREADABLE_STATUS = 3
# This stops the child on a machine that is very busy, or that cannot limit its processor time.
_TIMEOUT_SECONDS = 20


def too_large_refusal() -> Refusal:
    """Return the refusal for a picture that has too many bytes or pixels."""
    return Refusal("portrait-too-large", size=MAX_BYTES // 2**20, pixels=MAX_PIXELS // 10**6)


def shrink(upload: bytes) -> bytes:
    """Return an uploaded picture as a small square PNG with no metadata.

    This blocks, so run it in a thread.
    """
    # The child gets Pillow and nothing else: what a host's `site` loads would count against its limits.
    command = [sys.executable, "-S", "-P", str(Path(__file__).parents[1] / "scripts" / "make_thumbnail.py")]
    environment = os.environ | {"PYTHONPATH": str(Path(PIL.__file__).parents[1])}
    try:
        done = subprocess.run(
            command,
            input=upload,
            env=environment,
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise too_large_refusal() from None
    if done.returncode:
        raise Refusal("portrait-unreadable") if done.returncode == _UNREADABLE_STATUS else too_large_refusal()
    return done.stdout
