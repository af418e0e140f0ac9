/** A standard gamepad, as the page would find it in `navigator.getGamepads()`. */

import type { Locator, Page } from "@playwright/test";

const INDEXES = {
  ...{ A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, Select: 8, Start: 9 },
  ...{ Up: 12, Down: 13, Left: 14, Right: 15 },
};
const MOST_STEPS = 30;

export type Button = keyof typeof INDEXES;
export const BUTTONS = Object.keys(INDEXES) as Button[];

declare const pushButtons: (indexes: number[], isBurst: boolean) => Promise<void>;

/**
 * Each reading takes the next state from a queue, so that no push is missed or held, however slow the page is. A button
 * that is pushed again waits for the guard, unless it is meant as a burst.
 */
function install() {
  const queue: (number | (() => void))[] = [];
  let [last, isPaced] = [-1, true];
  navigator.getGamepads = () => {
    const mustWait = isPaced && queue[0] === last && document.querySelector("#guard:not([hidden])");
    const next = mustWait ? undefined : queue.shift();
    if (typeof next === "function") {
      next();
    } else if (next !== undefined && next >= 0) {
      last = next;
    }
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === next }));
    return [null, { mapping: "standard", buttons, axes: [0, 0, 0, 0] } as unknown as Gamepad];
  };
  const pushButtons = (indexes: number[], isBurst: boolean) => {
    isPaced = !isBurst;
    return new Promise<void>((resolve) => queue.push(...indexes.flatMap((index) => [index, -1]).slice(0, -1), resolve));
  };
  Object.assign(window, { pushButtons });
}

/** The way from the focus to `target`, or nothing once it is there. */
function wayTo(target: Element): Button | undefined {
  const [from, to] = [document.activeElement ?? document.body, target].map((part) => part.getBoundingClientRect());
  if (document.activeElement === target) {
    return undefined;
  }
  if (to.top >= from.bottom - 2 || to.bottom <= from.top + 2) {
    return to.top > from.top ? "Down" : "Up";
  }
  return to.left > from.left ? "Right" : "Left";
}

/** Call it before opening the page. */
export async function plugIn(page: Page) {
  await page.addInitScript(install);
  const push = (...buttons: Button[]) =>
    page.evaluate(
      (indexes) => pushButtons(indexes, false),
      buttons.map((button) => INDEXES[button]),
    );
  const pushTwice = (button: Button) => page.evaluate((index) => pushButtons([index, index], true), INDEXES[button]);
  /** Steers the focus to a control with the D-pad. */
  const reach = async (target: Locator) => {
    for (let step = 0; step < MOST_STEPS; step++) {
      const way = await target.evaluate(wayTo);
      if (!way) {
        return;
      }
      await push(way);
    }
    throw new Error(`the D-pad did not reach ${target}`);
  };
  const choose = async (target: Locator) => {
    await reach(target);
    await push("A");
  };
  return { push, pushTwice, reach, choose };
}
