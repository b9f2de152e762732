// Installing the site, and letting a new release take over. A page on disk needs neither.

let workers;
let isOutdated = false;

// Reloading would lose whatever couldn't be stored.
const isBetweenGames = () => shownAddress === "/" && !unsaved.size;

function offerUpdate() {
  if (!isBetweenGames()) return;
  if (isOutdated) location.reload();
  else workers?.controller?.postMessage("take over");
}

function install() {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  workers = navigator.serviceWorker;
  workers.oncontrollerchange = offerUpdate;
  workers.onmessage = () => {
    isOutdated = true;
    offerUpdate();
  };
  workers.register("offline.js").then((it) => {
    // An installed page may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || it.update().catch(() => {}));
  }, () => {});
}

// Where storage is refused, merely asking for the service workers may throw.
try {
  if (location.protocol !== "file:" && navigator.serviceWorker) install();
} catch {}
