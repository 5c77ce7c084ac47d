// What every page shares. Users' text enters a page only through `element`, and so only as text.
"use strict";

const NO_SERVER = "The server does not answer; check that veinsum serve is still running.";

const byId = (id) => document.getElementById(id);
const plural = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** An element; `svg:` before the tag makes it SVG. Functions are listeners, and null is left out. */
function element(tag, attributes = {}, ...children) {
  const made = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value != null) made.setAttribute(name, value);
  }
  return fill(made, ...children);
}

function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat()) if (child || child === 0) parent.append(child);
  return parent;
}

/** Make `item` the one stop of the Tab key inside `group`. */
function tabStop(group, item) {
  for (const other of group.querySelectorAll("[tabindex='0']")) other.setAttribute("tabindex", -1);
  item.setAttribute("tabindex", 0);
  return item;
}

/** The item of a list that an arrow key, Home or End leads to from the focused one. */
function neighbour(items, event) {
  const at = items.indexOf(event.target);
  if (at < 0 || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const [next, previous] = [Math.min(at + 1, items.length - 1), Math.max(at - 1, 0)];
  const places = { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: previous };
  const item = items[{ ...places, Home: 0, End: items.length - 1 }[event.key]];
  if (item) event.preventDefault();
  return item;
}

function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copy a text, and say so on the button. Only a secure page has `navigator.clipboard`. */
async function copy(button, text) {
  const label = (button.dataset.label ??= button.textContent);
  const byCommand = () => {
    const holder = document.body.appendChild(element("textarea", { class: "unseen" }, text));
    holder.select();
    const isCopied = document.execCommand("copy");
    holder.remove();
    button.focus();
    return isCopied;
  };
  const isCopied = await (navigator.clipboard?.writeText(text).then(() => true, byCommand) ?? byCommand());
  button.textContent = isCopied ? "Copied" : "Not copied";
  setTimeout(() => (button.textContent = label), 1500);
}

/** Keep something for when this page is reloaded. A notebook's frame has no history of its own. */
function remember(value) {
  if (top === self) history.replaceState(value, "");
}

/** Call the server with a form or with JSON. Fails with the server's own message. */
async function ask(method, url, content, signal) {
  const isJson = content && !(content instanceof FormData);
  const request = isJson
    ? { method, body: JSON.stringify(content), headers: { "Content-Type": "application/json" } }
    : { method, body: content };
  const response = await fetch(url, { ...request, signal }).catch(() => {
    throw new Error(NO_SERVER);
  });
  const answer = await response.json().catch(() => ({ detail: response.statusText }));
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}
