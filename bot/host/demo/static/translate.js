// Translates the page's own labels once they are drawn. Only an element's own text is read, never its children's.
import { chrome, language } from "./words.js";

const ATTRIBUTES = ["title", "aria-label", "placeholder"];

function pattern(theirs) {
  const literal = theirs.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  return new RegExp(`^(\\s*)${literal.replace(/\{(\w+)\}/g, "(?<$1>.*?)")}(\\s*)$`, "s");
}

const rules = Object.entries(chrome).map(([selector, words]) => [
  selector,
  Object.entries(words).map(([theirs, ours]) => [pattern(theirs), ours]),
]);

function translated(text, words) {
  for (const [theirs, ours] of words) {
    const found = theirs.exec(text);
    if (found) return found[1] + ours.replace(/\{(\w+)\}/g, (_, name) => found.groups[name]) + found.at(-1);
  }
  return text;
}

function translate() {
  for (const [selector, words] of rules) {
    for (const element of document.querySelectorAll(selector)) {
      const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
      for (const node of [...texts, ...ATTRIBUTES.map((name) => element.getAttributeNode(name))]) {
        const ours = node && translated(node.nodeValue, words);
        if (node && ours !== node.nodeValue) node.nodeValue = ours;
      }
    }
  }
  // Our own changes must not call for another pass.
  observer.takeRecords();
}

const observer = new MutationObserver(translate);
observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
document.documentElement.lang = language;
document.title = "Relance";
translate();
