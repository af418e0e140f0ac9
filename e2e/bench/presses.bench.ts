/** Each game's busiest stretch of a bot's winning run: the work for a press, and the work while the player thinks. */

import type { Page } from "@playwright/test";
import { botWin, playCommand, undercroft } from "../support/binary.ts";
import * as cards from "../support/cards.ts";
import * as crypt from "../support/crypt.ts";
import * as descent from "../support/descent.ts";
import * as doors from "../support/doors.ts";
import { firstActions, importRun, passDoor } from "../support/games.ts";
import { makeInstant, open, PHONE, test } from "../support/page.ts";
import * as sweeper from "../support/sweeper.ts";
import * as temple from "../support/temple.ts";
import { installTimers } from "../support/timings.ts";

/** Faster than anyone plays, so that every frame has something in motion. */
const MILLIS_A_TURN = 130;
const THINKING_MILLIS = 4000;

type Perform = (page: Page, action: never, view: never) => Promise<void>;

/** A game is `instant` if a press during its animations would only skip them. */
const PLAYERS: Record<string, { turns: number; perform: Perform; flags?: string[]; instant?: boolean }> = {
  crypt: { turns: 150, perform: (page, action, view) => crypt.playAll(page, [action], [view]) },
  cards: { turns: 60, perform: cards.perform },
  doors: { turns: 25, perform: doors.playByKeys, instant: true },
  sweeper: { turns: 40, perform: sweeper.playInDelve },
  temple: { turns: 25, perform: temple.perform, flags: ["--set=difficulty=easy"], instant: true },
  descent: { turns: 40, perform: descent.perform, flags: ["--set=difficulty=easy"] },
};

/** The share of the time in which the main thread works. */
async function load(page: Page): Promise<string> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const seconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  };
  const before = await seconds();
  await page.waitForTimeout(THINKING_MILLIS);
  return `${((100_000 * ((await seconds()) - before)) / THINKING_MILLIS).toFixed(2)}%`;
}

/** A headless tab is never hidden, so this tells the page that it is, and gives it no more frames, as a browser would. */
function hide(): void {
  Object.defineProperty(document, "hidden", { value: true });
  window.requestAnimationFrame = () => 0;
  document.body.style.display = "none";
  document.dispatchEvent(new Event("visibilitychange"));
}

test.use(PHONE);

for (const [game, { turns, perform, flags, instant }] of Object.entries(PLAYERS)) {
  test(game, async ({ page, context }) => {
    const { code } = botWin(game, flags);
    const moves = undercroft(["replay", "-", "--actions"], code).trim().split("\n");
    const lines = undercroft(playCommand(code), moves.join("\n")).trim().split("\n");
    const views = lines.map((line) => JSON.parse(line).view);
    // A view grows with all that is on the screen.
    const sizes = views.map((view) => JSON.stringify(view).length);
    const bustle = (from: number) => sizes.slice(from, from + turns).reduce((sum, size) => sum + size, 0);
    const starts = [...moves.keys()].slice(0, -turns - 1);
    const first = starts.reduce((best, from) => (bustle(from) > bustle(best) ? from : best));

    const resume = async (page: Page) => {
      await open(page, `#/${game}`);
      await passDoor(page);
      if (await page.getByRole("dialog", { name: "Paused" }).isVisible()) {
        await page.keyboard.press("Escape");
      }
      await page.keyboard.press("Shift");
      await page.waitForTimeout(2000);
    };
    await importRun(page, game, firstActions(code, first));
    await resume(page);
    const thinking = await load(page);
    await page.evaluate(hide);
    await page.waitForTimeout(500);
    console.log(`${game}: the main thread works ${thinking} of the time in thought, and ${await load(page)} hidden`);
    await page.close();

    const timed = await context.newPage();
    await timed.addInitScript(installTimers);
    if (instant) {
      await makeInstant(timed);
    }
    await resume(timed);
    await timed.evaluate(() => Object.values(timings).map((list) => list.splice(0)));
    for (let turn = first; turn < first + turns; turn++) {
      await perform(timed, JSON.parse(moves[turn]).action as never, views[turn] as never);
      await timed.waitForTimeout(MILLIS_A_TURN);
    }
    for (const [measure, values] of Object.entries(await timed.evaluate(() => timings))) {
      const sorted = (values as number[]).toSorted((one, other) => one - other);
      const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
      console.log(`  ${measure}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${sorted.length}`);
    }
  });
}
