import { readFileSync, writeFileSync } from "node:fs";
import { replay } from "../support/binary.ts";
import { giveUp, offerProfile } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { expect, open, savedCode, stored, test } from "../support/page.ts";

const RUN = "#/crypt?seed=1";

async function waitTurns(page, turns) {
  await page.locator(".stage canvas").first().waitFor();
  for (let turn = 0; turn < turns; turn++) {
    await page.keyboard.press("Space");
  }
}

async function savedActions(page) {
  return replay(await savedCode(page, "crypt")).actions;
}

function overwrite(page, key, value) {
  const write = ([key, value]) =>
    new Promise((resolve) => {
      const opening = indexedDB.open("undercroft");
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("entries", "readwrite");
        transaction.objectStore("entries").put(value, key);
        transaction.oncomplete = () => resolve(opening.result.close());
      };
    });
  return page.evaluate(write, [key, value]);
}

/** Keeps every later write waiting, for as long as the page is open. */
function jamDatabase(page) {
  const jam = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open("undercroft");
      opening.onsuccess = () => {
        const store = opening.result.transaction("entries", "readwrite").objectStore("entries");
        const readAgain = () => {
          store.get("lease").onsuccess = readAgain;
        };
        resolve(readAgain());
      };
    });
  return page.evaluate(jam);
}

async function endedRuns(page) {
  return JSON.parse((await stored(page, "profile")) ?? "{}").games?.crypt?.runs ?? 0;
}

async function downloaded(page, buttonName) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: buttonName }).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("a profile is exported and imported, with its run in progress", async ({ page, browser }) => {
  await open(page, RUN);
  await giveUp(page);
  await page.getByRole("button", { name: "Same seed" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await waitTurns(page, 2);
  await open(page, "#/settings");
  const file = await downloaded(page, "Export");

  const other = await browser.newPage();
  await open(other, "#/settings");
  // As Windows' Notepad would save it again.
  await offerProfile(other, Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  await other.getByRole("button", { name: "Replace" }).click();
  await expect.poll(() => endedRuns(other)).toBe(1);
  expect(await savedActions(other)).toBe(2);
  await other.close();
});

test("an import says what it replaces, and can be gone back from after a reload", async ({ page }) => {
  await open(page, RUN);
  await waitTurns(page, 2);
  await open(page, "#/settings");
  const profile = { version: 1, online: { key: "a".repeat(32) }, games: { crypt: { runs: 7 } } };
  // Spaces stand in for a profile that has outgrown the limit on other files.
  const file = test.info().outputPath("large.json");
  writeFileSync(file, JSON.stringify({ profile }) + " ".repeat(20_000_000));
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("dialog")).toContainText("progress, settings, runs and key");
  await page.getByRole("button", { name: "Replace" }).click();
  await expect.poll(() => endedRuns(page)).toBe(7);

  await open(page, "?reloaded#/settings");
  await expect(page.getByText("holds your secret leaderboard key")).toBeVisible();
  await page.getByRole("button", { name: "Go back to it" }).click();
  expect([await endedRuns(page), await savedActions(page)]).toEqual([0, 2]);
  await open(page, "#/settings");
  await expect(page.getByRole("group", { name: "Your profile until" })).toContainText("7 finished runs");
});

test("a backup is offered once there is progress, unless storage is persisted", async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persisted = async () => location.search === "?persisted";
  });
  const offer = page.getByRole("button", { name: "Download a backup" });
  await open(page, RUN);
  await giveUp(page);
  await open(page, "?persisted#/settings");
  await expect(page.getByText("It is kept only in this browser.")).toBeVisible();
  await open(page, "?persisted#/menu");
  await expect(offer).toHaveCount(0);

  await open(page, "#/");
  await expect(offer).toBeVisible();
  await expectSound(page);
  expect(JSON.parse(await downloaded(page, "Download a backup")).profile.games.crypt.runs).toBe(1);
  await expect(offer).toHaveCount(0);
});

test("the offer of a backup leaves the logo in view at any width", async ({ page }) => {
  await open(page, RUN);
  await giveUp(page);
  // A smaller hall has no room for the logo.
  const sizes = { "#/": ["390x844", "1280x720"], "#/menu": ["360x640", "844x390", "1001x700"] };
  for (const [address, each] of Object.entries(sizes)) {
    await open(page, address);
    for (const [width, height] of each.map((size) => size.split("x").map(Number))) {
      await page.setViewportSize({ width, height });
      const logo = page.getByRole("img", { name: "Undercroft" });
      await expect(logo.locator("..")).toHaveCSS("opacity", "1");
      const areApart = async () => {
        const [a, b] = [await logo.boundingBox(), await page.locator(".backup-offer").boundingBox()];
        return a && b && (a.x + a.width <= b.x || a.y + a.height <= b.y || b.y + b.height <= a.y);
      };
      await expect.poll(areApart, `${address} at ${width}`).toBe(true);
    }
  }
});

