// Keeping the screen on during a game. Browsers allow it over https and on this computer.

let wakeLock;

async function keepAwake() {
  const isWanted = !document.hidden && byId("board")?.dataset.inPlay !== undefined;
  if (isWanted === Boolean(wakeLock)) return;
  if (!isWanted) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = undefined;
    return;
  }
  const request = (wakeLock = navigator.wakeLock?.request("screen").catch(() => {}));
  const forget = () => wakeLock === request && (wakeLock = undefined);
  const lock = await request;
  if (lock) lock.addEventListener("release", forget);
  else forget();
}

// Safari grants it only after a tap.
document.addEventListener("click", keepAwake);
