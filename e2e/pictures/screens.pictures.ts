/** The README's pictures, and sheets of every screen at every size for judging them side by side. */

import type { Page } from "@playwright/test";
import { replay, undercroft } from "../support/binary.ts";
import { firstActions, firstHalf, GAMES, giveUp, importRun, pause } from "../support/games.ts";
import { goldenCode } from "../support/golden.ts";
import { open, test } from "../support/page.ts";
import { SIZES, shoot, writeSheet, writeSheets } from "../support/sheets.ts";

const PLACES = ["", "menu", "settings", "statistics", "achievements", "scores/", "replay", "race/new/temple"];

const MAP_GAMES = ["crypt", "cards"];

/** The run up to the moment of its second half at which most enemies are in sight. */
function upToBusiestFight(code: string): string {
  const { game, seed } = replay(code);
  const actions = undercroft(["replay", "-", "--actions"], code);
  const lines = undercroft(["play", game, "--seed", seed, "--json"], actions).trim().split("\n");
  const crowds: number[] = lines.map((line) => JSON.parse(line).view.enemies.length);
  const half = Math.floor(crowds.length / 2);
  return firstActions(code, crowds.indexOf(Math.max(...crowds.slice(half)), half));
}

async function openMidPlay(page: Page, game: string): Promise<void> {
  const code = goldenCode(`${game}-1-normal.run`);
  await importRun(page, game, MAP_GAMES.includes(game) ? upToBusiestFight(code) : firstHalf(code));
  await open(page, `#/${game}`);
  await pause(page);
  await page.keyboard.press("Escape");
}

test("outside a run", async ({ browser, page }) => {
  const screens = [];
  for (const place of PLACES) {
    await open(page, `#/${place}`);
    screens.push(await shoot(page));
  }
  await writeSheets(browser, "outside", screens);
  await writeSheet(browser, "docs/images/hub.png", [[screens[0].desktop]], SIZES.desktop.height);
});

for (const game of GAMES) {
  test(game, async ({ browser, page }) => {
    const screens = [];
    for (const address of [`#/${game}/new`, `#/codex/${game}`, `#/${game}?seed=3`]) {
      await open(page, address);
      screens.push(await shoot(page));
    }
    await openMidPlay(page, game);
    const midPlay = await shoot(page);
    await page.locator(".bar").getByRole("button", { name: "Help" }).click();
    screens.push(midPlay, await shoot(page));
    await page.keyboard.press("Escape");
    await giveUp(page);
    screens.push(await shoot(page));
    await writeSheets(browser, game, screens);
    // Half way through, Descent would show a stage of another game.
    const { desktop, phone } = game === "descent" ? screens[2] : midPlay;
    await writeSheet(browser, `docs/images/${game}.png`, [[desktop, phone]], SIZES.desktop.height);
  });
}
