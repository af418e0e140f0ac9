import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { replay } from "../support/binary.ts";
import { GAMES } from "../support/games.ts";
import { expect, open, stored, test } from "../support/page.ts";

const GOLDEN = resolve(import.meta.dirname, "../../crates/catalog/tests/golden");

for (const game of GAMES) {
  test(`${game}: the page replays the golden records to the same end as the binary`, async ({ page }) => {
    const files = readdirSync(GOLDEN).filter((file) => file.startsWith(`${game}-`));
    expect(files.length).toBeGreaterThanOrEqual(3);
    for (const file of files) {
      const code = readFileSync(join(GOLDEN, file), "utf8").trim();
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
