import { replay } from "../support/binary.ts";
import { becomePlayer } from "../support/five.ts";
import { GAMES, offerProfile } from "../support/games.ts";
import { expect, open, openHall, PHONE, savedCode, test } from "../support/page.ts";

async function walk(page, ...keys) {
  await page.locator(".hub-hero").waitFor();
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

const REGULAR = { games: { cards: { runs: 3 } } };

test("every game has a gate, which is a real link, and the fixtures light as they become useful", async ({ page }) => {
  await openHall(page);
  for (const game of GAMES) {
    await expect(page.getByRole("link", { name: new RegExp(`^${game}`, "i") })).toHaveAttribute("href", `#/${game}`);
  }
  await expect(page.locator(".hub-station")).toHaveText(["Leave", "Prisoners"]);
  await becomePlayer(page, REGULAR);
  await expect(page.locator(".hub-station")).toHaveCount(9);
});

test("the hero walks through a gate, and comes back before it", async ({ page }) => {
  await openHall(page);
  await walk(page, ...Array(7).fill("KeyA"), "KeyW");
  await expect(page).toHaveURL(/#\/cards$/);
  await page.locator(".stage").waitFor();
  await page.goBack();
  await expect(page.getByRole("link", { name: /^Cards Continue on/ })).toBeVisible();
  await walk(page, "ArrowUp");
  await expect(page).toHaveURL(/#\/cards$/);
});

test("the hero starts before Descent's gate, and the hall and the menu lead to races and boards", async ({ page }) => {
  await becomePlayer(page, REGULAR);
  for (const [address, role] of [
    ["#/", "button"],
    ["#/menu", "link"],
  ]) {
    for (const name of ["Leaderboard", "Races"]) {
      await open(page, address);
      await page.getByRole(role, { name }).click();
      await expect(page.getByRole("heading", { level: 1 })).toContainText(name.slice(0, 4));
    }
  }
  await open(page, "?again");
  await walk(page, "ArrowUp");
  await expect(page).toHaveURL(/#\/descent$/);
});

test("the plain menu is one key away, and so is each game", async ({ page }) => {
  await openHall(page);
  await walk(page, "Escape");
  await page.getByRole("link", { name: "Settings" }).waitFor();
  await page.keyboard.press("Digit2");
  await expect(page).toHaveURL(/#\/crypt$/);
});

test("nudging the workbench opens it, and the stash has its own dialog", async ({ page }) => {
  await becomePlayer(page, REGULAR);
  await walk(page, ...Array(7).fill("ArrowLeft"), "ArrowDown", "ArrowDown");
  await expect(page.getByRole("dialog", { name: "Workbench" })).toContainText(/merge/i);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Stash" }).click();
  await expect(page.getByRole("dialog", { name: "Stash" })).toContainText(/deck/i);
});

test("a trophy appears for a game that has been won", async ({ page }) => {
  await openHall(page);
  await expect(page.getByRole("link", { name: /^Trophy/ })).toHaveCount(0);
  await open(page, "#/settings");
  await offerProfile(page, JSON.stringify({ profile: { version: 1, games: { doors: { runs: 1, wins: 1 } } } }));
  await page.getByRole("button", { name: "Replace" }).click();
  await expect(page.getByRole("link", { name: /^Trophy/ })).toHaveAccessibleName("Trophy: Doors");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("the statue sets the difficulty of a run not yet played, and a tap goes straight in", async ({ page }) => {
    await becomePlayer(page, REGULAR);
    await open(page, "#/crypt");
    await open(page, "#/");
    await page.getByRole("button", { name: "Difficulty" }).tap();
    await page.getByRole("group", { name: "Crypt" }).getByRole("button", { name: "Hard" }).tap();
    await page.getByRole("button", { name: "Close" }).tap();
    await page.getByRole("link", { name: /^Crypt/ }).tap();
    await page.locator(".stage").waitFor();
    expect(replay(await savedCode(page, "crypt"))).toMatchObject({ options: { difficulty: "hard" } });
  });
});
