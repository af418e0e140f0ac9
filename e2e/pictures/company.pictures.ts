/** Sheets of the screens that need a server, a rival or a second window. */

import { botRun } from "../support/binary.ts";
import { openCompanion } from "../support/companion.ts";
import { newest } from "../support/games.ts";
import { open } from "../support/page.ts";
import { crowd, test } from "../support/scores.ts";
import { shoot, writeSheets } from "../support/sheets.ts";

test("in company", async ({ browser, page, server }) => {
  const screens = [];
  await crowd(server, "crypt", 12);
  await open(page, "#/scores/crypt?difficulty=normal", server.url);
  screens.push(await shoot(page));
  await open(page, `#/replay/${botRun("doors", 1)}`);
  screens.push(await shoot(page));
  for (const game of ["temple", "descent"]) {
    await open(page, `#/race/ghost/${botRun(game, 1)}`);
    await page.locator(".race-lane.own").waitFor();
    await page.waitForTimeout(4000);
    screens.push(await shoot(page));
  }
  await open(page, newest("crypt", 3));
  screens.push(await shoot(await openCompanion(page)));
  await writeSheets(browser, "company", screens);
});
