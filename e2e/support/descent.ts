/** Playing Descent through its own scenes, and through the screens of the five games. */

import type { Page } from "@playwright/test";
import { actionsOf, botRun, botRuns, replay } from "./binary.ts";
import * as cards from "./cards.ts";
import * as crypt from "./crypt.ts";
import * as doors from "./doors.ts";
import { settle } from "./page.ts";
import * as sweeper from "./sweeper.ts";
import * as temple from "./temple.ts";

/** Stages are of their games' first editions, which have only these actions. */
type CryptAction = Exclude<crypt.Action, { skill: unknown }>;
type TempleAction = Extract<temple.Action, string | { slide: unknown } | { bet: unknown }>;

export type Action =
  | "onward"
  | { enter: number }
  | { choose: number }
  | { crypt: CryptAction }
  | { cards: cards.Action }
  | { doors: doors.Action }
  | { sweeper: sweeper.Action | "hint" | "retire" }
  | { temple: TempleAction };

export const STAGE_GAMES = ["crypt", "cards", "doors", "sweeper", "temple"];

export const gameOf = (action?: Action) => STAGE_GAMES.find((game) => typeof action === "object" && game in action);

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

/** Roughly what an action of each game costs a test, in time. */
const EFFORTS: Record<string, number> = { crypt: 1, cards: 6, doors: 5, sweeper: 5, temple: 10 };

const effortOf = (actions: Action[]) => actions.reduce((sum, action) => sum + (EFFORTS[gameOf(action) ?? ""] ?? 0), 0);

/** Of some runs by the careful bot, the win through all five games that is quickest to play. */
export function quickestWin(runs: number, args: string[]) {
  const tours = botRuns("descent", 1, runs, args)
    .map((code) => ({ code, actions: actionsOf<Action>(code) }))
    .filter(({ actions }) => STAGE_GAMES.every((game) => actions.map(gameOf).includes(game)))
    .toSorted((one, other) => effortOf(one.actions) - effortOf(other.actions));
  const win = tours.find(({ code }) => replay(code).outcome?.won);
  if (!win) {
    throw new Error(`none of ${runs} runs won through all five games`);
  }
  return { ...replay(win.code), actions: win.actions };
}

/** The first of the careful bot's runs, from seed 1 up, whose actions are wanted. */
export function findRun(isWanted: (actions: Action[]) => boolean) {
  for (let seed = 1; seed <= 100; seed++) {
    const code = botRun("descent", seed);
    const actions = actionsOf<Action>(code);
    if (isWanted(actions)) {
      return { code, seed, actions };
    }
  }
  throw new Error("none of 100 runs of Descent will do");
}

/** Goes through a door, past the lesson of a first visit. */
export async function enter(page: Page, lane: number): Promise<void> {
  await page.locator(`.descent-door[data-lane="${lane}"]`).press("Enter");
  await page.locator(".descent-stage, .descent-halt, .descent-details").waitFor();
  if (await page.locator(".descent-details").count()) {
    await page.keyboard.press("Enter");
  }
}

/** In a debug run, goes to the next stage, with this game behind its doors. */
export async function enterStageOf(page: Page, game: string): Promise<void> {
  await temple.cheat(page, "Put a game behind the next doors", game);
  await enter(page, Number(await page.locator(".descent-door").first().getAttribute("data-lane")));
  await page.locator(`.descent-stage[data-kind=${game}]`).waitFor();
}

/** Crypt's steps, which are most of a run, are sent many at a time. */
export async function performAll(page: Page, actions: Action[]): Promise<void> {
  const steps: string[] = [];
  for (const action of actions) {
    const inCrypt = typeof action === "object" && "crypt" in action ? action.crypt : undefined;
    if (inCrypt && !(typeof inCrypt === "object" && "choose" in inCrypt)) {
      steps.push(await cryptKey(page, inCrypt));
      continue;
    }
    if (steps.length > 0) {
      await settle(page);
      await crypt.pressAll(page, steps.splice(0));
    }
    await perform(page, action);
  }
  await settle(page);
  await crypt.pressAll(page, steps);
}

export async function perform(page: Page, action: Action): Promise<void> {
  if (action === "onward") {
    await page.locator(".descent-result [data-first], .descent-offer > .button").press("Enter");
  } else if ("enter" in action) {
    await enter(page, action.enter);
  } else if ("choose" in action) {
    await page.keyboard.press(`Digit${action.choose + 1}`);
  } else if ("crypt" in action) {
    await page.keyboard.press(await cryptKey(page, action.crypt));
  } else if ("cards" in action) {
    await cards.perform(page, action.cards);
  } else if ("doors" in action) {
    await doors.playByKeys(page, action.doors);
  } else if ("sweeper" in action) {
    await sweep(page, action.sweeper);
  } else {
    await slide(page, action.temple);
  }
}

async function cryptKey(page: Page, action: CryptAction): Promise<string> {
  if (typeof action === "string") {
    return action === "wait" ? "Space" : "KeyP";
  }
  if ("move" in action) {
    return crypt.ARROWS[action.move];
  }
  // Leaving is an offer's last choice, and has no card.
  return action.choose < (await page.locator(".choice-card").count()) ? `Digit${action.choose + 1}` : "Escape";
}

async function sweep(page: Page, action: sweeper.Action | "hint" | "retire"): Promise<void> {
  if (action === "retire") {
    await button(page, "End here").click();
  } else if (typeof action === "string") {
    await page.keyboard.press(action === "hint" ? "h" : "l");
  } else {
    await page.mouse.click(...(await cards.centreOf(sweeper.tile(page, sweeper.nameOf(action.press)))));
    const goAhead = page.locator(".dialog .danger");
    if (await goAhead.count()) {
      await goAhead.click();
    }
  }
}

async function slide(page: Page, action: TempleAction): Promise<void> {
  if (typeof action === "string") {
    await page.keyboard.press({ undo: "u", restart: "r", oracle: "h", leave: "Enter" }[action]);
  } else if ("slide" in action) {
    await temple.drag(page, action.slide);
  } else {
    await page.keyboard.press(`Digit${action.bet.vase + 1}`);
  }
}
