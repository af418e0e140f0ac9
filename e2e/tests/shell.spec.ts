import { botRun, botWin, replay, serve, undercroft } from "../support/binary.ts";
import { giveUp, importRun } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { ending, expect, open, openHall, savedCode, stored, test } from "../support/page.ts";

test("the served page plays, asks for nothing more, and Back returns", async ({ page }) => {
  const server = await serve();
  try {
    const requests = [];
    page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
    await openHall(page, server.url);
    await page.getByRole("link", { name: /^Crypt/ }).click();
    await page.locator(".stage canvas").first().waitFor();
    await page.keyboard.press("Space");
    expect(replay(await savedCode(page, "crypt")).actions).toBe(1);
    await page.goBack();
    await expect(page.getByRole("link", { name: /Continue on floor 1/i })).toBeVisible();
    expect(requests).toHaveLength(1);
  } finally {
    server.stop();
  }
});

test("the menus work by keys alone", async ({ page }) => {
  await open(page, "#/crypt?seed=1");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "How to play Crypt" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("button", { name: "Save and leave" })).toBeFocused();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await expect(page.getByRole("button", { name: "New run" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#\/crypt\/new$/);
});

test("changing an option starts a new run, after asking", async ({ page }) => {
  await open(page, "#/crypt?seed=1");
  await page.keyboard.press("Space");
  await open(page, "#/crypt/new");
  await page.getByRole("button", { name: "Large" }).click();
  await page.getByLabel("Seed").fill("18446744073709551615");
  await page.getByRole("button", { name: "Start a run" }).click();
  await page.getByRole("button", { name: "Keep my run" }).click();
  expect(replay(await savedCode(page, "crypt"))).toMatchObject({ seed: "1", actions: 1 });

  await page.getByRole("button", { name: "Start a run" }).click();
  await page.getByRole("button", { name: "Start anew" }).click();
  await page.locator(".stage").waitFor();
  const started = { seed: "18446744073709551615", actions: 0, options: { size: "large" } };
  expect(replay(await savedCode(page, "crypt"))).toMatchObject(started);
});

test("a link shared from the file holds no path, and gives the same seed and options", async ({ page, browser }) => {
  await open(page, "#/crypt?seed=old%20bones&difficulty=hard");
  const { seed } = replay(await savedCode(page, "crypt"));
  await giveUp(page);
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByLabel("Link to this seed").inputValue();
  expect(link).toMatch(/^#\/crypt\?seed=.*&rules=1$/);

  const friend = await browser.newPage();
  await open(friend, "#/replay");
  await friend.getByLabel("Run code").fill(link);
  await friend.getByRole("button", { name: "Watch" }).click();
  await friend.locator(".stage").waitFor();
  expect(replay(await savedCode(friend, "crypt"))).toMatchObject({ seed, options: { difficulty: "hard" } });
  await friend.close();
});

test("an address that leads nowhere says why", async ({ page }) => {
  await open(page, "#/crypt?size=<b>huge</b>");
  await expect(page.getByRole("alert")).toHaveText("Unknown size `<b>huge</b>`; choose from: small, medium, large.");
  await open(page, "#/chess");
  await expect(page.getByRole("alert")).toContainText("crypt");
  await open(page, "#/crypt?seed=1&rules=99");
  await expect(page.getByRole("alert")).toContainText("edition “99” of Crypt");
  await open(page, "#/replay/UC1-ABCD");
  await expect(page.getByRole("alert")).toContainText("cut short or altered");
});

test("the replay viewer plays, pauses, steps, speeds up and scrubs", async ({ page }) => {
  const code = botRun("crypt", 1);
  const position = async () => Number.parseInt(await page.locator(".replay-count").innerText(), 10);
  await open(page, `#/replay/${code}`);
  await expect.poll(position).toBeGreaterThan(1);
  await page.getByRole("button", { name: "Pause" }).click();
  const paused = await position();
  await page.getByRole("button", { name: "Step", exact: true }).click();
  await expect.poll(position).toBe(paused + 1);
  await page.getByRole("button", { name: "Step back" }).click();
  await expect.poll(position).toBe(paused);
  await page.getByLabel("Position").fill("40");
  await expect.poll(position).toBe(40);
  await page.getByRole("button", { name: "×1" }).click();
  await expect(page.getByRole("button", { name: "×2" })).toBeVisible();
  await page.keyboard.press("Space");
  await expect.poll(position).toBeGreaterThan(42);
  await page.keyboard.press("Escape");
  await page.locator(".welcome").waitFor();
});

test("the debug panel plays on, simulates in a worker, and touches no save", async ({ page, errors }) => {
  await open(page, "#/crypt?seed=1");
  const saved = await savedCode(page, "crypt");
  await open(page, "?debug#/crypt?seed=2&difficulty=easy");
  await page.getByRole("button", { name: "Debug" }).click();
  await page.getByLabel("Runs").fill("3");
  await page.getByRole("button", { name: "Simulate runs" }).click();
  await expect(page.locator(".debug-said")).toContainText(/Won \d of 3/);
  await page.getByRole("button", { name: "Play to the end" }).click();
  await expect(page.getByRole("dialog")).toContainText("debug: unranked");
  expect(await savedCode(page, "crypt")).toBe(saved);
  expect(JSON.parse(await stored(page, "profile")).history).toEqual([]);

  await page.getByRole("button", { name: "Play again" }).click();
  await page.getByRole("button", { name: "Debug" }).click();
  await page.getByRole("button", { name: "Provoke the error screen" }).click();
  await expect(page.getByLabel("Fault report")).toHaveValue(/the debug panel asked for this\nUC1-/);
  await page.getByRole("link", { name: "Back to the menu" }).click();
  await page.getByRole("link", { name: /^Crypt/ }).waitFor();
  errors.length = 0;
});

test("a replay ends on the result, with the game's own ending", async ({ page }) => {
  const { code, outcome } = botWin("descent");
  const result = ending(page, "Victory");
  await open(page, `#/replay/${code}`);
  await page.locator(".replay-count").waitFor();
  await page.keyboard.press("End");
  await expect(result.locator(".end-score")).toHaveText(String(outcome.score));
  await expect(result.locator(".descent-epilogue")).toBeVisible();
  await expectSound(page);

  await page.getByRole("button", { name: "Step back" }).click();
  await expect(result).toHaveCount(0);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await result.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Result" }).click();
  await expect(result).toBeVisible();
});

test("the end screen and its shared text give the build, and a part of it can be inspected", async ({ page }) => {
  const { code, seed, outcome } = botWin("descent");
  const run = undercroft(["sim", "descent", "--runs", "1", "--seed", String(seed), "--each", "--json", "--study", "0"]);
  const codex = undercroft(["codex", "descent", "--json"]).trim().split("\n");
  const entries = codex.map((line) => JSON.parse(line));
  const held = JSON.parse(run.split("\n")[0]).build.map((id) => entries.find((entry) => entry.id === id));
  const names = [entries.find((entry) => entry.kind === "hero"), ...held].map((entry) => entry.name);

  await importRun(page, "descent", code);
  await open(page, "#/descent");
  const parts = page.getByRole("list", { name: "Build" }).getByRole("button");
  await expect(parts).toHaveText(names);
  await expectSound(page);
  await parts.nth(1).click();
  await expect(page.locator(".build-page")).toContainText(held[0].text);
  await page.keyboard.press("Escape");
  await expect(parts.nth(1)).toBeFocused();

  await page.getByRole("button", { name: "Share" }).click();
  const text = await page.getByLabel("The result, to post").inputValue();
  expect(text).toContain(`with a score of ${outcome.score}.\nBuild: ${names.join(", ")}\n`);
  await open(page, "#/replay");
  await page.getByLabel("Run code").fill(text);
  await page.keyboard.press("Enter");
  await page.locator(".stage").waitFor();
  expect(replay(await savedCode(page, "descent"))).toMatchObject({ seed: String(seed), actions: 0 });
});

test("a hero is picked by a card from the codex", async ({ page }) => {
  const codex = undercroft(["codex", "crypt", "--json"]).trim().split("\n");
  const heroes = codex.map((line) => JSON.parse(line)).filter((entry) => entry.kind === "hero");
  await open(page, "#/crypt/new");
  const cards = page.locator(".hero-card");
  await expect(cards).toHaveText(heroes.map(({ name, text }) => name + text));
  await expect(cards.locator("svg").first()).toBeVisible();
  await cards.last().click();
  await expectSound(page);
  await page.getByRole("button", { name: "Start a run" }).click();
  await expect(page.locator(".bar h1")).toContainText(heroes.at(-1).name);
});

test("a long paste leaves its error in sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const [paste, alert] = ["x".repeat(20_000), page.getByRole("alert")];
  await open(page, "#/replay");
  await page.getByLabel("Run code").fill(paste);
  await page.keyboard.press("Enter");
  await expect(alert).toContainText("not a run code");
  await expect(alert).toBeInViewport({ ratio: 1 });

  await page.getByLabel("Run code").fill(`#/descent?difficulty=${paste}`);
  await page.keyboard.press("Enter");
  await expect(alert).toContainText("choose from: easy, normal, hard");
  await expect(alert).toBeInViewport({ ratio: 1 });
});
