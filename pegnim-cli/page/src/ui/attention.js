// Keeping the focus, and what has just changed, where the user can see them.

const FOCUSABLE = ".hot, .takes button, .toolbar button, button, input";

/** Moves the focus to the element with this id, if it is there.
 * @param {string} id */
export function focusOn(id) {
  const element = document.getElementById(id);
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}

/** Scrolls no more than it must to show what a selector matches.
 * @param {string} selector */
export const reveal = (selector) =>
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });

/** Brings a new game or puzzle into view with its goal, and puts the focus on it. */
export function turnToStage() {
  scrollTo(0, 0);
  focusWithin(document.querySelector(".stage"));
}

/** Tells the styles how much of the first screen is taken above the game and below it. */
export function measureScreen() {
  const [opening, notices] = [".opening", ".notices"].map((selector) =>
    document.querySelector(selector)?.getBoundingClientRect(),
  );
  const { style } = document.documentElement;
  style.setProperty("--above", `${(opening?.bottom ?? 0) + scrollY}px`);
  style.setProperty("--below", `${notices?.height ?? 0}px`);
}

/** @param {Element | null | undefined} part */
function focusWithin(part) {
  const first = part?.querySelector(FOCUSABLE);
  if (first instanceof HTMLElement || first instanceof SVGElement)
    first.focus({ preventScroll: true });
}

/** Redraws. If that removes what had the focus, the nearest control gets it.
 * @param {() => void} redraw */
export function withFocusKept(redraw) {
  const focused = document.activeElement;
  const around = [];
  for (let part = focused; part; part = part.parentElement) around.push(part);
  redraw();
  if (focused === document.body || document.activeElement !== document.body) return;
  if (focused instanceof HTMLElement && focused.isConnected) focused.focus({ preventScroll: true });
  else focusWithin(around.find((part) => part.isConnected && part.querySelector(FOCUSABLE)));
}
