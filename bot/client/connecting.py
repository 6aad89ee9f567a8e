"""Connecting to Discord, and explaining each way that it can fail in one sentence for the host."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
import truststore

from bot.store.failure import Failure

PORTAL = "https://discord.com/developers/applications"

# Relance has no voice, so its missing libraries are no news to a host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def require_well_formed_token(token: str) -> None:
    """Raise `Failure` if the token holds a space or a character that no token has."""
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise Failure(
            f"The token holds a space or an odd character: copy it again from the Bot page at {PORTAL}."
        )


def grants_message_content(flags: discord.ApplicationFlags) -> bool:
    """Return whether the intent is on in the portal. A verified application has the first flag."""
    return flags.gateway_message_content or flags.gateway_message_content_limited


def connector() -> aiohttp.TCPConnector:
    """Return the HTTP connector for a client. If Python has no root certificates, it uses the system's.

    python.org's Python on macOS has none. This is not done everywhere, as truststore on Linux reads all the
    certificates again for each connection, and holds the event loop for 30 ms.
    """
    has_roots = bool(ssl.create_default_context().get_ca_certs())
    return aiohttp.TCPConnector(limit=0, ssl=has_roots or truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


@contextmanager
def explain_connection_errors() -> Iterator[None]:
    """Turn an error in reaching Discord, inside this block, into a `Failure` that says what to do."""
    try:
        yield
    except discord.LoginFailure:
        raise Failure(
            f"Discord refused the token: reset it on the Bot page at {PORTAL} and set the new one."
        ) from None
    except discord.PrivilegedIntentsRequired:
        raise Failure(
            f"Discord refuses the Message Content Intent: turn it on at {PORTAL} (Bot, Privileged Gateway"
            " Intents), or remove inline_rolls from the settings, and start Relance again."
        ) from None
    except discord.ConnectionClosed as error:
        raise Failure(
            f"Discord closed the connection (code {error.code}): check the token and shard_count."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", None) or "not trusted"
        raise Failure(
            f"Discord's certificate cannot be verified ({reason}): check this machine's date, and install its"
            " root certificates, or those of its proxy."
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
