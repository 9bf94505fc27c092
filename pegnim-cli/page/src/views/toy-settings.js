// The cards that describe the user's own toy: its colours, lost balls, pegs and ending.

import { html } from "../base/dom.js";
import { range } from "../base/lists.js";
import { ballsOwned, colourName, fitsToy, NUMBERS } from "../pegs/board.js";
import { nameFault, paintOf, tidyName } from "../pegs/colours.js";
import { noStrategyText, strategyFor } from "../pegs/strategy.js";
import { icon } from "../pictures/icons.js";
import { sphere } from "../pictures/piece.js";
import { ballDrawing, ballIcon } from "../pictures/toy.js";
import { FRESH } from "../state/state.js";
import { startAfresh, update } from "../state/store.js";
import { button, card, complaintAbout, iconButton, textBox, toggle } from "../ui/controls.js";

/** @import { Toy } from "../pegs/board.js" */
/** @import { State } from "../state/state.js" */

/** The colours to offer for a tap. Any other can be typed. */
const PALETTE =
  "red orange yellow lime green teal cyan blue navy purple magenta pink brown grey black white".split(
    " ",
  );

/** Changes to a toy that makes another game. What the new toy cannot hold is cleared, in a step
 * that Back undoes.
 * @param {State} state
 * @param {Toy} toy */
function changeGame({ play, table, learn }, toy) {
  const keepsPlay = fitsToy(toy, [...play.start, ...play.moves.flat()]);
  const kept = table.filter(
    (ball, index) =>
      table.slice(0, index).filter(({ colour }) => colour === ball.colour).length <
      ballsOwned(toy, ball.colour),
  );
  (keepsPlay && kept.length === table.length ? update : startAfresh)({
    toy,
    play: { ...play, hand: [], ...(keepsPlay ? {} : { start: [], moves: [], undone: 0 }) },
    table: kept,
    learn: { ...learn, hand: [], checked: false },
    picked: undefined,
  });
}

/** @param {State} state
 * @param {number} colour */
function colourRow(state, colour) {
  const { toy, painting, complaint } = state;
  const [name, field] = [colourName(toy, colour), `colour ${colour}`];
  const others = toy.colours.filter((other) => other !== name);
  const rename = (/** @type {string} */ typed) => {
    const fresh = tidyName(typed);
    // Naming another of the toy's colours swaps the two.
    const colours = toy.colours.map((old) => (old === name ? fresh : old === fresh ? name : old));
    const text = others.includes(fresh) ? undefined : nameFault(fresh, others);
    update(text ? { complaint: { field, text } } : { toy: { ...toy, colours } });
  };
  const balls = range(1, colour).map((place) => {
    const isLost = place > ballsOwned(toy, colour);
    const lost = toy.lost.map(
      (count, index) => count + (index + 1 === colour ? (isLost ? -1 : 1) : 0),
    );
    const click = () => changeGame(state, { ...toy, lost });
    const label = `${name} ball ${place} is lost`;
    const attributes = {
      type: "button",
      class: "owned",
      "aria-pressed": isLost,
      "aria-label": label,
      on: { click },
    };
    return html("button", attributes, ballIcon(ballDrawing(toy, colour)), isLost && icon("close"));
  });
  const swatches = PALETTE.map((each) =>
    html(
      "button",
      { type: "button", "aria-pressed": each === name, on: { click: () => rename(each) } },
      ballIcon(sphere(paintOf(each))),
      each,
    ),
  );
  const isOpen = painting === colour;
  const flip = () => update({ painting: isOpen ? undefined : colour });
  return html(
    "li",
    {},
    button("toy", `Paint ${name}`, flip, { class: "bare", "aria-expanded": isOpen }),
    textBox(name, rename, { "aria-label": `Name of colour ${colour}`, autocapitalize: "none" }),
    html("span", { class: "balls" }, balls),
    complaintAbout(complaint, field),
    isOpen && html("div", { class: "palette" }, swatches),
  );
}

/** The pegs in a row, with a button between each two that swaps them.
 * @param {Toy} toy */
function pegRow(toy) {
  const parts = toy.order.flatMap((peg, index) => {
    const next = toy.order[index + 1];
    const order = toy.order.map((each) =>
      each === peg ? (next ?? peg) : each === next ? peg : each,
    );
    return [
      html("span", { class: "peg", style: `--holds: ${peg}` }, peg),
      next !== undefined &&
        iconButton("swap", `Swap pegs ${peg} and ${next}`, () =>
          update({ toy: { ...toy, order } }),
        ),
    ];
  });
  return html("div", { class: "peg-order" }, parts);
}

/** @param {State} state */
export function toySettings(state) {
  const { toy } = state;
  const isChanged = JSON.stringify(toy) !== JSON.stringify(FRESH.toy);
  return [
    card(
      "Colours and lost balls",
      html("p", { class: "aside" }, "Pick a colour or type its name. Tap a ball to mark it lost."),
      html(
        "ul",
        { class: "colours" },
        NUMBERS.map((colour) => colourRow(state, colour)),
      ),
    ),
    card("Order of the pegs", pegRow(toy)),
    card(
      "Rules",
      toggle("The last to move wins", toy.normal, (normal) =>
        changeGame(state, { ...toy, normal }),
      ),
      !strategyFor(toy) &&
        html("p", { class: "caution" }, `${noStrategyText(toy)} Hints and values are still exact.`),
      button("again", "Reset the toy", isChanged && (() => changeGame(state, FRESH.toy))),
    ),
  ];
}
