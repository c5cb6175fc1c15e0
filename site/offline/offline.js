// Keeps one version of the site, whole, for when there is no network. A new one is used from the next visit on.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** `site/build` puts a digest of the site here. */
const CACHE = `paravent ${scope} @VERSION@`;
const ENGINE = "paravent-engine.js?@VERSION@";

async function install() {
  const cache = await caches.open(CACHE);
  for (const address of [ENGINE, scope]) {
    const file = await fetch(address, { cache: "no-cache" });
    // A host may be half-way through its update. Both files name their version.
    if (!(await file.clone().text()).includes(ENGINE)) throw new Error(`${address} is of another version.`);
    await cache.put(address, file);
  }
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`paravent ${scope} `) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = [scope, `${scope}index.html`].includes(request.url.split(/[?#]/)[0]);
  return (await caches.match(isPage ? scope : request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
