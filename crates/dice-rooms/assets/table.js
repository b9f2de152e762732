// Keeping a table's page up to date. Every form works without this; it only saves the reloading.

const NO_CONNECTION = "No connection to the table. Trying again…";

let stopFollowing;
let shownAt;

// A reply holds for one position of the game, and for one pair of eyes.
const viewOf = (board) => `${board.dataset.position} ${board.dataset.looking}`;

// Brings the board up to date. It is called from within `guarding`.
function show(fresh) {
  const board = byId("board");
  if (Number(fresh.dataset.version) < Number(board.dataset.version)) return;
  if (isCovered() && fresh.dataset.looking) {
    // The table has yet to hear that the dice were hidden.
    transport.send(board.dataset.table, new URLSearchParams({ do: "cover" })).catch(() => {});
    return;
  }
  const hasMovedOn = fresh.dataset.position !== board.dataset.position;
  const [focused, news] = [document.activeElement, byId("news")?.textContent];
  const gains = (part) => fresh.querySelector(part) && !board.querySelector(part);
  if (["#status.own-turn", ".request a", "[data-alert]"].some(gains)) alertPlayer();
  // A game that starts, or a reveal, is not to be missed by someone who has scrolled down.
  const isNews = ["#game", "#reveal", "#felt.over"].some(gains);
  if (viewOf(fresh) !== viewOf(board)) {
    clearReplies();
    stopHinting();
  }
  morph(board, fresh);
  document.body.classList.remove("covered");
  if (hasMovedOn) settle(all("[data-move]"));
  if (hasMovedOn || news !== byId("news")?.textContent) announce(byId("news")?.textContent);
  // All changes come before what needs the page laid out, so that it is laid out once.
  finishPage(hasMovedOn);
  if (isNews) scrollTo(0, 0);
  // Focus goes to the banner, never to a button: a key pressed a moment late must not make a move.
  if (!focused.isConnected) byId("status")?.focus({ preventScroll: true });
}

function finishPage(hasMovedOn) {
  shownAt = performance.now();
  const { title } = byId("board").dataset;
  if (title && title !== document.title) document.title = title;
  all("form.family").forEach(describePick);
  // `guard.js` does what this box is for.
  all("#ready").forEach((box) => (box.checked = true));
  showSound();
  keepAwake();
  const onTurn = document.querySelector("#seats [aria-current]");
  if (onTurn && hasMovedOn) byId("seats").scrollTo(onTurn.offsetLeft - onTurn.offsetWidth, onTurn.offsetTop - onTurn.offsetHeight);
}

function announce(text) {
  if (byId("announcer")) byId("announcer").textContent = text ?? "";
}

function warn(text) {
  const warning = byId("offline");
  if (!warning) return;
  warning.hidden = !text;
  if (warning.textContent !== text) warning.textContent = text;
}

// When a wait has run out, the table is asked what the page should show in its place.
function countDown() {
  for (const clock of all("[data-seconds]")) {
    const left = Math.max(0, Math.ceil(clock.dataset.seconds - (performance.now() - shownAt) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left > 0) continue;
    delete clock.dataset.seconds;
    follow();
  }
}

// A hidden page lets go of the table: browsers allow only six connections to one server, and a
// phone that wakes can't trust the one that it had.
function follow() {
  stopFollowing?.();
  keepAwake();
  const board = byId("board");
  const onBoard = (html) => board.isConnected && guarding(() => show(parse(html).getElementById("board")));
  stopFollowing = board && !document.hidden ? transport.follow(board, onBoard, warn) : undefined;
}

function startTable() {
  if (byId("board")) finishPage(true);
  // Starting the sound takes a while, which the first move shouldn't wait for.
  if (byId("sound") && navigator.userActivation?.hasBeenActive) setTimeout(wakeSound, 100);
  follow();
}

document.addEventListener("visibilitychange", follow);
addEventListener("online", follow);
addEventListener("pageshow", (event) => event.persisted && follow());
setInterval(countDown, 1000);
