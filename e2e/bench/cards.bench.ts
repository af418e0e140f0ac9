/** Cards' frames, while a card is dragged and while the hero runs. */

import type { Page } from "@playwright/test";
import { botWin } from "../support/binary.ts";
import { type Action, card, centreOf, isAimed, perform, viewsOf } from "../support/cards.ts";
import { firstActions, importRun } from "../support/games.ts";
import { open, PHONE, test } from "../support/page.ts";

const DRAG_MOVES = 300;
/** The pace of a held key. */
const STRIDE_MILLIS = 95;

/** Prints the gaps between the frames that are drawn during `work`. */
async function timeFrames(page: Page, what: string, work: () => Promise<void>): Promise<void> {
  const recorder = await page.evaluateHandle(() => {
    const recorder = { times: [] as number[], running: true };
    requestAnimationFrame(function onFrame(time) {
      recorder.times.push(time);
      if (recorder.running) {
        requestAnimationFrame(onFrame);
      }
    });
    return recorder;
  });
  await work();
  const times = await recorder.evaluate((recorder) => Object.assign(recorder, { running: false }).times);
  const gaps = times.slice(1).map((time, frame) => time - times[frame]);
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const slow = gaps.toSorted((one, other) => one - other)[Math.floor(0.95 * gaps.length)];
  console.log(`${what}: ${rate.toFixed(1)} frames a second, 95th percentile ${slow.toFixed(1)} ms, of ${gaps.length}`);
}

async function openAt(page: Page, code: string, turn: number): Promise<void> {
  await importRun(page, "cards", firstActions(code, turn));
  await open(page, "#/cards");
  await page.waitForTimeout(1500);
}

for (const [name, screen] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);

    test("dragging a card round the hero, late in a run", async ({ page }) => {
      const { code, actions } = botWin<Action>("cards");
      await openAt(page, code, actions.findLastIndex(isAimed));
      const [x, y] = await centreOf(page.locator(".map"));
      await page.mouse.move(...(await centreOf(card(page, actions.findLast(isAimed)?.play.slot ?? 0))));
      await page.mouse.down();
      await timeFrames(page, `${name}, dragging`, async () => {
        for (let move = 0; move < DRAG_MOVES; move++) {
          await page.mouse.move(x + 120 * Math.cos(move / 12), y + 120 * Math.sin(move / 12));
        }
      });
    });

    test("the longest walk of a run", async ({ page }) => {
      const { seed, code, actions } = botWin<Action>("cards");
      const fights = viewsOf(seed, actions).map((view) => view.enemies.length > 0);
      const isWalk = (turn: number) => !fights[turn] && Object.hasOwn(Object(actions[turn]), "move");
      const length = (from: number): number => (isWalk(from) ? 1 + length(from + 1) : 0);
      const first = [...actions.keys()].reduce((best, from) => (length(from) > length(best) ? from : best));
      await openAt(page, code, first);
      await timeFrames(page, `${name}, running`, async () => {
        for (const action of actions.slice(first, first + length(first))) {
          await Promise.all([perform(page, action), page.waitForTimeout(STRIDE_MILLIS)]);
        }
      });
    });
  });
}
