/**
 * Pressing at a person's pace, and faster than that on purpose.
 *
 * After a change the page drops the rest of a burst, and shows `#guard` meanwhile. That element covers the burst's spot,
 * so a locator's `click` and `tap` wait for it by themselves. `pace` makes the other ways of pressing wait too.
 */

import type { Locator, Page } from "@playwright/test";

interface Point {
  x: number;
  y: number;
}

/** Between the presses of a burst. */
const GAP_MILLIS = 120;

const paced = new WeakSet<object>();
const lastKeys = new WeakMap<Page, string>();

/** Waits until the guard would take any press. It needs the page's clock to run. */
export function settle(page: Page): Promise<void> {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const shield = document.getElementById("guard");
        if (!shield || shield.hidden) {
          return resolve();
        }
        const observer = new MutationObserver(() => {
          if (shield.hidden) {
            observer.disconnect();
            resolve();
          }
        });
        observer.observe(shield, { attributes: true });
      }),
  );
}

/** Only a key that is pressed again can be part of a burst. */
async function settleFor(page: Page, key: string): Promise<void> {
  const name = key.replace(/^(\w+\+)*(Key|Digit)?/, "").toLowerCase();
  const isAgain = lastKeys.get(page) === name;
  lastKeys.set(page, name);
  if (isAgain) {
    await settle(page);
  }
}

/** Makes each call of a method wait for `wait`, which is given the same `this` and first argument. */
function precede<T extends object>(owner: T, method: keyof T, wait: (self: T, first: string) => Promise<void>) {
  const original = owner[method] as (...all: unknown[]) => Promise<void>;
  async function waitFirst(this: T, ...all: unknown[]) {
    await wait(this, all[0] as string);
    await original.apply(this, all);
  }
  Object.assign(owner, { [method]: waitFirst });
}

/** Makes every press on `page` a deliberate one. `keyboard.down`, and input sent over CDP, are left as they are. */
export function pace(page: Page): void {
  if (!paced.has(page)) {
    paced.add(page);
    precede(page.keyboard, "press", (_, key) => settleFor(page, key));
    precede(page.mouse, "click", () => settle(page));
    precede(page.mouse, "down", () => settle(page));
    precede(page.touchscreen, "tap", () => settle(page));
  }
  const locators: Locator = Object.getPrototypeOf(page.locator("html"));
  if (!paced.has(locators)) {
    paced.add(locators);
    precede(locators, "press", async (locator, key) => {
      await locator.waitFor({ state: "attached" });
      await settleFor(locator.page(), key);
    });
  }
}

type Send = (method: string, parameters: object) => Promise<unknown>;

/** Each press carries the time that it was meant for, so that a busy machine cannot make two bursts of one. */
async function burst(page: Page, times: number, press: (send: Send) => Promise<unknown>): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await settle(page);
  const began = Date.now() + 2;
  for (let count = 0; count < times; count++) {
    const due = began + count * GAP_MILLIS;
    await new Promise((resolve) => setTimeout(resolve, due + 2 - Date.now()));
    await press((method, parameters) =>
      browser.send(method as never, { ...parameters, timestamp: due / 1000 } as never),
    );
  }
  await browser.detach();
  await settle(page);
}

async function spotOf(target: Locator | Point): Promise<Point> {
  if ("x" in target) {
    return target;
  }
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox()) as Point & { width: number; height: number };
  return { x: x + width / 2, y: y + height / 2 };
}

/** One burst of taps on a spot, in a context that `hasTouch`. */
export async function doubleTap(page: Page, target: Locator | Point, times = 2): Promise<void> {
  const spot = await spotOf(target);
  await burst(page, times, async (send) => {
    await send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot] });
    await send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
}

/** The same with the mouse. */
export async function doubleClick(page: Page, target: Locator | Point, times = 2): Promise<void> {
  const click = { ...(await spotOf(target)), button: "left", clickCount: 1 };
  await burst(page, times, async (send) => {
    await send("Input.dispatchMouseEvent", { type: "mousePressed", ...click });
    await send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click });
  });
}

/** One burst of a key, given by its code: `Enter`, `Space`, `Escape`, `Digit1`, `KeyE`. */
export async function pressTwice(page: Page, code: string, times = 2): Promise<void> {
  const key = code === "Space" ? " " : code.replace(/^(?:Key|Digit)(.)$/, (_, sign) => sign.toLowerCase());
  const typed = key.length === 1 ? key : undefined;
  const text = code === "Enter" ? "\r" : typed;
  await burst(page, times, async (send) => {
    await send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text });
    await send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
  });
}
