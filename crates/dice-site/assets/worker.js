// What runs in a worker: the WebAssembly module, and the other side of `src/exports.rs`.
//
// A page that was opened from disk can't start a worker from a file, so this function is sent as
// text. It can use nothing outside itself.
function work() {
  let exports;
  const bytesAt = (start, length) => new Uint8Array(exports.memory.buffer, start >>> 0, length).slice();
  const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));

  const page = {
    now: () => Date.now(),
    random: () => crypto.getRandomValues(new Uint8Array(1))[0],
    tell(start, length, bytesStart, bytesLength) {
      const bytes = bytesAt(bytesStart, bytesLength);
      postMessage({ ...JSON.parse(textAt(start, length)), bytes }, [bytes.buffer]);
    },
  };

  // Writes text, and bytes after it, into the module's memory. Gives the length of the text.
  function write(text, bytes = []) {
    const encoded = new TextEncoder().encode(text);
    const start = exports.reserve(encoded.length + bytes.length) >>> 0;
    const memory = new Uint8Array(exports.memory.buffer);
    memory.set(encoded, start);
    memory.set(bytes, start + encoded.length);
    return encoded.length;
  }

  onmessage = ({ data: { module, query, call, bytes } }) => {
    if (call) return exports.call(write(JSON.stringify(call), bytes));
    ({ exports } = new WebAssembly.Instance(module, { page }));
    write(query);
    exports.start();
  };
}
