/** What every screen must pass: the layout rules at each size, with normal and with the largest text, and axe. */

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { layoutFaults } from "./layout-faults.ts";
import { expect, settle } from "./page.ts";

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 720 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];
/** A fault that goes by itself, as a number floats off the screen, is none. */
const LOOKS = 6;
const LOOK_MILLIS = 300;

/** Lets the page answer a new size, and ends its short animations. */
async function comeToRest(): Promise<void> {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const isShort = (animation: Animation) => Number(animation.effect?.getComputedTiming().endTime) <= 1000;
  const running = document.getAnimations().filter((animation) => animation.playState === "running");
  for (const animation of running.filter(isShort)) {
    animation.finish();
  }
}

/** Does to the page what the setting does, without leaving the scene. Gives back how it was. */
function setText([scale, isLarge]: [string, boolean]): [string, boolean] {
  const root = document.documentElement;
  const before: [string, boolean] = [root.style.getPropertyValue("--text"), root.classList.contains("large-text")];
  root.style.setProperty("--text", scale);
  root.classList.toggle("large-text", isLarge);
  return before;
}

async function lastingFaults(page: Page): Promise<string[]> {
  for (let look = 1; ; look++) {
    await page.evaluate(comeToRest);
    const faults = await page.evaluate(layoutFaults);
    if (faults.length === 0 || look === LOOKS) {
      return faults;
    }
    await page.waitForTimeout(LOOK_MILLIS);
  }
}

/** The faults of the topmost dialog, or else of the page, at all of `sizes`. The page is left at the last. */
export async function faultsAt(page: Page, sizes = SIZES): Promise<string[]> {
  const faults = [];
  await settle(page);
  for (const size of sizes) {
    await page.setViewportSize(size);
    const normal = await lastingFaults(page);
    const before = await page.evaluate(setText, ["1.25", true] as [string, boolean]);
    const large = (await lastingFaults(page)).filter((fault) => !normal.includes(fault));
    await page.evaluate(setText, before);
    faults.push(...normal.map((fault) => `${size.width}×${size.height}: ${fault}`));
    faults.push(...large.map((fault) => `${size.width}×${size.height}, largest text: ${fault}`));
  }
  await page.evaluate(comeToRest);
  return faults;
}

export async function expectFit(page: Page, sizes = SIZES): Promise<void> {
  expect(await faultsAt(page, sizes), page.url()).toEqual([]);
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual([]);
}

export async function expectSound(page: Page): Promise<void> {
  await expectFit(page);
  await expectAccessible(page);
}
