/** Leaderboards, as the browser tests use them. */

import type { Page } from "@playwright/test";
import { botRuns, recordOf, type Server, serve } from "./binary.ts";
import { offerProfile } from "./games.ts";
import { test as base, expect, open } from "./page.ts";

export const KEY = "0123456789abcdef0123456789abcdef";

/** The profile of a player who has joined as Wren. */
export const JOINED = { version: 1, settings: { name: "Wren", speed: "instant" }, online: { key: KEY, consent: true } };

/** `server` is the test's own, with empty boards. */
export const test = base.extend<{ server: Server }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serve();
    await use(server);
    await server.stop();
  },
});

export interface Row {
  rank: number;
  name: string;
  score: number;
}

export async function rowsOf(server: Server, board: string): Promise<Row[]> {
  const response = await fetch(`${server.url}/api/v1/scores/${board}`);
  return ((await response.json()) as { entries: Row[] }).entries;
}

/** Posts to the API, and gives its answer. */
export async function post(server: Server, path: string, body: object): Promise<unknown> {
  const response = await fetch(`${server.url}/api/v1/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  expect(response.ok, JSON.stringify(answer)).toBe(true);
  return answer;
}

/** Enters `count` runs by the careful bot, each under a key of its own. */
export async function crowd(server: Server, game: string, count: number): Promise<void> {
  for (const [index, code] of botRuns(game, 100, count).entries()) {
    await post(server, "runs", { name: `Bot ${index + 1}`, key: String(index + 1).padStart(32, "0"), code });
  }
}

/** The same actions at the fastest pace that ranks by time. */
export function hurried(game: string, seed: string, actions: unknown[]): string {
  const lines = actions.map((action, index) => JSON.stringify({ at: 20 * (index + 1), action }));
  return recordOf(["play", game, "--seed", seed, "--json"], lines);
}

/** Imports a profile file. A save that holds an ended run is settled as its game opens. */
export async function adopt(page: Page, file: object, origin?: string): Promise<void> {
  await open(page, "#/settings", origin);
  await offerProfile(page, JSON.stringify(file));
  await page.getByRole("button", { name: "Replace" }).click();
  await page.locator(".hub-hero").waitFor();
}

/** The browser logs each request that fails. A test that cuts the network expects those, and no others. */
export function excuseFailedRequests(errors: string[]): void {
  const others = errors.filter((error) => !error.includes("Failed to load resource"));
  errors.splice(0, errors.length, ...others);
}
