// The games run in one worker, the player. Experts are solved in another, so that play goes on.

class Stopped extends Error {}

const workerSource = URL.createObjectURL(new Blob([`(${work})()`], { type: "text/javascript" }));

// A page that was opened from disk can't fetch, so the module comes in a script, as gzip in base64.
function unpack(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// One worker, with its own copy of the files.
class Engine {
  #worker = new Worker(workerSource);
  #call;
  // What the latest call wrote: name to bytes, or to nothing if it was deleted.
  written = new Map();
  // How far the call has come, if it is a long one.
  done;

  constructor(module) {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.stop(new Error(event.message));
    this.#worker.postMessage({ module, query: location.search.slice(1) });
    this.update(files.keys());
  }

  update(names) {
    for (const name of names) {
      const bytes = files.get(name);
      this.#worker.postMessage({ call: { [bytes ? "put" : "forget"]: { name } }, bytes });
    }
  }

  call(call, bytes) {
    this.written = new Map();
    this.#worker.postMessage({ call, bytes });
    return new Promise((resolve, reject) => (this.#call = { resolve, reject })).finally(() => {
      this.done = undefined;
      showProgress();
    });
  }

  #hear({ done, wrote, deleted, warning, panic, answer, bytes }) {
    if (done !== undefined) {
      this.done = done;
      showProgress();
    } else if (wrote?.startsWith(CACHE)) {
      cache(wrote, bytes);
      if (this !== player) player?.update([wrote]);
    } else if (wrote) this.written.set(wrote, bytes);
    else if (deleted) this.written.set(deleted, undefined);
    else if (warning) console.warn(warning);
    else if (panic) this.stop(new Error(panic));
    else this.#call.resolve({ ...answer, bytes });
  }

  stop(reason = new Stopped()) {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#call?.reject(reason);
  }
}

let compiled, player, solver, solving, solvingTable;
let lastCall = Promise.resolve();

// Has the player do something, and gives its answer only when all that it wrote is stored.
function ask(call, bytes) {
  const answer = lastCall.then(() => callAndStore(call, bytes));
  lastCall = answer.catch(() => {});
  return answer;
}

async function callAndStore(call, bytes) {
  compiled ??= Promise.all([unpack(ENGINE).then(WebAssembly.compile), readCache()]).then(([module]) => module);
  player ??= new Engine((await Promise.all([compiled, exchange()]))[0]);
  // Another tab has seldom written anything, so that is checked afterwards. The second try began with
  // fresh files, and only a change to those that it wrote undoes it: a long call must come to an end.
  for (let isFresh = false; ; isFresh = true) {
    const answer = await player.call(call, bytes).catch((error) => {
      // The next call starts from the files, as a server does after a restart.
      player = undefined;
      throw error;
    });
    const { written } = player;
    const { changed, isOutdated } = await exchange(written, (name) => !isFresh || written.has(name));
    player.update(isOutdated ? [...written.keys(), ...changed] : changed);
    if (isOutdated) continue;
    showStorage();
    return answer;
  }
}

// Solves a table's experts. False if it only waited for another table's.
async function solve(table) {
  if (!solving) {
    solvingTable = table;
    solving = compiled
      .then((module) => (solver = new Engine(module)).call({ solve: { table } }))
      .finally(() => {
        solver.stop();
        solver = solving = undefined;
      });
  }
  const isOwn = table === solvingTable;
  await solving;
  return isOwn;
}

// Follows a link or sends a form, once any expert that it needs has been solved.
async function request(address, form) {
  for (let solved = false; ; ) {
    const { page, unready } = await ask({ request: { address, form: form?.toString(), solved } });
    if (page) return page;
    solved = await solve(unready.table);
  }
}

// Stops whatever shows its progress.
function stopWork() {
  if (player?.done !== undefined) player.stop();
  solver?.stop();
}
