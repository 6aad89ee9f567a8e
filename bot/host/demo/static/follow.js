// Scrolls to what an action brought. One post can bring several screens, which are read from the first.
const app = document.getElementById("preview-app");
const timeline = document.getElementById("channel-timeline");
const list = document.getElementById("channel-message-list");
let newest = 0n;
let viewer = null;
let pressed = null;

const idOf = (message) => BigInt(message.dataset.messageId);
const topOf = (element) => element.getBoundingClientRect().top;

function scrollBy(distance) {
  timeline.scrollTop += distance;
  // simcord puts back the last position that it heard of.
  timeline.dispatchEvent(new Event("scroll"));
}

function follow() {
  const { ready, viewerId, lastAction } = window.simcordPreview;
  const messages = [...list.querySelectorAll(".channel-message")];
  if (!ready || !messages.length) return;
  const fresh = messages.find((message) => idOf(message) > newest);
  const answered = pressed && pressed.after !== lastAction?.requestId;
  if (viewerId !== viewer) {
    scrollBy(timeline.scrollHeight);
  } else if (fresh) {
    // A defence is rolled in the public message whose button was pressed.
    const before = fresh.previousElementSibling;
    const rolled = answered && before === pressed.message && !before.querySelector(".message-ephemeral-note");
    scrollBy(topOf(rolled ? before : fresh) - topOf(timeline));
  } else if (answered && pressed.message.isConnected) {
    // A panel is edited in place, and may have grown.
    const below = pressed.message.getBoundingClientRect().bottom - timeline.getBoundingClientRect().bottom;
    scrollBy(Math.min(Math.max(below, 0), topOf(pressed.message) - topOf(timeline)));
  }
  if (answered) pressed = null;
  if (viewerId !== viewer || fresh) newest = idOf(messages.at(-1));
  viewer = viewerId;
}

list.addEventListener("click", ({ target }) => {
  const message = target.closest(".message-components")?.closest(".channel-message");
  if (message) pressed = { message, after: window.simcordPreview.lastAction?.requestId };
}, { capture: true });
new MutationObserver(follow).observe(app, { attributeFilter: ["aria-busy"] });
follow();
