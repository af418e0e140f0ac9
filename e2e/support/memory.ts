/** The memory of the page's WebAssembly, which never shrinks, so that a leak shows as growth. */

import type { Page } from "@playwright/test";

declare global {
  var moduleMemory: WebAssembly.Memory;
}

/** Runs in the page, before its own script. The game's module is the last to start. */
function keepMemory(): void {
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, parts) {
      const made = await Reflect.apply(instantiate, self, parts);
      globalThis.moduleMemory = (made.instance ?? made).exports.memory;
      return made;
    },
  });
}

/** Call before opening the page. Gives a function that reads the memory's size in bytes. */
export async function watchModuleMemory(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(keepMemory);
  return () => page.evaluate(() => moduleMemory.buffer.byteLength);
}
