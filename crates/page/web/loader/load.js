// Hands each piece of the page to a worker as it is read, and starts the module that the worker makes of them.

/** @typedef {{ (options: object): Promise<unknown>, start(module: WebAssembly.Module): void }} Glue */
/** @typedef {{ module: WebAssembly.Module, style: string }} Unpacked */

function startLoader() {
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const progress = /** @type {HTMLProgressElement} */ (part("title-progress"));
  // A link has chosen already.
  part("title-gates").hidden = location.hash.length > "#/".length;

  const script = URL.createObjectURL(new Blob([part("unpacker").textContent], { type: "text/javascript" }));
  const worker = new Worker(script);
  worker.postMessage({ ...part("decompressor").dataset, decompressor: part("decompressor").textContent });
  /** @type {Promise<Unpacked>} */
  const unpacked = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.module ? resolve(data) : reject(data));
    worker.onerror = (event) => reject(event.message ?? "it may not start a worker");
  });
  let hasFinished = false;
  // The browser takes a while to open its storage, and can do so meanwhile.
  // In a sandboxed frame, Chromium logs an error for this that cannot be caught.
  if (window === top) {
    new Promise((resolve) => resolve(indexedDB.databases())).catch(() => {});
  }

  function takePiece() {
    worker.postMessage(document.currentScript?.previousElementSibling?.textContent);
    progress.value += 1;
  }

  /** @param {Glue} glue */
  async function finish(glue) {
    hasFinished = true;
    worker.postMessage(null);
    keepSource();
    try {
      const { module, style } = await unpacked;
      progress.value = progress.max;
      await glue({ module_or_path: module });
      document.head.appendChild(document.createElement("style")).textContent = style;
      glue.start(module);
    } catch (error) {
      sayInPlaceOfTitle(`This browser cannot start Undercroft: ${error}`);
    }
    worker.terminate();
    URL.revokeObjectURL(script);
  }

  document.addEventListener("DOMContentLoaded", () => {
    if (!hasFinished) {
      sayInPlaceOfTitle("This copy of Undercroft is cut short. Load or download it again.");
    }
  });
  return { takePiece, finish };
}

/** For saving the page as a file, which has no server behind it. */
function keepSource() {
  const untouched = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  for (const served of untouched.querySelectorAll("link:not(#favicon), meta[property], meta[name=undercroft-server]")) {
    served.remove();
  }
  untouched.querySelector("#title-progress")?.setAttribute("value", "0");
  untouched.querySelector("#title-gates")?.removeAttribute("hidden");
  Object.assign(window, { pageSource: () => `<!doctype html>\n${untouched.outerHTML}\n` });
  for (const piece of document.querySelectorAll("script.piece")) {
    piece.remove();
  }
}

if (isBrowserFit) {
  Object.assign(window, { loader: startLoader() });
}
