/**
 * The service worker of Pocket as plain files, in whatever folder they are served from. Each
 * language has its own, which sets RELEASE ahead of this.
 */
const worker = /** @type {any} */ (self);
const { build, files, page } = worker.RELEASE;
// Other sites may share this origin, and their caches are none of ours.
const OURS = `siko-pocket ${worker.registration.scope} `;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(replaceOlderReleases());
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
};

async function install() {
  const cache = await caches.open(OURS + build);
  const keep = async (/** @type {string} */ file) => {
    const response = await fetch(file, { cache: file.startsWith("static/") ? "default" : "reload" });
    if (!response.ok) throw new Error(file);
    // Some hosts redirect en.html to en, and a browser opens no page from a redirected answer.
    for (const address of new Set([file, response.url])) await cache.put(address, new Response(response.clone().body, response));
  };
  await Promise.all(files.map(keep));
  await worker.skipWaiting();
}

async function replaceOlderReleases() {
  for (const name of await caches.keys()) if (name.startsWith(OURS) && name !== OURS + build) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: OURS + build, ignoreSearch: true, ignoreVary: true });
  // With no connection, a link to Pocket in another language opens it in the one that is kept.
  const isAnotherPage = request.destination === "document" && new URL(request.url).pathname !== new URL(page, location.href).pathname;
  return kept ?? fetch(request).catch(() => (isAnotherPage ? Response.redirect(page) : Response.error()));
}

export {};
