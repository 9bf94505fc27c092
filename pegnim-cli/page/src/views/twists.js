// The card in which the ending, the twists and the handicaps are chosen.

import { html, listOf } from "../base/dom.js";
import { sure } from "../base/lists.js";
import { colourName, coloursOf } from "../pegs/board.js";
import { capsOf, otherRules, TWISTS, valuesOn, withTwist } from "../pegs/twists.js";
import { sentenceOf } from "../pegs/words.js";
import { twistPicture, twistTitle } from "../pictures/how-to.js";
import { ballDrawing, ballIcon } from "../pictures/toy.js";
import { aside, card, chooser, pressable, spoken, toggle } from "../ui/controls.js";

/** @import { Toy } from "../engine/questions.js" */
/** @import { Twist } from "../pegs/twists.js" */

/** The controls for what a twist leaves to choose.
 * @param {Toy} toy
 * @param {Twist} twist
 * @param {number[]} values
 * @param {string} title
 * @param {(values: number[]) => void} set */
function choiceControls(toy, { choice, seat }, values, title, set) {
  const choose = (/** @type {number[]} */ ...chosen) => set(chosen.sort((a, b) => a - b));
  const ball = (/** @type {number} */ it) => [
    ballIcon(ballDrawing(toy, it)),
    spoken(colourName(toy, it)),
  ];
  if (choice?.kind === "cap") {
    const legend = seat === undefined ? "Most in a stack" : title;
    return [chooser(legend, sure(values[0]), capsOf(toy), String, choose)];
  }
  if (choice?.kind === "set") {
    const buttons = coloursOf(toy).map((it) => {
      const after = values.includes(it) ? values.filter((each) => each !== it) : [...values, it];
      const flip = after.length > 0 && (() => choose(...after));
      return pressable(
        flip,
        { "aria-pressed": values.includes(it), "aria-disabled": false },
        ball(it),
      );
    });
    return [html("div", { class: "row", role: "group", "aria-label": title }, buttons)];
  }
  return (choice ? values : []).map((own, index) => {
    const other = sure(values[1 - index]);
    const legend = index === 0 ? "Keep this colour" : "Away from this one";
    const colours = coloursOf(toy).filter((it) => it !== other);
    return chooser(legend, own, colours, ball, (it) => choose(it, other));
  });
}

/** @param {Toy} toy
 * @param {string[]} names The players', for their handicaps.
 * @param {(toy: Toy) => void} change */
export function twistsCard(toy, names, change) {
  const row = (/** @type {Twist} */ twist) => {
    const [own, title] = [valuesOn(toy, twist), twistTitle(twist, names)];
    const values = own ?? twist.choice?.first(toy) ?? [];
    const set = (/** @type {number[] | undefined} */ to) => change(withTwist(toy, twist, to));
    return (
      twist.rules(toy, values).length > 0 && [
        twistPicture(toy, twist, values),
        toggle(title, own !== undefined, (isOn) => set(isOn ? values : undefined)),
        aside(sentenceOf(toy, twist, values, names)),
        ...(own ? choiceControls(toy, twist, own, title, set) : []),
      ]
    );
  };
  const list = (/** @type {Twist[]} */ twists) =>
    listOf("ul", { class: "twists" }, twists.map(row));
  const folded = (/** @type {string} */ title, /** @type {Twist[]} */ twists) => {
    const on = twists.filter((twist) => valuesOn(toy, twist)).length;
    const summary = html("summary", {}, title, on > 0 && ` (${on} on)`);
    return html("details", { class: "more", "data-key": title }, summary, list(twists));
  };
  const others = otherRules(toy).map(({ rule, sentence }) =>
    toggle(sentence, true, () => change({ ...toy, rules: toy.rules.filter((it) => it !== rule) })),
  );
  return card(
    "Twists",
    toggle("The last to move wins", toy.normal, (normal) => change({ ...toy, normal })),
    list(TWISTS.first),
    others,
    folded("More twists", TWISTS.more),
    folded("A handicap for one player", TWISTS.handicaps),
  );
}
