/** Sheets of the places on Descent's way down. */

import type { Page } from "@playwright/test";
import { debugRun, enter, STAGE_GAMES } from "../support/descent.ts";
import { open, test } from "../support/page.ts";
import { shoot, writeSheets } from "../support/sheets.ts";
import { cheat } from "../support/temple.ts";

const HALTS = ["camp", "merchant", "vases", "ferry", "removals"];

async function setOut(page: Page): Promise<void> {
  await page.goto("about:blank");
  await open(page, debugRun(3, "&relics=lantern,rivets,hourglass"));
}

test("Descent's halts", async ({ browser, page }) => {
  const screens = [];
  for (const halt of HALTS) {
    await setOut(page);
    await cheat(page, "Jump to a halt", halt);
    screens.push(await shoot(page));
  }
  await page.keyboard.press("j");
  screens.push(await shoot(page));
  await setOut(page);
  await page.locator(".descent-plaque").first().click();
  screens.push(await shoot(page));
  await writeSheets(browser, "descent-halts", screens);
});

test("Descent's stages", async ({ browser, page }) => {
  const screens = [];
  for (const game of STAGE_GAMES) {
    await setOut(page);
    await cheat(page, "Put a game behind the next doors", game);
    await enter(page, 0);
    screens.push(await shoot(page));
  }
  await writeSheets(browser, "descent-stages", screens);
});
