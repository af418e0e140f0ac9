/** The prologue, the Daily Five, locks and prisoners. */

import type { Page } from "@playwright/test";
import { replay } from "../support/binary.ts";
import { becomePlayer, daysPlayed, everyoneFreed, perform, playedByBot } from "../support/five.ts";
import { firstActions, giveUp, importRun, pause } from "../support/games.ts";
import { expectFit, expectSound } from "../support/layout.ts";
import { doubleTap, ending, expect, LONG, makeInstant, open, PHONE, savedCode, stored, test } from "../support/page.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const dailyCard = (page: Page) => page.locator(".hub-daily");
const setDay = (page: Page, date: string) => page.clock.setFixedTime(new Date(`${date}T12:00:00Z`));

test("a newcomer has one button, plays five rooms through a reload, and ends in the hall for good", async ({
  page,
}) => {
  const prologue = playedByBot(0, ["--set=course=prologue"]);
  await open(page);
  await expect(page.locator("main").locator("button, a")).toHaveCount(1);
  await button(page, "Begin").click();
  await expect(page.locator(".five-story")).toContainText("I am the Warden");
  await expectSound(page);
  await pause(page);
  await button(page, "Settings").click();
  await button(page, "Instant").click();
  await page.reload();
  for (let turn = 0; turn < prologue.actions.length; turn++) {
    await perform(page, prologue, turn);
    if (turn === 1) {
      await expect.poll(async () => replay(await savedCode(page, "prologue")).actions).toBe(2);
      await page.reload();
      await page.locator(".five-task").waitFor();
    }
  }
  await expect(page.locator(".warden-says")).toContainText("That is the great gate");
  await expect(button(page, "Leaderboard")).toHaveCount(0);
  await expect.poll(() => stored(page, "run:prologue")).toBeUndefined();
  await page.reload();
  await expect(page.locator(".hub-hero")).toBeVisible();
  expect(JSON.parse((await stored(page, "profile")) as string).games).toEqual({});
});

test("a link goes past the prologue, which the menu offers again", async ({ page }) => {
  await open(page, "#/doors");
  await page.locator(".stage[data-game=doors]").waitFor();
  await open(page, "#/");
  await expect(page.locator(".hub-hero")).toBeVisible();
  await open(page, "#/menu");
  await page.getByRole("link", { name: "Prologue" }).click();
  await button(page, "Skip").click();
  await expect(page.locator(".hub-hero")).toBeVisible();
});

test("a day's five ends in rows to paste, adds to the streak once, and outlasts a wrong clock", async ({ page }) => {
  await setDay(page, "2027-03-10");
  await becomePlayer(page, { games: daysPlayed(["2027-03-07", "2027-03-08"]) });
  await expect(dailyCard(page)).toContainText("Ready to play · Streak: 2 days");
  for (const attempt of ["first", "second"]) {
    await open(page, "#/five?daily");
    await button(page, "Go in").click();
    await giveUp(page, "To the hall");
    await expect(page.getByLabel("Tell a friend"), attempt).toHaveValue(
      /^Undercroft Daily Five 2027-03-10\n0 stars of 15\n(⬛⬛⬛ \w+ 0\/3\n){5}#\/five\?daily$/u,
    );
    await button(page, "To the hall").click();
    await expect(dailyCard(page)).toContainText("0 stars of 15 · Streak: 3 days");
  }
  for (const [date, shown] of [
    ["2027-06-01", /Ready to play$/],
    ["2027-03-11", /Ready to play · Streak: 3 days/],
  ] as const) {
    await setDay(page, date);
    await page.reload();
    await expect(dailyCard(page)).toHaveText(shown);
  }

  await open(page, "#/five/new");
  await expectSound(page);
  await button(page, "2027-03-09: not played").click();
  await expect(page.locator(".bar h1")).toContainText("2027-03-09, played late");
  await button(page, "Go in").click();
  await giveUp(page, "Calendar");
  await button(page, "Calendar").click();
  await expect(button(page, "2027-03-09: 0 of 15 stars, played late")).toBeVisible();
  await expect(page.locator(".threshold")).toContainText("Streak: 3 days");
});

test("a whole Daily Five plays through the five screens to the stars that the rules give", LONG, async ({ page }) => {
  test.slow();
  const day = playedByBot(4);
  await importRun(page, "five", firstActions(day.code, 0));
  await makeInstant(page);
  await open(page, "#/five");
  for (let turn = 0; turn < day.actions.length; turn++) {
    await perform(page, day, turn);
    if (day.actions[turn] === "onward") {
      await expectFit(page);
    }
  }
  await expect(ending(page, "Victory").locator(".end-score")).toHaveText(String(replay(day.code).outcome?.score));
  await expectSound(page);
});

test("a win has its scene, and opens a lock that the next run and the start screen keep", async ({ page }) => {
  await open(page, "?debug#/sweeper/new");
  await expect(page.locator(".locks-note")).toBeVisible();
  await open(page, "?debug#/doors?seed=2&rules=2&locks=1");
  await button(page, "Debug").click();
  await button(page, "Play to the end").click();
  const end = ending(page, "Victory");
  await expect(end.locator(".tableau")).toContainText("The last door has no number on it.");
  await expect(end.locator(".warden-says")).toContainText("That lock was only on loan.");
  await expectSound(page);
  await button(page, "Try lock 2").click();
  await expect(page.locator(".bar h1")).toContainText("Lock 2");
  await pause(page);
  await expect(page.getByRole("list", { name: "Rules in force" }).getByRole("listitem")).toHaveCount(2);

  await open(page, "?debug#/");
  await page.getByRole("link", { name: "Trophy: Doors, lock 1" }).click();
  const locks = page.getByRole("group", { name: "Locks" });
  await button(page, "More").click();
  await expect(locks).toContainText("2 of 2");
  await button(page, "Hard").click();
  await expect(locks).toContainText("0 of 2");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("freeing all twelve brings the ending once, and each then offers a challenge in the hall", async ({ page }) => {
    await open(page, "#/ending");
    await expect(page.getByRole("alert")).toContainText("all twelve");
    await becomePlayer(page, { games: everyoneFreed() });
    await doubleTap(page, button(page, "Go on"));
    await expect(page.locator(".tableau")).toContainText("locked from the inside");
    for (let scene = 1; scene < 4; scene++) {
      await button(page, "Go on").tap();
    }
    await expect(page.locator(".hub-lodger")).toHaveCount(12);
    await page.reload();
    await expect(page.locator(".hub-lodger")).toHaveCount(12);
    await expectSound(page);

    const pip = await page.locator("[data-prisoner=pip]").boundingBox();
    await page.touchscreen.tap((pip?.x ?? 0) + 16, (pip?.y ?? 0) + 16);
    await page.getByRole("dialog", { name: "Pip" }).getByRole("button", { name: "Play Sprint" }).tap();
    await expect(page.locator(".bar h1")).toContainText("Sprint");
    expect(replay(await savedCode(page, "temple"))).toMatchObject({ options: { challenge: "sprint" } });
    await open(page, "#/prisoners");
    await expectSound(page);
  });
});
