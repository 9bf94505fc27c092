// The view in which a worksheet is chosen, printed, and brought back by its code.

import { div, html } from "../base/dom.js";
import { isSame, sure } from "../base/lists.js";
import { anyFrom, LAST_SHEET } from "../base/random.js";
import { FACTS } from "../engine/ask.js";
import { described } from "../pegs/board.js";
import { icon } from "../pictures/icons.js";
import { addressOf, stateAt } from "../state/address.js";
import { codeOf, readCode } from "../state/code.js";
import { STOCK } from "../state/state.js";
import { complain, startAfresh, update } from "../state/store.js";
import {
  aside,
  button,
  chooser,
  complaintAbout,
  opening,
  singly,
  textBox,
  toolbar,
} from "../ui/controls.js";
import { IS_REACHABLE, printPage } from "../ui/host.js";
import { linkTo, sharing } from "../ui/sharing.js";
import { marbleSheet, pegSheet } from "./exercises.js";
import { marbleInvestigation, pegInvestigation } from "./investigations.js";
import { marbleRuleControls } from "./marble-settings.js";
import { paper } from "./paper.js";
import { toySettings } from "./toy-settings.js";

/** @import { Child } from "../base/dom.js" */
/** @import { MarbleRules } from "../engine/questions.js" */
/** @import { Kept, State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */

/** Each game's exercises by seat, and then its investigation. */
const KINDS = {
  pegs: ["Endings", "Going second", "Investigation"],
  marbles: ["Exercises", "Investigation"],
};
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
function sheetAlone({ game, toy = STOCK.toy, seat, isInvestigation, seed, most, odd, key }) {
  const sheet = { ...STOCK.sheet, game, isInvestigation, seed, key };
  const alone = { ...STOCK, view: /** @type {const} */ ("sheets") };
  if (game === "marbles") return { ...alone, sheet: { ...sheet, most, odd } };
  if (!isInvestigation) return { ...alone, toy, sheet: { ...sheet, seat } };
  return { ...alone, toy: { ...STOCK.toy, normal: toy.normal }, sheet: { ...sheet, seed: 1 } };
}

/** @param {State["sheet"]} sheet */
const forPupils = (sheet) => ({ ...sheetAlone({ ...sheet, key: false }), isPupil: true });

/** @param {State["sheet"]} sheet */
function sheetCode(sheet) {
  const address = addressOf(sheetAlone({ ...sheet, seed: STOCK.sheet.seed, key: true }));
  return codeOf(sheetAlone(sheet).sheet.seed, address.slice(address.indexOf("?") + 1));
}

/** A box for the code at the foot of a printed sheet, which brings it back with its key.
 * @param {State} state */
function codeControl({ sheet, complaint, lacksSettings }) {
  const accept = (/** @type {string} */ typed) => {
    const code = readCode(typed);
    const found = stateAt(`#sheets?${code?.query ?? `sheet=${code?.number}&pegs=5`}`, STOCK);
    if (!code || found.notice) complain("code", MISTYPED);
    else if (code.query) startAfresh({ sheet: found.sheet, lacksSettings: false });
    else {
      const older = { ...sheet, isInvestigation: false, seed: code.number, key: false };
      startAfresh({ sheet: older, lacksSettings: true, reveal: ".asking" });
    }
  };
  const value = lacksSettings ? sheet.seed : sheet.key ? sheetCode(sheet) : "";
  const box = textBox(value, accept, { autocapitalize: "characters", spellcheck: "false" });
  const label = html("label", {}, "Sheet number or code", box, complaintAbout(complaint, "code"));
  return div("names", label);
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
  return div(
    "card asking",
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
        div("cards", settings),
      ),
    button("done", "They are the same: show the key", confirm),
  );
}

/** @param {State} state
 * @param {Child} printButton */
function sheetControls(state, printButton) {
  const { sheet, toy, lacksSettings } = state;
  const change = (/** @type {Partial<State["sheet"]>} */ changes) =>
    update({ sheet: { ...sheet, ...changes } });
  const gameLabel = (/** @type {string} */ game) =>
    game === "pegs" ? [icon("play"), "Peg Nim"] : [icon("marbles"), "Marbles"];
  const setGame = (/** @type {State["sheet"]["game"]} */ game) => {
    const rules = sheet.most === 2 && sheet.odd ? state.marbles : sheet;
    change(game === "pegs" || lacksSettings ? { game } : marbleSheetOf(sheet, rules));
  };
  const kinds = KINDS[sheet.game];
  const kind = sure(kinds.at(sheet.isInvestigation ? -1 : Math.min(sheet.seat, kinds.length - 2)));
  const setKind = (/** @type {string} */ kind) =>
    change({ isInvestigation: kind === "Investigation", seat: kind === "Going second" ? 1 : 0 });
  const newSheet = () => {
    const seed = anyFrom(FACTS.firstSoundSheet, LAST_SHEET);
    const key = sheet.key || Boolean(lacksSettings);
    startAfresh({ sheet: { ...sheet, toy: undefined, seed, key }, lacksSettings: false });
  };
  const note = sheet.isInvestigation
    ? "The investigation has the usual moves, and no twist but the ending."
    : !isSame(sheet.toy, toy) &&
      "This sheet keeps its own toy and twists. New sheet makes one for My toy.";
  return div(
    "card sheet-controls",
    chooser("Game", sheet.game, ["pegs", "marbles"], gameLabel, setGame),
    chooser("Kind of sheet", kind, kinds, String, setKind, "kinds"),
    sheet.game === "marbles" && marbleRuleControls(sheet, change),
    codeControl(state),
    div("row", printButton, button("again", "New sheet", newSheet, singly(newSheet))),
    sharing(state, forPupils(sheet), sheet.key && ["Link with the answer key", sheetAlone(sheet)]),
    sheet.game === "pegs" && note && aside(note),
  );
}

/** @param {State} state
 * @returns {Screen} */
export function sheetsScreen(state) {
  const { sheet, isPupil } = state;
  const [toy, hasKey] = [sheet.toy ?? state.toy, sheet.key && !isPupil];
  const worksheet =
    sheet.game === "marbles"
      ? (sheet.isInvestigation ? marbleInvestigation : marbleSheet)(sheet)
      : sheet.isInvestigation
        ? pegInvestigation(toy)
        : pegSheet(sheet, toy);
  const code = !isPupil && sheetCode(sheet);
  const link = IS_REACHABLE && linkTo(forPupils(sheet));
  const papers = (hasKey ? [false, true] : [false]).map((isKey) =>
    paper(worksheet, code, link, isKey),
  );
  const printButton = button("print", "Print", worksheet.isReady && printPage, {
    class: "main calm",
  });
  const heading = {
    title: "Worksheets",
    words: `A page for pupils${hasKey ? ", and its answer key on a page of its own" : ""}.`,
    goal: "The code at its foot brings it back, on any device.",
  };
  const controls = isPupil
    ? [opening({ title: "Worksheet", goal: "" }), toolbar(printButton)]
    : [
        opening(heading),
        sheetControls(state, printButton),
        state.lacksSettings && settingsRequest(state),
      ];
  return { content: [...controls, div("papers", papers)] };
}
