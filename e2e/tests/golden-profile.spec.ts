import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { newestRules, pause } from "../support/games.ts";
import { expect, open, savedCode, stored } from "../support/page.ts";
import { adopt, test } from "../support/scores.ts";

const FOLDER = resolve(import.meta.dirname, "../../crates/page/profile/tests/golden");
const goldenProfile = (version) => JSON.parse(readFileSync(resolve(FOLDER, `profile-${version}.json`), "utf8"));

test("a profile of version 1 is migrated, resumes every run, and sends the one that waits", async ({
  page,
  context,
}) => {
  const golden = goldenProfile(1);
  const { settings, online, games } = golden.profile;
  const sent = [];
  await context.route(`${settings.server}/**`, (route) => {
    sent.push(route.request().postDataJSON());
    const receipt = { run: "1", score: 0, millis: 0, repeat: false, places: [] };
    return route.fulfill({ json: receipt, headers: { "access-control-allow-origin": "*" } });
  });
  await adopt(page, golden);
  await expect.poll(() => sent).toEqual([{ name: settings.name, key: online.key, ...online.waiting[0] }]);
  await expect(page.getByRole("link", { name: /^Trophy/ })).toHaveCount(Object.keys(games).length);
  const migrated = goldenProfile(2).profile.games;
  const expected = {
    ...golden.profile,
    version: 2,
    games: Object.fromEntries(Object.keys(games).map((game) => [game, migrated[game]])),
    online: { ...online, waiting: [] },
  };
  await expect.poll(async () => JSON.parse(await stored(page, "profile"))).toMatchObject(expected);

  for (const game of Object.keys(games)) {
    await open(page, `#/statistics/${game}`);
    await expect(page.locator(".past-run")).toHaveCount(games[game].runs);
    if (newestRules(game) > 1) {
      await page.getByRole("button", { name: "Edition 1" }).click();
    }
    await expect(page.locator(".figures").last().locator("dt")).toHaveText(Object.keys(games[game].bests));
    await open(page, `#/${game}`);
    await pause(page);
    expect(await savedCode(page, game)).toBe(golden.saves[game].code);
  }
});
