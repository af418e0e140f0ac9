/** Playing Crypt as a person does, and reading back what the rules made of it. */

import type { Page } from "@playwright/test";
import { actionsOf, undercroft } from "./binary.ts";
import { savedCode } from "./page.ts";

export type Dir = "north" | "east" | "south" | "west";
export type Action = "wait" | "drink" | { move: Dir } | { choose: number };

export interface View {
  floor: number;
  map: string[];
  hero: { at: { x: number; y: number }; health: number; max_health: number };
  enemies: unknown[];
  marks: unknown[];
  offer: { cards: { good: unknown }[] } | null;
}

export const ARROWS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };

const KEYS_AT_ONCE = 50;

/** The view before each action, and after the last. `args` are further flags of `play`. */
export function viewsOf(seed: number, actions: Action[], args: string[] = []): View[] {
  const input = actions.map((action) => JSON.stringify(action)).join("\n");
  const lines = undercroft(["play", "crypt", "--seed", String(seed), "--json", ...args], input).trim();
  return lines.split("\n").map((line) => JSON.parse(line).view);
}

export async function savedActions(page: Page): Promise<Action[]> {
  return actionsOf<Action>(await savedCode(page, "crypt"));
}

const leaves = (card: number, view: View) => view.offer?.cards[card].good === "leave";

export function keyFor(action: Action, view: View): string {
  if (typeof action === "string") {
    return action === "wait" ? "Space" : "KeyP";
  }
  if ("move" in action) {
    return ARROWS[action.move];
  }
  return leaves(action.choose, view) ? "Escape" : `Digit${action.choose + 1}`;
}

/** Presses keys through the browser's own input queue, many at a time, so that a long run waits for few frames. */
export async function pressAll(page: Page, keys: string[]): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const press = (code: string) => {
    const key = code === "Space" ? " " : code.replace(/^(Key|Digit)/, "");
    return (["rawKeyDown", "keyUp"] as const).map((type) =>
      browser.send("Input.dispatchKeyEvent", { type, code, key }),
    );
  };
  for (let first = 0; first < keys.length; first += KEYS_AT_ONCE) {
    await Promise.all(keys.slice(first, first + KEYS_AT_ONCE).flatMap(press));
  }
}

export async function tapFor(page: Page, action: Action, view: View): Promise<void> {
  const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
  if (typeof action === "string") {
    await tap(action === "wait" ? "Wait" : "Drink");
  } else if ("move" in action) {
    await tap(`Move ${action.move}`);
  } else {
    // A dialog ignores the taps of its first moment, which were meant for the map.
    await page.waitForTimeout(300);
    await (leaves(action.choose, view) ? tap("Leave") : page.locator(".choice-card").nth(action.choose).tap());
  }
}
