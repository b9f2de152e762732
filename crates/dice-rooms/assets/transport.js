// How pages reach the server: sending a form, hearing of changes, and following a link. The page
// that needs no server has another file in this one's place.

const TICK_MS = 1000;
// The poll also tells the server that this page is still there.
const TICKS_A_POLL = 5;
// A stream that has fallen behind is replaced this often, in case it has died unnoticed.
const TICKS_A_STREAM = 30;
const ANSWER_MS = 8000;

const transport = {
  async send(address, fields, signal) {
    const response = await fetch(address, { method: "POST", body: fields, signal });
    return { html: await response.text(), isDone: response.redirected };
  },

  // Changes come on an event stream. Some tunnels hold such streams back, so for as long as the
  // stream is behind the page, or has said nothing at all, the page is polled each second.
  follow(board, onBoard, onTrouble) {
    let stream, timer;
    let [streamed, ticks, hasHeard, isInTrouble, isStopped] = [-1, 0, false, false, false];

    function hear(html) {
      hasHeard = true;
      onBoard(html);
    }

    function listen() {
      stream?.close();
      stream = new EventSource(board.dataset.events);
      stream.addEventListener("table", (event) => {
        streamed = Number(/data-version="(\d+)"/.exec(event.data)[1]);
        onTrouble("");
        hear(event.data);
      });
      stream.addEventListener("error", (event) => {
        event.target.close();
        streamed = -1;
      });
    }

    async function tick() {
      const isBehind = streamed < Number(board.dataset.version);
      if (++ticks % TICKS_A_POLL === 0 || isBehind || isInTrouble) {
        const { html, trouble } = await poll(board, hasHeard ? board.dataset.version : undefined);
        if (isStopped) return;
        isInTrouble = Boolean(trouble);
        onTrouble(trouble ?? "");
        if (html) hear(html);
      }
      const isLost = stream.readyState === EventSource.CLOSED || (isBehind && ticks % TICKS_A_STREAM === 0);
      if (isLost && !isInTrouble) listen();
      timer = setTimeout(tick, TICK_MS);
    }

    listen();
    timer = setTimeout(tick, TICK_MS);
    return () => {
      isStopped = true;
      stream.close();
      clearTimeout(timer);
    };
  },
};

// The board if it is newer than `after`, or else the reason that it can't be had.
async function poll(board, after) {
  const address = new URL(board.dataset.poll, document.baseURI);
  if (after) address.searchParams.set("after", after);
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout?.(ANSWER_MS) });
    const html = await response.text();
    return response.ok ? { html } : { trouble: parse(html).getElementById("problem").textContent };
  } catch {
    return { trouble: NO_CONNECTION };
  }
}

// A table's panels open without loading a page, which would need a fresh tap before it could sound.

const placeInHistory = () => location.pathname + location.search;
let shownPlace = placeInHistory();
let visits = 0;

function isAtTable(address) {
  const table = byId("board")?.dataset.table;
  const withoutQuery = (url) => new URL(url, document.baseURI).href.split(/[?#]/)[0];
  return table && withoutQuery(address) === withoutQuery(table);
}

async function visit(address, { fields, isReturn } = {}) {
  const number = ++visits;
  document.body.classList.add("sending");
  try {
    const request = { method: fields ? "POST" : "GET", body: fields, signal: AbortSignal.timeout?.(SEND_MS) };
    const response = await fetch(address, request);
    const html = await response.text();
    if (number !== visits) return;
    if (!isReturn && response.url !== location.href) history.pushState(null, "", response.url);
    shownPlace = placeInHistory();
    // Dice that were hidden meanwhile stay so.
    showPage(html, { isReturn: isReturn || isCovered() });
  } catch {
    document.body.classList.remove("sending");
    warn(NO_CONNECTION);
    follow();
  }
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const wantsOwnTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || event.defaultPrevented || wantsOwnTab || link.hash || !isAtTable(link.href)) return;
  event.preventDefault();
  visit(link.href);
});

addEventListener("submit", (event) => {
  const address = event.target.getAttribute("action");
  if (event.defaultPrevented || !event.submitter || !isAtTable(address)) return;
  event.preventDefault();
  visit(address, { fields: formFields(event.target, event.submitter) });
});

addEventListener("popstate", () => {
  if (placeInHistory() === shownPlace) return;
  cover();
  visit(location.href, { isReturn: true });
});

startPage({ isReturn: performance.getEntriesByType("navigation")[0]?.type === "back_forward" });
