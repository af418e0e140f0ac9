/** Crypt, played through real keys, clicks and touches. */

import type { Page } from "@playwright/test";
import { actionsOf, botRun, botWin } from "../support/binary.ts";
import {
  type Action,
  ARROWS,
  type Dir,
  playAll,
  played,
  resumeAt,
  savedActions,
  skillOf,
  spotOf,
  tapFor,
  type View,
  viewsOf,
} from "../support/crypt.ts";
import { expectAccessible, faultsAt } from "../support/layout.ts";
import { doubleTap, ending, expect, LONG, makeInstant, open, PHONE, settle, test } from "../support/page.ts";
import { fingers } from "../support/temple.ts";

const SEED = 1;
const START = `#/crypt?seed=${SEED}&rules=2`;
const FIRST_EDITION = ["--rules", "1"];

declare global {
  var paints: number;
}

/** A way in which the hero starts with two tiles of bare floor ahead, in the first edition's larger first room. */
function clearWay(): Dir {
  const [{ map, hero }] = viewsOf(SEED, [], FIRST_EDITION);
  const steps: Record<Dir, number[]> = { east: [1, 0], west: [-1, 0], south: [0, 1], north: [0, -1] };
  const isClear = ([x, y]: number[]) => [1, 2].every((far) => map[hero.at.y + y * far][hero.at.x + x * far] === ".");
  return Object.entries(steps).find(([, step]) => isClear(step))?.[0] as Dir;
}

async function middleOfMap(page: Page) {
  const box = await page.locator(".map").boundingBox();
  return { x: (box?.x ?? 0) + (box?.width ?? 0) / 2, y: (box?.y ?? 0) + (box?.height ?? 0) / 2 };
}

test("a bot's winning run, played by keys and clicks, ends in victory with its score", LONG, async ({ page }) => {
  const options = ["--set", "size=small"];
  const { seed, actions, outcome } = botWin<Action>("crypt", options);
  const views = viewsOf(seed, actions, options);
  await makeInstant(page);
  await open(page, `#/crypt?seed=${seed}&size=small&rules=2`);
  await playAll(page, actions, views);
  await expect(ending(page, "Victory")).toContainText(String(outcome.score));
});

test("a reload in the middle of a choice resumes exactly, with the log", async ({ page }) => {
  const { actions, views } = played(SEED, 50);
  const choice = views.findIndex((view) => view.offer);
  await makeInstant(page);
  await open(page, START);
  await playAll(page, actions.slice(0, choice), views);
  await page.locator(".choice-cards").waitFor();
  const shown = () =>
    page.locator(".crypt-hud, .crypt-place, .crypt-skills, .crypt-log, .choice-cards").allTextContents();
  const before = await shown();
  expect(before.join()).toContain("The room is clear.");
  await page.reload();
  await expect.poll(shown).toEqual(before);
  await playAll(page, actions.slice(choice), views.slice(choice));
  expect(await savedActions(page)).toEqual(actions);
});

test("the first edition still plays, without skills", async ({ page }) => {
  const actions = actionsOf<Action>(botRun("crypt", SEED, FIRST_EDITION)).slice(0, 40);
  await open(page, `#/crypt?seed=${SEED}&rules=1`);
  await playAll(page, actions, viewsOf(SEED, actions, FIRST_EDITION));
  expect(await savedActions(page)).toEqual(actions);
  await expect(page.locator(".crypt-skill")).toHaveCount(0);
});

test("keys raise a skill, tell its result aloud, put it away and use it", async ({ page }) => {
  const run = played(SEED, 60);
  const turn = await resumeAt(page, run, (_, action) => skillOf(action)?.slot === 0);
  const card = page.locator(".crypt-aim");
  await page.keyboard.press("1");
  await expect(card).toContainText("You lose");
  await expect(page.locator("#announcer")).toContainText("Shove, aimed");
  await page.keyboard.press("Escape");
  await expect(card).toHaveCount(0);
  await page.keyboard.press("3");
  await expect(page.locator(".bar")).toContainText("You have no such skill.");
  expect(await savedActions(page)).toHaveLength(turn);
  await page.keyboard.press("f");
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => (await savedActions(page)).slice(turn).map((action) => skillOf(action)?.slot))
    .toEqual([0]);
});

test("a held key walks on, queues nothing, and stops at the wall", async ({ page }) => {
  const way = clearWay();
  await open(page, `#/crypt?seed=${SEED}&rules=1`);
  await settle(page);
  for (let repeat = 0; repeat < 15; repeat++) {
    await page.keyboard.down(ARROWS[way]);
    await page.waitForTimeout(60);
  }
  await page.keyboard.up(ARROWS[way]);
  const walked = await savedActions(page);
  expect(walked.length).toBeGreaterThanOrEqual(2);
  expect(walked).toEqual(walked.map(() => ({ move: way })));
  await page.waitForTimeout(400);
  expect(await savedActions(page)).toEqual(walked);
});

