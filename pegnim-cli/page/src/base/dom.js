// Making elements, and bringing the document in line with them. Text only ever becomes text nodes
// and attribute values, so nothing that a user types can become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {(Child | Child[])[]} Content */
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
 * @param {Content} children */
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
 * @param {Content} children */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Content} children */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} look Its classes.
 * @param {Content} content */
export const div = (look, ...content) => html("div", { class: look }, ...content);

/** A drawing of this size, which a screen reader knows by its label.
 * @param {{width: number, height: number}} size
 * @param {string} label
 * @param {Attributes} more
 * @param {Content} content */
export function figure({ width, height }, label, more, ...content) {
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { viewBox, role: "img", "aria-label": label, ...more }, ...content);
}

/** Shapes that were drawn about the origin, moved to a point.
 * @param {{x: number, y: number}} point
 * @param {Content} shapes */
export const movedTo = ({ x, y }, ...shapes) =>
  svg("g", { transform: `translate(${x} ${y})` }, ...shapes);

/** A list with an item for each of these that is there.
 * @param {"ol" | "ul"} tag
 * @param {Attributes} attributes
 * @param {Content} items */
export function listOf(tag, attributes, items) {
  const rows = items.map((item) => item && html("li", {}, item));
  return html(tag, attributes, rows);
}

/** A table's head and body.
 * @param {Child[]} heads
 * @param {Child[][]} rows Each begins with its own head, which the cells follow. */
export function tableParts(heads, rows) {
  const top = heads.map((head) => html("th", { scope: "col" }, head));
  const body = rows.map(([head, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, head), cells),
  );
  return [html("thead", {}, html("tr", {}, top)), html("tbody", {}, body)];
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element && node.getAttribute("data-key")) || node.nodeName;

/** Gives `parent` the children of `model`, reusing the ones it has, which so keep their focus, their
 * animations and their place in a screen reader.
 * @param {Element} parent
 * @param {Element} model */
export function patch(parent, model) {
  const spare = [...parent.childNodes];
  const wanted = [...model.childNodes].map((fresh) => {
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
  patch(old, fresh);
  return old;
}

/** Makes the box that has the cursor report what is in it, as if the user had left it. */
export function finishTyping() {
  const box = document.activeElement;
  if (box instanceof HTMLInputElement && box.type === "text")
    box.dispatchEvent(new Event("change"));
}
