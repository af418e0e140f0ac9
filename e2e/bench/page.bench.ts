/** How soon the page takes input, and what the tab holds after long play. `PEER_PAGE` names another page to time too. */

import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { PAGE, serve, undercroft } from "../support/binary.ts";
import { GAMES } from "../support/games.ts";
import { watchModuleMemory } from "../support/memory.ts";
import { open, openHall, PHONE, test } from "../support/page.ts";

const STARTS = 9;
/** As many as in an hour with a change every 20 s. `MINUTES=60` spreads them over a real hour. */
const CHANGES = 180;
const MINUTES = Number(process.env.MINUTES ?? 0);
const KEYS = ["Enter", "ArrowRight", "ArrowDown", "Space", "ArrowLeft", "ArrowUp"];

declare global {
  var readyAt: Promise<number>;
}

const FIRST_SCREEN = "#title a, .hub-hero, .welcome";
const HALL = ".hub-hero, .welcome";

/** Resolves in the first task after the frame that shows the screen, when a tap would be handled. */
function watchFor(selector: string): void {
  globalThis.readyAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector(selector)) {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

interface Start {
  selector: string;
  slowdown?: number;
  address?: string;
  megabits?: number;
}

async function timeStart(browser: Browser, url: string, { selector, slowdown = 1, address = "", megabits }: Start) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  if (megabits) {
    const line = { offline: false, latency: 50, downloadThroughput: megabits * 125_000, uploadThroughput: -1 };
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", line);
  }
  await page.addInitScript(watchFor, selector);
  await page.goto(url + address, { waitUntil: "commit" });
  const millis = await page.evaluate(() => readyAt);
  await context.close();
  return millis;
}

/** The pages take turns, so that a busy moment slows them alike. */
async function report(browser: Browser, label: string, urls: string[], start: Start, starts = STARTS): Promise<void> {
  const times: number[][] = urls.map(() => []);
  for (let round = 0; round < starts; round++) {
    for (const [index, url] of urls.entries()) {
      times[index].push(Math.round(await timeStart(browser, url, start)));
    }
  }
  const sorted = times.map((own) => own.toSorted((one, other) => one - other));
  const [ours, peer] = sorted.map((own) => `median ${own[(starts - 1) / 2]} ms, worst ${own[starts - 1]} ms`);
  console.log(`${label}: ${ours}${peer ? `; the peer's ${peer}` : ""}`);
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

test("from navigation until the page takes input", async ({ browser }) => {
  test.setTimeout(600_000);
  console.log(`The page is ${statSync(PAGE).size} bytes`);
  const urls = [PAGE, process.env.PEER_PAGE].flatMap((file) => (file ? pathToFileURL(file).href : []));
  await report(browser, "The first screen, slowed 4×", urls, { selector: FIRST_SCREEN, slowdown: 4 });
  await report(browser, "The hall", urls, { selector: HALL });
  await report(browser, "The hall, slowed 4×", urls, { selector: HALL, slowdown: 4 });
  for (const game of GAMES) {
    const start = { selector: ".stage > *", slowdown: 4, address: `#/${game}` };
    await report(browser, `A link to ${game}, slowed 4×`, urls, start, 3);
  }
  const server = await serve();
  await report(browser, "The first screen at 4 Mbit/s", [server.url], { selector: FIRST_SCREEN, megabits: 4 }, 3);
  await server.stop();
});

test("loading a pack", async ({ page }, info) => {
  for (const name of ["the-hive", "black-ice", "devils-bargains"]) {
    const file = info.outputPath(name);
    const built = undercroft(["pack", "build", `${import.meta.dirname}/../../packs/${name}`, "--out", file]);
    await open(page, `#/pack/${readFileSync(file, "utf8").trim()}`);
    await page.getByRole("button", { name: "Keep it" }).click();
    await open(page, "#/menu");
    await page.reload();
    await page.locator(".places").waitFor();
    const millis = await page.evaluate(
      async (address) => {
        const began = performance.now();
        location.hash = address;
        while (!document.querySelector(".sheet")) {
          await new Promise((resolve) => setTimeout(resolve));
        }
        return performance.now() - began;
      },
      `#/pack/${built.split("pack=")[1].trim()}`,
    );
    console.log(`${name}: ${millis.toFixed(0)} ms from a fresh page's menu to its start screen`);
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
