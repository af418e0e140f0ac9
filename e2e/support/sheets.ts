/** Pictures of a screen at every size, and sheets that set them side by side. */

import { resolve } from "node:path";
import type { Browser, Page } from "@playwright/test";

const ROOT = resolve(import.meta.dirname, "../..");
export const SIZES = {
  small: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  wide: { width: 844, height: 390 },
  desktop: { width: 1280, height: 720 },
};
/** Long enough for a screen's entrance to finish. */
const SETTLE_MILLIS = 700;

type Size = keyof typeof SIZES;
type Shots = Record<Size, Buffer>;

export async function shoot(page: Page): Promise<Shots> {
  const shots: Partial<Shots> = {};
  const devtools = await page.context().newCDPSession(page);
  for (const size of Object.keys(SIZES) as Size[]) {
    await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: size !== "desktop" });
    await page.setViewportSize(SIZES[size]);
    await page.waitForTimeout(SETTLE_MILLIS);
    shots[size] = await page.screenshot();
  }
  return shots as Shots;
}

/** Writes rows of pictures as one, each row scaled to `height`. */
export async function writeSheet(browser: Browser, file: string, rows: Buffer[][], height: number): Promise<void> {
  const image = (png: Buffer) => `<img height="${height}" src="data:image/png;base64,${png.toString("base64")}">`;
  const row = (pngs: Buffer[]) => `<div style="display:flex;gap:8px">${pngs.map(image).join("")}</div>`;
  const page = await browser.newPage();
  await page.setContent(`<main style="display:inline-grid;gap:8px;background:#000">${rows.map(row).join("")}</main>`);
  await page.locator("main").screenshot({ path: resolve(ROOT, file) });
  await page.close();
}

export async function writeSheets(browser: Browser, name: string, screens: Shots[]): Promise<void> {
  const at = (size: Size) => screens.map((shots) => shots[size]);
  const inThrees = (pngs: Buffer[]) => [0, 3, 6].map((first) => pngs.slice(first, first + 3));
  await writeSheet(browser, `target/sheets/${name}-upright.png`, [at("small"), at("phone")], 640);
  await writeSheet(browser, `target/sheets/${name}-wide.png`, inThrees(at("wide")), 390);
  await writeSheet(browser, `target/sheets/${name}-desktop.png`, inThrees(at("desktop")), 480);
}
