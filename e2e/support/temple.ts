/** Playing Temple through the mouse, a finger and the keys. */

import type { Locator, Page } from "@playwright/test";
import { undercroft } from "./binary.ts";
import { expect } from "./page.ts";

export interface Slide {
  stone: string;
  way: "north" | "east" | "south" | "west";
  cells: number;
}

type Target = "chamber" | { stone: string } | { cell: { x: number; y: number } };

export type Action =
  | { slide: Slide }
  | { bet: { vase: number } }
  | { enter: { gate: number } }
  | { buy: { ware: number; replacing: number | null } }
  | { use: { tool: number; target: Target } }
  | "undo"
  | "restart"
  | "oracle"
  | "restock"
  | "leave";

export interface Point {
  x: number;
  y: number;
}

/** Leaves out the rival's board in a race. */
const OWN = ":not(.race-board *)";

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** Par 3, drawn with the gate at the top. `B` has one free cell to its west and three to its east. */
export const SMALL_BOARD = ["......", ".BB...", "..CC..", "......", "..A...", "..A..."].join("");

export function custom(board: string): string {
  return `#/temple?mode=custom&board=${encodeURIComponent(board)}`;
}

export function stone(page: Page, letter: string): Locator {
  return page.locator(`.temple-here${OWN} [data-stone="${letter}"]`);
}

/** Where a stone's middle is once it has come to rest, and the side of a cell. */
export async function middleOf(page: Page, letter: string): Promise<Point & { cell: number }> {
  await expect(page.locator(`.temple-walking${OWN}`)).toHaveCount(0);
  return stone(page, letter).evaluate(async (element) => {
    await Promise.allSettled(element.getAnimations().map((animation) => animation.finished));
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, cell: Math.min(width, height) };
  });
}

export async function pathOf(page: Page, { stone, way, cells }: Slide): Promise<[Point, Point]> {
  const { x, y, cell } = await middleOf(page, stone);
  const [across, down] = STEPS[way];
  return [
    { x, y },
    { x: x + across * cells * cell, y: y + down * cells * cell },
  ];
}

/** Presses on a stone and pulls it, without letting go. */
export async function pull(page: Page, slide: Slide): Promise<void> {
  const [from, to] = await pathOf(page, slide);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
}

export async function drag(page: Page, slide: Slide): Promise<void> {
  await pull(page, slide);
  await page.mouse.up();
}

async function use(page: Page, { tool, target }: Extract<Action, { use: unknown }>["use"]): Promise<void> {
  await page.keyboard.press(String(tool + 1));
  let name = /^Use the/;
  if (target !== "chamber" && "stone" in target) {
    name = new RegExp(`^Use the .* ${target.stone},`);
  } else if (target !== "chamber") {
    name = new RegExp(`^Use the .* column ${target.cell.x + 1}, row ${target.cell.y + 1}`);
  }
  await page.getByRole("button", { name }).click();
}

export async function perform(page: Page, action: Action): Promise<void> {
  if (action === "restock") {
    await page.keyboard.press("b");
    await page.getByRole("button", { name: /^Other wares/ }).click();
    await page.keyboard.press("Escape");
  } else if (typeof action === "string") {
    await page.keyboard.press({ undo: "u", restart: "r", oracle: "h", leave: "Enter" }[action]);
  } else if ("bet" in action) {
    await page.keyboard.press(String(action.bet.vase + 1));
  } else if ("enter" in action) {
    await page.locator(`[data-gate="${action.enter.gate}"]`).click();
  } else if ("buy" in action) {
    await page.keyboard.press(String(action.buy.ware + 4));
    if (action.buy.replacing !== null) {
      await page.locator(".choice-card").nth(action.buy.replacing).click();
    }
  } else if ("use" in action) {
    await use(page, action.use);
  } else {
    await drag(page, action.slide);
  }
}

type TouchPhase = "touchStart" | "touchMove" | "touchEnd" | "touchCancel";

/** A touch screen. Each call lists the fingers that are down, and may give its time in milliseconds. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async (type: TouchPhase, points: Point[] = [], time = Date.now()) => {
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  };
}

/** In the newest edition, behind each quick gate. */
export function chambersOf(seed: number | string): { board: string; puzzle: string; par: number }[] {
  return JSON.parse(undercroft(["show", "temple", "--seed", String(seed), "--json"])).chambers;
}

/** A shortest solution as the player makes it: turned to face north, and without the sarcophagus's own last slide. */
export function solutionOf(board: string): Slide[] {
  const moves = [...undercroft(["solve", "--moves"], board).matchAll(/\b([A-Z])([+-])(\d)/g)];
  // With plates, the last move may be another stone's.
  const made = moves.at(-1)?.[1] === "A" ? moves.slice(0, -1) : moves;
  return made.map(([, stone, sign, cells]) => {
    const liesAlongRow = board[board.indexOf(stone) + 1] === stone;
    const [forth, back] = liesAlongRow ? (["north", "south"] as const) : (["east", "west"] as const);
    return { stone, way: sign === "+" ? forth : back, cells: Number(cells) };
  });
}

/** Applies a command of the debug panel. */
export async function cheat(page: Page, label: string, argument?: string): Promise<void> {
  await page.getByRole("button", { name: "Debug" }).click();
  if (argument) {
    await page.getByRole("combobox", { name: label }).selectOption(argument);
  }
  await page.getByRole("button", { name: label }).first().click();
}
