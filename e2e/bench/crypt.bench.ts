/** Crypt's frames, in the busiest stretch of a bot's winning run. */

import { botWin } from "../support/binary.ts";
import { type Action, playAll, viewsOf } from "../support/crypt.ts";
import { firstActions, importRun } from "../support/games.ts";
import { open, PHONE, test } from "../support/page.ts";

const TURNS = 150;
/** Faster than anyone fights, so that every frame has something in motion. */
const MILLIS_A_TURN = 130;

interface Timings {
  /** From a key's press until the frame that shows it has been drawn, with the wait for that frame. */
  pressToPaint: number[];
  /** The same without the wait: the key's handlers, and the frame's script, layout and paint. */
  pressWork: number[];
  /** All animation callbacks of a frame, and the handlers of any key pressed since the last. */
  frameScript: number[];
  frameGap: number[];
}

declare global {
  var timings: Timings;
}

/** Runs in the page, before the page's own script. */
function installTimers(): void {
  const schedule = requestAnimationFrame.bind(window);
  let script = 0;
  let press: { at: number; handled: number } | undefined;
  let lastFrame = 0;
  globalThis.timings = { pressToPaint: [], pressWork: [], frameScript: [], frameGap: [] };

  window.requestAnimationFrame = (draw) =>
    schedule((time) => {
      const start = performance.now();
      draw(time);
      script += performance.now() - start;
    });
  let keyStart = 0;
  addEventListener("keydown", () => (keyStart = performance.now()), true);
  // Added after the page's own listener, so that it runs after that and the redrawing that it queues.
  addEventListener("keyup", () => addEventListener("keydown", noteHandled), { once: true });
  function noteHandled(event: KeyboardEvent) {
    press = { at: event.timeStamp, handled: performance.now() - keyStart };
    script += press.handled;
  }

  schedule(function onFrame(time) {
    const [start, shown] = [performance.now(), press];
    press = undefined;
    // A message posted in a frame arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      if (shown) {
        timings.pressToPaint.push(performance.now() - shown.at);
        timings.pressWork.push(shown.handled + performance.now() - start);
      }
      timings.frameScript.push(script);
      script = 0;
    };
    port2.postMessage(0);
    timings.frameGap.push(time - lastFrame);
    lastFrame = time;
    schedule(onFrame);
  });
}

const SCREENS = { desktop: {}, phone: PHONE };

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test("key presses and frames in the busiest fight", async ({ page }) => {
      const { seed, code, actions } = botWin<Action>("crypt");
      const views = viewsOf(seed, actions);
      const bustle = (from: number) =>
        views.slice(from, from + TURNS).reduce((sum, view) => sum + view.enemies.length + view.marks.length, 0);
      const starts = [...actions.keys()].slice(0, -TURNS);
      const first = starts.reduce((best, from) => (bustle(from) > bustle(best) ? from : best));

      await page.addInitScript(installTimers);
      await importRun(page, "crypt", firstActions(code, first));
      await open(page, "#/crypt");
      await page.keyboard.press("Shift");
      await page.waitForTimeout(2000);
      await page.evaluate(() => Object.values(timings).map((list) => list.splice(0)));
      for (let turn = first; turn < first + TURNS; turn++) {
        await playAll(page, [actions[turn]], [views[turn]]);
        await page.waitForTimeout(MILLIS_A_TURN);
      }

      console.log(`${name}: ${TURNS} turns of seed ${seed}, ending on floor ${views[first + TURNS].floor}`);
      for (const [measure, values] of Object.entries(await page.evaluate(() => timings))) {
        const sorted = (values as number[]).toSorted((one, other) => one - other);
        const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
        console.log(`  ${measure}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${sorted.length}`);
      }
    });
  });
}
