// Gives an attached book a link that opens it in a tab.
import { read } from "./words.js";

const list = document.getElementById("channel-message-list");

new MutationObserver(() => {
  for (const name of list.querySelectorAll(".attachment-name")) {
    if (!name.textContent.endsWith(".html") || name.parentElement.querySelector(".book-link")) continue;
    const message = name.closest(".channel-message").dataset.messageId;
    const href = `/relance/book?${new URLSearchParams({ message, key: location.hash.slice(1) })}`;
    const link = { href, className: "book-link", textContent: read, target: "_blank", rel: "noopener" };
    name.parentElement.append(Object.assign(document.createElement("a"), link));
  }
}).observe(list, { subtree: true, childList: true });
