/** Temple's frames: the drag, dealing a chamber, the oracle, and the lava at several frame rates. */

import type { Page } from "@playwright/test";
import { open, PHONE, test } from "../support/page.ts";
import { chambersOf, cheat, custom, drag, middleOf, pull, SMALL_BOARD, solutionOf } from "../support/temple.ts";

const SEED = 1;

declare global {
  var frameGaps: number[];
  var lags: number[];
}

function summary(values: number[]): string {
  const sorted = values.toSorted((one, other) => one - other);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, worst ${at(1)} ms, of ${sorted.length}`;
}

/** Gives a function that runs some input and returns the main thread's CPU time for it and the next frame. */
async function cpuMeter(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  return async (input: () => Promise<void>) => {
    const before = await spent();
    await input();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    return (await spent()) - before;
  };
}

test.use({ viewport: PHONE.viewport, deviceScaleFactor: 2 });

test("how far a stone is behind the pointer in the next frame", async ({ page }) => {
  await open(page, custom(SMALL_BOARD));
  const start = await middleOf(page, "B");
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.evaluate(() => {
    globalThis.lags = [];
    addEventListener("pointermove", ({ clientX }) => {
      requestAnimationFrame(() => {
        const { x, width } = document.querySelector("[data-stone=B]")?.getBoundingClientRect() ?? new DOMRect();
        lags.push(Math.abs(x + width / 2 - clientX));
      });
    });
  });
  await page.mouse.move(start.x + 2.5 * start.cell, start.y, { steps: 100 });
  const behind = await page.evaluate(() => lags);
  console.log(`at most ${Math.max(...behind).toFixed(2)} px behind, over ${behind.length} moves`);
});

test("frames in which a chamber is dealt or the oracle is asked", async ({ page }) => {
  const solutions = chambersOf(SEED).map(({ puzzle }) => solutionOf(puzzle));
  await open(page, `?debug#/temple?seed=${SEED}&rules=2`);
  await cheat(page, "Put the lava seconds away", "600");
  await cheat(page, "Set mana", "48");
  await page.evaluate(() => {
    let last = performance.now();
    globalThis.frameGaps = [];
    requestAnimationFrame(function tick(now) {
      frameGaps.push(now - last);
      last = now;
      requestAnimationFrame(tick);
    });
  });
  const cpuOf = await cpuMeter(page);
  const measured = { oracle: { cpu: [], gap: [] }, deal: { cpu: [], gap: [] } } as Record<
    string,
    Record<string, number[]>
  >;
  const measure = async (name: string, input: () => Promise<void>) => {
    await page.evaluate(() => frameGaps.splice(0));
    measured[name].cpu.push(await cpuOf(input));
    await page.waitForTimeout(100);
    measured[name].gap.push(await page.evaluate(() => Math.max(...frameGaps)));
  };
  for (const [cleared, slides] of solutions.entries()) {
    if (cleared > 0) {
      await page.locator(".temple-walking").waitFor({ state: "detached" });
      if (cleared % 6 === 0) {
        await cheat(page, "Set mana", "48");
        await measure("deal", () => page.getByRole("button", { name: "Climb on" }).click());
      }
      await page.keyboard.press("1");
    }
    await middleOf(page, "A");
    await measure("oracle", () => page.keyboard.press("h"));
    for (const slide of slides.slice(0, -1)) {
      await drag(page, slide);
    }
    await pull(page, slides[slides.length - 1]);
    await measure("deal", () => page.mouse.up());
  }
  for (const [name, { cpu, gap }] of Object.entries(measured)) {
    console.log(`${name}: main-thread CPU ${summary(cpu)}; longest frame ${summary(gap)}`);
  }
});

for (const rate of [30, 60, 144]) {
  test(`the lava at ${rate} frames a second`, async ({ page }) => {
    await page.addInitScript((rate) => {
      window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 1000 / rate);
    }, rate);
    await open(page, `#/temple?seed=${SEED}`);
    const elapsed = await page.evaluate(async () => {
      const reads = (text: string) =>
        new Promise<number>((resolve) => {
          const isThere = () => document.querySelector(".temple-seconds")?.textContent === text;
          setInterval(() => isThere() && resolve(performance.now()), 2);
        });
      const from = await reads("46 s");
      return (await reads("36 s")) - from;
    });
    console.log(`${rate} frames a second: the gauge lost 10 s in ${elapsed.toFixed(0)} ms`);
  });
}
