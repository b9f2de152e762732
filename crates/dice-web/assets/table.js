// Live updates for a table's page. Every form works without this; it only saves the reloading.

// A tap this soon after a change was meant for what was there before: the second half of a double
// tap, or a call on the bid that has just been raised.
const SETTLE_MS = 400;
const RETRY_MS = 2000;
// The server speaks at least every 15 seconds.
const SILENCE_MS = 40000;
const TIMELESS = ["join", "cover", "play-out", "pause"];

const byId = (id) => document.getElementById(id);
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const board = byId("board");

let events, watchdog, settling;
let isSending = false;

// Makes `old` like `fresh` with as little change as it can, so that focus, open panels and
// half-typed names stay. Elements with different ids are different things.
function morph(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = [...old.childNodes].filter((node) => !isReply(node));
  const children = [...fresh.childNodes].map((child) => {
    const index = spare.findIndex((node) => node.nodeName === child.nodeName && node.id === child.id);
    if (index < 0) return child;
    const [kept] = spare.splice(index, 1);
    morph(kept, child);
    return kept;
  });
  spare.forEach((node) => node.remove());
  let next = old.firstChild;
  for (const child of children) {
    while (next && isReply(next)) next = next.nextSibling;
    if (child === next) next = next.nextSibling;
    else old.insertBefore(child, next);
  }
}

// A hint or a refusal is in no update, and stays until the table moves on.
const isReply = (node) => node.dataset?.reply !== undefined;
const clearReplies = () => board.querySelectorAll("[data-reply]").forEach((node) => node.remove());

function show(fresh) {
  if (Number(fresh.dataset.version) < Number(board.dataset.version)) return;
  const hasMovedOn = fresh.dataset.at !== board.dataset.at;
  const [focused, stage, news] = [document.activeElement, stageOf(board), byId("news").textContent];
  // A game that starts, or a reveal, is not to be missed by someone who has scrolled down.
  const isNews = ["#game", "#reveal"].some((part) => fresh.querySelector(part) && !board.querySelector(part));
  if (hasMovedOn) clearReplies();
  morph(board, fresh);
  document.title = board.dataset.title;
  board.querySelectorAll(".family form").forEach(describePick);
  if (hasMovedOn || stage !== stageOf(board)) settle();
  if (hasMovedOn || news !== byId("news").textContent) byId("announcer").textContent = byId("news").textContent;
  if (!focused.isConnected) focusMoves();
  if (isNews) scrollTo(0, 0);
}

// What the buttons would do, which also changes at a hand-over and after a reveal.
const stageOf = (root) => root.querySelector(".play #moves button")?.value;

function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
}

// Focus goes to the group, never to a button: a key pressed a moment late must not make a move.
const focusMoves = () => byId("moves").focus({ preventScroll: true });

async function send(event) {
  event.preventDefault();
  const form = event.target;
  const fields = new URLSearchParams(new FormData(form));
  if (event.submitter?.name) fields.set(event.submitter.name, event.submitter.value);
  const isEarly = document.body.classList.contains("settling") && !TIMELESS.includes(fields.get("do"));
  // A hint may wait for a solver, and mustn't hold up a move.
  const isHint = fields.get("do") === "hint";
  if (isSending || isEarly) return;
  isSending = !isHint;
  document.body.classList.add("sending");
  try {
    const signal = isHint ? undefined : AbortSignal.timeout?.(10000);
    const response = await fetch(form.action, { method: "POST", body: fields, signal });
    receive(parse(await response.text()), response.ok && form);
  } catch {
    byId("offline").hidden = false;
    listen();
  } finally {
    isSending = false;
    document.body.classList.remove("sending");
  }
}

function receive(page, acceptedForm) {
  const fresh = page.getElementById("board");
  const reply = page.querySelector("#denied, #problem, .error");
  clearReplies();
  if (acceptedForm) acceptedForm.querySelectorAll("[type=text]").forEach((input) => (input.value = input.defaultValue));
  if (fresh) show(fresh);
  // The page was overtaken, or is no table at all, but its refusal still needs telling.
  if (reply && !board.contains(reply)) {
    Object.assign(reply, { className: "notice bad", role: "alert" });
    reply.dataset.reply = "";
    byId("moves").append(reply);
  }
  board.querySelector("[data-reply]")?.scrollIntoView({ block: "nearest" });
}

// A hidden page lets go of its stream: browsers allow only six connections to one server, and a
// phone that wakes can't trust the one that it had.
function listen() {
  events?.close();
  clearTimeout(watchdog);
  if (document.hidden) return;
  const listenAgainIn = (delay) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(listen, delay);
  };
  listenAgainIn(SILENCE_MS);
  events = new EventSource(board.dataset.events);
  events.addEventListener("heartbeat", () => listenAgainIn(SILENCE_MS));
  events.addEventListener("table", (event) => {
    byId("offline").hidden = true;
    listenAgainIn(SILENCE_MS);
    show(parse(event.data).getElementById("board"));
  });
  events.addEventListener("error", () => {
    byId("offline").hidden = false;
    events.close();
    listenAgainIn(RETRY_MS);
  });
}

// Until the player picks a quantity, it follows the face, as the least that may be named with it.
function pick(event) {
  const form = event.target.closest(".family form");
  if (!form) return;
  const { quantity } = form.elements;
  if (event.target.name === "quantity") form.hasOwnQuantity = true;
  if (event.target.name === "face") {
    const least = Number(event.target.dataset.min);
    if (!form.hasOwnQuantity || Number(quantity.value) < least) {
      const chip = form.querySelector(`.quantities [value="${least}"]`);
      if (chip) chip.checked = true;
      else quantity.value = least;
      chip?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
  describePick(form);
}

// Greys the quantities that are too low for the face, and has the button spell out the move.
function describePick(form) {
  const face = form.querySelector("[name=face]:checked");
  for (const chip of form.querySelectorAll(".quantities input")) {
    chip.disabled = Number(chip.value) < Number(face?.dataset.min);
  }
  const quantity = form.elements.quantity.value;
  const name = face?.getAttribute("aria-label");
  const faces = quantity === "1" ? name?.replace(/(?:(x)e)?s$/, "$1") : name;
  form.querySelector(".picked").textContent = face ? ` ${quantity} ${faces}` : "";
}

if (board) {
  board.addEventListener("submit", send);
  board.addEventListener("input", pick);
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("pageshow", (event) => event.persisted && listen());
  board.querySelectorAll(".family form").forEach(describePick);
  listen();
}
