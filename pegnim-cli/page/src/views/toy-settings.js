// The cards that describe the user's own toy: its colours, lost balls, pegs and rules.

import { html, listOf } from "../base/dom.js";
import { isSame, range, sure } from "../base/lists.js";
import { ask, attempt } from "../engine/ask.js";
import { ballsOwned, colourName, described, numbersOf } from "../pegs/board.js";
import { resized } from "../pegs/twists.js";
import { icon } from "../pictures/icons.js";
import { sphere } from "../pictures/piece.js";
import { ballDrawing, ballIcon } from "../pictures/toy.js";
import { FRESH, withToy } from "../state/state.js";
import { startAfresh, update } from "../state/store.js";
import {
  aside,
  button,
  card,
  complaintAbout,
  iconButton,
  pressable,
  textBox,
} from "../ui/controls.js";
import { pegCount, twistsCard } from "./twists.js";

/** @import { Toy } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */

/** The colours to offer for a tap. Any other can be typed. */
const PALETTE =
  "red orange yellow lime green teal cyan blue navy purple magenta pink brown grey black white".split(
    " ",
  );

/** Changes the toy. What the new one cannot hold is cleared, with an offer to undo it.
 * @param {ReturnType<typeof withToy>} change
 * @param {Partial<State>} more */
function changeToy({ changes, loss }, more = {}) {
  const notice = [more.notice, loss].filter(Boolean).join(" ");
  if (notice) startAfresh({ ...changes, ...more, notice });
  else update({ ...changes, ...more });
}

/** Swaps two names. All that was said of a colour goes with its name: its lost balls, its rules and
 * its balls on the pegs.
 * @param {State} state
 * @param {number} one
 * @param {number} other */
function swapColours(state, one, other) {
  const { toy } = state;
  const swapped = (/** @type {number} */ it) => (it === one ? other : it === other ? one : it);
  const lost = numbersOf(toy).map((it) => sure(toy.lost[swapped(it) - 1]));
  const wanted = {
    ...toy,
    colours: numbersOf(toy).map((it) => colourName(toy, swapped(it))),
    lost: lost.map((count, at) => Math.min(count, at + 1)),
    rules: toy.rules.map((rule) =>
      rule.replace(/\d(?=:)|\d$/g, (it) => (rule.includes(":") ? `${swapped(+it)}` : it)),
    ),
  };
  const notice = isSame(lost, wanted.lost)
    ? undefined
    : "That colour has fewer balls than were lost.";
  changeToy(withToy(state, wanted, swapped), { notice });
}

/** A colour's balls. A tap marks that one as lost, or as found.
 * @param {State} state
 * @param {number} colour */
function ownedBalls(state, colour) {
  const { toy, lostPlaces } = state;
  const [last, tapped] = [range(ballsOwned(toy, colour) + 1, colour), lostPlaces?.[colour]];
  const places = tapped?.length === last.length ? tapped : last;
  return range(1, colour).map((place) => {
    const isLost = places.includes(place);
    const click = () => {
      const after = isLost ? places.filter((it) => it !== place) : [...places, place];
      const lost = toy.lost.map((count, at) => (at + 1 === colour ? after.length : count));
      changeToy(withToy(state, { ...toy, lost }), {
        lostPlaces: { ...lostPlaces, [colour]: after },
      });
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
 * @param {number} colour */
function colourRow(state, colour) {
  const { toy, painting, complaint } = state;
  const [name, field] = [colourName(toy, colour), `colour ${colour}`];
  const rename = (/** @type {string} */ typed) => {
    const tidy = attempt("colour", typed);
    const fresh = tidy.answer?.name ?? name;
    const colours = toy.colours.map((old) => (old === name ? fresh : old));
    const text = tidy.error ?? attempt("toy", { ...toy, colours }).error;
    if (fresh !== name && toy.colours.includes(fresh))
      swapColours(state, colour, toy.colours.indexOf(fresh) + 1);
    else update(text ? { complaint: { field, text } } : { toy: { ...toy, colours } });
  };
  const swatches = PALETTE.map((each) => {
    const ball = ballIcon(sphere(ask("colour", each)));
    return pressable(() => rename(each), { "aria-pressed": each === name }, ball, each);
  });
  const isOpen = painting === colour;
  const flip = () => update({ painting: isOpen ? undefined : colour });
  return [
    button("toy", `Paint ${name}`, flip, { class: "bare", "aria-expanded": isOpen }),
    textBox(name, rename, { "aria-label": `Name of colour ${colour}`, autocapitalize: "none" }),
    html("span", { class: "balls" }, ownedBalls(state, colour)),
    complaintAbout(complaint, field),
    isOpen && html("div", { class: "palette" }, swatches),
  ];
}

/** The pegs in a row, with a button between each two that swaps them.
 * @param {Toy} toy
 * @param {(toy: Toy) => void} change */
function pegRow(toy, change) {
  const parts = toy.order.flatMap((peg, index) => {
    const next = toy.order[index + 1];
    const order = toy.order.map((each) =>
      each === peg ? (next ?? peg) : each === next ? peg : each,
    );
    return [
      html("span", { class: "peg", style: `--holds: ${peg}` }, peg),
      next !== undefined &&
        iconButton("swap", `Swap pegs ${peg} and ${next}`, () => change({ ...toy, order })),
    ];
  });
  return html("div", { class: "peg-order" }, parts);
}

/** @param {State} state */
export function toySettings(state) {
  const { toy } = state;
  const change = (/** @type {Toy} */ toy) => changeToy(withToy(state, toy));
  const resize = (/** @type {Toy} */ other) => {
    const isWhole = isSame(described(resized(other, toy.order.length)).toy, toy);
    changeToy(withToy(state, other), {
      notice: isWhole ? undefined : "Some of the toy’s settings went with its pegs.",
    });
  };
  const reset = () => changeToy(withToy(state, FRESH.toy), { notice: "The toy is reset." });
  const colours = numbersOf(toy).map((colour) => colourRow(state, colour));
  return [
    card(
      "Colours and lost balls",
      aside("Pick a colour or type its name. Tap a ball to mark it lost."),
      listOf("ul", { class: "colours" }, colours),
    ),
    card("Pegs", pegCount(toy, resize), pegRow(toy, change)),
    twistsCard(toy, change),
    button("again", "Reset the toy", !isSame(toy, FRESH.toy) && reset),
  ];
}