test("the mouse and the keys inspect, aloud, and E explores", async ({ page }) => {
  await open(page, START);
  const card = page.locator(".crypt-look.asked");
  await page.keyboard.press("i");
  await expect(card).toContainText("damage");
  await expect(page.locator("#announcer")).toContainText("Health");
  await page.keyboard.press("Escape");
  await expect(card).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const { x, y } = await middleOfMap(page);
  await page.mouse.move(x, y);
  await expect(card).toBeVisible();
  await page.keyboard.press("e");
  await expect.poll(async () => (await savedActions(page)).length).toBeGreaterThan(0);
});

test("the map draws no frame while the tab is hidden", async ({ page }) => {
  await open(page, START);
  await page.evaluate(() => {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    globalThis.paints = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (image: ImageData, x: number, y: number) {
      paints++;
      Reflect.apply(put, this, [image, x, y]);
    };
  });
  await expect.poll(() => page.evaluate(() => paints)).toBeGreaterThan(2);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    paints = 0;
  });
  await page.waitForTimeout(400);
  expect(await page.evaluate(() => paints)).toBe(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the pad, the skills and the cards play a bot's opening", async ({ page }) => {
    const { actions, views } = played(SEED, 40);
    await makeInstant(page);
    await open(page, START);
    for (const [turn, action] of actions.entries()) {
      await tapFor(page, action, views[turn]);
    }
    expect(await savedActions(page)).toEqual(actions);
  });

  test("a long press on a target shows its result, and a double tap on it uses the skill once", async ({ page }) => {
    const run = played(SEED, 60);
    await makeInstant(page);
    const turn = await resumeAt(page, run, (_, action) => skillOf(action));
    const { slot, at } = skillOf(run.actions[turn]) ?? { slot: 0, at: { x: 0, y: 0 } };
    await page.locator(".crypt-skill").nth(slot).tap();
    const [spot, touch] = [await spotOf(page, run.views[turn], at), await fingers(page)];
    await settle(page);
    await touch("touchStart", [spot]);
    await page.waitForTimeout(700);
    await touch("touchEnd");
    await expect(page.locator(".crypt-aim")).toBeVisible();
    expect(await savedActions(page)).toHaveLength(turn);
    await doubleTap(page, spot);
    await settle(page);
    expect(await savedActions(page)).toEqual(run.actions.slice(0, turn + 1));
  });

  test("every scene and dialog fits at every size", LONG, async ({ page }) => {
    const { seed } = botWin("crypt");
    const run = played(seed);
    const faults: string[] = [];
    const check = async (scene: string) => faults.push(...(await faultsAt(page)).map((fault) => `${scene}: ${fault}`));
    await open(page, START);
    await check("arrival");

    const isLateBossFight = (view: View) => view.floor >= 7 && view.enemies.some((enemy) => enemy.phase);
    const turn = await resumeAt(page, run, (view, action) => isLateBossFight(view) && skillOf(action));
    await check("boss");
    await page.keyboard.press(`Digit${(skillOf(run.actions[turn])?.slot ?? 0) + 1}`);
    await check("aiming");
    await expectAccessible(page);
    for (const key of ["i", "b", "l"]) {
      await page.keyboard.press("Escape");
      await page.keyboard.press(key);
      await check(key);
      await expectAccessible(page);
    }
    for (const title of ["Lectern", "The stairs fork", "Merchant"]) {
      await resumeAt(page, run, (view) => view.offer?.title === title);
      await check(title);
    }
    await expectAccessible(page);
    expect(faults).toEqual([]);
  });

  test("a long press inspects, a swipe steps once, and a tap travels", async ({ page }) => {
    const way = clearWay();
    const [across, down] = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }[way];
    await open(page, `#/crypt?seed=${SEED}&rules=1`);
    await settle(page);
    const touch = await fingers(page);
    const middle = await middleOfMap(page);
    const along = (pixels: number) => ({ x: middle.x + across * pixels, y: middle.y + down * pixels });

    await touch("touchStart", [middle]);
    await expect(page.locator(".crypt-look.asked")).toBeVisible();
    await touch("touchEnd");
    expect(await savedActions(page)).toEqual([]);

    await Promise.all([touch("touchStart", [middle]), touch("touchMove", [along(90)]), touch("touchEnd")]);
    await expect.poll(() => savedActions(page)).toEqual([{ move: way }]);

    const behind = along(-180);
    await page.touchscreen.tap(behind.x, behind.y);
    await expect.poll(async () => (await savedActions(page)).length).toBeGreaterThan(2);
  });
});
