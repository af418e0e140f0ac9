/** Playing Crypt as a person does, and reading back what the rules made of it. */

import type { Page } from "@playwright/test";
import { actionsOf, botRun, undercroft } from "./binary.ts";
import { firstActions, importRun } from "./games.ts";
import { open, savedCode, settle } from "./page.ts";

export type Dir = "north" | "east" | "south" | "west";
export type Point = { x: number; y: number };
export type Action = "wait" | "drink" | { move: Dir } | { choose: number } | { skill: { slot: number; at: Point } };

export interface View {
  floor: number;
  map: string[];
  hero: { at: Point; health: number; max_health: number };
  enemies: { phase: string | null }[];
  marks: unknown[];
  arena: { min: Point; max: Point } | null;
  prize: unknown;
  offer: { title: string; cards: { good: unknown }[] } | null;
}

export const ARROWS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };

const KEYS_AT_ONCE = 50;

/** The view before each action, and after the last. `args` are further flags of `play`. */
export function viewsOf(seed: number, actions: Action[], args: string[] = []): View[] {
  const input = actions.map((action) => JSON.stringify(action)).join("\n");
  const lines = undercroft(["play", "crypt", "--seed", String(seed), "--json", ...args], input).trim();
  return lines.split("\n").map((line) => JSON.parse(line).view);
}

export interface Played {
  code: string;
  actions: Action[];
  views: View[];
}

/** The careful bot's run with the default options, or its first `count` actions. */
export function played(seed: number, count?: number): Played {
  const code = botRun("crypt", seed);
  const actions = actionsOf<Action>(code).slice(0, count);
  return { code, actions, views: viewsOf(seed, actions) };
}

/** Opens a run at the first turn that passes the test, and gives that turn's number. */
export async function resumeAt(page: Page, run: Played, suits: (view: View, action: Action) => unknown) {
  const turn = run.actions.findIndex((action, turn) => suits(run.views[turn], action));
  if (turn < 0) {
    throw new Error(`the run has no turn for ${suits}`);
  }
  await importRun(page, "crypt", firstActions(run.code, turn));
  await open(page, "#/crypt");
  await page.locator(".crypt").waitFor();
  return turn;
}

export async function savedActions(page: Page): Promise<Action[]> {
  return actionsOf<Action>(await savedCode(page, "crypt"));
}

export const skillOf = (action: Action) => (typeof action === "object" && "skill" in action ? action.skill : undefined);

const leaves = (card: number, view: View) => view.offer?.cards[card].good === "leave";

/** For a skill, the key that raises it. */
export function keyFor(action: Action, view: View): string {
  if (typeof action === "string") {
    return action === "wait" ? "Space" : "KeyP";
  }
  if ("move" in action) {
    return ARROWS[action.move];
  }
  if ("skill" in action) {
    return `Digit${action.skill.slot + 1}`;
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
  await browser.detach();
}

/** The middle of a tile in the window. In a fight, the room is in the middle of the map once the view has settled. */
export async function spotOf(page: Page, { arena }: View, at: Point): Promise<Point> {
  if (!arena) {
    throw new Error("tiles are found only in a fight");
  }
  const place = () =>
    page.locator(".map").evaluate(async (map) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const { x, y, width, height } = map.getBoundingClientRect();
      const scale = new DOMMatrix(map.querySelector("canvas")?.style.transform).a;
      return { x: x + width / 2, y: y + height / 2, tile: 16 * scale };
    });
  const { x, y, tile } = await place();
  return {
    x: x + tile * (at.x - (arena.min.x + arena.max.x) / 2),
    y: y + tile * (at.y - (arena.min.y + arena.max.y) / 2),
  };
}

/** Plays by keys, but for a skill's target, which is clicked. `views[0]` is the view before the first action. */
export async function playAll(page: Page, actions: Action[], views: View[]): Promise<void> {
  let batch: string[] = [];
  const flush = async () => {
    if (batch.length > 0) {
      await settle(page);
      await pressAll(page, batch);
      batch = [];
    }
  };
  for (const [turn, action] of actions.entries()) {
    const [view, skill] = [views[turn], skillOf(action)];
    if (!skill && !view.offer) {
      batch.push(keyFor(action, view));
      continue;
    }
    await flush();
    await page.keyboard.press(keyFor(action, view));
    if (skill) {
      const { x, y } = await spotOf(page, view, skill.at);
      await page.mouse.click(x, y);
    }
  }
  await flush();
}

export async function tapFor(page: Page, action: Action, view: View): Promise<void> {
  const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
  if (typeof action === "string") {
    await tap(action === "wait" ? "Wait" : "Drink");
  } else if ("move" in action) {
    await tap(`Move ${action.move}`);
  } else if ("skill" in action) {
    await page.locator(".crypt-skill").nth(action.skill.slot).tap();
    const { x, y } = await spotOf(page, view, action.skill.at);
    await page.touchscreen.tap(x, y);
  } else {
    await (leaves(action.choose, view) ? tap("Leave") : page.locator(".choice-card").nth(action.choose).tap());
  }
}
