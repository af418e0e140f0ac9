import { actionsOf } from "../support/binary.ts";
import { expectSound } from "../support/layout.ts";
import { expect, open, savedCode, test } from "../support/page.ts";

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
