// The engine's files: all of them in memory, and in IndexedDB as far as the browser allows.
//
// Every write has a revision. A tab reads the newer ones and makes its own in one transaction, so
// of two tabs that make a move at once, one is refused before it has shown anything.

const CACHE = "cache/";
const MOST_CACHED_BYTES = 64 << 20;

// Name to bytes.
const files = new Map();
const unsaved = new Set();
let seenRevision = 0;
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

// Reads what other tabs have written, and gives the names of those files as `changed`. Unless one of
// them `outdates` what was `written`, it then stores all of that or none. A deleted file stays, with
// no bytes, for other tabs to see.
async function exchange(written = new Map(), outdates = () => false) {
  const [changed, hasWrites] = [[], written.size || unsaved.size];
  const attempt = () => transact("files", hasWrites ? "readwrite" : "readonly", async (store) => {
    for (const file of await result(store.index("revision").getAll(IDBKeyRange.lowerBound(seenRevision, true)))) {
      remember(file.name, file.bytes);
      unsaved.delete(file.name);
      changed.push(file.name);
      seenRevision = file.revision;
    }
    if (!hasWrites || changed.some(outdates)) return;
    // The clock keeps revisions rising even after the browser has emptied the store.
    const revision = Math.max(Date.now(), seenRevision + 1);
    for (const name of unsaved) store.put({ name, bytes: files.get(name), revision });
    for (const [name, bytes] of written) store.put({ name, bytes, revision });
    store.transaction.commit?.();
    return revision;
  });
  // Solving again costs seconds, and a lost game costs more.
  const withoutCache = () => hasWrites && transact("cache", "readwrite", (store) => store.clear()).then(attempt);
  const revision = await attempt().catch(attempt).catch(withoutCache).catch(() => {});
  if (changed.some(outdates)) return { changed, isOutdated: true };
  for (const [name, bytes] of written) {
    remember(name, bytes);
    unsaved.add(name);
  }
  if (revision) {
    seenRevision = revision;
    unsaved.clear();
    otherTabs.postMessage(null);
  }
  return { changed };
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
