/** Playing Descent through its own scenes, and through the screens of its stages. */

import type { Page } from "@playwright/test";
import { actionsOf, botRun, playCommand, undercroft } from "./binary.ts";
import * as cards from "./cards.ts";
import * as crypt from "./crypt.ts";
import * as doors from "./doors.ts";
import { firstActions, importRun, passDoor } from "./games.ts";
import { makeInstant, open } from "./page.ts";
import * as sweeper from "./sweeper.ts";
import * as temple from "./temple.ts";

type Use = { slot: number; target: number };

export type Action =
  | "onward"
  | { enter: number }
  | { choose: number }
  | { use: Use }
  | { crypt: crypt.Action }
  | { cards: cards.Action }
  | { doors: doors.Action }
  | { sweeper: sweeper.DelveAction }
  | { temple: temple.Action }
  | { finale: "wait" | { move: crypt.Dir } };

/** The parts of the view that the tests go by. */
export interface View {
  hero: { health: number; max_health: number; gold: number };
  relic_count: number;
  relics: { hand: { slot: number; targets: { id: number }[] } | null }[];
  scene: {
    fork?: unknown;
    halt?: { kind: string };
    stage?: { kind: string; result: unknown; game: { crypt?: crypt.View } };
  };
}

/** A bot's run, with the view before each action and after the last. */
export interface Played {
  code: string;
  actions: Action[];
  views: View[];
}

export const STAGE_GAMES = ["crypt", "cards", "doors", "sweeper", "temple"];

const HAND_KEYS = ["BracketLeft", "BracketRight"];

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

/** The address of a run that takes cheats. `options` go on from the seed, as in `&hero=gambler`. */
export const debugRun = (seed: number, options = "") => `?debug#/descent?rules=2&seed=${seed}${options}`;

/** The first of the careful bot's easy runs, from seed 1 up, that is wanted. No clock runs in it. */
export function findRun(isWanted: (run: Played) => boolean): Played {
  for (let seed = 1; seed <= 30; seed++) {
    const code = botRun("descent", seed, ["--set=difficulty=easy", "--set=lava=moves"]);
    const actions = actionsOf<Action>(code);
    const lines = undercroft(playCommand(code), actions.map((action) => JSON.stringify(action)).join("\n"));
    const views = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).view);
    if (isWanted({ code, actions, views })) {
      return { code, actions, views };
    }
  }
  throw new Error("none of 30 runs of Descent will do");
}

/** The turn at which a run's first stage of a game begins, or -1. */
export const firstTurnIn = ({ views }: Played, game: string) =>
  views.findIndex(({ scene }) => scene.stage?.kind === game);

/** With instant animations. */
export async function resumeAt(page: Page, run: Played, turn: number): Promise<void> {
  await importRun(page, "descent", firstActions(run.code, turn));
  await makeInstant(page);
  await open(page, "#/descent");
  await page.locator(".descent").waitFor();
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

/** `view` is the one before the action. */
export async function perform(page: Page, action: Action, view?: View): Promise<void> {
  if (action === "onward") {
    await page.locator(".descent-result [data-first], .descent-offer > .button").press("Enter");
  } else if ("enter" in action) {
    await enter(page, action.enter);
  } else if ("choose" in action) {
    await page.keyboard.press(`Digit${action.choose + 1}`);
  } else if ("use" in action) {
    await useRelic(page, action.use, view as View);
  } else if ("crypt" in action) {
    await crypt.playAll(page, [action.crypt], [view?.scene.stage?.game.crypt as crypt.View]);
  } else if ("cards" in action) {
    await cards.perform(page, action.cards);
  } else if ("doors" in action) {
    await doors.playByKeys(page, action.doors);
  } else if ("sweeper" in action) {
    await passDoor(page);
    await sweeper.playInDelve(page, action.sweeper);
  } else if ("temple" in action) {
    await temple.perform(page, action.temple);
  } else {
    await page.keyboard.press(action.finale === "wait" ? "Space" : crypt.ARROWS[action.finale.move]);
  }
}

/** The aim starts on the first target, and goes round them in the order of their ids. */
async function useRelic(page: Page, { slot, target }: Use, { relics }: View): Promise<void> {
  await page.keyboard.press(HAND_KEYS[slot]);
  if (await page.locator(".descent-aim").isVisible()) {
    const ids = relics.find(({ hand }) => hand?.slot === slot)?.hand?.targets.map(({ id }) => id) ?? [];
    const round = ids.toSorted((one, other) => one - other);
    const steps = (round.indexOf(target) - round.indexOf(ids[0]) + ids.length) % ids.length;
    for (let step = 0; step < steps; step++) {
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("Enter");
  }
}
