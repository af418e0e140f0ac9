/** How long a win's review takes in the page, and how long a seek does. */

import { botWin } from "../support/binary.ts";
import { GAMES } from "../support/games.ts";
import { open, PHONE, test } from "../support/page.ts";

const SEEKS = 40;

test.use(PHONE);

/** From changing the address until the moments are listed. */
function timeToReview(address: string): Promise<number> {
  return new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (document.querySelector(".review .past-runs")) {
        observer.disconnect();
        resolve(performance.now() - began);
      }
    });
    observer.observe(document, { childList: true, subtree: true });
    location.hash = address;
  });
}

/** To the first task after the next frame. */
function timeToSeek(slider: HTMLInputElement, share: number): Promise<number> {
  const began = performance.now();
  slider.value = String(Math.floor(share * Number(slider.max)));
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began))));
}

for (const game of GAMES) {
  test(`reviewing a win of ${game}, and seeking in it`, async ({ page }) => {
    const { code } = botWin(game);
    await open(page, "#/menu");
    await page.waitForTimeout(1500);
    const review = await page.evaluate(timeToReview, `#/replay/${code}?review`);
    await page.keyboard.press("Escape");
    const seeks: number[] = [];
    for (let seek = 1; seek <= SEEKS; seek++) {
      await page.waitForTimeout(150);
      seeks.push(await page.getByRole("slider").evaluate(timeToSeek, ((seek * 17) % (SEEKS + 1)) / (SEEKS + 1)));
    }
    seeks.sort((one, other) => one - other);
    const [median, slowest] = [seeks[SEEKS / 2], seeks[SEEKS - 1]].map((millis) => millis.toFixed(0));
    console.log(`${game}: review ${review.toFixed(0)} ms; seek ${median} ms median, ${slowest} ms worst`);
  });
}
