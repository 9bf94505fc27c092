// A link as a QR code.

import { figure, svg } from "../base/dom.js";
import { attempt } from "../engine/ask.js";

/** The blank margin that readers need, in squares. */
const QUIET = 4;

/** Nothing, if the link is too long for one.
 * @param {string} link */
export function qrPicture(link) {
  const rows = attempt("qr", link).answer;
  if (!rows) return undefined;
  const size = { width: rows.length + 2 * QUIET, height: rows.length + 2 * QUIET };
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x + QUIET} ${y + QUIET}h1v1h-1z` : "")),
  );
  const paper = svg("rect", { ...size, fill: "#fff" });
  const ink = svg("path", { d: squares.join(""), fill: "#000" });
  return figure(size, "A QR code of the link", { class: "qr" }, paper, ink);
}
