/** The README's pictures, and sheets of every screen at every size for judging them side by side. */

import type { Page } from "@playwright/test";
import { actionsOf, botWin, playCommand, undercroft } from "../support/binary.ts";
import { becomePlayer, daysPlayed, everyoneFreed } from "../support/five.ts";
import { begin, firstActions, GAMES, giveUp, importRun, pause } from "../support/games.ts";
import { open, test } from "../support/page.ts";
import { SIZES, shoot, writeSheet, writeSheets } from "../support/sheets.ts";

const PLACES = [
  "",
  "menu",
  "five/new",
  "prisoners",
  "ending",
  "prologue",
  "settings",
  "statistics",
  "achievements",
  "scores/",
  "replay",
  "race/new/temple",
];

/** The parts of the games' views that tell how much is going on. */
interface View {
  enemies: unknown[];
  marks: unknown[];
  hand: unknown[];
  doors: unknown[];
  hero: { charms: unknown[] };
  tiles: { face: string }[];
  room: { chamber?: { stones: { nature: string }[] } };
}

/** How well a moment shows its game, by its view and the kind of action that comes next. */
const APPEAL: Record<string, (view: View, next: string) => number> = {
  crypt: (view) => view.enemies.length * 3 + Math.min(view.marks.length, 6),
  cards: (view, next) => Number(next === "play") * (view.enemies.length * 3 + view.hand.filter(Boolean).length),
  doors: (view, next) => Number(next === "open") * (view.doors.length * 10 + view.hero.charms.length),
  sweeper: ({ tiles }) => {
    const hidden = tiles.filter(({ face }) => face === "hidden").length;
    return Math.min(hidden, tiles.length - hidden);
  },
  temple: ({ room }) => {
    const stones = room.chamber?.stones ?? [];
    return stones.length + 3 * new Set(stones.map(({ nature }) => nature)).size;
  },
  descent: (_, next) => Number(next === "enter"),
};

/** A bot's win in the newest edition, up to the best moment of its second half. */
function upToBestMoment(game: string): string {
  const { code } = botWin(game);
  const lines = undercroft(playCommand(code), undercroft(["replay", "-", "--actions"], code)).split("\n");
  const kinds = actionsOf<string | object>(code).map((action) =>
    typeof action === "string" ? action : Object.keys(action)[0],
  );
  const half = Math.floor(kinds.length / 2);
  const appeals = kinds.map((next, turn) => (turn < half ? -1 : APPEAL[game](JSON.parse(lines[turn]).view, next)));
  return firstActions(code, appeals.indexOf(Math.max(...appeals)));
}

async function openMidPlay(page: Page, game: string): Promise<void> {
  await importRun(page, game, upToBestMoment(game));
  await open(page, `#/${game}`);
  await pause(page);
  await page.keyboard.press("Escape");
}

test("outside a run", async ({ browser, page }) => {
  await open(page);
  const screens = [await shoot(page)];
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const games = { ...everyoneFreed(), ...daysPlayed([yesterday]) };
  await becomePlayer(page, { games, chronicle: { has_seen_ending: true } });
  for (const place of PLACES) {
    await open(page, `#/${place}`);
    screens.push(await shoot(page));
  }
  await writeSheets(browser, "outside", screens);
  await writeSheet(browser, "docs/images/hub.png", [[screens[1].desktop, screens[1].phone]], SIZES.desktop.height);
});

for (const game of GAMES) {
  test(game, async ({ browser, page }) => {
    const screens = [];
    for (const address of [`#/${game}/new`, `#/codex/${game}`]) {
      await open(page, address);
      screens.push(await shoot(page));
    }
    await begin(page, game, 3);
    screens.push(await shoot(page));
    await openMidPlay(page, game);
    const midPlay = await shoot(page);
    await page.locator(".bar").getByRole("button", { name: "Help" }).click();
    screens.push(midPlay, await shoot(page));
    await page.keyboard.press("Escape");
    await giveUp(page);
    screens.push(await shoot(page));
    await writeSheets(browser, game, screens);
    await writeSheet(browser, `docs/images/${game}.png`, [[midPlay.desktop, midPlay.phone]], SIZES.desktop.height);
  });
}
