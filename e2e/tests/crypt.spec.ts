/** Crypt, played through real keys, clicks and touches. */

import type { Page } from "@playwright/test";
import { actionsOf, botRun, botWin } from "../support/binary.ts";
import { type Action, ARROWS, type Dir, keyFor, pressAll, savedActions, tapFor, viewsOf } from "../support/crypt.ts";
import { ending, expect, LONG, makeInstant, open, PHONE, test } from "../support/page.ts";
import { fingers } from "../support/temple.ts";

const SEED = 1;
const START = `#/crypt?seed=${SEED}`;

declare global {
  var paints: number;
}

/** The careful bot's first actions, and the view before each. */
function opening(count: number) {
  const actions = actionsOf<Action>(botRun("crypt", SEED)).slice(0, count);
  return { actions, views: viewsOf(SEED, actions) };
}

/** A way in which the hero starts with two tiles of bare floor ahead. */
function clearWay(): Dir {
  const [{ map, hero }] = viewsOf(SEED, []);
  const steps: Record<Dir, number[]> = { east: [1, 0], west: [-1, 0], south: [0, 1], north: [0, -1] };
  const isClear = ([x, y]: number[]) => [1, 2].every((far) => map[hero.at.y + y * far][hero.at.x + x * far] === ".");
  return Object.entries(steps).find(([, step]) => isClear(step))?.[0] as Dir;
}

async function middleOfMap(page: Page) {
  const box = await page.locator(".map").boundingBox();
  return { x: (box?.x ?? 0) + (box?.width ?? 0) / 2, y: (box?.y ?? 0) + (box?.height ?? 0) / 2 };
}

test("a bot's winning run, pressed key by key, ends in victory with its score", LONG, async ({ page }) => {
  const options = ["--set", "size=small"];
  const { seed, actions, outcome } = botWin<Action>("crypt", options);
  const views = viewsOf(seed, actions, options);
  await makeInstant(page);
  await open(page, `#/crypt?seed=${seed}&size=small`);
  await pressAll(
    page,
    actions.map((action, turn) => keyFor(action, views[turn])),
  );
  await expect(ending(page, "Victory")).toContainText(String(outcome.score));
});

test("a reload in the middle of a choice resumes exactly", async ({ page }) => {
  const { actions, views } = opening(120);
  const choice = views.findLastIndex((view, turn) => view.offer && turn < actions.length);
  await open(page, START);
  const keys = actions.map((action, turn) => keyFor(action, views[turn]));
  await pressAll(page, keys.slice(0, choice));
  await page.locator(".choice-cards").waitFor();
  const shown = () => page.locator(".crypt-hud, .crypt-place, .choice-cards").allTextContents();
  const before = await shown();
  expect(await savedActions(page)).toHaveLength(choice);
  await page.reload();
  await expect.poll(shown).toEqual(before);
  await pressAll(page, keys.slice(choice));
  expect(await savedActions(page)).toEqual(actions);
});

test("a held key walks on, queues nothing, and stops at the wall", async ({ page }) => {
  const way = clearWay();
  await open(page, START);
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
  await expect(card).toContainText("Your blow would deal");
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

  test("the pad, the buttons and the cards play a bot's opening", async ({ page }) => {
    const { actions, views } = opening(50);
    await makeInstant(page);
    await open(page, START);
    for (const [turn, action] of actions.entries()) {
      await tapFor(page, action, views[turn]);
    }
    expect(await savedActions(page)).toEqual(actions);
  });

  test("a long press inspects, a swipe steps once, and a tap travels", async ({ page }) => {
    const way = clearWay();
    const [across, down] = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }[way];
    await open(page, START);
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
