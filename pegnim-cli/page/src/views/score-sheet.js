// The card into which a score sheet is pasted, to be reviewed.

import { html } from "../base/dom.js";
import { isSame, sentences } from "../base/lists.js";
import { FRIEND, SEATS } from "../base/turns.js";
import { attempt, FACTS } from "../engine/ask.js";
import { colourName } from "../pegs/board.js";
import { complain, update } from "../state/store.js";
import { button, card, complaintAbout } from "../ui/controls.js";
import { openGame } from "../ui/players.js";

/** @import { State } from "../state/state.js" */

const LONGEST_SHEET = 20_000;

/** @param {State} state
 * @param {string} text */
function reviewSheet(state, text) {
  if (text.length > LONGEST_SHEET)
    return complain("sheet", "That is too long for one game. Paste only its moves.");
  const { answer, error } = attempt("read", { text, toy: state.toy });
  if (!answer) return complain("sheet", error);
  const { toy, board: start, moves, names, titles } = answer;
  if (moves.length === 0)
    return complain("sheet", "There are no moves here. Write one on each line.");
  const other =
    !isSame(toy, state.toy) && "This game is on another toy. Yours is kept, under My toy.";
  const notice = { words: sentences(...titles, other) };
  // A game that was copied from here names its players so.
  const seat = SEATS.find((it) => names[it] === "You" && names[1 - it] === "Computer");
  const level = state.play.level === FRIEND ? FACTS.levels[0] : state.play.level;
  const players = seat === undefined ? { level: FRIEND, names } : { level, seat };
  return openGame(state, { ...players, toy, start, moves, review: true }, { notice });
}

/** @param {State} state */
export function scoreSheetCard(state) {
  const { toy, draft = "" } = state;
  const input = (/** @type {Event} */ { target }) =>
    target instanceof HTMLTextAreaElement && update({ draft: target.value });
  const box = { id: "score-sheet", rows: 4, spellcheck: "false", on: { input } };
  return card(
    "A game from elsewhere",
    html(
      "label",
      { for: "score-sheet", class: "aside" },
      "Paste a score sheet or a saved game, to see where it turned.",
    ),
    html("textarea", { ...box, placeholder: `Mum: ${colourName(toy, 1)} on 1` }, draft),
    complaintAbout(state.complaint, "sheet"),
    button("eye", "Review it", () => reviewSheet(state, draft)),
  );
}
