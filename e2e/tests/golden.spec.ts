import { replay } from "../support/binary.ts";
import { GAMES } from "../support/games.ts";
import { goldenCode, goldenFiles } from "../support/golden.ts";
import { expect, open, stored, test } from "../support/page.ts";

for (const game of GAMES) {
  test(`${game}: the page replays the golden records to the same end as the binary`, async ({ page }) => {
    const files = goldenFiles(game);
    expect(files.length).toBeGreaterThanOrEqual(3);
    for (const file of files) {
      const code = goldenCode(file);
      const { actions, outcome } = replay(code);
      await open(page, `#/replay/${code}`);
      await expect(page.locator(".replay-count"), file).toContainText(`/${actions}`);
      await page.keyboard.press("End");
      await expect(page.locator(".replay-count"), file).toHaveText(`${actions}/${actions}`);
      await expect(page.locator(".bar h1"), file).toContainText(`score ${outcome.score}`);
    }
    expect(await stored(page, "profile")).toBeUndefined();
  });
}
