/** The binary has 64 bits and the page 32. A replay opens only if it ends on the digest that its record holds. */

import { botRun, botRuns, replay } from "../support/binary.ts";
import { GAMES } from "../support/games.ts";
import { goldenCode, goldenFiles } from "../support/golden.ts";
import { expect, open, stored, test } from "../support/page.ts";

const LAST_SEED = "18446744073709551615";

async function expectSameEnd(page, code) {
  const { rules, seed, actions, outcome } = replay(code);
  const run = `edition ${rules}, seed ${seed}`;
  await open(page, `#/replay/${code}`);
  await expect(page.locator(".replay-count"), run).toContainText(`/${actions}`);
  await page.keyboard.press("End");
  await expect(page.locator(".replay-count"), run).toHaveText(`${actions}/${actions}`);
  await expect(page.locator(".bar h1"), run).toContainText(`score ${outcome.score}`);
}

for (const game of GAMES) {
  test(`${game}: the page replays golden records, and bots' in the newest edition, as the binary does`, async ({
    page,
  }) => {
    const golden = goldenFiles(game).map(goldenCode);
    expect(golden.length).toBeGreaterThanOrEqual(3);
    const fresh = [
      botRun(game, LAST_SEED, ["--set=difficulty=hard"]),
      ...botRuns(game, 1, 2, ["--set=difficulty=easy"]),
      botRun(game, 3, ["--bot=aimless"]),
    ];
    for (const code of [...golden, ...fresh]) {
      await expectSameEnd(page, code);
    }
    expect(await stored(page, "profile")).toBeUndefined();
  });
}
