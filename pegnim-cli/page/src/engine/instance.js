// One copy of the engine, whose Rust is in `page/engine`. The page draws with one, and thinks with another.

/** @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {(mebibytes: number) => number} answer */

/** The most memory that solving may take. */
const MEMORY_MIB = 256;

/** Starts the engine, and gives a function from a question to its reply, both as JSON.
 * @param {Uint8Array<ArrayBuffer>} code */
export async function startEngine(code) {
  const { instance } = await WebAssembly.instantiate(code);
  const { memory, buffer, answer } = /** @type {Exports} */ (instance.exports);
  const bytes = (/** @type {number} */ length) => {
    // Making room may grow the memory, which replaces its buffer.
    const start = buffer(length);
    return new Uint8Array(memory.buffer, start, length);
  };
  return (/** @type {string} */ question) => {
    const encoded = new TextEncoder().encode(question);
    bytes(encoded.length).set(encoded);
    return new TextDecoder().decode(bytes(answer(MEMORY_MIB)));
  };
}
