/** What tests that are the same for every game need. */

import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { playCommand, recordOf, replay, undercroft } from "./binary.ts";
import { expect, open } from "./page.ts";

const FOLDER = resolve(import.meta.dirname, "../../crates/games");

export const GAMES = readdirSync(FOLDER);

export function newestRules(game: string): number {
  const folders = readdirSync(join(FOLDER, game, "rules/content"));
  return Math.max(...folders.map(Number).filter(Number.isInteger));
}

/** The address of a seed in the newest edition. One that names no edition plays the first. */
export const newest = (game: string, seed: number) => `#/${game}?seed=${seed}&rules=${newestRules(game)}`;

/** Sweeper tells a hall's laws at its door, until a tile has been pressed. */
export async function passDoor(page: Page): Promise<void> {
  await page.locator(".stage > *").first().waitFor({ state: "attached" });
  const goIn = page.locator(".sweeper-door").getByRole("button", { name: "Go in" });
  if (await goIn.isVisible()) {
    await goIn.click();
  }
}

/** Opens a seed in the newest edition, ready for the first move. */
export async function begin(page: Page, game: string, seed: number): Promise<void> {
  await open(page, newest(game, seed));
  await page.locator(`.stage[data-game=${game}]`).waitFor();
  await passDoor(page);
}

/** The first half of a record, as the code of a run in progress. */
export function firstHalf(code: string): string {
  return firstActions(code, replay(code).actions / 2);
}

/** The same for the first `count` actions of a record. */
export function firstActions(code: string, count: number): string {
  const lines = undercroft(["replay", "-", "--actions"], code).trim().split("\n");
  return recordOf(playCommand(code), lines.slice(0, count));
}

/** Picks a file for the settings' Import button. */
export async function offerProfile(page: Page, contents: string | Buffer): Promise<void> {
  const file = { name: "profile.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await page.locator("input[type=file]").setInputFiles(file);
}

/** Makes `code` the game's run in progress, by importing a profile that holds it. */
export async function importRun(page: Page, game: string, code: string): Promise<void> {
  await open(page, "#/settings");
  await offerProfile(
    page,
    JSON.stringify({ profile: { version: 1 }, saves: { [game]: { code, clock: 0, depth: 1 } } }),
  );
  await page.getByRole("button", { name: "Replace" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Opens the pause menu, unless the game has opened with it. */
export async function pause(page: Page): Promise<void> {
  const menu = page.getByRole("dialog", { name: "Paused" });
  await page.locator(".stage > *").first().waitFor({ state: "attached" });
  if (!(await menu.isVisible())) {
    await page.locator(".bar").getByRole("button", { name: "Menu" }).click();
  }
  await menu.waitFor();
}

/** `next` names a button of the end screen. */
export async function giveUp(page: Page, next = "Play again"): Promise<void> {
  await pause(page);
  await page.getByRole("dialog", { name: "Paused" }).getByRole("button", { name: "Give up" }).click();
  await page.getByRole("dialog", { name: "Give up?" }).getByRole("button", { name: "Give up" }).click();
  await page.getByRole("button", { name: next }).waitFor();
}
