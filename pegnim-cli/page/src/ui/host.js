// What depends on where the page has been put: its address, printing, and installing.

import { reachable } from "../base/reach.js";
import { update } from "../state/store.js";

/** In milliseconds. */
const PRINT_WAIT = 1000;

export const IS_REACHABLE = reachable(location);

/** A page that embeds this one may forbid printing, and then the browser does nothing. */
export function printPage() {
  const notice =
    "The site around this page does not let it print. Open it in a tab of its own, and print there: ";
  const timer =
    self === top ? 0 : setTimeout(() => update({ notice: notice + location.href }), PRINT_WAIT);
  addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  print();
}

/** Keeps the site of `pegnim page --site` on the device. Where that is refused, it needs the network. */
export async function install() {
  if (!document.querySelector("link[rel=manifest]")) return;
  try {
    await navigator.serviceWorker.register("pegnim-worker.js");
  } catch {
    // Browsers refuse it in a sandbox, in some private windows, and without HTTPS.
  }
}
