// The cards that describe a toy: its pegs, its colours, its lost balls and its rules.

import { div, html, listOf } from "../base/dom.js";
import { isSame, range } from "../base/lists.js";
import { ask, attempt } from "../engine/ask.js";
import { ballsOwned, colourName, coloursOf, countOf, heightOf } from "../pegs/board.js";
import {
  READY_TOYS,
  withNamesSwapped,
  withNewColour,
  withNewPeg,
  withoutColour,
  withoutPeg,
  withSizesOf,
  withStep,
} from "../pegs/sizes.js";
import { icon } from "../pictures/icons.js";
import { sphere } from "../pictures/piece.js";
import { ballDrawing, ballIcon, toyPicture } from "../pictures/toy.js";
import { complain, update } from "../state/store.js";
import {
  aside,
  button,
  card,
  complaintAbout,
  iconButton,
  pressable,
  textBox,
} from "../ui/controls.js";
import { twistsCard } from "./twists.js";

/** @import { Toy } from "../engine/questions.js" */
/** @import { Edit } from "../pegs/sizes.js" */
/** @import { State } from "../state/state.js" */
/** @typedef {(edit: Edit, more?: Partial<State>) => void} Change */

/** The colours to offer for a tap. Any other can be typed. */
const PALETTE =
  "red orange yellow lime green teal cyan blue navy purple magenta pink brown grey black white".split(
    " ",
  );

/** A colour's balls. A tap marks that one as lost, or as found.
 * @param {State} state
 * @param {Toy} toy
 * @param {number} colour
 * @param {Change} change */
function ownedBalls({ lostPlaces }, toy, colour, change) {
  const count = countOf(toy, colour);
  const last = range(ballsOwned(toy, colour) + 1, count);
  const tapped = lostPlaces?.[colour]?.filter((place) => place <= count);
  const places = tapped?.length === last.length ? tapped : last;
  return range(1, count).map((place) => {
    const isLost = places.includes(place);
    const click = () => {
      const after = isLost ? places.filter((it) => it !== place) : [...places, place];
      const lost = toy.lost.map((count, at) => (at + 1 === colour ? after.length : count));
      change({ toy: { ...toy, lost } }, { lostPlaces: { ...lostPlaces, [colour]: after } });
    };
    const attributes = {
      class: "owned",
      "aria-pressed": isLost,
      "aria-label": `${colourName(toy, colour)} ball ${place} is lost`,
    };
    return pressable(
      click,
      attributes,
      ballIcon(ballDrawing(toy, colour)),
      isLost && icon("close"),
    );
  });
}

/** @param {State} state
 * @param {Toy} toy
 * @param {number} colour
 * @param {Change} change */
function colourRow(state, toy, colour, change) {
  const { painting, complaint } = state;
  const [name, field] = [colourName(toy, colour), `colour ${colour}`];
  const rename = (/** @type {string} */ typed) => {
    const tidy = attempt("colour", typed);
    const fresh = tidy.answer?.name ?? name;
    const colours = toy.colours.map((old) => (old === name ? fresh : old));
    const text = tidy.error ?? attempt("toy", { ...toy, colours }).error;
    if (fresh !== name && toy.colours.includes(fresh))
      change(withNamesSwapped(toy, colour, toy.colours.indexOf(fresh) + 1));
    else if (text) complain(field, text);
    else change({ toy: { ...toy, colours } });
  };
  const isOpen = painting === colour;
  const swatch = (/** @type {string} */ each) =>
    pressable(
      () => rename(each),
      { "aria-pressed": each === name },
      ballIcon(sphere(ask("colour", each))),
      each,
    );
  const flip = () => update({ painting: isOpen ? undefined : colour, reveal: ".palette" });
  const step = (/** @type {-1 | 1} */ by) => () => change(withStep(toy, "counts", colour, by));
  const remove = toy.counts.length > 1 && (() => change(withoutColour(toy, colour)));
  return [
    button("toy", `Paint ${name}`, flip, { class: "bare", "aria-expanded": isOpen }),
    textBox(name, rename, { "aria-label": `Name of colour ${colour}`, autocapitalize: "none" }),
    iconButton("less", `One ${name} ball fewer`, countOf(toy, colour) > 1 && step(-1)),
    iconButton("more", `One ${name} ball more`, step(1)),
    iconButton("bin", `Remove ${name}`, remove),
    complaintAbout(complaint, field),
    isOpen && div("palette", PALETTE.map(swatch)),
    html("span", { class: "balls" }, ownedBalls(state, toy, colour, change)),
  ];
}

/** A peg with the buttons that change it, and one that swaps it with the next.
 * @param {Toy} toy
 * @param {number} peg
 * @param {Change} change */
function pegColumn(toy, peg, change) {
  const [height, next] = [heightOf(toy, peg), toy.order[toy.order.indexOf(peg) + 1]];
  const order = toy.order.map((each) =>
    each === peg ? (next ?? peg) : each === next ? peg : each,
  );
  const step = (/** @type {-1 | 1} */ by) => () => change(withStep(toy, "heights", peg, by));
  const remove = toy.order.length > 1 && (() => change(withoutPeg(toy, peg)));
  const picture = { class: "peg", role: "img", "aria-label": `Peg ${peg} holds ${height}` };
  return [
    html(
      "span",
      picture,
      range(1, height).map(() => html("i")),
      peg,
    ),
    iconButton("more", `Make peg ${peg} taller`, step(1)),
    iconButton("less", `Make peg ${peg} shorter`, height > 1 && step(-1)),
    iconButton("bin", `Remove peg ${peg}`, remove),
    next !== undefined &&
      iconButton("swap", `Swap pegs ${peg} and ${next}`, () => change({ toy: { ...toy, order } })),
  ];
}

/** @param {State} state
 * @param {Toy} toy
 * @param {string[]} names The players', for their handicaps.
 * @param {Change} accept It gets only toys that the page can play. */
export function toySettings(state, toy, names, accept) {
  /** @type {Change} */
  const change = (edit, more) => {
    const { answer, error } = attempt("toy", edit.toy);
    const limit = error ?? answer.limit;
    if (limit) update({ notice: { words: `That would be too much. ${limit}` } });
    else accept(edit, more);
  };
  const ready = Object.entries(READY_TOYS).map(([name, each]) => {
    const isChosen = isSame([each.counts, each.heights], [toy.counts, toy.heights]);
    const choose = () => isChosen || change(withSizesOf(toy, each));
    return pressable(
      choose,
      { "aria-pressed": isChosen },
      html("span", { "aria-hidden": true }, toyPicture({ toy: each, board: [] })),
      name,
    );
  });
  return [
    twistsCard(toy, names, (toy) => change({ toy })),
    card("Which toy?", div("ready", ready)),
    card(
      "Pegs",
      listOf(
        "ul",
        { class: "peg-order", style: `--tallest: ${Math.max(...toy.heights)}` },
        toy.order.map((peg) => pegColumn(toy, peg, change)),
      ),
      button("more", "Add a peg", () =>
        change(withNewPeg(toy), { reveal: ".peg-order li:last-child .peg" }),
      ),
    ),
    card(
      "Colours and lost balls",
      aside("Pick a colour or type its name. Tap a ball to mark it lost."),
      listOf(
        "ul",
        { class: "colours" },
        coloursOf(toy).map((colour) => colourRow(state, toy, colour, change)),
      ),
      button("more", "Add a colour", () => change(withNewColour(toy))),
    ),
  ];
}
