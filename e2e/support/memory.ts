/** The memory of the page's WebAssembly, which never shrinks, so that a leak shows as growth. */

import type { Page } from "@playwright/test";
import { open } from "./page.ts";

const KEYS = ["Enter", "ArrowRight", "ArrowDown", "Space", "ArrowLeft", "ArrowUp"];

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

/** Goes to a game by way of the hub, and presses a few keys in it. */
export async function visit(page: Page, game: string): Promise<void> {
  await open(page, "#/");
  await page.locator(".hub-hero").waitFor();
  await open(page, `#/${game}`);
  await page.locator(`.stage[data-game=${game}]`).waitFor();
  for (const key of KEYS) {
    await page.keyboard.press(key);
  }
}
