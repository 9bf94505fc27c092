// Making elements, and bringing the document in line with them. Text only ever becomes text nodes
// and attribute values, so nothing that a user types can become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {{[K in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[K]) => void}} On */
/** @typedef {Record<string, string | number | boolean | undefined | On> & {on?: On}} Attributes
 * `on` holds listeners, `data-key` says which old element a new one stands for, and an attribute
 * that is `false` or `undefined` is left out, except that ARIA's states spell `false`. */

/** @type {WeakMap<EventTarget, On>} */
const listeners = new WeakMap();

/** @param {Event} event */
function relay(event) {
  const on = event.currentTarget && listeners.get(event.currentTarget);
  /** @type {Record<string, EventListener> | undefined} */ (on ?? undefined)?.[event.type]?.(event);
}

/** @param {Element} element
 * @param {On} on */
function listen(element, on = {}) {
  listeners.set(element, on);
  for (const type of Object.keys(on)) element.addEventListener(type, relay);
}

/** @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children */
function filled(element, { on, ...attributes }, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || (value === false && !name.startsWith("aria-"))) continue;
    element.setAttribute(name, String(value));
  }
  listen(element, on);
  for (const child of children.flat()) {
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(String(child));
  }
  return element;
}

/** @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A list with an item for each of these that is there.
 * @param {"ol" | "ul"} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} items */
export function listOf(tag, attributes, items) {
  const rows = items.map((item) => item && html("li", {}, item));
  return html(tag, attributes, rows);
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element && node.getAttribute("data-key")) || node.nodeName;

/** Gives `parent` these children, reusing the ones it has, which so keep their focus, their
 * animations and their place in a screen reader.
 * @param {Element} parent
 * @param {Node[]} children */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const wanted = children.map((fresh) => {
    const index = spare.findIndex((old) => keyOf(old) === keyOf(fresh));
    const [old] = index < 0 ? [] : spare.splice(index, 1);
    return old ? updated(old, fresh) : fresh;
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    const here = parent.childNodes[index] ?? null;
    if (here !== node) parent.insertBefore(node, here);
  });
}

/** @param {Node} old
 * @param {Node} fresh */
function updated(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    old.checked = fresh.checked;
    const isBeingTyped = old === document.activeElement && old.defaultValue === fresh.defaultValue;
    if (!isBeingTyped) old.value = fresh.value;
  }
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  listen(old, listeners.get(fresh));
  patch(old, [...fresh.childNodes]);
  return old;
}

/** Makes the box that has the cursor report what is in it, as if the user had left it. */
export function finishTyping() {
  const box = document.activeElement;
  if (box instanceof HTMLInputElement && box.type === "text")
    box.dispatchEvent(new Event("change"));
}
