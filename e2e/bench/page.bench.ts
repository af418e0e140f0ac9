/** How soon the hub takes input, and what the tab holds after long play. */

import { readFileSync, statSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { PAGE } from "../support/binary.ts";
import { GAMES } from "../support/games.ts";
import { watchModuleMemory } from "../support/memory.ts";
import { FILE_URL, open, openHall, PHONE, test } from "../support/page.ts";

const STARTS = 9;
/** As many as in an hour with a change every 20 s. `MINUTES=60` spreads them over a real hour. */
const CHANGES = 180;
const MINUTES = Number(process.env.MINUTES ?? 0);
const KEYS = ["Enter", "ArrowRight", "ArrowDown", "Space", "ArrowLeft", "ArrowUp"];

declare global {
  var readyAt: Promise<number>;
}

/** Resolves in the first task after the frame that shows the first screen, when a key would be handled. */
function watchForHero(): void {
  globalThis.readyAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector(".hub-hero, .welcome")) {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function timeStart(browser: Browser, slowdown: number): Promise<number> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(watchForHero);
  await page.goto(FILE_URL);
  const millis = await page.evaluate(() => readyAt);
  await context.close();
  return millis;
}

/** The private memory of the largest renderer, which is what a browser's task manager shows for the tab. */
async function tabMegabytes(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const kibibytes = renderers.map(({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8")));
  return (Math.max(...kibibytes.map((found) => Number(found?.[1]))) * 1024) / 1e6;
}

/** Goes to a game by way of the hub, and presses a few keys in it. */
async function visit(page: Page, game: string): Promise<void> {
  await openHall(page);
  await open(page, `#/${game}`);
  await page.locator(`.stage[data-game=${game}]`).waitFor();
  for (const key of KEYS) {
    await page.keyboard.press(key);
  }
}

test("from navigation until the hub takes input", async ({ browser }) => {
  console.log(`The page is ${statSync(PAGE).size} bytes`);
  for (const slowdown of [1, 4]) {
    const times = [];
    for (let start = 0; start < STARTS; start++) {
      times.push(await timeStart(browser, slowdown));
    }
    times.sort((one, other) => one - other);
    const [median, worst] = [times[(STARTS - 1) / 2], times[STARTS - 1]].map(Math.round);
    console.log(`CPU slowed ${slowdown}×: median ${median} ms, worst ${worst} ms, of ${STARTS} new profiles`);
  }
});

test("memory while changing games", async ({ browser, page }) => {
  test.setTimeout((MINUTES + 20) * 60_000);
  const moduleBytes = await watchModuleMemory(page);
  const [inTab, inModule] = [[], []] as string[][];
  for (let change = 1; change <= CHANGES; change++) {
    await visit(page, GAMES[change % GAMES.length]);
    await page.waitForTimeout((MINUTES * 60_000) / CHANGES);
    if (change % (CHANGES / 6) === 0) {
      inTab.push((await tabMegabytes(browser)).toFixed(0));
      inModule.push(((await moduleBytes()) / 1e6).toFixed(2));
    }
  }
  console.log(`The tab, in MB, after each ${CHANGES / 6} of ${CHANGES} changes of game: ${inTab.join(", ")}`);
  console.log(`The module's own memory, likewise: ${inModule.join(", ")}`);
});
