import { watchModuleMemory } from "../support/memory.ts";
import { expect, LONG, openHall, test } from "../support/page.ts";

/** Runs in the page. Arriving at the same address builds its screen afresh. */
async function arrive(times: number) {
  for (let arrival = 0; arrival < times; arrival++) {
    dispatchEvent(new HashChangeEvent("hashchange"));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

test("a screen that is left gives its memory back", LONG, async ({ page }) => {
  const moduleBytes = await watchModuleMemory(page);
  await openHall(page);
  await page.evaluate(arrive, 20);
  const hero = await page.locator(".hub-hero").elementHandle();
  const before = await moduleBytes();
  await page.evaluate(arrive, 300);
  expect(await hero?.evaluate((old) => old.isConnected)).toBe(false);
  expect((await moduleBytes()) - before).toBeLessThan(200_000);
});
