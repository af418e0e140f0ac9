import { actionsOf, replay } from "../support/binary.ts";
import { plugIn } from "../support/gamepad.ts";
import { begin, GAMES, newest } from "../support/games.ts";
import { expectAccessible, expectSound } from "../support/layout.ts";
import {
  ending,
  expect,
  LONG,
  makeInstant,
  open,
  openHall,
  pressTwice,
  savedCode,
  settle,
  stored,
  test,
} from "../support/page.ts";
import { custom, fingers, SMALL_BOARD } from "../support/temple.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true }).last();
const actions = async (page, game) => actionsOf(await savedCode(page, game));
const kinds = async (page, game) =>
  (await actions(page, game)).map((action) => (typeof action === "string" ? action : Object.keys(action)[0]));

async function openKeysAndText(page) {
  await open(page, "#/settings");
  await button(page, "Keys and text").click();
}

test.describe("a gamepad", () => {
  test("leaves the hub, works the settings, types a seed, and gives a run up", async ({ page }) => {
    const pad = await plugIn(page);
    await openHall(page);
    await pad.push("B");
    await expect(page).toHaveURL(/#\/menu/);
    await page.goBack();
    await page.locator(".hub-hall").waitFor();
    await pad.push("Select");
    await pad.choose(page.getByRole("link", { name: /^Crypt/ }).first());
    await page.locator(".stage").waitFor();

    await pad.push("Start");
    await pad.choose(button(page, "Settings"));
    const music = page.getByRole("slider", { name: "Music" });
    const before = Number(await music.inputValue());
    await pad.reach(music);
    await pad.push("Left", "Left");
    await expect.poll(async () => JSON.parse(await stored(page, "profile")).settings.music).toBe(before - 10);
    await pad.push("B");

    await pad.choose(button(page, "New run"));
    await pad.choose(page.getByRole("textbox", { name: "Seed" }));
    await expectAccessible(page);
    await pad.choose(button(page, "4"));
    await pad.choose(button(page, "2"));
    await pad.push("A", "X", "Start");
    await pad.choose(button(page, "Start a run"));
    await expect.poll(async () => replay(await savedCode(page, "crypt")).seed).toBe("42");

    await pad.push("Start");
    await pad.choose(button(page, "Give up"));
    await pad.choose(page.getByRole("dialog", { name: "Give up?" }).getByRole("button", { name: "Give up" }));
    await pad.choose(button(page, "Play again"));
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("plays every game", async ({ page }) => {
    const openings = {
      cards: [
        ["RB", "X", "LT"],
        ["discard", "wait"],
      ],
      crypt: [
        ["LT", "LB", "B", "Y", "B", "LT"],
        ["wait", "wait"],
      ],
      descent: [["A", "A"], ["enter"]],
      doors: [
        ["A", "A", "Y", "B", "A"],
        ["open", "open"],
      ],
      sweeper: [
        ["A", "A", "A", "RB"],
        ["press", "hint"],
      ],
      temple: [["RB"], ["oracle"]],
    };
    const pad = await plugIn(page);
    await makeInstant(page);
    for (const game of GAMES) {
      const [buttons, played] = openings[game];
      await open(page, newest(game, 1));
      await page.locator(`.stage[data-game=${game}]`).waitFor();
      await pad.push(...buttons);
      await expect.poll(() => kinds(page, game), game).toEqual(played);
    }

    await open(page, custom(SMALL_BOARD));
    await button(page, "Start anew").click();
    await page.locator(".temple-here").waitFor();
    await pad.push("Up", "Up", "A", "Right", "A", "Up", "A", "Left");
    await expect(ending(page, "Victory")).toBeVisible();
  });
});

test("a rebound key swaps with the old one, shows on its button, and outlasts a reload", async ({ page }) => {
  await openKeysAndText(page);
  await button(page, "Crypt").click();
  await expectSound(page);
  await button(page, "Space: Wait a turn").click();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("kept for the menus");
  await page.keyboard.press("e");
  await expect(button(page, "E: Wait a turn")).toBeVisible();
  await expect.poll(() => stored(page, "profile")).toContain('"Space":"E"');

  await open(page, "#/crypt?seed=1");
  await page.reload();
  await expect(page.getByRole("button", { name: "Explore" }).locator("kbd")).toHaveText("Space");
  await page.keyboard.press("e");
  await expect.poll(() => actions(page, "crypt")).toEqual(["wait"]);

  await openKeysAndText(page);
  await button(page, "Reset the keys").click();
  await open(page, "#/crypt");
  await page.locator(".stage").waitFor();
  await page.keyboard.press("Space");
  await expect.poll(() => actions(page, "crypt")).toEqual(["wait", "wait"]);
});

test("a Space that opens the question does not answer it, and one that answers it presses nothing", async ({
  page,
}) => {
  const question = page.getByRole("dialog", { name: "Choose a key" });
  await openKeysAndText(page);
  await button(page, "M: Sound on or off").focus();
  await pressTwice(page, "Space");
  await expect(question).toBeVisible();
  await pressTwice(page, "Space");
  await expect(question).toBeHidden();
  await expect(button(page, "Space: Sound on or off")).toBeFocused();
  await expect(page.getByRole("switch", { name: "Sound" })).toBeChecked();
});

test("the largest text is a quarter larger, as the layout check takes it to be", async ({ page }) => {
  await openKeysAndText(page);
  await button(page, "Largest").click();
  await expect(page.locator("body")).toHaveCSS("font-size", "20px");
  await expect(page.locator("html")).toHaveCSS("--text", "1.25");
  await expect(page.locator("html")).toContainClass("large-text");
});

test.describe("in every game", () => {
  test.use({ hasTouch: true });

  /** What to point at, and what shows that it has been inspected. */
  const subjects = {
    cards: [".stage canvas", "#announcer:not(:empty)"],
    crypt: [".stage canvas", ".crypt-look.asked"],
    descent: [".descent-door", "[role=dialog]"],
    doors: [".doors-door", "[role=dialog]"],
    sweeper: [".sweeper-board .hidden", ".sweeper-menu"],
    temple: ["[data-stone=B]", ".temple-caption :text('It can slide')"],
  };

  test("a long touch, a right click and I inspect, and never act", LONG, async ({ page }) => {
    const touch = await fingers(page);
    for (const game of GAMES) {
      const [subject, sign] = subjects[game].map((selector) => page.locator(selector).first());
      const ways = {
        "long touch": async (spot) => {
          await touch("touchStart", [spot]);
          // Temple's stones are dragged, so only the release tells a hold from a drag.
          await (game === "temple" || sign.waitFor());
          await touch("touchEnd");
        },
        "right click": ({ x, y }) => page.mouse.click(x, y, { button: "right" }),
        key: async () => {
          await (game === "temple" && subject.focus());
          await (game === "sweeper" && page.mouse.move(0, 0).then(() => subject.hover()));
          await page.keyboard.press("i");
        },
      };
      for (const [name, inspect] of Object.entries(ways)) {
        await page.mouse.move(0, 0);
        await open(page, "#/menu");
        await begin(page, game, 1);
        await subject.click({ trial: true });
        await settle(page);
        await page.locator("#announcer").evaluate((region) => region.replaceChildren());
        const { x, y, width, height } = await subject.boundingBox();
        await inspect({ x: x + width / 2, y: y + height / 2 });
        await expect(sign, `${game}: ${name}`).toBeVisible();
      }
      expect(await actions(page, game), game).toEqual([]);
    }
  });
});