test("moves reach a database that was closed, and then one that was deleted", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (store, mode) {
      if (mode === "readwrite") {
        window.connection = this;
      }
      return transaction.call(this, store, mode);
    };
  });
  await open(page, RUN);
  await waitTurns(page, 1);
  expect(await savedActions(page)).toBe(1);
  await page.evaluate(() => window.connection.close());
  await waitTurns(page, 1);
  await expect.poll(() => savedActions(page)).toBe(2);

  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase("undercroft").onsuccess = () => resolve();
      }),
  );
  await waitTurns(page, 1);
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await expect.poll(() => stored(page, "profile")).toBeDefined();
  expect(await savedActions(page)).toBe(3);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("moves made as the page closes are kept, though the database never hears of them", async ({ page }) => {
  await open(page, RUN);
  await waitTurns(page, 1);
  expect(replay(await savedCode(page, "crypt")).actions).toBe(1);
  await jamDatabase(page);
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    Object.assign(globalThis, { requestAnimationFrame: () => 0, setTimeout: () => 0 });
    dispatchEvent(new KeyboardEvent("keydown", { key: " ", code: "Space" }));
    dispatchEvent(new KeyboardEvent("keydown", { key: " ", code: "Space" }));
    location.reload();
  });
  await reloaded;
  await waitTurns(page, 0);
  expect(replay(await savedCode(page, "crypt")).actions).toBe(3);
});

test("a bad import changes nothing and says why", async ({ page }) => {
  await open(page, RUN);
  await giveUp(page);
  await open(page, "#/settings");
  const before = await stored(page, "profile");
  const files = [
    ['{"profile":', "not whole JSON"],
    [Buffer.alloc(20_000_001), "over the limit of 20 MB"],
  ];
  for (const [contents, cause] of files) {
    await offerProfile(page, contents);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await stored(page, "profile")).toBe(before);
});

test("a second tab offers to take over, and the first then stops", async ({ page, context }) => {
  await open(page, RUN);
  await waitTurns(page, 2);
  const second = await context.newPage();
  await open(second, RUN);
  await second.getByRole("button", { name: "Play here instead" }).click();
  await expect(page.getByRole("dialog", { name: "Open in another tab" })).toBeVisible();

  await waitTurns(second, 1);
  await page.keyboard.press("KeyZ");
  expect(await savedActions(second)).toBe(3);
});

test("a tab that has lost the lease unawares overwrites nothing", async ({ page }) => {
  await open(page, RUN);
  await waitTurns(page, 1);
  await overwrite(page, "lease", "another tab");
  await page.keyboard.press("Space");
  await expect(page.getByRole("dialog", { name: "Open in another tab" })).toBeVisible();
  expect(await savedActions(page)).toBe(1);
});

test("full storage is reported at once, play goes on, and saving catches up", async ({ page }) => {
  await open(page, RUN);
  await waitTurns(page, 1);
  expect(await savedActions(page)).toBe(1);
  await page.evaluate(() => {
    window.workingPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
  await waitTurns(page, 1);
  await expect(page.getByRole("alert")).toContainText("The quota has been exceeded");
  expect(replay(JSON.parse(await downloaded(page, "Export profile")).saves.crypt.code).actions).toBe(2);
  await page.getByRole("button", { name: "Play on" }).click();
  await expect(page.getByRole("button", { name: "Not saving" })).toBeVisible();

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.workingPut;
  });
  await waitTurns(page, 1);
  await expect(page.getByRole("button", { name: "Not saving" })).toBeHidden();
  expect(await savedActions(page)).toBe(3);
});

test("with storage blocked the page says so and still plays", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await open(page, RUN);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await page.getByRole("button", { name: "Play on" }).click();
  await giveUp(page);
});

test("a save that does not replay is kept aside, and a new run starts", async ({ page }) => {
  await open(page, "#/settings");
  await overwrite(page, "run:crypt", JSON.stringify({ code: "UC1-ABCD", clock: 0, depth: 4 }));
  await page.reload();
  await open(page, "#/crypt");
  await expect(page.getByRole("alert")).toContainText("cut short or altered");
  await page.getByRole("button", { name: "Play on" }).click();
  await open(page, "#/settings");
  expect(await downloaded(page, "Export the unreadable saved run")).toBe("UC1-ABCD");
});

test("a newer save stays where the newer page left it", async ({ page }) => {
  const newer = JSON.stringify({ code: "UC9-ABCD", clock: 0, depth: 4 });
  await open(page, "#/settings");
  await overwrite(page, "run:crypt", newer);
  await page.reload();
  await open(page, "#/crypt");
  await expect(page.getByRole("alert")).toContainText("newer Undercroft");
  await page.getByRole("button", { name: "Play on" }).click();
  await giveUp(page);
  expect(await stored(page, "run:crypt")).toBe(newer);
});
