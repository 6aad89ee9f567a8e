// Puts a tapped command mention in the message box, as Discord does.
document.getElementById("channel-message-list").addEventListener("click", ({ target }) => {
  const mention = target.closest(".command-mention");
  if (!mention) return;
  // A command that is being filled in stands in place of the box.
  document.querySelector(".command-context-close")?.click();
  const box = document.getElementById("channel-composer-input");
  if (!box) return;
  box.value = mention.textContent;
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
