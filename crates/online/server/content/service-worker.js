// Keeps the page for when the server cannot be reached. It never reloads an open page: a new
// version is simply what the next visit gets.
// Cargo cannot compile TypeScript, so the types are in comments, which `tsc` checks.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "undercroft";
const PAGE = worker.registration.scope;
const PATIENCE_MILLIS = 3000;

/** @returns {Promise<Response>} */
async function fetchAndKeep() {
  const response = await fetch(PAGE, { redirect: "manual" });
  if (response.ok) {
    const copy = response.clone();
    // With full storage there is no copy, and the page still opens.
    await caches
      .open(CACHE)
      .then((cache) => cache.put(PAGE, copy))
      .catch(console.warn);
  }
  return response;
}

/** @type {(fresh: Promise<Response>) => Promise<Response>} */
async function freshOrKept(fresh) {
  const kept = await caches.match(PAGE, { ignoreVary: true }).catch(() => undefined);
  if (!kept) {
    return fresh;
  }
  const answered = fresh.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, kept));
  return Promise.race([answered, late]);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAndKeep().then(() => worker.skipWaiting())));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(address)) {
    const fresh = fetchAndKeep();
    event.waitUntil(fresh.catch(() => {}));
    event.respondWith(freshOrKept(fresh));
  }
});
