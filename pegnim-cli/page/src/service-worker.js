// Written by `pegnim page --site`. It keeps the site on the device, so that it opens with no network.
// A new version waits until every window of the old one is closed, so no game is interrupted.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ").map((name) => new URL(name, registration.scope).href);
/** One host's caches are shared by all its sites, so these are named for this one's place. */
const PREFIX = `pegnim ${registration.scope} `;

async function store() {
  const cache = await caches.open(PREFIX + VERSION);
  for (const file of FILES) {
    const response = await fetch(`${file}?${VERSION}`, { cache: "reload" });
    if (!response.ok) throw new Error(`cannot fetch ${file}`);
    // A copy forgets any redirect, which a browser would refuse for a page.
    await cache.put(file, new Response(response.body, response));
  }
}

/** @param {string} [kept] A version to keep. */
async function drop(kept) {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PREFIX + kept) await caches.delete(name);
}

/** A site that its owner has taken down makes way for whatever is there now. */
async function retireIfGone() {
  const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(
    () => null,
  );
  if ([404, 410].includes(answer?.status ?? 0))
    await Promise.all([drop(), registration.unregister()]);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(drop(VERSION)));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/s, "");
  const file = path === registration.scope ? `${path}index.html` : path;
  if (!FILES.includes(file)) return;
  const kept = caches.match(file, { cacheName: PREFIX + VERSION, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  if (event.request.mode === "navigate") event.waitUntil(retireIfGone());
});
