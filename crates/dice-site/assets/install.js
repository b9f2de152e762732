// Installing the site, and letting a new release take over. A page on disk needs neither.

let registration;
let isOutdated = false;

// Reloading would lose whatever couldn't be stored.
const isBetweenGames = () => shownAddress === "/" && !unsaved.size;

function offerUpdate() {
  if (!isBetweenGames()) return;
  if (isOutdated) location.reload();
  registration?.then((it) => it.waiting?.postMessage("take over"));
}

function install() {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  const workers = navigator.serviceWorker;
  let isControlled = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    // The first worker brings the release that is running already.
    [isOutdated, isControlled] = [isControlled, true];
    offerUpdate();
  });
  registration = workers.register("offline.js").then((it) => {
    const watch = () => it.installing?.addEventListener("statechange", offerUpdate);
    it.addEventListener("updatefound", watch);
    watch();
    // An installed page may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || it.update().catch(() => {}));
    return it;
  }, () => ({}));
}

// Where storage is refused, merely asking for the service workers may throw.
try {
  if (location.protocol !== "file:" && navigator.serviceWorker) install();
} catch {}
