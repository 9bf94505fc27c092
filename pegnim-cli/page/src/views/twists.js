// The card in which the number of pegs, the ending and the twists are chosen.

import { listOf } from "../base/dom.js";
import { range, sure } from "../base/lists.js";
import { FACTS } from "../engine/ask.js";
import { colourName, described, numbersOf } from "../pegs/board.js";
import { formOn, otherRules, resized, sentenceOf, TWISTS, withTwist } from "../pegs/twists.js";
import { twistPicture } from "../pictures/how-to.js";
import { ballDrawing, ballIcon } from "../pictures/toy.js";
import { aside, card, chooser, spoken, toggle } from "../ui/controls.js";

/** @import { Toy } from "../engine/questions.js" */
/** @import { Form, Twist } from "../pegs/twists.js" */
/** @typedef {(toy: Toy) => void} Change */

const COLOUR_LIMIT = `Twists about colours are for up to ${FACTS.mostPegsUnderColourRules} pegs.`;

/** @param {Toy} toy
 * @param {Change} change */
export function pegCount(toy, change) {
  const most = described(toy).hasColourRules ? FACTS.mostPegsUnderColourRules : FACTS.mostPegs;
  const resize = (/** @type {number} */ pegs) => change(resized(toy, pegs));
  return [
    chooser("Number of pegs", toy.order.length, range(2, most), String, resize),
    most < FACTS.mostPegs && aside(COLOUR_LIMIT),
  ];
}

/** The controls for what a twist leaves to choose.
 * @param {Toy} toy
 * @param {Twist} twist
 * @param {Form} form
 * @param {Change} change */
function formControls(toy, twist, { values }, change) {
  const choose = (/** @type {number[]} */ ...chosen) => {
    const form = twist.forms(toy).find((each) => chosen.every((it) => each.values.includes(it)));
    change(withTwist(toy, twist, form));
  };
  if (twist.choice === "cap") {
    const caps = range(1, twist.forms(toy).length);
    return [chooser("Most in a stack", sure(values[0]), caps, String, choose)];
  }
  const ball = (/** @type {number} */ it) => [
    ballIcon(ballDrawing(toy, it)),
    spoken(colourName(toy, it)),
  ];
  return values.map((own, index) => {
    const other = sure(values[1 - index]);
    const legend = index === 0 ? "Keep this colour" : "Away from this one";
    const colours = numbersOf(toy).filter((it) => it !== other);
    return chooser(legend, own, colours, ball, (it) => choose(it, other));
  });
}

/** @param {Toy} toy
 * @param {Twist} twist
 * @param {Change} change */
function twistRow(toy, twist, change) {
  const isBarred = !twist.keyword && toy.order.length > FACTS.mostPegsUnderColourRules;
  const shown = isBarred ? resized(toy, FACTS.mostPegsUnderColourRules) : toy;
  const own = formOn(toy, twist);
  const form = own ?? twist.forms(shown)[0];
  if (!form) return undefined;
  const flip = (/** @type {boolean} */ isOn) =>
    change(withTwist(toy, twist, isOn ? form : undefined));
  return [
    twistPicture(shown, twist, form),
    toggle(twist.title, own !== undefined, isBarred ? undefined : flip),
    aside(sentenceOf(shown, form), isBarred && ` ${COLOUR_LIMIT}`),
    ...(own ? formControls(toy, twist, own, change) : []),
  ];
}

/** @param {Toy} toy
 * @param {Change} change */
export function twistsCard(toy, change) {
  const rows = TWISTS.map((twist) => twistRow(toy, twist, change));
  const others = otherRules(toy).map(({ rule, sentence }) =>
    toggle(sentence, true, () => change({ ...toy, rules: toy.rules.filter((it) => it !== rule) })),
  );
  return card(
    "Twists",
    toggle("The last to move wins", toy.normal, (normal) => change({ ...toy, normal })),
    listOf("ul", { class: "twists" }, rows),
    others,
  );
}
