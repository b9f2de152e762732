// The service worker. It keeps each release whole, and answers from the earliest that it has.
// `cargo xtask site` puts RELEASE, a checksum of the site, and FILES above this.

// Other sites may share the origin, and with it the caches.
const PREFIX = `dice ${registration.scope} `;
const KEPT = PREFIX + RELEASE;

// The browser's own cache may hold an older copy of any file without a checksum in its name.
const fresh = (name) => new Request(name, { cache: /-[0-9a-f]{8}\./.test(name) ? "default" : "reload" });

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// A browser replaces its worker whenever the last tab closes, in a game or not. So a new worker
// starts at once, and it is the caches that wait.
addEventListener("install", (event) => event.waitUntil((async () => {
  await (await caches.open(KEPT)).addAll(FILES.map(fresh));
  await skipWaiting();
})()));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A page asks between games for the earlier releases to go. Another tab may be in the middle of one.
addEventListener("message", (event) => event.waitUntil((async () => {
  const [pages, kept] = [await clients.matchAll({ includeUncontrolled: true }), await releases()];
  const earlier = kept.slice(0, Math.max(0, kept.indexOf(KEPT)));
  if (!earlier.length || pages.filter((page) => page.url.startsWith(registration.scope)).length > 1) return;
  await Promise.all(earlier.map((name) => caches.delete(name)));
  event.source.postMessage("outdated");
})()));

addEventListener("fetch", (event) => event.respondWith((async () => {
  const address = event.request.url.split(/[?#]/)[0];
  for (const cacheName of await releases()) {
    const kept = await caches.match(address === registration.scope ? "index.html" : address, { cacheName, ignoreVary: true });
    // Some hosts redirect `index.html` to its folder, and a page must not be answered with a redirect.
    if (kept) return new Response(kept.body, kept);
  }
  return fetch(event.request);
})()));
