/** Playing the Daily Five and the prologue, and the profiles of players who come back. */

import type { Page } from "@playwright/test";
import { actionsOf, botRun, playCommand, undercroft } from "./binary.ts";
import * as descent from "./descent.ts";
import { offerProfile } from "./games.ts";
import { expect, open } from "./page.ts";

export interface View {
  present: number;
  stage: descent.View["scene"]["stage"];
}

/** The careful bot's run, with the view before each action. */
export interface Played {
  code: string;
  actions: descent.Action[];
  views: View[];
}

/** The achievements that free the twelve prisoners, by game. */
const DEEDS = {
  temple: ["singed", "jeweller"],
  cards: ["helpers", "triple"],
  crypt: ["sweep", "clean_hands"],
  doors: ["ambush", "long_shot"],
  descent: ["two_creeds", "cursed"],
  sweeper: ["thrift", "in_the_head"],
};

export function playedByBot(seed: number | string, args: string[] = []): Played {
  const code = botRun("five", seed, args);
  const actions = actionsOf<descent.Action>(code);
  const lines = undercroft(playCommand(code), actions.map((action) => JSON.stringify(action)).join("\n"));
  const views = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).view);
  return { code, actions, views };
}

export async function perform(page: Page, { actions, views }: Played, turn: number): Promise<void> {
  if (actions[turn] === "onward") {
    await page.locator(".five-next").getByRole("button", { name: "Go in" }).click();
    await page.locator(".descent-stage > *").first().waitFor({ state: "attached" });
  } else {
    await descent.perform(page, actions[turn], { scene: { stage: views[turn].stage } } as descent.View);
  }
}

/** Replaces the profile, which ends in the hall. */
export async function becomePlayer(page: Page, profile: object): Promise<void> {
  await open(page, "#/settings");
  await offerProfile(page, JSON.stringify({ profile: { version: 2, ...profile } }));
  await page.getByRole("button", { name: "Replace" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** The careers of one who has played the Daily Five on these days. */
export function daysPlayed(dates: string[]) {
  const outcome = { won: true, score: 12_500, cause: "12 stars of 15" };
  const dailies = Object.fromEntries(dates.map((date) => [date, outcome]));
  return { five: { runs: dates.length, wins: dates.length, editions: { 1: { dailies } } } };
}

/** The careers of one who has won every game with some locks, and freed everyone. */
export function everyoneFreed() {
  const careers = Object.entries(DEEDS).map(([game, achievements], index) => [
    game,
    { runs: 9, wins: 3, achievements, highest_lock: 2 * index },
  ]);
  return Object.fromEntries(careers);
}
