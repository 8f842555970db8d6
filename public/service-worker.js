// Lets a study survive a reload without a connection. It keeps only what a participant's page has loaded, and it
// asks the network first for the page itself, so that no one is held on an old version.
const { scope } = self.registration;
const PREFIX = `leeway ${scope} `;
const PATIENCE_MS = 4000;

/** Each build has a cache of its own, named after its entry script. Earlier ones go once it is complete. */
async function keep({ entry, files }) {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(entry)) return;
  const cache = await caches.open(PREFIX + entry);
  await Promise.all([...new Set(files)].map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  await cache.put(scope, page);
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + entry);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function loadPage(request) {
  const kept = await caches.match(scope);
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (reply) => (reply.status >= 500 ? kept : reply),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

/** A file's name holds a hash of its content, so a kept one is never out of date. */
async function loadFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("message", (event) => event.waitUntil(keep(event.data)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (address === scope || address === `${scope}index.html`) event.respondWith(loadPage(request));
  else if (address.startsWith(`${scope}assets/`)) event.respondWith(loadFile(request));
});
