/** The frames of the README's animation: a few moves in each stage of a Daily Five. `xtask` joins them. */

import { mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { perform, playedByBot } from "../support/five.ts";
import { firstActions, importRun, passDoor } from "../support/games.ts";
import { open, test } from "../support/page.ts";

const FOLDER = resolve(import.meta.dirname, "../../target/frames");
const SEED = 4;
/** Past a stage's opening picks. */
const MOVES_PASSED = 4;
const MOVES_SHOWN = 3;
const FRAMES_A_MOVE = 3;

test.use({ viewport: { width: 960, height: 540 } });

test("play", async ({ page }) => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const day = playedByBot(SEED);
  const entries = day.actions.flatMap((action, turn) => (action === "onward" ? [turn] : []));
  let frames = 0;
  for (const entry of entries) {
    const first = entry + MOVES_PASSED;
    await importRun(page, "five", firstActions(day.code, first));
    await open(page, "#/five");
    await passDoor(page);
    await page.addStyleTag({ content: ".bar { display: none }" });
    await page.waitForTimeout(600);
    for (let turn = first; turn < first + MOVES_SHOWN && day.actions[turn] !== "onward"; turn++) {
      // So that no press is taken for the second half of a double one.
      await page.waitForTimeout(600);
      await perform(page, day, turn);
      for (let frame = 0; frame < FRAMES_A_MOVE; frame++) {
        await page.screenshot({ path: join(FOLDER, `${String(frames++).padStart(3, "0")}.png`) });
      }
    }
  }
});
