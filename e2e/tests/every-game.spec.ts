import { botRun, replay } from "../support/binary.ts";
import { begin, firstHalf, GAMES, giveUp, importRun, pause } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { expect, LONG, makeInstant, open, PHONE, savedCode, stored, test } from "../support/page.ts";

test("the pages outside a run fit every size and are accessible", LONG, async ({ page }) => {
  await makeInstant(page);
  for (const address of ["", "menu", "settings", "statistics", "achievements", "scores", "race", "replay", "nowhere"]) {
    await open(page, `#/${address}`);
    await expectSound(page);
  }
});

/** Playwright's own clock numbers its timers beyond 32 bits, so the page could not cancel them. */
function fixDate(millis) {
  globalThis.Date = class extends Date {
    static now = () => millis;
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [millis]));
    }
  };
}

test("the daily goes by the date in UTC, where the player's own is another", async ({ browser }) => {
  const page = await browser.newPage({ timezoneId: "Pacific/Kiritimati" });
  await page.addInitScript(fixDate, Date.parse("2027-03-01T10:30:00Z"));
  await open(page, "#/crypt?daily");
  await expect(page.locator(".bar h1")).toContainText("Daily 2027-03-01");
  await page.close();
});

for (const game of GAMES) {
  test.describe(game, () => {
    test("a run is resumed, given up, settled once and shared", async ({ page }) => {
      const half = firstHalf(botRun(game, 3));
      await importRun(page, game, half);
      await open(page, `#/${game}`);
      await pause(page);
      expect(await savedCode(page, game)).toBe(half);

      await giveUp(page);
      await page.getByRole("button", { name: "Share", exact: true }).click();
      const shared = replay(await page.getByLabel("The whole run").inputValue());
      expect(shared.actions).toBe(replay(half).actions + 1);
      expect(shared.outcome).not.toBeNull();

      await page.reload();
      await page.getByRole("button", { name: "Play again" }).waitFor();
      expect(JSON.parse(await stored(page, "profile")).games[game].runs).toBe(1);
      expect(await savedCode(page, game)).toBeUndefined();
    });

    test.describe("by touch", () => {
      test.use({ ...PHONE, deviceScaleFactor: 1 });

      test("its start and its first scene fit every size and are accessible", async ({ page }) => {
        await makeInstant(page);
        await open(page, `#/${game}/new`);
        await expectSound(page);
        await begin(page, game, 3);
        await expectSound(page);
      });

      test("so do its codex, its help, its ending and its first edition", LONG, async ({ page }) => {
        await makeInstant(page);
        await open(page, `#/codex/${game}`);
        await expectSound(page);
        await begin(page, game, 3);
        await page.locator(".bar").getByRole("button", { name: "Help" }).tap();
        await expectSound(page);
        await page.keyboard.press("Escape");
        await giveUp(page);
        await expectSound(page);
        await open(page, `#/${game}?seed=4`);
        await expectSound(page);
      });
    });
  });
}
