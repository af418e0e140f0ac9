import type { Page } from "@playwright/test";
import { actionsOf, botRun, botWin, undercroft } from "../support/binary.ts";
import {
  type Action,
  card,
  centreOf,
  dragCard,
  isAimed,
  type Point,
  perform,
  type Stash,
  savedActions,
  savedStash,
  tile,
} from "../support/cards.ts";
import { firstActions, giveUp, importRun, offerProfile } from "../support/games.ts";
import { goldenCode } from "../support/golden.ts";
import { ending, expect, LONG, makeInstant, open, PHONE, test } from "../support/page.ts";

const raised = (page: Page) => page.locator('.cards-slot[aria-pressed="true"]');
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

/** Opens a bot's run just before its first aimed card, and gives that play. */
async function openFight(page: Page) {
  const code = botRun("cards", 1);
  const actions = actionsOf<Action>(code);
  const turns = actions.findIndex(isAimed);
  await importRun(page, "cards", firstActions(code, turns));
  await makeInstant(page);
  await open(page, "#/cards");
  await card(page, 0).waitFor();
  const action = actions.filter(isAimed)[0];
  return { ...action.play, action, played: async () => (await savedActions(page)).slice(turns) };
}

async function importStash(page: Page, deck: string[], spare: string[]): Promise<void> {
  const progress = { version: 1, data: { cards: { deck, spare }, expeditions: 0, history: 0 } };
  await open(page, "#/settings");
  await offerProfile(page, JSON.stringify({ profile: { version: 1, games: { cards: { progress } } } }));
  await button(page, "Replace").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function startOwnRun(page: Page, seed: number): Promise<void> {
  await open(page, "#/cards/new");
  await page.getByRole("textbox", { name: "Seed" }).fill(String(seed));
  await button(page, "Start a run").click();
  await card(page, 0).waitFor();
}

/** The first room of seed 1: the tiles east of the hero, and its chest. */
function firstRoom() {
  const map: string[] = JSON.parse(undercroft(["show", "cards", "--seed", "1", "--json"])).map;
  const tiles = map.flatMap((row, y) => [...row].map((glyph, x) => ({ glyph, x, y })));
  const [hero] = tiles.filter(({ glyph }) => glyph === "@");
  const gap = ({ x, y }: Point) => Math.hypot(x - hero.x, y - hero.y);
  const [chest] = tiles.filter(({ glyph }) => glyph === "$").toSorted((one, other) => gap(one) - gap(other));
  return { east: map[hero.y].slice(hero.x + 1), chest };
}

const owned = (stash?: Stash) => [...(stash?.cards.deck ?? []), ...(stash?.cards.spare ?? [])].sort();

test("a bot's win is played by keys through a reload, and its loot comes home once", LONG, async ({ page }) => {
  test.slow();
  const { seed, code, actions } = botWin<Action>("cards", ["--set", "difficulty=easy"]);
  await makeInstant(page);
  await startOwnRun(page, seed);
  for (const [turn, action] of actions.entries()) {
    if (turn === 150) {
      expect(await savedActions(page)).toEqual(actions.slice(0, turn));
      await page.reload();
      await card(page, 0).waitFor();
    }
    await perform(page, action);
  }
  await expect(ending(page, "Victory")).toContainText("Found and carried out");
  const stash = await savedStash(page);
  expect(stash?.expeditions).toBe(1);
  expect(owned(stash).length).toBeGreaterThan(12);

  await page.reload();
  await open(page, `#/replay/${code}`);
  await card(page, 0).waitFor();
  await page.keyboard.press("End");
  expect(await savedStash(page)).toEqual(stash);
});

test("a dragged card shows its damage, can be put back, and is played where it is dropped", async ({ page }) => {
  const { slot, target, action, played } = await openFight(page);
  await expect(page.locator(".notice.lesson")).toHaveText(/raise it with Q and press Enter/);

  await dragCard(page, slot, page.locator(".cards-vitals"));
  await page.mouse.up();
  await expect(raised(page)).toHaveCount(0);
  await dragCard(page, slot, tile(page, target));
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await card(page, slot).click();
  await page.locator(".map").click({ button: "right" });
  await expect(raised(page)).toHaveCount(0);
  await expect(page.locator(".cards-slot.dragged")).toHaveCount(0);

  await dragCard(page, slot, tile(page, target));
  await expect(page.locator(".cards-damage").first()).toContainText(/\d/);
  expect(await played()).toEqual([]);
  await page.mouse.up();
  await dragCard(page, 2, page.locator(".cards-pile.discards"));
  await page.mouse.up();
  expect(await played()).toEqual([action, { discard: 2 }]);
});

test("a card's art fits the bar, as the picture of an achievement", async ({ page }) => {
  const code = goldenCode("cards-1-normal.run");
  await importRun(page, "cards", firstActions(code, actionsOf(code).length - 1));
  await open(page, "#/cards");
  const measure = (art: SVGSVGElement) => [art.viewBox.baseVal.height, art.getBoundingClientRect().height];
  const [pixels, height] = await page.locator(".notice", { hasText: "Achievement" }).locator("svg").evaluate(measure);
  expect(pixels).toBeGreaterThan(16);
  expect(height).toBeLessThanOrEqual(32);
});

test("a held key runs on, and stops of its own accord", async ({ page }) => {
  await open(page, "#/cards?seed=1");
  await card(page, 0).waitFor();
  for (let repeat = 0; repeat < 14; repeat++) {
    await page.keyboard.down("ArrowRight");
    await page.waitForTimeout(110);
  }
  const clear = firstRoom().east.search(/[^.]/);
  expect(clear).toBeGreaterThan(1);
  expect(await savedActions(page)).toEqual(Array(clear).fill({ move: "east" }));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("cards are played and discarded by taps", async ({ page }) => {
    const { slot, target, action, played } = await openFight(page);
    await card(page, slot).tap();
    await page.touchscreen.tap(...(await centreOf(tile(page, target))));
    await card(page, 1).tap();
    await button(page, "Discard the raised card").tap();
    await button(page, "Wait").tap();
    expect(await played()).toEqual([action, { discard: 1 }, "wait"]);
  });

  test("a card is dragged by a finger, and a cancelled touch plays nothing", async ({ page, context }) => {
    const { slot, target, action, played } = await openFight(page);
    const device = await context.newCDPSession(page);
    const touch = async (type: "touchStart" | "touchMove", [x, y]: number[]) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    for (const type of ["touchCancel", "touchEnd"] as const) {
      expect(await played()).toEqual([]);
      await touch("touchStart", await centreOf(card(page, slot)));
      await touch("touchMove", await centreOf(tile(page, target)));
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
    }
    await expect.poll(played).toEqual([action]);
  });

  test("a tap travels to a chest and opens it", async ({ page }) => {
    await makeInstant(page);
    await open(page, "#/cards?seed=1");
    await card(page, 0).tap();
    // The raised card's overlay starts at the middle of tile 0,0.
    const overlay = page.locator(".cards-overlay");
    const side = await overlay.evaluate((element) => Number.parseFloat(element.style.getPropertyValue("--tile")));
    const [[x, y], { chest }] = [await centreOf(overlay), firstRoom()];
    await page.keyboard.press("Escape");
    await page.touchscreen.tap(x + chest.x * side, y + chest.y * side);
    await expect(page.locator(".cards-details")).toContainText("joins your pack");
  });
});

test.describe("no card is lost or doubled", () => {
  const DECK = ["slash!", "knife", "bolt"];
  const SPARE = ["knife", "knife", "salve"];

  test("in the hub, by a reload, a second tab or a closed window", async ({ page, context }) => {
    await importStash(page, DECK, SPARE);
    await open(page);
    await button(page, "Stash").click();
    await button(page, /^Put in Salve/).click();
    await expect.poll(async () => (await savedStash(page))?.cards.deck).toContain("salve");
    await page.reload();
    await button(page, "Workbench").click();

    const second = await context.newPage();
    await open(second);
    await button(second, "Play here instead").click();
    await expect(page.getByRole("dialog", { name: "Open in another tab" })).toBeVisible();
    await button(second, "Workbench").click();
    await button(second, "Merge all").click();
    await expect(second.getByRole("dialog")).toContainText("You make Knife II");
    await second.close();
    await button(page, "Play here instead").click();
    const merged = { deck: ["slash!", "knife2", "bolt", "salve"], spare: [] };
    await expect.poll(async () => (await savedStash(page))?.cards).toEqual(merged);
  });

  test("in a run and at its end, though its cards are merged at home meanwhile", async ({ page, context }) => {
    await importStash(page, DECK, SPARE);
    await startOwnRun(page, 1);
    await perform(page, { discard: 0 });
    await expect.poll(() => savedActions(page)).toHaveLength(1);
    await page.reload();
    await open(page, "#/cards/new");
    await button(page, /^Workbench/).click();
    await button(page, "Merge all").click();
    await expect.poll(async () => owned(await savedStash(page))).toContain("knife2");
    await page.close();

    const second = await context.newPage();
    await open(second, "#/cards");
    expect(await savedActions(second)).toEqual([{ discard: 0 }]);
    await giveUp(second);
    const left = ["knife", "knife", "salve", "slash!"];
    expect(owned(await savedStash(second))).toEqual(left);

    await button(second, "Same seed").click();
    await perform(second, "wait");
    const third = await context.newPage();
    await open(third, "#/cards");
    await button(third, "Play here instead").click();
    await giveUp(third);
    await third.reload();
    expect(owned(await savedStash(third))).toEqual(left);
    expect((await savedStash(third))?.expeditions).toBe(1);
  });

  test("by a link or a repeated seed, and giving up names what it costs", async ({ page }) => {
    await importStash(page, DECK, SPARE);
    const before = await savedStash(page);
    await open(page, `#/cards?seed=1&deck=${DECK}&expedition=1-0`);
    await card(page, 0).waitFor();
    await giveUp(page);
    expect(await savedStash(page)).toEqual(before);

    await startOwnRun(page, 1);
    await perform(page, { discard: 0 });
    await open(page, "#/cards/new");
    await page.getByRole("textbox", { name: "Seed" }).fill("1");
    await button(page, "Start a run").click();
    await expect(page.getByRole("dialog")).toContainText("Knife and Bolt");
    await button(page, "Start anew").click();
    await card(page, 0).waitFor();
    await giveUp(page);
    await expect(page.getByRole("dialog")).toContainText("Your stash is as it was");
    expect((await savedStash(page))?.expeditions).toBe(1);
  });
});

test("a link with a bad deck says why", async ({ page }) => {
  await open(page, "#/cards?deck=knife,<b>sabre</b>");
  await expect(page.locator("main")).toContainText("there is no card `<b>sabre</b>`");
});
