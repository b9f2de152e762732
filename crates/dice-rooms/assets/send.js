// Sending a table's forms without leaving its page, and showing what they are answered with.

const SEND_MS = 10000;

let formsOnTheirWay = 0;
// The view for which a hint is being worked out.
let hintedView;

function clearReplies() {
  all("[data-reply]").forEach((node) => node.remove());
}

async function send(event) {
  const [form, button, board] = [event.target, event.submitter, byId("board")];
  // A panel's form leads to another page, and Safari before 15.4 doesn't say which button it was.
  const isInPlace = board?.dataset.table && form.getAttribute("action") === board.dataset.table;
  if (!isInPlace || byId("panel") || !button) return;
  event.preventDefault();
  const fields = formFields(form, button);
  if (button.value === "hint") return askForHint(board, fields);
  if (button.value === "cover") cover();
  else if (formsOnTheirWay && !button.matches("[data-repeats]")) return;
  document.body.classList.toggle("sending", ++formsOnTheirWay);
  try {
    const { html, isDone } = await transport.send(board.dataset.table, fields, AbortSignal.timeout?.(SEND_MS));
    if (isDone) form.querySelectorAll("[type=text]").forEach((input) => (input.value = input.defaultValue));
    if (board.isConnected) receive(html);
  } catch {
    warn(NO_CONNECTION);
    follow();
  } finally {
    document.body.classList.toggle("sending", --formsOnTheirWay);
  }
}

// A hint may wait for a solver, so it holds up no move, and is dropped if its moment has passed.
async function askForHint(board, fields) {
  const view = viewOf(board);
  if (hintedView === view) return;
  hintedView = view;
  document.body.classList.add("hinting");
  announce("Working out a hint.");
  try {
    const { html } = await transport.send(board.dataset.table, fields);
    if (board.isConnected && view === viewOf(board) && !isCovered()) receive(html);
  } catch {
    warn(NO_CONNECTION);
    follow();
  } finally {
    if (hintedView === view) stopHinting();
  }
}

function stopHinting() {
  hintedView = undefined;
  document.body.classList.remove("hinting");
}

function receive(html) {
  const [page, board] = [parse(html), byId("board")];
  const fresh = page.getElementById("board");
  const reply = page.querySelector("#reply > *, #problem, .error");
  // The answer is a page of another kind: the table has been left, say.
  if (!fresh && !reply) return page.querySelector("main") ? showPage(html) : warn(NO_CONNECTION);
  guarding(() => {
    clearReplies();
    if (fresh) show(fresh);
    if (reply && !board.contains(reply)) carryOver(reply, fresh);
  });
  // The warning is about the dice or the bid that were sent, whatever has been picked since.
  if (byId("tutor")) resetPicks();
  board.querySelector("[data-reply]")?.scrollIntoView({ block: "nearest" });
}

// The page was overtaken, or is no table at all, but its reply still needs telling.
function carryOver(reply, fresh) {
  if (reply.matches("#hint, #tutor")) {
    if (isCovered() || viewOf(fresh) !== viewOf(byId("board"))) return;
  } else {
    Object.assign(reply, { className: "notice bad", role: "alert" });
    reply.dataset.reply = "";
  }
  byId("reply")?.prepend(reply);
}

function resetPicks() {
  const warned = byId("tutor").dataset.picks?.split(" ");
  if (!warned) return;
  for (const input of all("[data-pick]")) input.checked = warned.includes(input.dataset.pick);
  all("form.family").forEach(describePick);
}

document.addEventListener("submit", send);

// Another pick is another move, of which the tutor has said nothing.
document.addEventListener("input", (event) => {
  if (event.target.closest("#game")) guarding(() => byId("tutor")?.remove());
});

document.addEventListener("click", (event) => {
  if (event.defaultPrevented || !event.target.closest("#reply .close")) return;
  event.preventDefault();
  guarding(clearReplies);
  byId("status").focus({ preventScroll: true });
});
