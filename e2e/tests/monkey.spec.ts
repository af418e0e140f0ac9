/**
 * Random keys, taps, drags, double presses and gamepad buttons at each game, from the middle of bots' runs.
 * `UNDERCROFT_MONKEY_SECONDS` is the time for each game, and `UNDERCROFT_MONKEY_SEED` picks other inputs.
 */

import { botRun, replay } from "../support/binary.ts";
import { BUTTONS, plugIn } from "../support/gamepad.ts";
import { firstActions, GAMES, importRun } from "../support/games.ts";
import { doubleClick, doubleTap, expect, open, pressTwice, savedCode, test } from "../support/page.ts";
import { fingers } from "../support/temple.ts";

const SECONDS = Number(process.env.UNDERCROFT_MONKEY_SECONDS ?? 2);
const SEED = Number(process.env.UNDERCROFT_MONKEY_SEED ?? 1);
/** Then it starts again, in another run. */
const INPUTS_A_RUN = 100;
const INPUTS_BETWEEN_LOOKS = 5;
const KEYS_A_BURST = 20;

const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1024, height: 600 },
];
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const COMMON_KEYS = [...ARROWS, ...ARROWS, ..."1234eh", "Enter", "Enter", "Space"];
const RARE_KEYS = [..."abcdfgijlmnopqrstuvwxyz056789.?", "Escape", "Tab", "Backspace", "Shift+Digit1", "Shift+ArrowUp"];
const CHOOSING_KEYS = ["Enter", "Enter", "Space", "Digit1", "Digit2", "KeyE", "KeyI"];

/** Whole numbers below a bound, by a Lehmer generator. */
function dice(seed) {
  let state = (seed % 2147483646) + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/**
 * Notes, for each press, the dialogs and cards that were on screen as it began, and whether the page acted on it. The
 * window hears of every press, but the document only of those that get past the guard.
 */
function notePresses() {
  const ids = new WeakMap();
  const idOf = (element) => ids.get(element) ?? ids.set(element, Math.random()).get(element);
  const all = (selector) => [...document.querySelectorAll(selector)];
  window.presses = [];
  for (const name of ["keydown", "pointerdown"]) {
    const note = (event) => {
      const cards = all(".choice-card strong, .choice-verb").map((part) => part.textContent);
      const choice = [...all("main, [role=dialog]").map(idOf), ...cards].join();
      // Typing and a replay's controls are never held up, and a press that is seconds late is taken for a new one.
      const isExempt = all("input:focus, textarea:focus, select:focus, .watching").length > 0;
      window.presses.push({ choice, isExempt: isExempt || performance.now() - event.timeStamp > 1500 });
    };
    addEventListener(name, note, true);
  }
  for (const name of ["keydown", "pointerdown", "pointerup", "click"]) {
    document.addEventListener(name, () => Object.assign(window.presses.at(-1) ?? {}, { wasTaken: true }), true);
  }
}

/** The middle of one of the buttons that are on top, or `undefined` if there is none. */
function spotOfButton(roll) {
  const spots = [...document.querySelectorAll("button:enabled")].flatMap((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2 };
    return button.contains(document.elementFromPoint(spot.x, spot.y)) ? [spot] : [];
  });
  return spots[roll % spots.length];
}

/** Makes a burst of two presses, and says whether the second met a new choice, which it must not have taken. */
async function expectOneDeed(page, burst) {
  await page.evaluate(() => window.presses.splice(0));
  await burst();
  const [first, second] = await page.evaluate(() => window.presses);
  const metNewChoice = Boolean(second) && !first.isExempt && !second.isExempt && second.choice !== first.choice;
  expect(metNewChoice && second.wasTaken, "the second press of a burst took a new choice").toBeFalsy();
  return metNewChoice;
}

