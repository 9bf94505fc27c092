// Shows the current view, and passes it keys and the computer's turns.

import { finishTyping, html, patch } from "./base/dom.js";
import { isSame, sure } from "./base/lists.js";
import { withThinking } from "./engine/thinker.js";
import { icon } from "./pictures/icons.js";
import { WIDE_SCREEN } from "./pictures/live-toy.js";
import { withMotion } from "./pictures/piece.js";
import { addressOf } from "./state/address.js";
import { FRESH, VIEWS } from "./state/state.js";
import { openView, redraw, update, watchState } from "./state/store.js";
import { withFocusKept } from "./ui/attention.js";
import { button, iconButton } from "./ui/controls.js";
import { obeyKey } from "./ui/keyboard.js";
import { learnScreen } from "./views/learn.js";
import { marblesScreen } from "./views/marbles.js";
import { toyScreen } from "./views/my-toy.js";
import { playScreen } from "./views/play.js";
import { marbleSheetOf, sheetsScreen } from "./views/sheets.js";

/** @import { State, View } from "./state/state.js" */
/** @import { Screen } from "./ui/controls.js" */

/** Long enough, in milliseconds, for the last move's balls to land and be seen. */
const COMPUTER_PAUSE = 800;

/** @type {Record<View, {label: string, screen: (state: State) => Screen}>} */
const TABS = {
  play: { label: "Play", screen: playScreen },
  toy: { label: "My toy", screen: toyScreen },
  learn: { label: "Learn", screen: learnScreen },
  marbles: { label: "Marbles", screen: marblesScreen },
  sheets: { label: "Worksheets", screen: sheetsScreen },
};

/** @param {State} state
 * @param {View} view */
function tabLink(state, view) {
  const isFromMarbles =
    state.view === "marbles" && view === "sheets" && isSame(state.sheet, FRESH.sheet);
  const changes = isFromMarbles ? { sheet: marbleSheetOf(state.sheet, state.marbles) } : {};
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openView(view, changes);
    scrollTo(0, 0);
  };
  const href = addressOf({ ...state, ...changes, view });
  const attributes = { href, "aria-current": view === state.view && "page", on: { click } };
  return html("a", attributes, icon(view), TABS[view].label);
}

/** An error stays for as long as its cause does.
 * @param {string | undefined} words
 * @param {State} state */
function noticeBar(words, { notice, putAway }) {
  const undo = putAway && button("undo", "Undo that", () => update(putAway));
  const dismiss =
    notice &&
    iconButton("close", "Dismiss", () => update({ notice: undefined, putAway: undefined }));
  return html(
    "div",
    { role: "alert", class: "notices", "data-key": "notices" },
    words && html("div", { class: "notice" }, html("p", {}, words), undo, dismiss),
  );
}

/** @type {Screen["keys"]} */
let shortcuts;
let computerTimer = 0;
/** The computer's turn that is under way, and the time before which it must not move. */
let pause = { turn: "", until: 0 };

/** @param {Screen["computer"]} computer */
function awaitComputer(computer) {
  const turn = computer?.turn ?? "";
  if (turn !== pause.turn) pause = { turn, until: performance.now() + COMPUTER_PAUSE };
  clearTimeout(computerTimer);
  if (computer?.move) computerTimer = setTimeout(computer.move, pause.until - performance.now());
}

/** @param {State} state */
function showState(state) {
  const { made, isThinking, error } = withThinking(() => TABS[state.view].screen(state), redraw);
  const { content, keys, computer, due, look = "" } = made;
  const tabs = VIEWS.map((view) => tabLink(state, view));
  const main = html(
    "main",
    { "data-key": state.view, class: `${state.view}-view ${look}` },
    content,
  );
  const sign = {
    class: "thinking",
    role: "progressbar",
    "aria-label": "Thinking",
    "data-key": "thinking",
  };
  const signs = isThinking ? [html("div", sign, icon("computer"), "Thinking…")] : [];
  const notice = noticeBar(state.notice ?? error, state);
  patch(sure(document.querySelector("nav")), tabs);
  const page = sure(document.getElementById("page"));
  withFocusKept(() => withMotion(() => patch(page, [notice, main, ...signs])));
  document.title = `${TABS[state.view].label} · Peg Nim`;
  shortcuts = keys;
  awaitComputer(computer);
  if (due) due();
}

addEventListener("keydown", (event) => obeyKey(event, shortcuts));
// Safari leaves the cursor in a box when a button is pressed.
addEventListener(
  "click",
  ({ target }) => target !== document.activeElement && finishTyping(),
  true,
);
WIDE_SCREEN.addEventListener("change", redraw);
watchState(showState);
