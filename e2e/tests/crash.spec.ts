import { actionsOf } from "../support/binary.ts";
import { expectSound } from "../support/layout.ts";
import { expect, open, savedCode, test } from "../support/page.ts";
import { cheat, stone } from "../support/temple.ts";

test("a panic shows a plain message, offers the run's code, and keeps the save", async ({ page, errors }) => {
  await open(page, "#/crypt?seed=1");
  await page.keyboard.press("Space");
  await expect.poll(async () => actionsOf(await savedCode(page, "crypt"))).toEqual(["wait"]);
  const code = await savedCode(page, "crypt");

  // The page panics when it next asks for its root element, and finds none.
  await page.evaluate(() => {
    const findNone = () => {
      delete document.documentElement;
      return null;
    };
    return new Promise((resolve) => {
      Object.defineProperty(document, "documentElement", { configurable: true, get: findNone });
      addEventListener("error", () => resolve());
    });
  });
  await expect(page.getByRole("alert")).toContainText("as they were last saved");
  await expect(page.getByLabel("Fault report")).toHaveValue(new RegExp(`a page has a root\n${code}$`));
  await expectSound(page);

  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await page
    .getByRole("link", { name: /^Crypt/ })
    .first()
    .click();
  await page.locator(".stage").waitFor();
  expect(await savedCode(page, "crypt")).toBe(code);
  errors.length = 0;
});

test("going on from a stage of Temple that was played by keys is no fault", async ({ page }) => {
  await page.clock.install();
  await open(page, "?debug#/descent?seed=1");
  await cheat(page, "Put a game behind the next doors", "temple");
  await page.locator(".descent-door").first().click();
  await page.getByRole("button", { name: "Go in" }).click();
  // The result's dialog borrows the focus from this stone, and gives it back as the stage goes.
  await stone(page, "A").focus();
  await page.clock.fastForward("10:00");
  await page.locator(".descent-result").waitFor();
  await page.keyboard.press("Enter");
  await expect(page.locator(".descent-door").first()).toBeVisible();
});
