"""Somebody at the demo's page, in Chromium, on a phone."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from bot.host.demo.run import open_demo
from bot.host.demo.simcord_patches import discord_locale

# Set it to a browser's path, and the tests fail without one instead of being skipped.
CHROMIUM = (
    os.environ.get("RELANCE_TEST_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)
_IDLE = "() => window.simcordPreview?.ready && simcordPreview.awaitingRevision === null"
_LAST_ACTION = "simcordPreview.lastAction?.requestId ?? null"
# With no GPU, and without the pages that Chromium loads for its own window. The list of features takes the
# place of Playwright's, so it repeats those that would use the network.
_LEAN_BROWSER = [
    *("--disable-gpu", "--disable-gpu-rasterization", "--disable-software-rasterizer", "--in-process-gpu"),
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,"
    "SpareRendererForSitePerProcess,Translate,OptimizationHints,MediaRouter,DialMediaRouteProvider",
]
# Only against a hang.
_PATIENCE_MS = 60_000


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self.box = page.locator("#channel-composer-input")

    async def idle(self):
        await self.page.wait_for_function(_IDLE)

    @asynccontextmanager
    async def acting(self):
        """Wait for the page to draw the answer to what is done within, which must have gone through."""
        await self.idle()
        before = await self.page.evaluate(_LAST_ACTION)
        yield
        await self.page.wait_for_function(f"before => ({_LAST_ACTION}) !== before && ({_IDLE})()", arg=before)
        receipt = await self.page.evaluate("simcordPreview.lastAction")
        assert receipt["settlement"] == "settled" and not receipt["rejected"], receipt

    async def write(self, line):
        await self.box.fill(line)
        await self.send()

    async def send(self):
        async with self.acting():
            await self.page.locator("#send-message").click()

    async def press(self, message, label):
        async with self.acting():
            await message.get_by_role("button", name=label).last.click()

    async def choose(self, message, label):
        """Pick from whichever of the message's menus has that option."""
        option = message.get_by_role("option", name=label)
        for trigger in reversed(await message.locator(".select-trigger").all()):
            await trigger.click()
            await message.get_by_role("option").first.wait_for()
            if await option.count():
                break
            await self.page.keyboard.press("Escape")
        async with self.acting():
            await option.last.click()

    async def change_channel(self, name):
        async with self.page.expect_navigation():
            await self.page.locator("#channel-picker").select_option(name)
        await self.idle()

    async def fill_in(self, text):
        await self.page.locator("#modal-root textarea").first.fill(text)
        async with self.acting():
            await self.page.locator(".modal-actions [type=submit]").click()

    async def become(self, name):
        viewer = await self.page.locator("#viewer-picker").select_option(label=name)
        await self.page.wait_for_function(
            f"id => simcordPreview.viewerId === id && ({_IDLE})()", arg=viewer[0]
        )

    async def last(self, has=None):
        """Return the last message that `has` an element. It stays the same one as others come."""
        found = await self.messages.filter(has=has).last.get_attribute("data-message-id")
        return self.page.locator(f'.channel-message[data-message-id="{found}"]')

    async def sees(self, element):
        """Tell whether the whole element is on the screen."""
        box, screen = (
            await element.bounding_box(),
            await self.page.locator("#channel-timeline").bounding_box(),
        )
        return screen["y"] - 1 <= box["y"] <= screen["y"] + screen["height"] - box["height"] + 1


@asynccontextmanager
async def visit(t, **screen):
    """Open the demo, and fail on leaving if the page or the bot met an error."""
    async with (
        open_demo(t) as (env, cast),
        env.preview(
            cast.channel,
            viewers=[cast.alice, cast.bruno, cast.gm],
            layout="channel",
            locale=discord_locale(t),
        ) as preview,
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=_LEAN_BROWSER) as browser,
    ):
        context = await browser.new_context(viewport={"width": 390, "height": 844}, **screen)
        context.set_default_timeout(_PATIENCE_MS)
        errors = []
        context.on("weberror", lambda thrown: errors.append(thrown.error))
        context.on("console", lambda line: errors.append(line) if _is_error(line) else None)
        visitor = Visitor(await context.new_page())
        try:
            await visitor.page.goto(preview.url)
            await visitor.idle()
            yield visitor
            # simcord catches its own failures to draw, and lists them there.
            noted = await visitor.page.evaluate("simcordPreview.diagnostics")
            errors += [note for note in noted if note["severity"] == "error"]
        finally:
            assert not errors and not env.errors


def _is_error(line):
    return line.type == "error" and not line.location["url"].endswith("/favicon.ico")
