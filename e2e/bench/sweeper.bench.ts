/** How long a new board and a hint take to reach the screen. */

import type { Page } from "@playwright/test";
import { open, PHONE, test } from "../support/page.ts";

const SEEDS = 20;
const STEPS = 60;

test.use(PHONE);

/** Runs `work`, and gives the milliseconds for which it kept the page's main thread on the CPU. */
async function stopwatch(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0) * 1000;
  };
  return async (work: () => Promise<unknown>) => {
    const before = await busy();
    await work();
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    return (await busy()) - before;
  };
}

function report(what: string, times: number[]): void {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  console.log(`${what}: mean ${mean.toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms, of ${times.length}`);
}

test("a new game, from its address to the first frame", async ({ page }) => {
  await open(page, "#/settings");
  const time = await stopwatch(page);
  const begin = (address: string) =>
    new Promise<void>((shown) => {
      const old = document.querySelector(".sweeper-board");
      const watcher = new MutationObserver(() => {
        if (![old, null].includes(document.querySelector(".sweeper-board"))) {
          watcher.disconnect();
          shown();
        }
      });
      watcher.observe(document.body, { childList: true, subtree: true });
      location.assign(address);
    });
  for (const difficulty of ["easy", "normal", "hard"]) {
    const times = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      times.push(await time(() => page.evaluate(begin, `#/sweeper?rules=2&seed=${seed}&difficulty=${difficulty}`)));
    }
    report(`new game, ${difficulty}`, times);
  }
});

test("a hint and a press, from the input to the next frame", async ({ page }) => {
  await open(page, "#/sweeper?rules=2&hall=custom&size=large&seed=1&difficulty=hard");
  await page.getByRole("button", { name: "Go in" }).click();
  const time = await stopwatch(page);
  const [hints, presses] = [[], []] as number[][];
  const ringed = () => document.querySelector(".ringed")?.getBoundingClientRect().toJSON();
  for (let step = 0; step < STEPS; step++) {
    hints.push(await time(() => page.keyboard.press("h")));
    const box = await page.evaluate(ringed);
    presses.push(await time(() => (box ? page.mouse.click(box.x + 9, box.y + 9) : page.keyboard.press("l"))));
  }
  report("hint", hints);
  report("press", presses);
});
