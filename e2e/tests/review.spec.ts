/** Reviewing a run, playing on from a moment, and sharing one. */

import type { Page } from "@playwright/test";
import { actionsOf, botRun, replay, undercroft } from "../support/binary.ts";
import { GAMES, giveUp, importRun, pause } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { expect, LONG, open, savedCode, stored } from "../support/page.ts";
import { adopt, JOINED, test } from "../support/scores.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

interface Moment {
  action: number;
  kind: string;
  text: string;
  better: { move?: string } | null;
}

const ARROWS: Record<string, string> = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const card = (page: Page) => page.getByRole("region", { name: "Moment" });
const rows = (page: Page) => page.getByRole("dialog", { name: "Review" }).locator(".dialog-body > ul button");
const momentsOf = (code: string, ...flags: string[]): Moment[] =>
  JSON.parse(undercroft(["review", code, "--json", ...flags])).moments;
const erring = (game: string) => botRun(game, 4, ["--bot=hasty"]);

test("an end screen leads to the command's own moments, and a mistake is missed, found and shown", async ({ page }) => {
  const code = erring("crypt");
  await importRun(page, "crypt", code);
  await open(page, "#/crypt");
  await button(page, "Review").click();
  await expect(rows(page)).toHaveCount(momentsOf(code).length);
  await expectSound(page);

  const actions = actionsOf<{ move?: string }>(code);
  const mistake = momentsOf(code, "--all").find(({ action, better }) => better?.move && actions[action].move) as Moment;
  await open(page, `#/replay/${code}?at=${mistake.action}&review`);
  await expect(card(page)).toContainText("There was a better move");
  await expectSound(page);
  for (const [move, answer] of [
    [actions[mistake.action].move, "Try again, or be shown"],
    [mistake.better?.move, `Found it. ${mistake.text}`],
  ] as string[][]) {
    await button(page, "Try again").click();
    await expect(card(page)).toContainText("Your move");
    await page.keyboard.press(ARROWS[move]);
    await expect(card(page)).toContainText(answer);
  }
  await button(page, "Play on").click();
  await pause(page);
  await button(page, "Share").click();
  const onward = await page.getByLabel("The whole run, to watch").inputValue();
  expect(actionsOf(onward).slice(mistake.action)).toEqual([mistake.better]);
  expect(replay(onward).options.practice).toBe(String(mistake.action));

  await open(page, `#/replay/${code}?review`);
  await rows(page).first().click();
  await page.reload();
  await expect(card(page)).toContainText("1 of 5");
  await page.goBack();
  await expect(rows(page).first()).toBeVisible();

  await open(page, "#/statistics/crypt");
  await expect(page.getByText(/^Avoidable damage: \d+ times in your last 1 run/)).toBeVisible();
  await page
    .getByRole("link", { name: /^Practise/ })
    .first()
    .click();
  await button(page, "Show me").click();
  await expect(card(page)).toContainText(/, and (no|a) loss/);
});

test("playing on from a link is practice, which touches no save and no profile", async ({ page }) => {
  const code = botRun("crypt", 1);
  await open(page, "#/crypt?seed=9");
  await page.keyboard.press("Space");
  await expect.poll(async () => replay(await savedCode(page, "crypt")).actions).toBe(1);
  await open(page, `#/replay/${code}?at=400`);
  await expect(page.locator(".replay-count")).toContainText("400/");
  const kept = async () => [
    JSON.parse((await stored(page, "profile")) as string).games,
    await savedCode(page, "crypt"),
  ];
  const before = await kept();

  await button(page, "Share this moment").click();
  await expect(page.getByLabel(/^Can you survive this/)).toHaveValue(`#/replay/${code}?at=400&play`);
  await expectSound(page);
  await page.keyboard.press("Escape");
  await button(page, "Play from here").click();
  await expect(page.locator(".bar")).toContainText("Practice");
  await giveUp(page, "Again from there");
  await button(page, "Share").click();
  const practice = replay(await page.getByLabel("The whole run, to watch").inputValue());
  expect([practice.actions, practice.options.practice]).toEqual([401, "400"]);
  await page.goBack();
  await expect(page.locator(".replay-count")).toContainText("400/");
  expect(await kept()).toEqual(before);
});

test("an action past the end names the run's length, and today's daily is closed until it is tried", async ({
  page,
}) => {
  const code = botRun("doors", 1);
  await open(page, `#/replay/${code}?at=9999&play`);
  await expect(page.getByRole("alert")).toContainText(`only ${actionsOf(code).length} actions`);
  await open(page, `#/replay/${code}?at=-1`);
  await expect(page.getByRole("alert")).toContainText("no number of actions");

  await open(page, "#/crypt?daily");
  await page.keyboard.press("Space");
  await pause(page);
  await button(page, "Share").click();
  const daily = await page.getByLabel("The whole run, to watch").inputValue();
  await open(page, `#/replay/${daily}?play`);
  await button(page, "Play today's daily").click();
  await giveUp(page);
  await open(page, `#/replay/${daily}?play`);
  await expect(page.locator(".bar")).toContainText("Practice");
});

test("a ranked run is shared as a picture and by a short link", async ({ page, server }) => {
  const code = botRun("doors", 1);
  await page.addInitScript(() => {
    const share = async (data: ShareData) => Object.assign(window, { shared: data.files?.[0] });
    Object.assign(navigator, { share, canShare: () => true });
  });
  await adopt(page, { profile: JOINED, saves: { doors: { code, clock: 0, depth: 1 } } }, server.url);
  await open(page, "#/doors", server.url);
  await button(page, "Share").click();
  const link = await page.getByLabel("A short link, to watch").inputValue();
  const sharedWidth = async () => {
    await button(page, "Send").click();
    return page.evaluate(async () => {
      const file = Reflect.get(window, "shared");
      return file && (await createImageBitmap(file)).width;
    });
  };
  await expect.poll(sharedWidth).toBe(1200);

  expect(link.length).toBeLessThan(80);
  await page.goto(`${link}?at=7`);
  await expect(page.locator(".replay-count")).toHaveText(`7/${replay(code).actions}`);
});

test("every game's moments open on its own board, and fit", LONG, async ({ page }) => {
  for (const game of [...GAMES, "five"]) {
    const code = erring(game);
    await open(page, `#/replay/${code}?review`);
    await rows(page).first().click();
    for (const { kind, text } of momentsOf(code)) {
      await button(page, kind === "mistake" ? "Show me" : "Watch it").click();
      await expect(card(page)).toContainText(text);
      await card(page)
        .getByRole("button", { name: /^(Next|Done)$/ })
        .click();
    }
    await rows(page).last().click();
    await expectSound(page);
  }
});
