/**
 * These tests know the page only by its roles and names, and use no pointer. Doors and Sweeper take hundreds of moves,
 * so their tests take over a bot's run near its end: `UNDERCROFT_TREE_ACTIONS=1000` plays them from the start.
 */

import { botWin, undercroft } from "../support/binary.ts";
import { begin, firstActions, importRun } from "../support/games.ts";
import { ending, expect, makeInstant, open, test } from "../support/page.ts";
import { solutionOf } from "../support/temple.ts";

const LAST_ACTIONS = Number(process.env.UNDERCROFT_TREE_ACTIONS ?? 30);
/** At a camp in Doors, their buttons come before the wares. */
const ATTRIBUTES = 6;

test.use({ reducedMotion: "reduce" });

const tree = (page) => page.getByRole("main").ariaSnapshot();

/** As a screen reader does: a click with no press before it. */
async function activate(scope, name) {
  const button = scope.getByRole("button", { name });
  // Over hundreds of moves, waiting only for a button that is not there yet saves most of the time.
  if (!(await button.evaluateAll(([first]) => first && !first.click()))) {
    await button.first().dispatchEvent("click");
  }
}

/** Opens a run that the bot won, and gives the actions that it had left. */
async function takeOver(page, game) {
  const { code, actions } = botWin(game);
  const played = Math.max(0, actions.length - LAST_ACTIONS);
  await importRun(page, game, firstActions(code, played));
  await makeInstant(page);
  await open(page, `#/${game}`);
  await page.getByRole("heading", { name: game }).waitFor();
  return actions.slice(played);
}

/** The chamber as the solver takes it, with its gate on the right. */
function boardFrom(told) {
  const cells = Array(36).fill(".");
  const pieces = /(Pillar|The sarcophagus|Slab|Beam) ?([A-Z])?, column (\d), row (\d)(.*)/g;
  for (const [, kind, letter, column, row, freedom] of told.matchAll(pieces)) {
    const isUpright = /north|south/.test(freedom);
    for (let along = 0; along < ({ Pillar: 1, Beam: 3 }[kind] ?? 2); along++) {
      const [x, y] = isUpright ? [column - 1, row - 1 + along] : [column - 1 + along, row - 1];
      cells[x * 6 + 5 - y] = kind === "Pillar" ? "x" : (letter ?? "A");
    }
  }
  return cells.join("");
}

test("calm Temple is finished from the accessibility tree", async ({ page }) => {
  await makeInstant(page);
  await open(page, "#/temple?mode=calm&length=9&number=1");
  const chamber = page.getByRole("group", { name: /^The chamber/ }).last();
  for (const board of [1, 2, 3]) {
    await expect.poll(() => tree(page)).toContain(`(${board}/3)`);
    for (const { stone, way, cells } of solutionOf(boardFrom(await chamber.ariaSnapshot()))) {
      await activate(chamber, stone === "A" ? "The sarcophagus" : new RegExp(` ${stone}, column`));
      await activate(chamber, new RegExp(`^Slide ${cells} ${way}`));
    }
  }
  await expect(ending(page, "Victory")).toBeVisible();
});

test("Sweeper is finished from the accessibility tree, by following its hints", async ({ page }) => {
  await takeOver(page, "sweeper");
  const dialog = page.getByRole("dialog");
  for (let advice = ""; !(await ending(page, "Victory").isVisible()); ) {
    if (/Take the heartstone/.test(advice) || (await dialog.isVisible())) {
      // Between two halls there are a tool, a door and its laws. Unnamed strangers bring a question first.
      await dialog.waitFor();
      const isAsked = await dialog.getByRole("button", { name: "Take it" }).isVisible();
      await dialog.getByRole("button", { name: /(Take( it)?|Enter|Go in)$/ }).evaluateAll(([first]) => first?.click());
      advice = isAsked ? advice : "";
      continue;
    }
    await page.keyboard.press("h");
    [advice] = await page.getByRole("note").allTextContents();
    await activate(page, /Level up to/.test(advice) ? "Level up" : "The hint points here");
  }
});

/** The name of an item of Doors, which the bot knows by its id. */
function nameOf(id) {
  const entries = undercroft(["codex", "doors", "--json"]).trim().split("\n");
  return entries.map((line) => JSON.parse(line)).find((entry) => entry.id === id).name;
}

async function playInDoors(page, action) {
  const [dialog, camp] = [page.getByRole("dialog"), page.getByRole("group", { name: "Camp" })];
  const press = (button) => button.dispatchEvent("click");
  const inPanel = async (panel, deed) => {
    await activate(page, panel);
    await deed();
    // Opening a box may put a choice in the panel's place.
    await dialog.getByRole("button", { name: "Close" }).evaluateAll(([close]) => close?.click());
  };
  if (action === "sell") {
    await press(dialog.getByRole("button").last());
  } else if (typeof action === "string") {
    await activate(page, { fight_on: /^Fight on/, flee: /^Flee/, leave: "Move on" }[action]);
  } else if ("open" in action) {
    await activate(page, `Door ${action.open + 1}:`);
  } else if ("raise" in action) {
    await activate(camp, new RegExp(`^${action.raise}\\b(?! tonic)`, "i"));
  } else if ("buy" in action) {
    await press(camp.getByRole("button").nth(ATTRIBUTES + action.buy));
  } else if ("choose" in action || "wear" in action) {
    await press(dialog.getByRole("button").nth(action.choose ?? 0));
  } else if ("replace" in action) {
    await activate(dialog, nameOf(action.replace));
  } else if ("craft" in action) {
    await activate(camp, new RegExp(`^${nameOf(action.craft)}.* Make`));
  } else {
    await inPanel(/^Pack/, async () => {
      await dialog.getByRole("button", { name: nameOf(action.use) }).evaluateAll(([item]) => item.focus());
      await activate(dialog, /^(Use|Open|Read)$/);
    });
  }
}

test("Doors tells its odds, and a bot's win can be played from the accessibility tree", async ({ page }) => {
  await begin(page, "doors", 1);
  expect(await tree(page)).toMatch(/Door \d: .* [\d.]+% to win, adding \d+ to the pot/);
  for (const action of await takeOver(page, "doors")) {
    await playInDoors(page, action);
  }
  await expect(ending(page, "Victory")).toBeVisible();
});

test("T describes the surroundings in the map games", async ({ page }) => {
  for (const game of ["crypt", "cards"]) {
    await begin(page, game, 1);
    await page.keyboard.press("t");
    await expect(page.locator("#announcer")).toContainText(/Health \d+\/\d+\..*(north|east|south|west)/);
  }
});
