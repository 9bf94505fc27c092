// Shows the current view, and passes it keys and the computer's turns.

import { div, finishTyping, html, patch } from "./base/dom.js";
import { isSame, sure } from "./base/lists.js";
import { withThinking } from "./engine/thinker.js";
import { icon } from "./pictures/icons.js";
import { withMotion } from "./pictures/piece.js";
import { addressOf } from "./state/address.js";
import { STOCK, VIEWS } from "./state/state.js";
import { openView, redraw, startAfresh, update, watchState } from "./state/store.js";
import { measureScreen, reveal, withFocusKept } from "./ui/attention.js";
import { button, iconButton } from "./ui/controls.js";
import { install } from "./ui/host.js";
import { obeyKey } from "./ui/keyboard.js";
import { openGame } from "./ui/players.js";
import { projected } from "./ui/sharing.js";
import { learnScreen } from "./views/learn.js";
import { marblesScreen } from "./views/marbles.js";
import { toyScreen } from "./views/my-toy.js";
import { playScreen } from "./views/play.js";
import { marbleSheetOf, sheetsScreen } from "./views/sheets.js";

/** @import { Kept, State, View } from "./state/state.js" */
/** @import { Screen } from "./ui/controls.js" */

/** Long enough, in milliseconds, for the last move's balls to land and be seen. */
const COMPUTER_PAUSE = 800;

const IS_STYLED = getComputedStyle(document.body).marginTop === "0px";
const NO_STYLE =
  "This site’s security policy blocks the page’s styles. Its owner can allow them with style-src 'unsafe-inline'.";
const HARD = "This is a hard one. Fewer pegs or colours are quicker.";
const NO_WORKER =
  "This site’s security policy blocks workers (worker-src 'self' blob:), so the page stands still while it thinks.";

/** Each view, with the part of the state that is its own.
 * @type {Record<View, {label: string, screen: (state: State) => Screen, part: keyof Kept}>} */
const TABS = {
  play: { label: "Play", screen: playScreen, part: "play" },
  toy: { label: "My toy", screen: toyScreen, part: "table" },
  learn: { label: "Learn", screen: learnScreen, part: "learn" },
  marbles: { label: "Marbles", screen: marblesScreen, part: "marbles" },
  sheets: { label: "Worksheets", screen: sheetsScreen, part: "sheet" },
};

/** @param {State} state
 * @param {View} view */
function tabLink(state, view) {
  const isFromMarbles =
    state.view === "marbles" && view === "sheets" && isSame(state.sheet, STOCK.sheet);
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
 * @param {State} state
 * @param {string | undefined} error */
function noticeBar(state, error) {
  const { words, putAway, offersGame } = state.notice ?? {};
  const buttons = [
    offersGame && button("play", "Start one", () => openGame(state, {})),
    putAway && button("undo", "Undo that", () => update(putAway)),
    words && iconButton("close", "Dismiss", () => update({ notice: undefined })),
  ];
  const bar = (words || error) && div("notice", html("p", {}, words || error), buttons);
  return html("div", { role: "alert", class: "notices", "data-key": "notices" }, bar);
}

/** The view on show or, if it cannot be drawn, a way out.
 * @param {State} state
 * @returns {Screen} */
function screenOf(state) {
  const { label, screen, part } = TABS[state.view];
  try {
    return screen(state);
  } catch (error) {
    console.error(error);
    const clear = () => startAfresh({ [part]: STOCK[part] }, `${label} is cleared.`);
    const words = html("p", { role: "alert" }, `Something went wrong in ${label}. ${error}`);
    return { content: [div("card", words, button("again", "Start afresh", clear))] };
  }
}

/** The state whose change has been brought into view. @type {State | undefined} */
let revealed;

/** What was said or complained of is shown, unless the state asks for something else.
 * @param {State} state
 * @param {boolean} isThinking Whether it may still grow. */
function revealChange(state, isThinking) {
  const said = state.complaint ? ".complaint" : (state.remark || state.advising) && ".stage";
  const selector = state.reveal ?? said;
  if (selector && state !== revealed) reveal(selector);
  if (!isThinking) revealed = state;
}

/** @type {Screen["keys"]} */
let shortcuts;
let computerTimer = 0;
/** The computer's turn that is under way, and the time before which it must not move. */
let pause = { turn: "", until: 0 };

/** @param {Screen["computer"]} computer */
function awaitComputer(computer) {
  const { turn = "", move } = computer || {};
  if (turn !== pause.turn) pause = { turn, until: performance.now() + COMPUTER_PAUSE };
  clearTimeout(computerTimer);
  if (move) computerTimer = setTimeout(move, pause.until - performance.now());
}

/** @param {State} state */
function showState(state) {
  const { made, isThinking, error, isAlone } = withThinking(() => screenOf(state), redraw);
  const { content, keys, computer, due, look = "" } = made;
  const shared = state.projected ? projected(state.projected) : undefined;
  const cautions = [isAlone && NO_WORKER, !IS_STYLED && NO_STYLE].map(
    (words) => words && html("p", { class: "caution" }, words),
  );
  const tabs = (state.isPupil ? [] : VIEWS).map((view) => tabLink(state, view));
  const main = html(
    "main",
    { "data-key": state.view, class: `${state.view}-view ${look}`, inert: Boolean(shared) },
    cautions,
    content,
  );
  const busy = { class: "thinking", role: "progressbar", "aria-label": "Thinking" };
  const sign =
    isThinking && html("div", busy, icon("computer"), "Thinking…", html("small", {}, HARD));
  const page = html("div", {}, noticeBar(state, error), main, sign, shared?.dialog);
  patch(sure(document.querySelector("nav")), html("nav", {}, tabs));
  withFocusKept(() => withMotion(() => patch(sure(document.getElementById("page")), page)));
  measureScreen();
  revealChange(state, isThinking);
  document.title = `${TABS[state.view].label} · Peg Nim`;
  shortcuts = shared?.keys ?? keys;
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
addEventListener("resize", redraw);
watchState(showState);
install();
