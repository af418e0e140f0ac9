import type { Page } from "@playwright/test";
import { actionsOf, type BotWin, botRun, botWin, undercroft } from "../support/binary.ts";
import {
  type Action,
  card,
  centreOf,
  dragCard,
  isAimed,
  type Play,
  type Point,
  perform,
  type Stash,
  savedActions,
  savedStash,
  tile,
  type View,
  viewsOf,
} from "../support/cards.ts";
import type { Dir } from "../support/crypt.ts";
import { firstActions, giveUp, importRun, offerProfile } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { doubleTap, ending, expect, LONG, makeInstant, open, PHONE, pressTwice, test } from "../support/page.ts";
import { cheat } from "../support/temple.ts";

const raised = (page: Page) => page.locator('.cards-slot[aria-pressed="true"]');
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

let win: BotWin<Action> | undefined;
let views: View[] | undefined;

/** Opens a run just before a card that is aimed at an enemy, and gives that play. */
async function openFight(page: Page) {
  const isKnife = (view: View, next: Action) => isAimed(next) && view.hand[next.play.slot] === "knife";
  const { next, played } = await openWhere(page, isKnife);
  const [action] = [next].filter(isAimed);
  return { ...action.play, action, played };
}

async function importStash(page: Page, deck: string[], spare: string[], kit: string[] = []): Promise<void> {
  const progress = { version: 1, data: { cards: { deck, spare }, kit, expeditions: 0, history: 0 } };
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

/** The first room of seed 1 in the first edition: the tiles east of the hero, and its chest. */
function firstRoom() {
  const map: string[] = JSON.parse(undercroft(["show", "cards", "--rules", "1", "--seed", "1", "--json"])).map;
  const tiles = map.flatMap((row, y) => [...row].map((glyph, x) => ({ glyph, x, y })));
  const [hero] = tiles.filter(({ glyph }) => glyph === "@");
  const gap = ({ x, y }: Point) => Math.hypot(x - hero.x, y - hero.y);
  const [chest] = tiles.filter(({ glyph }) => glyph === "$").toSorted((one, other) => gap(one) - gap(other));
  return { east: map[hero.y].slice(hero.x + 1), chest };
}

/** Opens a bot's win at the first position that passes `test`, and gives what is played from there. */
async function openWhere(page: Page, test: (view: View, next: Action) => unknown) {
  win ??= botWin<Action>("cards");
  views ??= viewsOf(win.seed, win.actions);
  const { code, actions } = win;
  const turns = views.findIndex((view, turn) => test(view, actions[turn]));
  expect(turns).toBeGreaterThanOrEqual(0);
  await importRun(page, "cards", firstActions(code, turns));
  await makeInstant(page);
  await open(page, "#/cards");
  await card(page, 0).waitFor();
  return { next: actions[turns], played: async () => (await savedActions(page)).slice(turns) };
}

/** Walks into the ladder or the bonfire beside the hero, which opens this dialog. */
async function nudgeInto(page: Page, name: string): Promise<void> {
  const surroundings = (await page.locator(".map").getAttribute("aria-label")) ?? "";
  const [, dir] = surroundings.match(/(?:Ladder|Bonfire), 1 (\w+)\./) ?? [];
  await perform(page, { move: dir as Dir });
  await page.getByRole("dialog", { name }).waitFor();
}

const prompts = (kind: string) => (view: View) => Object.hasOwn(Object(view.prompt), kind);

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
  await expect(page.locator(".notice.lesson")).toHaveText(/raise it with C and press Enter/);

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
  // The last achievement to be announced here is for picking cards up.
  const code = botRun("cards", 4);
  await importRun(page, "cards", firstActions(code, actionsOf(code).length - 1));
  await open(page, "#/cards");
  const measure = (art: SVGSVGElement) => [art.viewBox.baseVal.height, art.getBoundingClientRect().height];
  const [pixels, height] = await page.locator(".notice", { hasText: "Achievement" }).locator("svg").evaluate(measure);
  expect(pixels).toBeGreaterThan(16);
  expect(height).toBeLessThanOrEqual(32);
});

test("a key that strikes the last blow does not go on to pick a card", async ({ page }) => {
  const isLastBlow = (view: View, next: Action) =>
    isAimed(next) && views?.[views.indexOf(view) + 1].enemies.length === 0;
  const { next, played } = await openWhere(page, (view, next) => view.enemies.length === 1 && isLastBlow(view, next));
  const key = `Digit${(next as Play).play.slot + 1}`;
  await page.keyboard.press(key);
  await pressTwice(page, key);
  await expect(page.getByRole("dialog", { name: "Pick a card" })).toBeVisible();
  expect(await played()).toHaveLength(1);
});

const hasFullHand = (view: View) => view.hand.length === 5 && view.chain;

test("a hand of five fits", async ({ page }) => {
  await openWhere(page, hasFullHand);
  await expectSound(page);
});

test("every scene and dialog fits, and can be read out", LONG, async ({ page }) => {
  test.slow();
  await openWhere(page, hasFullHand);
  await page.keyboard.press("Digit5");
  await expectSound(page);
  await page.keyboard.press("b");
  await expectSound(page);
  await openWhere(page, (view) => view.depth[0] === 3 && view.enemies.length > 0);
  await expectSound(page);
  for (const isPrompt of [prompts("offer"), prompts("merge"), (view: View) => view.prompt === "ladder"]) {
    await openWhere(page, isPrompt);
    await expectSound(page);
  }
  await openWhere(page, prompts("bonfire"));
  await expectSound(page);
  await page.keyboard.press("Digit2");
  await expectSound(page);
  await giveUp(page);
  await expectSound(page);

  await open(page, "#/cards/new");
  for (const fixture of ["Stash", "Workbench"]) {
    await button(page, fixture).click();
    await expectSound(page);
    await page.keyboard.press("Escape");
  }
  await open(page, "?debug#/cards?seed=1&rules=1");
  for (const [destination, dialog] of [
    ["ladder", "Climb out?"],
    ["bonfire", "Bonfire: healed and rested"],
  ]) {
    await cheat(page, "Jump to", destination);
    await nudgeInto(page, dialog);
    await expectSound(page);
    await page.keyboard.press("Escape");
  }
});

test("in the first edition, a held key runs on, and stops of its own accord", async ({ page }) => {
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

  test("a double tap takes one card, and merges one set at the workbench", async ({ page }) => {
    const { played } = await openWhere(page, prompts("offer"));
    await doubleTap(page, page.locator(".cards-choice").first());
    expect(await played()).toEqual([{ pick: 0 }]);

    await importStash(page, ["slash!"], Array(6).fill("knife"));
    await open(page);
    await button(page, "Workbench").tap();
    await doubleTap(page, button(page, /^Merge Knife/));
    await expect
      .poll(async () => owned(await savedStash(page)))
      .toEqual(["knife", "knife", "knife", "knife2", "slash!"]);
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

  test("in the first edition, a tap travels to a chest and opens it", async ({ page }) => {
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
    await button(page, /^Take Salve/).click();
    await expect.poll(async () => (await savedStash(page))?.kit).toEqual(["salve"]);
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
    const merged = ["bolt", "knife2", "salve", "slash!"];
    await expect.poll(async () => owned(await savedStash(page))).toEqual(merged);
  });

  test("in a run and at its end, though its cards are merged at home meanwhile", async ({ page, context }) => {
    await importStash(page, DECK, SPARE, DECK);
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
    await importStash(page, DECK, SPARE, DECK);
    const before = await savedStash(page);
    await open(page, `#/cards?seed=1&rules=2&stash=${DECK}&bank=on`);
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
