// What depends on where the page has been put: its address, printing, and installing.

import { reachable } from "../base/reach.js";
import { update } from "../state/store.js";

/** In milliseconds. */
const PRINT_WAIT = 1000;

const NOT_KEPT =
  "This site cannot be kept on the device, so it needs the network. Keeping it takes HTTPS, all its files, a policy that allows worker-src 'self', and a window that is not private or in a sandbox.";

export const IS_REACHABLE = reachable(location);

/** A page that embeds this one may forbid printing, and then the browser does nothing. */
export function printPage() {
  const words = `The site around this page does not let it print. Open it in a tab of its own, and print there: ${location.href}`;
  const timer = self === top ? 0 : setTimeout(() => update({ notice: { words } }), PRINT_WAIT);
  addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  print();
}

/** Keeps the site of `pegnim page --site` on the device, or says at the page's foot that it cannot. */
export async function install() {
  if (!document.querySelector("link[rel=manifest]")) return;
  const fail = () => document.getElementById("offline")?.replaceChildren(NOT_KEPT);
  try {
    const registration = await navigator.serviceWorker.register("pegnim-worker.js");
    const worker = registration.installing;
    worker?.addEventListener(
      "statechange",
      () => worker.state === "redundant" && !registration.active && fail(),
    );
  } catch {
    fail();
  }
}
