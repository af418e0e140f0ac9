/** Finding things on Sweeper's board. */

import type { Page } from "@playwright/test";
import { undercroft } from "./binary.ts";

export interface Tile {
  x: number;
  y: number;
}

export type Action = { press: Tile } | "level_up";

/** What a delve adds. The numbers count from 0. */
export type DelveAction =
  | Action
  | { take: number }
  | { enter: number }
  | { name: number }
  | { use: { tool: number; tile: Tile } }
  | { mark: { tile: Tile; mark: { strength: number } } };

export function nameOf({ x, y }: Tile): string {
  return `${String.fromCharCode(97 + x)}${y + 1}`;
}

export function tile(page: Page, name: string) {
  return page.locator(`.sweeper-board [data-tile=${name}]`);
}

/** The middle of every tile in the window, by name. */
export async function centres(page: Page): Promise<Record<string, Tile>> {
  await tile(page, "a1").waitFor();
  return page.locator(".sweeper-board > *").evaluateAll((tiles) =>
    Object.fromEntries(
      tiles.map((tile) => {
        const { x, y, width, height } = tile.getBoundingClientRect();
        return [tile.getAttribute("data-tile"), { x: x + width / 2, y: y + height / 2 }];
      }),
    ),
  );
}

/** The names of the tiles that hold a kind, on a seed's first normal board. */
export function placesOf(seed: number, kind: string, hall = "great"): string[] {
  const shown = undercroft(["show", "sweeper", "--seed", String(seed), `--set=hall=${hall}`, "--json"]);
  const { width, tiles } = JSON.parse(shown);
  return tiles.flatMap((held: { kind: string }, index: number) =>
    held.kind === kind ? [nameOf({ x: index % width, y: Math.floor(index / width) })] : [],
  );
}

export async function playInDelve(page: Page, action: DelveAction): Promise<void> {
  if (action === "level_up") {
    await page.getByRole("button", { name: "Level up" }).click();
  } else if ("press" in action) {
    await tile(page, nameOf(action.press)).click();
  } else if ("mark" in action) {
    await tile(page, nameOf(action.mark.tile)).hover();
    await page.keyboard.press(String(action.mark.mark.strength));
  } else if ("use" in action) {
    await page.locator(".sweeper-chip.tool").nth(action.use.tool).click();
    await tile(page, nameOf(action.use.tile)).click();
  } else if ("name" in action) {
    await page.getByRole("button", { name: "Name the strangers' law" }).click();
    await page.locator(".sweeper-guess").nth(action.name).click();
  } else if ("take" in action) {
    await page.getByRole("dialog", { name: "Take a tool" }).locator(".choice-card").nth(action.take).click();
  } else {
    await page.locator(".sweeper-way").nth(action.enter).click();
    await page.getByRole("button", { name: "Go in" }).click();
  }
}
