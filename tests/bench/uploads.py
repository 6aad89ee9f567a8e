"""What another member waits for, and the memory taken, behind the costliest uploads."""

import asyncio
import itertools
import re
import time
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path

from tests.bench.populate import PLAYER
from tests.bench.tools import TEST, forget_peak, member, peak_memory, report, start
from tests.support.loopback import Upload, answers
from tests.support.sheets import sheet
from tests.support.uploads import exif, photo, picture

GM, BYSTANDER = replace(PLAYER, manages_server=True), member(7)


def names(count):
    return ["".join(letters) for letters in itertools.product("bcdfglmnprst", repeat=4)][:count]


def largest_rules():
    entries = {
        "effects": 'dice=1\non=["AG","BAT","PER"]\nlasts="2 jets"',
        "counters": "start=1\nmax=9",
        "items": 'dice=1\non=["AG","BAT","PER"]\ncost={xp=1}\nheals=1',
        "powers": 'dice=1\non=["AG","BAT","PER"]\ncost={xp=1}\naptitude="AG"',
    }
    return "".join(
        f"[{section}.{section[:3] * 3}{name}]\n{keys}\n"
        for section, keys in entries.items()
        for name in names(100)
    )


def uploads():
    """Yield a label, who sends it, the command, its option, the file, and whether it is to be accepted."""
    bomb = exif(*((1000 + number, 1, 60_000, 8) for number in range(5000)), padding=2000)
    for label, data, accepted in (
        ("a 48-megapixel JPEG", photo(), True),
        ("a 20-megapixel progressive JPEG", picture((5000, 4000), "JPEG", progressive=True), True),
        ("a 12-megapixel PNG", picture((4096, 3072), "PNG", "RGBA"), True),
        ("a 2,048 × 2,048 WebP", picture((2048, 2048), "WEBP", "RGBA", lossless=True), True),
        ("a 2,048 × 2,048 AVIF", picture((2048, 2048), "AVIF", "RGBA", speed=10, subsampling="4:4:4"), True),
        ("a 7,000 × 7,000 WebP", picture((7000, 7000), "WEBP", lossless=True, method=0), False),
        ("300 MB of EXIF tags", picture((9, 9), "JPEG", exif=bomb), False),
    ):
        yield label, PLAYER, "character voice", "portrait", Upload("portrait", data), accepted
    listed = sheet("Ana") + "\nSpécialités :\n" + "".join(f"{name} (2), " for name in names(300))
    for label, text, accepted in (
        ("a sheet of 300 listed items", listed, True),
        ("a sheet of 5,800 words", sheet("Bea") + "\nSpécialités :\n" + " R ".join(names(2900)), True),
        ("a sheet of 30,000 lines", "a\n" * 30_000, False),
    ):
        yield label, PLAYER, "character import", "file", Upload("sheet.txt", text.encode()), accepted
    for label, text, accepted in (
        ("rules of 400 entries", largest_rules(), True),
        ("rules of 5,000 unknown keys", "".join(f"é{name} = oui\n" for name in names(5000)), False),
        ("rules of one 40 kB key", "a." * 20_000 + "a=1", False),
    ):
        yield label, GM, "rules import", "file", Upload("rules.toml", text.encode()), accepted


def children_memory(server):
    """Return the peak of the process that decodes a picture, in MiB, or 0 while there is none."""
    peak = 0
    with suppress(OSError, TypeError):
        for listing in Path(f"/proc/{server.process.child.pid}/task").glob("*/children"):
            for pid in listing.read_text().split():
                # Until it has become the script, it shows its parent's memory.
                if "squaring" in Path(f"/proc/{pid}/cmdline").read_text():
                    peak += int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1])
    return peak / 1024


async def behind(server, exchange):
    """Return the bystander's worst wait until that exchange is answered, and a child's peak memory."""
    asked, child, due = [], 0, 0
    while not exchange.answered.is_set():
        if time.perf_counter() >= due:
            asked.append(await server.command(BYSTANDER, **TEST | {"character": "Héros 7"}))
            due = time.perf_counter() + 0.05
        child = max(child, children_memory(server))
        await asyncio.sleep(0.005)
    await answers(exchange, *asked)
    return max((test.answered_in for test in asked), default=0), child


async def ten_first_sheets(folder):
    """Ten members each send a sheet at once, to a bot that has read no file yet."""
    async with AsyncExitStack() as stack:
        server = await start(stack, folder, (20, 1000, 1))
        await answers(await server.command(BYSTANDER, **TEST | {"character": "Héros 7"}))
        forget_peak(server)
        memory, sent = peak_memory(server), []
        for number, name in enumerate(names(10)):
            text = sheet(f"Éloïse {name}").encode("utf-8" if number % 2 else "cp1252", "ignore")
            sent.append(
                await server.command(member(10 + number), "character import", file=Upload("a.txt", text))
            )
        for exchange in await answers(*sent):
            is_refused = exchange.messages[0].get("content", "").startswith("⚠️")
            assert "Éloïse" in exchange.text and not is_refused, exchange.text[:600]
        gained, slowest = peak_memory(server) - memory, max(exchange.answered_in for exchange in sent)
        report("ten first sheets at once", f"{gained:+.0f} MiB; the last in {slowest:.2f} s", gained <= 100)


async def measure(folder):
    await ten_first_sheets(folder / "first")
    async with AsyncExitStack() as stack:
        server = await start(stack, folder / "one", (20, 1000, 1))
        await answers(await server.command(BYSTANDER, **TEST | {"character": "Héros 7"}))
        for label, actor, command, option, upload, accepted in uploads():
            forget_peak(server)
            memory = peak_memory(server)
            more = {"character": "Héros 0"} if option == "portrait" else {}
            exchange = await server.command(actor, command, **{option: upload}, **more)
            worst, child = await behind(server, exchange)
            is_refused = exchange.messages[0].get("content", "").startswith("⚠️")
            assert is_refused != accepted, (label, exchange.text[:600])
            gained = peak_memory(server) - memory + child
            cost = (
                f"{'accepted' if accepted else 'refused'} in {exchange.answered_in:.2f} s, {gained:+.0f} MiB"
            )
            report(label, f"another's worst {worst:.2f} s; {cost}", worst <= 0.5 and gained <= 100)
