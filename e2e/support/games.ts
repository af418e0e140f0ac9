/** What tests that are the same for every game need. */

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { replay, undercroft } from "./binary.ts";
import { expect, open } from "./page.ts";

export const GAMES = readdirSync(resolve(import.meta.dirname, "../../crates/games"));

/** The first half of a record, as the code of a run in progress. */
export function firstHalf(code: string): string {
  return firstActions(code, replay(code).actions / 2);
}

/** The same for the first `count` actions of a record with the default options. */
export function firstActions(code: string, count: number): string {
  const { game, seed } = JSON.parse(undercroft(["replay", "-", "--json"], code));
  const lines = undercroft(["replay", "-", "--actions"], code).trim().split("\n");
  const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
  const file = join(folder, "half.run");
  try {
    undercroft(["play", game, "--seed", seed, "--json", "--record", file], lines.slice(0, count).join("\n"));
    return readFileSync(file, "utf8").trim();
  } finally {
    rmSync(folder, { recursive: true });
  }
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

export async function giveUp(page: Page): Promise<void> {
  await pause(page);
  await page.getByRole("dialog", { name: "Paused" }).getByRole("button", { name: "Give up" }).click();
  await page.getByRole("dialog", { name: "Give up?" }).getByRole("button", { name: "Give up" }).click();
  await page.getByRole("button", { name: "Play again" }).waitFor();
}
