/** Playing Descent through its own scenes, and through the screens of the five games. */

import type { Page } from "@playwright/test";
import { botRun, replay } from "./binary.ts";
import * as cards from "./cards.ts";
import * as crypt from "./crypt.ts";
import * as doors from "./doors.ts";
import * as sweeper from "./sweeper.ts";
import * as temple from "./temple.ts";

export type Action =
  | "onward"
  | { enter: number }
  | { choose: number }
  | { crypt: crypt.Action }
  | { cards: cards.Action }
  | { doors: doors.Action }
  | { sweeper: sweeper.Action | "hint" | "retire" }
  | { temple: temple.Action };

export const STAGE_GAMES = ["crypt", "cards", "doors", "sweeper", "temple"];

export const gameOf = (action?: Action) => STAGE_GAMES.find((game) => typeof action === "object" && game in action);

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

/** The first of the careful bot's runs, from seed 1 up, that `isWanted`. `args` are further flags of `sim`. */
export function findRun(args: string[], isWanted: (code: string) => boolean) {
  for (let seed = 1; seed <= 100; seed++) {
    const code = botRun("descent", seed, args);
    if (isWanted(code)) {
      return { code, ...replay(code) };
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

async function cryptKey(page: Page, action: crypt.Action): Promise<string> {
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

async function slide(page: Page, action: temple.Action): Promise<void> {
  if (typeof action === "string") {
    await page.keyboard.press({ undo: "u", restart: "r", oracle: "h", leave: "Enter" }[action]);
  } else if ("slide" in action) {
    await temple.drag(page, action.slide);
  } else {
    await page.keyboard.press(`Digit${action.bet.vase + 1}`);
  }
}
