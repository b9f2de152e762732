// The service worker. It keeps one release whole, and answers from that alone.
// `cargo xtask site` puts RELEASE, a checksum of the site, and FILES above this.

// Other sites may share the origin, and with it the caches.
const PREFIX = `dice ${registration.scope} `;
const KEPT = PREFIX + RELEASE;

// The browser's own cache may hold an older copy of any file without a checksum in its name.
const fresh = (name) => new Request(name, { cache: /-[0-9a-f]{8}\./.test(name) ? "default" : "reload" });

addEventListener("install", (event) => event.waitUntil(caches.open(KEPT).then((kept) => kept.addAll(FILES.map(fresh)))));

addEventListener("activate", (event) => event.waitUntil((async () => {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== KEPT);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
})()));

// A page asks this between games. Another tab may be in the middle of one.
addEventListener("message", (event) => event.waitUntil((async () => {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(registration.scope)).length <= 1) await skipWaiting();
})()));

addEventListener("fetch", (event) => event.respondWith((async () => {
  const address = event.request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === registration.scope ? "index.html" : address, { cacheName: KEPT, ignoreVary: true });
  // Some hosts redirect `index.html` to its folder, and a page must not be answered with a redirect.
  return kept ? new Response(kept.body, kept) : fetch(event.request);
})()));
