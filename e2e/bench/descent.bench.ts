/** How long a stage takes to reach the screen once its door is chosen. */

import { debugRun, STAGE_GAMES } from "../support/descent.ts";
import { open, PHONE, test } from "../support/page.ts";
import { cheat } from "../support/temple.ts";

const SEEDS = Number(process.env.SEEDS ?? 9);

test.use(PHONE);

/** From the click to the first task after the frame that shows the stage. */
function timeEntry(): Promise<number> {
  return new Promise((resolve) => {
    const goIn = document.querySelector<HTMLElement>(".descent-details [data-first]");
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (document.querySelector(".descent-stage")) {
        observer.disconnect();
        // Boards are sized and canvases painted in the frame after they are laid out.
        const painted = () => setTimeout(() => resolve(performance.now() - start));
        requestAnimationFrame(() => requestAnimationFrame(painted));
      }
    });
    observer.observe(document.body, { childList: true, subtree: true });
    goIn?.click();
  });
}

for (const game of STAGE_GAMES) {
  test(`a stage of ${game}, as the first in a fresh page`, async ({ page }) => {
    const times = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      await page.goto("about:blank");
      await open(page, debugRun(seed));
      if (seed % 3 > 0) {
        await cheat(page, "Jump to an act", seed % 3 === 1 ? "cisterns" : "furnace");
      }
      await cheat(page, "Put a game behind the next doors", game);
      await page.locator(".descent-plaque").first().tap();
      await page.locator(".descent-details").waitFor();
      times.push(await page.evaluate(timeEntry));
    }
    times.sort((one, other) => one - other);
    const [median, worst] = [times[SEEDS >> 1], times[SEEDS - 1]].map(Math.round);
    console.log(`${game}: median ${median} ms, worst ${worst} ms, of ${SEEDS}`);
  });
}
