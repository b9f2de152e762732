// The engine's files: all of them in memory, and in IndexedDB as far as the browser allows.
//
// Every stored file has a revision. A tab may replace only the revision that it last read, so of
// two tabs that make a move at once, one is refused before it has shown anything.

const CACHE = "cache/";
const MOST_CACHED_BYTES = 64 << 20;

// Name to bytes.
const files = new Map();
const revisions = new Map();
const unsaved = new Set();
let pulledRevision = 0;
let database;

const otherTabs = new BroadcastChannel("dice");

const result = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

function openDatabase() {
  const opening = indexedDB.open("dice", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("files", { keyPath: "name" }).createIndex("revision", "revision");
    opening.result.createObjectStore("cache", { keyPath: "name" });
  };
  // A later release's tab may need the database to itself for a moment.
  return result(opening).then((opened) => Object.assign(opened, { onversionchange: () => opened.close() }));
}

// Runs `work` on a store, and gives its result once that is committed.
async function transact(store, mode, work) {
  try {
    const transaction = (await (database ??= openDatabase())).transaction(store, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore(store)), committed]))[0];
  } catch (error) {
    // Safari closes the connection of a page that was in the background.
    database?.then((opened) => opened.close(), () => {});
    database = undefined;
    throw error;
  }
}

function remember(name, bytes) {
  if (bytes) files.set(name, bytes);
  else files.delete(name);
}

// Reads what other tabs have written, and gives the names of those files.
async function pull() {
  const read = () => transact("files", "readonly", (store) =>
    result(store.index("revision").getAll(IDBKeyRange.lowerBound(pulledRevision, true))));
  const stored = await read().catch(read).catch(() => []);
  pulledRevision = stored.at(-1)?.revision ?? pulledRevision;
  return stored.filter((file) => file.revision !== revisions.get(file.name)).map(({ name, bytes, revision }) => {
    remember(name, bytes);
    revisions.set(name, revision);
    unsaved.delete(name);
    return name;
  });
}

// Stores all of these files or none. A deleted file stays, with no bytes, for other tabs to see.
// False if another tab has changed one of them first.
async function push(written) {
  const batch = new Map([...[...unsaved].map((name) => [name, files.get(name)]), ...written]);
  if (!batch.size) return true;
  const write = () => transact("files", "readwrite", async (store) => {
    const newest = result(store.index("revision").openKeyCursor(null, "prev"));
    const stored = await Promise.all([...batch.keys()].map((name) => result(store.get(name))));
    if (stored.some((file) => file && file.revision !== revisions.get(file.name))) return null;
    // The clock keeps revisions rising even after the browser has emptied the store.
    const revision = Math.max(Date.now(), ((await newest)?.key ?? 0) + 1, pulledRevision + 1);
    for (const [name, bytes] of batch) store.put({ name, bytes, revision });
    store.transaction.commit?.();
    return revision;
  });
  try {
    // Solving again costs seconds, and a lost game costs more.
    const revision = await write().catch(() => transact("cache", "readwrite", (store) => store.clear()).then(write));
    if (!revision) return false;
    for (const name of batch.keys()) revisions.set(name, revision);
    unsaved.clear();
    otherTabs.postMessage(null);
  } catch {
    for (const name of batch.keys()) unsaved.add(name);
  }
  written.forEach((bytes, name) => remember(name, bytes));
  return true;
}

// Solvers' results are the same whichever tab finds them, so they need no revisions.
function cache(name, bytes) {
  files.set(name, bytes);
  transact("cache", "readwrite", (store) => store.put({ name, bytes, time: Date.now() })).catch(() => {});
}

// Reads the solvers' results, and drops the oldest beyond the limit.
function readCache() {
  return transact("cache", "readwrite", async (store) => {
    let size = 0;
    for (const { name, bytes } of (await result(store.getAll())).sort((a, b) => b.time - a.time)) {
      if ((size += bytes.length) > MOST_CACHED_BYTES) store.delete(name);
      else files.set(name, bytes);
    }
  }).catch(() => {});
}
