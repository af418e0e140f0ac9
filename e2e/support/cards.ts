/** Playing Cards as a person does, and reading back what the rules and the stash made of it. */

import type { Locator, Page } from "@playwright/test";
import { actionsOf, undercroft } from "./binary.ts";
import { ARROWS, type Dir } from "./crypt.ts";
import { savedCode, stored } from "./page.ts";

export interface Point {
  x: number;
  y: number;
}

export type Play = { play: { slot: number; target: Point | null } };
export type Action =
  | keyof typeof WORDS
  | { move: Dir }
  | Play
  | { discard: number }
  | { pick: number }
  | { burn: string }
  | { merge: string }
  | { edit: "best_deck" | { merge: string } };

/** The actions that are one word, each with its key. */
const WORDS = { wait: "Space", skip: "x", sleep: "Digit1", descend: "Digit1", climb: "Digit2", break_camp: null };

/** The parts of the view that the tests go by. */
export interface View {
  enemies: unknown[];
  hand: (string | null)[];
  lying: unknown[];
  powers: unknown[];
  chain: unknown;
  prompt: "ladder" | { offer?: string[]; merge?: unknown; bonfire?: unknown } | null;
  depth: [number, number];
}

export interface Stash {
  cards: { deck: string[]; spare: string[] };
  kit?: string[];
  expeditions: number;
}

export const isAimed = (action: Action): action is { play: { slot: number; target: Point } } =>
  typeof action === "object" && "play" in action && action.play.target !== null;

export async function savedActions(page: Page): Promise<Action[]> {
  return actionsOf<Action>(await savedCode(page, "cards"));
}

export async function savedStash(page: Page): Promise<Stash | undefined> {
  return JSON.parse((await stored(page, "profile")) ?? "{}").games?.cards?.progress?.data ?? undefined;
}

/** The view before each action. */
export function viewsOf(seed: number, actions: Action[]): View[] {
  const input = actions.map((action) => JSON.stringify(action)).join("\n");
  const lines = undercroft(["play", "cards", "--seed", String(seed), "--json"], input).trim();
  return lines.split("\n").map((line) => JSON.parse(line).view);
}

export const card = (page: Page, slot: number) => page.locator(".cards-slot").nth(slot);

/** A tile within the range of the raised card. */
export const tile = (page: Page, { x, y }: Point) => page.locator(`.reach[data-at="${x},${y}"]`);

export async function centreOf(locator: Locator): Promise<[number, number]> {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}

/** Presses the mouse on a card, and moves it to a place that is looked up once the card is raised. */
export async function dragCard(page: Page, slot: number, to: Locator): Promise<void> {
  await page.mouse.move(...(await centreOf(card(page, slot))));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(to)), { steps: 3 });
}

/** By keys. */
export async function perform(page: Page, action: Action): Promise<void> {
  const press = (name: string | RegExp) => page.getByRole("button", { name }).press("Enter");
  if (typeof action === "string") {
    const key = WORDS[action];
    await (key ? page.keyboard.press(key) : press("Break camp"));
  } else if ("pick" in action) {
    await page.keyboard.press(`Digit${action.pick + 1}`);
  } else if ("burn" in action) {
    await page.keyboard.press("Digit2");
    await page.locator(`.dialog [data-card="${action.burn}"]`).press("Enter");
    await page.locator(".dialog .danger").press("Enter");
  } else if ("merge" in action) {
    await page.keyboard.press("Digit3");
    await page.locator(`.dialog [data-card="${action.merge}"]`).press("Enter");
  } else if ("move" in action) {
    await page.keyboard.press(ARROWS[action.move]);
  } else if ("discard" in action) {
    await page.keyboard.press(`Digit${action.discard + 1}`);
    await page.keyboard.press("x");
  } else if ("play" in action) {
    await page.keyboard.press(`Digit${action.play.slot + 1}`);
    if (isAimed(action)) {
      await tabTo(page, action.play.target);
    }
    await page.keyboard.press("Enter");
  } else if (action.edit === "best_deck") {
    await press("Best deck");
  } else {
    const [, kind, level] = action.edit.merge.match(/([a-z]+)(\d?)/) ?? [];
    await press(/^Merges/);
    await press(new RegExp(`^Merge ${kind}${["", "", " II", " III"][Number(level)]},`, "i"));
    await press(/^Deck$/);
  }
}

async function tabTo(page: Page, { x, y }: Point): Promise<void> {
  const cursor = () => page.evaluate(() => document.querySelector<HTMLElement>(".cursor")?.dataset.at);
  const first = await cursor();
  for (let at = first; at !== `${x},${y}`; ) {
    await page.keyboard.press("Tab");
    at = await cursor();
    if (at === first) {
      throw new Error(`Tab never reaches ${x},${y}`);
    }
  }
}