/** Each of these makes one input, or one burst of keys. The more often one is listed, the likelier it is. */
async function inputsFor(page, below, tally) {
  await page.addInitScript(notePresses);
  const [pad, touch] = [await plugIn(page), await fingers(page)];
  const pick = (choices) => choices[below(choices.length)];
  const spot = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
  const click = (button) => () => page.mouse.click(...Object.values(spot()), { button });
  const drag = async () => {
    await touch("touchStart", [spot()]);
    await touch("touchMove", [spot(), spot()].slice(below(2)));
    await touch(pick(["touchEnd", "touchEnd", "touchCancel"]));
  };
  // With no wait between them, keys land in the middle of animations and before the next frame.
  const burst = () => {
    const keys = Array.from({ length: KEYS_A_BURST }, () => pick(COMMON_KEYS));
    return Promise.all(keys.flatMap((key) => [page.keyboard.down(key), page.keyboard.up(key)]));
  };
  const checked = (burst) => async () => {
    tally.cutBursts += Number(await expectOneDeed(page, burst));
  };
  const onButton = (twice) => async () => twice(page, (await page.evaluate(spotOfButton, below(1000))) ?? spot());
  const doubles = [onButton(doubleTap), onButton(doubleClick), () => pressTwice(page, pick(CHOOSING_KEYS))].map(
    checked,
  );
  const weighted = [
    ...doubles.map((double) => [1, double]),
    [1, () => pad.pushTwice(pick(BUTTONS))],
    [8, burst],
    [8, () => page.keyboard.press(pick(COMMON_KEYS))],
    [10, () => page.keyboard.press(pick(RARE_KEYS))],
    [8, () => page.touchscreen.tap(...Object.values(spot()))],
    [4, click("left")],
    [1, click("right")],
    [3, drag],
    [4, () => pad.push(pick(BUTTONS))],
    [1, () => page.setViewportSize(pick(SIZES))],
  ];
  return { doubles, inputs: weighted.flatMap(([weight, input]) => Array(weight).fill(input)) };
}

test.use({ hasTouch: true, viewport: SIZES[0] });

for (const game of GAMES) {
  test(`a monkey cannot break ${game}`, async ({ page, context, errors }) => {
    test.setTimeout(120_000 + SECONDS * 3000);
    // A companion window would only slow it down.
    await context.addInitScript(() => {
      window.open = () => null;
    });
    const below = dice(SEED * 7919);
    const tally = { cutBursts: 0 };
    const { doubles, inputs } = await inputsFor(page, below, tally);
    let [spent, sent] = [0, 0];
    while (spent < SECONDS * 1000) {
      const code = botRun(game, 1 + below(1000));
      await importRun(page, game, firstActions(code, below(replay(code).actions)));
      await open(page, `#/${game}`);
      for (let count = 1; count <= INPUTS_A_RUN && spent < SECONDS * 1000; count++) {
        const began = Date.now();
        await inputs[below(inputs.length)]();
        if (count % INPUTS_BETWEEN_LOOKS === 0) {
          await returnToPlay(page, game);
        }
        spent += Date.now() - began;
        sent++;
        expect(errors, `after ${sent} inputs`).toEqual([]);
      }
      // Double presses are slow and so are rare, but even the shortest run makes one of each kind.
      for (const double of doubles) {
        await double();
      }
      // What it leaves behind must replay natively.
      const saved = await savedCode(page, game);
      expect(saved === undefined || replay(saved).game === game).toBe(true);
    }
    console.log(`${game}: ${sent} inputs from seed ${SEED}; ${tally.cutBursts} double presses met a new choice`);
  });
}

/** The shell's menus and other pages would soon swallow most inputs. */
async function returnToPlay(page, game) {
  const isInMenu = await page.evaluate((game) => {
    if (!document.querySelector(`.game .stage[data-game=${game}]`)) {
      location.hash = `#/${game}`;
    }
    return document.querySelector(".stage[inert]") !== null;
  }, game);
  if (isInMenu) {
    await page.keyboard.press("Escape");
  }
}
