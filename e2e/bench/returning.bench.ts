/** The hall's frame rate with everyone in it, and how soon the Daily Five is on screen. */

import { becomePlayer, everyoneFreed } from "../support/five.ts";
import { open, PHONE, test } from "../support/page.ts";

const STARTS = 9;
const STEPS = 60;

test.use(PHONE);

const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1];

test("frames while the hero walks a full hall", async ({ page }) => {
  await becomePlayer(page, { games: everyoneFreed(), chronicle: { has_seen_ending: true } });
  await page.locator(".hub-hero").waitFor();
  const frames = await page.evaluateHandle(() => {
    const stamps: number[] = [];
    const note = (now: number) => stamps.push(now) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return stamps;
  });
  for (let step = 0; step < STEPS; step++) {
    await page.keyboard.press(step % 6 < 3 ? "ArrowLeft" : "ArrowRight");
    await page.waitForTimeout(100);
  }
  const stamps = await frames.jsonValue();
  const gaps = stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
  const rate = (1000 * gaps.length) / (stamps[gaps.length] - stamps[0]);
  console.log(`Hall: ${rate.toFixed(1)} frames a second, the longest ${Math.max(...gaps).toFixed(0)} ms`);
});

/** Presses an element, and gives the time to the first task after the frame that shows `selector`. */
function timeToShow(pressed: HTMLElement, selector: string): Promise<number> {
  return new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (document.querySelector(selector)) {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
      }
    });
    observer.observe(document, { childList: true, subtree: true });
    pressed.click();
  });
}

test("from the tap to the Daily Five, in a page that has just loaded", async ({ page }) => {
  const [opened, entered]: number[][] = [[], []];
  for (let start = 0; start < STARTS; start++) {
    await becomePlayer(page, { games: { doors: { runs: 1 } } });
    await open(page, "#/");
    await page.reload();
    await page.waitForTimeout(1500);
    opened.push(await page.locator(".hub-daily").evaluate(timeToShow, ".five-next"));
    await page.waitForTimeout(1000);
    entered.push(await page.getByRole("button", { name: "Go in" }).evaluate(timeToShow, ".descent-stage > *"));
  }
  for (const [what, times] of Object.entries({ "Its first door": opened, "Its first stage": entered })) {
    console.log(`${what}: median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`);
  }
});
