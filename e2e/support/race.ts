/** Meeting in a race's lobby, and racing. */

import type { Locator, Page } from "@playwright/test";
import { passDoor } from "./games.ts";
import { expect, FILE_URL, open } from "./page.ts";
import { chambersOf, drag, type Slide, solutionOf } from "./temple.ts";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** The lobby's line on how the meeting is going. */
export const news = (page: Page) => page.locator(".race-news");

/** The rival's name, and how far they have come. */
export const rivalLane = (page: Page) => page.locator(".race-lane:not(.own)");

export const ownLane = (page: Page) => page.locator(".race-lane.own");

export type Verdict = "You win" | "You lose" | "A draw" | "Race called off" | "Your run is over";

export const result = (page: Page, verdict: Verdict): Locator => page.getByRole("dialog", { name: verdict });

/** Opens a room, and gives its invitation link. `game` may have options: `crypt?size=small`. */
export async function host(page: Page, game = "temple?difficulty=easy", origin = FILE_URL): Promise<string> {
  await open(page, `#/race/host/${game}`, origin);
  await expect(news(page)).toContainText("The room is open");
  return page.getByRole("textbox", { name: "Invitation link" }).inputValue();
}

/** Opens an invitation link, and agrees to join. A file's link is only the part from its `#`. */
export async function join(page: Page, link: string): Promise<void> {
  await page.goto(new URL(link, FILE_URL).href);
  await button(page, "Join the race").click();
}

export async function expectMet(...pages: Page[]): Promise<void> {
  for (const page of pages) {
    await expect(button(page, "Ready")).toBeEnabled();
  }
}

/** Brings both players to one lobby through a relay, and gives the link. */
export async function meet(
  first: Page,
  second: Page,
  game = "temple?difficulty=easy",
  origin = FILE_URL,
): Promise<string> {
  const link = await host(first, game, origin);
  await join(second, link);
  await expectMet(first, second);
  return link;
}

/** Types a room's code or pastes an invitation, on the page of races. */
export async function enterCode(page: Page, code: string, origin = FILE_URL): Promise<void> {
  await open(page, "#/race", origin);
  await page.getByRole("textbox", { name: "Your friend's code or link" }).fill(code);
  await button(page, "Join").click();
}

export async function joinByCode(page: Page, code: string, origin = FILE_URL): Promise<void> {
  await enterCode(page, code, origin);
  await button(page, "Join the race").click();
}

/** The code that the page asks its player to pass on. */
export async function codeToSend(page: Page): Promise<string> {
  const field = page.getByRole("textbox", { name: /^Send this/ });
  await expect(field).toHaveValue(/^UC/);
  return field.inputValue();
}

export async function enterReply(page: Page, reply: string): Promise<void> {
  await page.getByRole("textbox", { name: "Your friend's reply" }).fill(reply);
  await button(page, "Connect").click();
}

/** Brings both players to one lobby with no relay. */
export async function swapCodes(
  first: Page,
  second: Page,
  game = "temple?difficulty=easy",
  origin = FILE_URL,
): Promise<void> {
  await open(first, `#/race/swap/${game}`, origin);
  await joinByCode(second, await codeToSend(first), origin);
  await enterReply(first, await codeToSend(second));
  await expectMet(first, second);
}

/** Presses Ready, or Rematch, for each, and waits out the countdown. */
export async function start(pages: Page[], label: "Ready" | "Rematch" = "Ready"): Promise<void> {
  for (const page of pages) {
    await button(page, label).click();
  }
  for (const page of pages) {
    await expect(ownLane(page)).toContainText("move 0");
    await expect(page.locator(".dialog:not(.sweeper-door)")).toHaveCount(0);
    await passDoor(page);
  }
}

/** The seed of the run, from the menu. */
async function seedOf(page: Page): Promise<string> {
  await button(page, "Menu").click();
  const note = await page.getByText(/^Seed /).innerText();
  await button(page, "Resume").click();
  return note.split(" ")[1];
}

/** In Temple and Sweeper, a move that is legal on any first board: asking for a hint. */
export async function makeMove(page: Page): Promise<void> {
  await passDoor(page);
  await page.keyboard.press("h");
}

/** The slides that clear each of the first chambers, for the race that is on. */
export async function solutions(page: Page, count: number): Promise<Slide[][]> {
  const chambers = chambersOf(await seedOf(page)).slice(0, count);
  return chambers.map(({ puzzle }) => solutionOf(puzzle));
}

/** Clears chambers in turn, and takes the quick gate after each. */
export async function climb(page: Page, chambers: Slide[][]): Promise<void> {
  for (const slides of chambers) {
    for (const slide of slides) {
      await drag(page, slide);
    }
    await page.locator(".temple-gate:not(.temple-hard, .race-board *)").click();
  }
}

export async function retire(page: Page): Promise<void> {
  await button(page, "Menu").click();
  await button(page, "Give up").click();
  await page.getByRole("dialog", { name: "Give up?" }).getByRole("button", { name: "Give up" }).click();
}

/** The shortest whole race of Temple, from the lobby: each sees the other move, and both reach one verdict. */
export async function raceBriefly(first: Page, second: Page): Promise<void> {
  await start([first, second]);
  for (const [mover, watcher] of [
    [first, second],
    [second, first],
  ]) {
    await makeMove(mover);
    await expect(rivalLane(watcher)).toContainText("move 1");
  }
  await retire(first);
  await retire(second);
  await expect(result(first, "A draw")).toBeVisible();
  await expect(result(second, "A draw")).toBeVisible();
}
