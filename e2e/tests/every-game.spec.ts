import AxeBuilder from "@axe-core/playwright";
import { botRun, replay } from "../support/binary.ts";
import { firstHalf, GAMES, giveUp, importRun, pause } from "../support/games.ts";
import { expect, makeInstant, open, PHONE, savedCode, stored, test } from "../support/page.ts";

const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];

/** Text under 14 px, buttons under 44 px, and anything that scrolls sideways. */
function layoutFaults() {
  const faults = [];
  const name = (element) => `${element.tagName}.${element.className} "${element.textContent.slice(0, 30)}"`;
  for (const element of document.querySelectorAll("main *:not(svg *, .spoken, .spoken *)")) {
    if (!element.checkVisibility({ visibilityProperty: true })) {
      continue;
    }
    const style = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (hasText && Number.parseFloat(style.fontSize) < 14) {
      faults.push(`small text: ${name(element)}`);
    }
    if (element.matches(".button, .choice-card") && Math.min(element.offsetWidth, element.offsetHeight) < 44) {
      faults.push(`small button: ${name(element)}`);
    }
    if (style.overflowX === "auto" && element.scrollWidth > element.clientWidth + 1) {
      faults.push(`scrolls sideways: ${name(element)}`);
    }
  }
  return faults;
}

async function expectSound(page) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(layoutFaults), `at ${size.width}×${size.height}`).toEqual([]);
  }
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual([]);
}

test("the pages outside a run fit every size and are accessible", async ({ page }) => {
  await makeInstant(page);
  for (const address of ["#/", "#/menu", "#/settings", "#/statistics", "#/achievements", "#/replay", "#/nowhere"]) {
    await open(page, address);
    await expectSound(page);
  }
});

for (const game of GAMES) {
  test.describe(game, () => {
    test("the page replays a record made natively, to the same end", async ({ page }) => {
      const code = botRun(game, 3);
      const { actions, outcome } = replay(code);
      await open(page, `#/replay/${code}`);
      await page.keyboard.press("End");
      await expect(page.locator(".replay-count")).toHaveText(`${actions}/${actions}`);
      await expect(page.locator(".bar h1")).toContainText(`score ${outcome.score}`);
      expect(await stored(page, "profile")).toBeUndefined();
    });

    test("a run is resumed, given up, settled once and shared", async ({ page }) => {
      const half = firstHalf(botRun(game, 3));
      await importRun(page, game, half);
      await open(page, `#/${game}`);
      await pause(page);
      expect(await savedCode(page, game)).toBe(half);

      await giveUp(page);
      await page.getByRole("button", { name: "Share" }).click();
      const shared = replay(await page.getByLabel("The whole run").inputValue());
      expect(shared.actions).toBe(replay(half).actions + 1);
      expect(shared.outcome).not.toBeNull();

      await page.reload();
      await page.locator(".stage").waitFor();
      expect(JSON.parse(await stored(page, "profile")).games[game].runs).toBe(1);
      expect(replay(await savedCode(page, game)).actions).toBe(0);
    });

    test("the daily run is the same in every time zone", async ({ browser }) => {
      const seeds = [];
      for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
        const page = await browser.newPage({ timezoneId });
        await page.clock.setFixedTime(new Date("2027-03-01T10:30:00Z"));
        await open(page, `#/${game}?daily`);
        await expect(page.locator(".bar h1")).toContainText("Daily 2027-03-01");
        seeds.push(replay(await savedCode(page, game)).seed);
        await page.close();
      }
      expect(seeds[0]).toBe(seeds[1]);
    });

    test.describe("by touch", () => {
      test.use({ ...PHONE, deviceScaleFactor: 1 });

      test("its screens fit every size and are accessible", async ({ page }) => {
        await makeInstant(page);
        for (const address of [`#/${game}/new`, `#/codex/${game}`, `#/${game}?seed=3`]) {
          await open(page, address);
          await expectSound(page);
        }
        await page.locator(".bar").getByRole("button", { name: "Help" }).tap();
        await expectSound(page);
        await page.keyboard.press("Escape");
        await giveUp(page);
        await expectSound(page);
      });
    });
  });
}
