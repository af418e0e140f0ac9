/** What every screen must pass: the layout rules at each size, and axe. */

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect } from "./page.ts";

const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];

/** Text under 14 px, buttons under 44 px or out of reach, and anything that spills or scrolls sideways. */
function layoutFaults(): string[] {
  const faults = [];
  const name = (element: Element) => `${element.tagName}.${element.className} "${element.textContent?.slice(0, 30)}"`;
  const scrolls = (element: Element | null): boolean =>
    element !== null && (getComputedStyle(element).overflowY === "auto" || scrolls(element.parentElement));
  for (const element of document.querySelectorAll<HTMLElement>("main *:not(svg *, .spoken, .spoken *)")) {
    if (!element.checkVisibility({ visibilityProperty: true })) {
      continue;
    }
    const style = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (hasText && Number.parseFloat(style.fontSize) < 14) {
      faults.push(`small text: ${name(element)}`);
    }
    if (element.matches(".button, .choice-card")) {
      if (Math.min(element.offsetWidth, element.offsetHeight) < 44) {
        faults.push(`small button: ${name(element)}`);
      }
      const { left, right, bottom } = element.getBoundingClientRect();
      if (left < -1 || right > innerWidth + 1 || (bottom > innerHeight + 1 && !scrolls(element))) {
        faults.push(`out of reach: ${name(element)}`);
      }
    }
    if (element.matches(".button > span:not(.sprite)") && element.parentElement) {
      const [label, button] = [element, element.parentElement].map((part) => part.getBoundingClientRect());
      if (hasText && style.position === "static" && (label.left < button.left - 1 || label.right > button.right + 1)) {
        faults.push(`spills from its button: ${name(element)}`);
      }
    }
    if (style.overflowX === "auto" && element.scrollWidth > element.clientWidth + 1) {
      faults.push(`scrolls sideways: ${name(element)}`);
    }
  }
  return faults;
}

export async function expectFit(page: Page, sizes = SIZES): Promise<void> {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(layoutFaults), `${page.url()} at ${size.width}×${size.height}`).toEqual([]);
  }
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual([]);
}

export async function expectSound(page: Page): Promise<void> {
  await expectFit(page);
  await expectAccessible(page);
}
