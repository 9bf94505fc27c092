// Line drawings on a grid of 24, which say what a button does without words.

import { svg } from "../base/dom.js";

/** @param {number} x
 * @param {number} y
 * @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const ICON_PATHS = {
  play: `M3 21h18M6 21v-6M12 21v-2M12 13V9M18 21V10${disc(12, 16, 3)}${disc(18, 5, 2.5)}`,
  toy: "M12 3a9 9 0 0 0 0 18c2 0 2-1.5 1.5-2.5S14 16 16 16h2c2 0 3-2 3-4a9 9 0 0 0-9-9M7.5 12h.1M10 7.5h.1M15.5 8.5h.1",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c4 3 8 3 12 0v-5.5M22 9v6",
  marbles: disc(12, 7, 3.8) + disc(6.5, 16.5, 3.8) + disc(17.5, 16.5, 3.8),
  sheets: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  done: "M4.5 12.5l5 5 10-11",
  hint: "M9.5 21h5M9 17.5h6V16c0-2 3-3 3-7A6 6 0 0 0 6 9c0 4 3 5 3 7z",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${disc(12, 12, 2.6)}`,
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13.5",
  link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4 4 0 0 0-6-6L12 6M14 10a4 4 0 0 0-6 0l-3.5 3.5a4 4 0 0 0 6 6L12 18",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  swap: "M8 4 4 8l4 4M4 8h15M16 12l4 4-4 4M20 16H5",
  right: "M9 5l7 7-7 7",
  left: "M15 5l-7 7 7 7",
  off: "M12 15V4M7 8.5 12 4l5 4.5M5 20h14",
  close: "M6 6l12 12M18 6 6 18",
  less: "M5 12h14",
  more: "M5 12h14M12 5v14",
  person: `${disc(12, 12, 9)}M9 10h.1M15 10h.1M8 14c2 3 6 3 8 0`,
  sad: `${disc(12, 12, 9)}M9 10h.1M15 10h.1M8.5 16.5c2-2.5 5-2.5 7 0`,
  friend: `${disc(8.5, 8, 3.2)}M2.5 20c0-7 12-7 12 0M15 5a3.2 3.2 0 0 1 0 6M17.5 14.5c2.5.5 4 2.5 4 5.5`,
  computer: "M5 8h14v12H5zM12 8V4M12 3.5h.1M9.5 12.5h.1M14.5 12.5h.1M9.5 16.5h5M2 12v4M22 12v4",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4.5 5M17 6h4c0 4-2 5-4.5 5M12 14v6M8 20h8",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M20 18v2h-2M14 20h.1",
  flag: "M6 21V3l13 5-13 5",
  warning: "M12 5v9M12 19h.1",
  star: "M12 2.5l3 6.3 6.7.9-4.9 4.7 1.2 6.8-6-3.3-6 3.3 1.2-6.8-4.9-4.7L9 8.8z",
};

/** @typedef {keyof typeof ICON_PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg(
    "svg",
    { viewBox: "0 0 24 24", class: `icon ${name}-icon`, "aria-hidden": true },
    svg("path", { d: ICON_PATHS[name] }),
  );
