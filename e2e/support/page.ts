/** Opening the page, and the `test` that fails on any error in it. */

import { pathToFileURL } from "node:url";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { PAGE } from "./binary.ts";
import { pace } from "./guard.ts";

export { doubleClick, doubleTap, pressTwice, settle } from "./guard.ts";
export { expect };

export const FILE_URL = pathToFileURL(PAGE).href;

/** For `test.use`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Marks a test that only `cargo xtask test --long` runs, so that CI stays quick. */
export const LONG = { tag: "@long" };

/** The relays, STUN and TURN servers of a page's settings. */
export interface Network {
  relays?: string[];
  ice?: { urls: string[]; username?: string; credential?: string }[];
  relayOnly?: boolean;
}

/** Gathers a context's errors, and puts `network` in place of the public servers that the page would use. */
export async function prepare(context: BrowserContext, errors: string[], network: Network = {}): Promise<void> {
  context.on("page", pace);
  context.on("weberror", (thrown) => errors.push(String(thrown.error())));
  context.on("console", (message) => {
    if (message.type() === "error") {
      errors.push(message.text());
    }
  });
  await context.addInitScript((settings) => {
    // Nothing is stored here: from `file://`, local storage used this early may come up empty.
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      return getItem.call(this, key) ?? (key === "undercroft:network" ? settings : null);
    };
  }, JSON.stringify(network));
}

/** `errors` holds what the page has logged or thrown. A test that expects some empties it. */
export const test = base.extend<{ errors: string[] }>({
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      await prepare(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens an address such as `#/crypt?seed=1` or `?debug#/doors`, from `file://` unless `origin` is given. */
export async function open(page: Page, address = "", origin = FILE_URL): Promise<void> {
  pace(page);
  await page.goto(origin + address);
  await page.locator("main").first().waitFor();
}

/** Opens the hall, past the one button that a new profile would meet. */
export async function openHall(page: Page, origin = FILE_URL): Promise<void> {
  await open(page, "#/", origin);
  await page.locator(".hub, .welcome").waitFor();
  if (await page.locator(".welcome").count()) {
    await page.keyboard.press("Escape");
  }
  await page.locator(".hub-hero").waitFor();
}

/** What the page has stored under a key, once the writes that it has begun are through. */
export async function stored(page: Page, key: string): Promise<string | undefined> {
  // A move is saved just after its frame.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return page.evaluate(
    (key) =>
      new Promise<string | undefined>((resolve) => {
        const opening = indexedDB.open("undercroft");
        opening.onsuccess = () => {
          const reading = opening.result.transaction("entries").objectStore("entries").get(key);
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    key,
  );
}

/** The code of the game's run in progress. */
export async function savedCode(page: Page, game: string): Promise<string> {
  return JSON.parse((await stored(page, `run:${game}`)) ?? "{}").code;
}

/** Sets animations to instant, through the settings page. Call it before opening a game. */
export async function makeInstant(page: Page, origin = FILE_URL): Promise<void> {
  await open(page, "#/settings", origin);
  await page.getByRole("button", { name: "Instant" }).click();
}

/** The end screen. */
export function ending(page: Page, title: "Victory" | "Defeat") {
  return page.getByRole("dialog", { name: title });
}
