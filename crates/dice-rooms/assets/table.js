// Live updates for a table's page. Every form works without this; it only saves the reloading.

const RETRY_MS = 2000;
// The server speaks at least every 5 seconds.
const SILENCE_MS = 13000;
const SEND_MS = 10000;
const NO_CONNECTION = "No connection to the table. Trying again…";

const byId = (id) => document.getElementById(id);
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const board = byId("board");
const all = (selector) => [...board.querySelectorAll(selector)];
const clearReplies = () => all("[data-reply]").forEach((node) => node.remove());

let events, watchdog;
let shownAt = performance.now();
let formsOnTheirWay = 0;

function show(fresh) {
  if (Number(fresh.dataset.version) < Number(board.dataset.version)) return;
  if (document.body.classList.contains("covered") && fresh.querySelector("[value=cover]")) {
    // The server has yet to hear that the dice were hidden.
    return post(new URLSearchParams({ do: "cover" })).catch(() => {});
  }
  const hasMovedOn = fresh.dataset.at !== board.dataset.at;
  const [focused, news] = [document.activeElement, byId("news").textContent];
  const gains = (part) => fresh.querySelector(part) && !board.querySelector(part);
  if (gains("#status.own-turn") || gains(".request a")) alertPlayer();
  // A game that starts, or a reveal, is not to be missed by someone who has scrolled down.
  const isNews = gains("#game") || gains("#reveal") || gains("#felt.over");
  guarding(() => {
    if (hasMovedOn) clearReplies();
    morph(board, fresh);
    document.body.classList.remove("covered");
    if (isNews) scrollTo(0, 0);
  });
  if (hasMovedOn) settle(all("[data-move]"));
  if (hasMovedOn || news !== byId("news").textContent) byId("announcer").textContent = byId("news").textContent;
  // Focus goes to the banner, never to a button: a key pressed a moment late must not make a move.
  if (!focused.isConnected) byId("status").focus({ preventScroll: true });
  shownAt = performance.now();
  finishPage();
}

function finishPage() {
  document.title = board.dataset.title;
  all("form.family").forEach(describePick);
  const [seats, onTurn] = [byId("seats"), board.querySelector("#seats [aria-current]")];
  if (onTurn) seats.scrollTop = onTurn.offsetTop - onTurn.offsetHeight;
}

// When a wait has run out, the server is asked what the page should show in its place.
function countDown() {
  for (const clock of all("[data-seconds]")) {
    const left = Math.max(0, Math.ceil(clock.dataset.seconds - (performance.now() - shownAt) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left > 0) continue;
    delete clock.dataset.seconds;
    listen();
  }
}

// Hides the dice on a shared device at once, whether or not the server can be reached.
function cover() {
  if (!board.querySelector("[value=cover]")) return;
  document.body.classList.add("covered");
  all(".tray").forEach((node) => node.remove());
  byId("news").textContent = byId("announcer").textContent = "";
  clearReplies();
}

function post(fields, signal) {
  return fetch(board.dataset.table, { method: "POST", body: fields, signal });
}

async function send(event) {
  const [form, button] = [event.target, event.submitter];
  // A panel's form leads to another page, and Safari before 15.4 doesn't say which button it was.
  if (byId("panel") || !button) return;
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(form));
  if (button.name) fields.set(button.name, button.value);
  if (button.value === "cover") cover();
  else if (formsOnTheirWay && !button.matches("[data-repeats]")) return;
  // A hint may wait for a solver, and mustn't hold up a move.
  const isHint = button.value === "hint";
  if (!isHint) document.body.classList.toggle("sending", ++formsOnTheirWay);
  try {
    const response = await post(fields, isHint ? undefined : AbortSignal.timeout?.(SEND_MS));
    const page = parse(await response.text());
    if (isHint && fields.get("at") !== board.dataset.at) return;
    if (response.redirected) form.querySelectorAll("[type=text]").forEach((input) => (input.value = input.defaultValue));
    receive(page);
  } catch {
    warn(NO_CONNECTION);
    listen();
  } finally {
    if (!isHint) document.body.classList.toggle("sending", --formsOnTheirWay);
  }
}

function receive(page) {
  const fresh = page.getElementById("board");
  const reply = page.querySelector("#denied, #problem, .error");
  clearReplies();
  if (fresh) show(fresh);
  else if (!reply) warn(NO_CONNECTION);
  // The page was overtaken, or is no table at all, but its refusal still needs telling.
  if (reply && !board.contains(reply)) {
    Object.assign(reply, { className: "notice bad", role: "alert" });
    reply.dataset.reply = "";
    byId("moves").prepend(reply);
  }
  board.querySelector("[data-reply]")?.scrollIntoView({ block: "nearest" });
}

function warn(text) {
  byId("offline").hidden = !text;
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
}

// A stream doesn't say why it failed, but a plain request for it does.
async function explain(stream) {
  const request = new AbortController();
  setTimeout(() => request.abort(), RETRY_MS);
  const reason = await fetch(stream.url, { signal: request.signal })
    .then(async (response) => (response.ok ? "" : parse(await response.text()).getElementById("problem").textContent))
    .catch(() => NO_CONNECTION);
  if (events.readyState !== EventSource.OPEN) warn(reason);
}

// A hidden page lets go of its stream: browsers allow only six connections to one server, and a
// phone that wakes can't trust the one that it had.
function listen() {
  events?.close();
  clearTimeout(watchdog);
  if (document.hidden) return;
  const after = (delay, then) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(then, delay);
  };
  const watch = () => after(SILENCE_MS, () => (warn(NO_CONNECTION), listen()));
  watch();
  events = new EventSource(board.dataset.events);
  events.addEventListener("heartbeat", watch);
  events.addEventListener("table", (event) => {
    warn("");
    watch();
    show(parse(event.data).getElementById("board"));
  });
  events.addEventListener("error", () => {
    events.close();
    explain(events);
    after(RETRY_MS, listen);
  });
}

if (board) {
  document.documentElement.classList.add("live");
  board.addEventListener("submit", send);
  board.addEventListener("input", pick);
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  // WebKit keeps a page for the Back button even when told not to.
  addEventListener("pagehide", cover);
  addEventListener("pageshow", (event) => event.persisted && listen());
  if (performance.getEntriesByType("navigation")[0]?.type === "back_forward") cover();
  setInterval(countDown, 1000);
  finishPage();
  settle();
  listen();
  offerSound();
}
