// The view in which a worksheet is chosen, printed, and brought back by its code.

import { html } from "../base/dom.js";
import { isSame } from "../base/lists.js";
import { anyFrom, LAST_SHEET } from "../base/random.js";
import { SEATS } from "../base/turns.js";
import { FACTS } from "../engine/ask.js";
import { described } from "../pegs/board.js";
import { icon } from "../pictures/icons.js";
import { addressOf, stateAt } from "../state/address.js";
import { codeOf, readCode } from "../state/code.js";
import { STOCK } from "../state/state.js";
import { startAfresh, update } from "../state/store.js";
import {
  aside,
  button,
  buttonRow,
  chooser,
  complaintAbout,
  opening,
  singly,
  textBox,
} from "../ui/controls.js";
import { answersToggle, linkButton } from "../ui/sharing.js";
import { marbleRuleControls } from "./marbles.js";
import { marbleSheet, paper, pegSheet } from "./paper.js";
import { toySettings } from "./toy-settings.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { MarbleRules } from "../engine/questions.js" */
/** @import { Kept, State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */

const MISTYPED =
  "That is no sheet’s code. Check it against the foot of the sheet: a number of up to six digits, and then letters.";

/** The worksheet for marbles under these rules. Its number changes only if nobody has chosen one.
 * @param {State["sheet"]} sheet
 * @param {MarbleRules} rules
 * @returns {State["sheet"]} */
export function marbleSheetOf(sheet, { most, odd }) {
  const seed = sheet.game === "pegs" && sheet.seed === 1 ? FACTS.firstSoundSheet + 1 : sheet.seed;
  return { ...sheet, game: "marbles", most, odd, seed };
}

/** The state that holds all that decides a sheet's exercises, and no more.
 * @param {State["sheet"]} sheet
 * @returns {Kept} */
function sheetAlone({ game, toy = STOCK.toy, seat, seed, most, odd, key }) {
  const sheet = {
    ...STOCK.sheet,
    game,
    seed,
    key,
    ...(game === "pegs" ? { seat } : { most, odd }),
  };
  return { ...STOCK, view: "sheets", toy: game === "pegs" ? toy : STOCK.toy, sheet };
}

/** @param {State["sheet"]} sheet */
function sheetCode(sheet) {
  const address = addressOf(sheetAlone({ ...sheet, seed: STOCK.sheet.seed, key: true }));
  return codeOf(sheet.seed, address.slice(address.indexOf("?") + 1));
}

/** A box for the code at the foot of a printed sheet, which brings it back with its key.
 * @param {State} state */
function codeControl({ sheet, complaint, lacksSettings }) {
  const accept = (/** @type {string} */ typed) => {
    const code = readCode(typed);
    const found = stateAt(`#sheets?${code?.query ?? `sheet=${code?.number}&pegs=5`}`, STOCK);
    if (!code || found.notice) update({ complaint: { field: "code", text: MISTYPED } });
    else if (code.query) {
      const toy = found.sheet.game === "pegs" ? found.toy : undefined;
      startAfresh({ sheet: { ...found.sheet, toy }, lacksSettings: false });
    } else {
      const older = { ...sheet, seed: code.number, key: false };
      startAfresh({ sheet: older, lacksSettings: true, reveal: ".asking" });
    }
  };
  const value = lacksSettings ? sheet.seed : sheet.key ? sheetCode(sheet) : "";
  return html(
    "div",
    { class: "names" },
    html(
      "label",
      {},
      "Sheet number or code",
      textBox(value, accept, { autocapitalize: "characters", spellcheck: "false" }),
      complaintAbout(complaint, "code"),
    ),
  );
}

/** An older sheet's number does not say what game it is for, so the user must.
 * @param {State} state */
function settingsRequest(state) {
  const { sheet } = state;
  const confirm = () =>
    update({ sheet: { ...sheet, key: true }, lacksSettings: false, reveal: ".key" });
  const settings =
    sheet.game === "pegs" &&
    toySettings(
      state,
      sheet.toy ?? state.toy,
      ["the first player", "the second player"],
      (edit, more) => update({ ...more, sheet: { ...sheet, toy: described(edit.toy).toy } }),
    );
  return html(
    "div",
    { class: "card asking" },
    html(
      "p",
      { class: "caution", role: "alert" },
      "A number alone does not say which game a sheet is for. If letters follow it on your sheet, type them too. If not, choose its game and settings here, until the exercises below are those on your sheet.",
    ),
    settings &&
      html(
        "details",
        { class: "more" },
        html("summary", {}, "Its toy and twists"),
        html("div", { class: "cards" }, settings),
      ),
    button("done", "They are the same: show the key", confirm),
  );
}

/** @param {State} state
 * @returns {Screen} */
export function sheetsScreen(state) {
  const { sheet, toy, lacksSettings } = state;
  const worksheet = sheet.game === "pegs" ? pegSheet(sheet, sheet.toy ?? toy) : marbleSheet(sheet);
  const change = (/** @type {Partial<State["sheet"]>} */ changes) =>
    update({ sheet: { ...sheet, ...changes } });
  const gameLabel = (/** @type {string} */ game) =>
    game === "pegs" ? [icon("play"), "Peg Nim"] : [icon("marbles"), "Marbles"];
  const seatLabel = (/** @type {Seat} */ seat) => (seat === 0 ? "Endings" : "Going second");
  const setGame = (/** @type {State["sheet"]["game"]} */ game) => {
    const rules = sheet.most === 2 && sheet.odd ? state.marbles : sheet;
    change(game === "pegs" || lacksSettings ? { game } : marbleSheetOf(sheet, rules));
  };
  const newSheet = () => {
    const seed = anyFrom(FACTS.firstSoundSheet, LAST_SHEET);
    const key = sheet.key || Boolean(lacksSettings);
    startAfresh({ sheet: { ...sheet, toy: undefined, seed, key }, lacksSettings: false });
  };
  const key = sheet.key && state.sharesAnswers === "sheets";
  const controls = html(
    "div",
    { class: "card sheet-controls" },
    chooser("Game", sheet.game, ["pegs", "marbles"], gameLabel, setGame),
    sheet.game === "pegs"
      ? chooser("Exercises", sheet.seat, SEATS, seatLabel, (seat) => change({ seat }))
      : marbleRuleControls(sheet, change),
    codeControl(state),
    sheet.key && answersToggle(state, "Link with the answer key"),
    buttonRow(
      button("print", "Print", worksheet.exercises && (() => print()), { class: "main calm" }),
      button("again", "New sheet", newSheet, singly(newSheet)),
      linkButton(state, sheetAlone({ ...sheet, key })),
    ),
    sheet.game === "pegs" &&
      !isSame(sheet.toy, toy) &&
      aside("This sheet keeps its own toy and twists. New sheet makes one for My toy."),
  );
  const papers = (sheet.key ? [false, true] : [false]).map((isKey) =>
    paper(worksheet, sheetCode(sheet), isKey),
  );
  return {
    content: [
      opening({
        title: "Worksheets",
        words: `A page of exercises, from easy to hard${sheet.key ? ", and its answer key on a page of its own" : ""}.`,
        goal: "The code at its foot brings it back, on any device.",
      }),
      controls,
      lacksSettings && settingsRequest(state),
      html("div", { class: "papers" }, papers),
    ],
  };
}
