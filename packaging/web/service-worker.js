// @ts-check
// Keeps one version's files, so that the page works offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One host may have several copies of the folder. */
const FAMILY = `simon ${worker.registration.scope} `;
const CACHE = `${FAMILY}{{version}}`;
const FILES = [
  "index.html",
  ...`{{files}}`.split(" "),
  "manifest.json",
  "icon-192.png",
  "icon-512.png",
];
/** After this many milliseconds a network that does not answer counts as none. */
const PATIENCE = 2000;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ name) => {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // Some hosts redirect index.html, and a browser opens no page from an answer that was redirected.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(name, new Response(await response.blob(), { headers }));
  };
  await Promise.all(FILES.map(keep));
  await worker.skipWaiting();
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * The page comes from the network if it can, so a new version is taken at the next visit.
 * @param {Request} request
 */
async function page(request) {
  const kept = await caches.match("index.html", { cacheName: CACHE });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const usable = fresh.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
  return Promise.race([usable, new Promise((give) => setTimeout(give, PATIENCE, kept))]);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(worker.registration.scope.length);
  // Whatever else is in the folder is none of ours.
  if (name === "" || name === "index.html") event.respondWith(page(event.request));
  else if (FILES.includes(name)) event.respondWith(file(event.request));
});
