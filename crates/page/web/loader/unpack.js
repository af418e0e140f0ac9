// A worker that decompresses and compiles the page's module while the rest of the file is still being read.
// It is sent the decompressor, then each piece, and then null.

/** @typedef {{ decompressor: string, digits: string, plain: string, style: string }} Setup */
/** @typedef {{ memory: WebAssembly.Memory } & Record<"begin" | "make_room" | "advance" | "finish", Function>} Exports */

const digits = new Uint8Array(128);

/**
 * Base 116, as crates/build/bundler/src/base116.rs writes it.
 * @param {string} piece
 */
function bytesOf(piece) {
  const text = new TextEncoder().encode(piece);
  const words = new DataView(new ArrayBuffer(((text.length - 1) / 7) * 6));
  for (let at = 1, offset = 0; at < text.length; offset += 6) {
    let word = 0;
    for (const end = at + 7; at < end; at++) {
      word = word * 116 + digits[text[at]];
    }
    words.setUint16(offset, word / 2 ** 32);
    words.setUint32(offset + 2, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - (text[0] - 48));
}

/** @param {Setup} setup */
function begin(setup) {
  for (const [digit, code] of setup.digits.split(",").entries()) {
    digits[Number(code)] = digit;
  }
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(setup.decompressor)));
  const decompressor = /** @type {Exports} */ (instance.exports);
  decompressor.begin(Number(setup.plain));
  self.onmessage = ({ data }) => {
    if (data === null) {
      finish(decompressor, setup).then(postMessage, (error) => postMessage(String(error)));
    } else {
      take(decompressor, bytesOf(data));
    }
  };
}

/** @type {(decompressor: Exports, piece: Uint8Array) => void} */
function take(decompressor, piece) {
  const room = decompressor.make_room(piece.length);
  new Uint8Array(decompressor.memory.buffer).set(piece, room);
  decompressor.advance();
}

/** @type {(decompressor: Exports, setup: Setup) => Promise<object>} */
async function finish(decompressor, setup) {
  const start = decompressor.finish();
  if (!start) {
    throw new Error("the file is damaged");
  }
  const plain = new Uint8Array(decompressor.memory.buffer, start, Number(setup.plain));
  const compiling = WebAssembly.compile(plain.subarray(Number(setup.style)));
  const style = new TextDecoder().decode(plain.subarray(0, Number(setup.style)));
  return { style, module: await compiling };
}

self.onmessage = ({ data }) => begin(data);
