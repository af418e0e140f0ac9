/** The README's pictures, and sheets of every screen at every size for judging them side by side. */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { firstHalf, GAMES, giveUp, importRun, pause } from "../support/games.ts";
import { open, test } from "../support/page.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const SIZES = {
  small: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  wide: { width: 844, height: 390 },
  desktop: { width: 1280, height: 720 },
};
const PLACES = ["", "menu", "settings", "statistics", "achievements", "scores/", "replay", "race/new/temple"];
/** Long enough for a screen's entrance to finish. */
const SETTLE_MILLIS = 700;

type Size = keyof typeof SIZES;
type Shots = Record<Size, Buffer>;

async function shoot(page: Page): Promise<Shots> {
  const shots: Partial<Shots> = {};
  for (const size of Object.keys(SIZES) as Size[]) {
    await page.setViewportSize(SIZES[size]);
    await page.waitForTimeout(SETTLE_MILLIS);
    shots[size] = await page.screenshot();
  }
  return shots as Shots;
}

/** Writes rows of pictures as one, each row scaled to `height`. */
async function writeSheet(browser: Browser, file: string, rows: Buffer[][], height: number): Promise<void> {
  const image = (png: Buffer) => `<img height="${height}" src="data:image/png;base64,${png.toString("base64")}">`;
  const row = (pngs: Buffer[]) => `<div style="display:flex;gap:8px">${pngs.map(image).join("")}</div>`;
  const page = await browser.newPage();
  await page.setContent(`<main style="display:inline-grid;gap:8px;background:#000">${rows.map(row).join("")}</main>`);
  await page.locator("main").screenshot({ path: resolve(ROOT, file) });
  await page.close();
}

async function writeSheets(browser: Browser, name: string, screens: Shots[]): Promise<void> {
  const at = (size: Size) => screens.map((shots) => shots[size]);
  const inThrees = (pngs: Buffer[]) => [0, 3, 6].map((first) => pngs.slice(first, first + 3));
  await writeSheet(browser, `target/sheets/${name}-upright.png`, [at("small"), at("phone")], 640);
  await writeSheet(browser, `target/sheets/${name}-wide.png`, inThrees(at("wide")), 390);
  await writeSheet(browser, `target/sheets/${name}-desktop.png`, inThrees(at("desktop")), 480);
}

async function openMidPlay(page: Page, game: string): Promise<void> {
  const code = readFileSync(resolve(ROOT, `crates/catalog/tests/golden/${game}-1-normal.run`), "utf8").trim();
  await importRun(page, game, firstHalf(code));
  await open(page, `#/${game}`);
  await pause(page);
  await page.keyboard.press("Escape");
}

test("outside a run", async ({ browser, page }) => {
  const screens = [];
  for (const place of PLACES) {
    await open(page, `#/${place}`);
    screens.push(await shoot(page));
  }
  await writeSheets(browser, "outside", screens);
  await writeSheet(browser, "docs/images/hub.png", [[screens[0].desktop]], SIZES.desktop.height);
});

for (const game of GAMES) {
  test(game, async ({ browser, page }) => {
    const screens = [];
    for (const address of [`#/${game}/new`, `#/codex/${game}`, `#/${game}?seed=3`]) {
      await open(page, address);
      screens.push(await shoot(page));
    }
    await openMidPlay(page, game);
    const midPlay = await shoot(page);
    await page.locator(".bar").getByRole("button", { name: "Help" }).click();
    screens.push(midPlay, await shoot(page));
    await page.keyboard.press("Escape");
    await giveUp(page);
    screens.push(await shoot(page));
    await writeSheets(browser, game, screens);
    // Half way through, Descent would show a stage of another game.
    const { desktop, phone } = game === "descent" ? screens[2] : midPlay;
    await writeSheet(browser, `docs/images/${game}.png`, [[desktop, phone]], SIZES.desktop.height);
  });
}
