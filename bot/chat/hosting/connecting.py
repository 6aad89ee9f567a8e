"""Each way that reaching Discord can fail, in one sentence for the host."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.failure import Failure

PORTAL = "https://discord.com/developers/applications"

# Relance has no voice, so its missing libraries are no news to a host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def require_plain(token: str) -> None:
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise Failure(
            f"The token holds a space or an odd character: copy it again from the Bot page at {PORTAL}."
        )


@contextmanager
def explaining() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Failure(
            f"Discord refused the token: reset it on the Bot page at {PORTAL} and set the new one."
        ) from None
    except discord.PrivilegedIntentsRequired:
        raise Failure(
            f"inline_rolls needs the Message Content Intent: turn it on at {PORTAL}"
            " (Bot, Privileged Gateway Intents), or set inline_rolls = false."
        ) from None
    except discord.ConnectionClosed as error:
        raise Failure(
            f"Discord closed the connection (code {error.code}): check the token and shard_count."
        ) from None
    except (aiohttp.ClientError, OSError, TimeoutError, discord.GatewayNotFound):
        raise Failure("Cannot reach Discord: check this machine's network and start Relance again.") from None
    except discord.HTTPException as error:
        if 400 <= error.status < 500 and error.status != 429:
            reason = " ".join(str(error).split())[:600]
            raise Failure(
                f"Discord refused a request at start-up, and waiting will not help: {reason}"
            ) from None
        raise Failure(
            f"Discord answered with error {error.status}: wait a few minutes and start again."
        ) from None
