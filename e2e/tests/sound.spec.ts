/** Sound is checked by measuring it: offline renders of the real graph first, then the page as it plays. */

import type { Page } from "@playwright/test";
import { GAMES, giveUp } from "../support/games.ts";
import * as meters from "../support/meters.ts";
import { expect, LONG, open, stored, test } from "../support/page.ts";
import {
  heard,
  listEffects,
  listenFor,
  listScores,
  type Role,
  renderEffect,
  renderScore,
  spyOnAudio,
} from "../support/sound.ts";

/** In dB, as the manual states them. */
const ROLE_LEVELS: Record<Role, number> = { Step: -35, Interface: -28, Action: -23, Impact: -19, Fanfare: -18 };
/** Reverb adds to a tone or takes from it, by its pitch. */
const ROLE_TOLERANCE = 3.5;
const MUSIC_LEVELS = { quietest: -32, loudest: -23 };
/** The mixer's soft limit starts here. No sound may need it when it plays alone. */
const LIMIT_KNEE = 0.85;
const SILENCE = 1e-4;
const CALM_SECONDS = 12;

function expectClean(id: string, recording: meters.Recording): void {
  const { start, end } = meters.edges(recording);
  expect.soft(meters.peak(recording), `${id} is silent`).toBeGreaterThan(0.01);
  expect.soft(meters.peak(recording), `${id} clips`).toBeLessThan(LIMIT_KNEE);
  expect.soft(start, `${id} starts with a click`).toBeLessThan(0.08);
  expect.soft(end, `${id} ends with a click`).toBeLessThan(0.01);
  expect.soft(meters.peak(meters.slice(recording, -0.05)), `${id} does not die away`).toBeLessThan(SILENCE);
}

/** A score of one cycle a second. */
const scoreOf = (...voices: string[]) => `(id: "test.score", tempo: 60, voices: [${voices.join(",")}])`;

const centsApart = (hertz: number, other: number) => Math.abs(1200 * Math.log2(hertz / other));

test("the meters find a click", () => {
  const cut = new Float32Array(4800).map((_, at) => (at > 100 && at < 4000 ? 0.5 * Math.cos(at / 10) : 0));
  const { start, end } = meters.edges({ rate: 48_000, channels: [cut] });
  expect(Math.min(start, end)).toBeGreaterThan(0.3);
});

test.describe("rendered offline", () => {
  test.beforeEach(({ page }) => openQuietWorkshop(page));

  test("every effect is clean and as loud as its role, and footsteps are the quietest", LONG, async ({ page }) => {
    const measured = [];
    for (const { id, role, trim } of await listEffects(page)) {
      const recording = await renderEffect(page, id);
      const level = meters.loudestMoment(recording);
      expectClean(id, recording);
      expect.soft(Math.abs(level - ROLE_LEVELS[role] - trim), `${id} is ${level} dB`).toBeLessThan(ROLE_TOLERANCE);
      measured.push({ id, level });
    }
    const heardInCrypt = measured.filter(({ id }) => /^(crypt|ui)\./.test(id));
    expect(heardInCrypt.sort((one, other) => one.level - other.level)[0].id).toBe("crypt.move");
  });

  for (const owner of ["ui", ...GAMES]) {
    test(
      `every score of ${owner} is clean and at the level of music, in calm and in danger`,
      LONG,
      async ({ page }) => {
        const scores = (await listScores(page)).filter(({ id }) => id.startsWith(`${owner}.`));
        expect(scores).not.toEqual([]);
        for (const { id, seconds } of scores) {
          expect.soft(seconds, `${id} repeats`).toBeGreaterThanOrEqual(60);
          const [whole, calm] = await Promise.all([
            renderScore(page, id, seconds, 1),
            renderScore(page, id, CALM_SECONDS),
          ]);
          expectClean(id, whole);
          expectClean(`${id} in calm`, calm);
          const level = meters.averageLevel(meters.slice(whole, 0, seconds));
          expect.soft(level, `${id} is too quiet`).toBeGreaterThan(MUSIC_LEVELS.quietest);
          expect.soft(level, `${id} is too loud`).toBeLessThan(MUSIC_LEVELS.loudest);
          const calmLevel = meters.averageLevel(meters.slice(calm, 0, CALM_SECONDS));
          expect.soft(calmLevel, `${id} is too quiet in calm`).toBeGreaterThan(ROLE_LEVELS.Step);
        }
      },
    );
  }

  test("a note's strongest frequency is its pitch, in every waveform", async ({ page }) => {
    const waves = "sine triangle square saw pulse flute reed organ strings choir harp bell".split(" ");
    const pitches = { a4: 440, bb1: 58.27, "f#6": 1479.98, c: 130.81, eb5: 622.25 };
    const [names, hertz] = [Object.keys(pitches), Object.values(pitches)];
    const voice = `(notes: "<${names.join(" ")}>", wave: "<${waves.join(" ")}>", reverb: 0)`;
    const recording = await renderScore(page, scoreOf(voice), waves.length + 0.1);
    waves.forEach((wave, cycle) => {
      const strongest = meters.strongestHertz(meters.slice(recording, cycle + 0.3, cycle + 1));
      expect.soft(centsApart(strongest, hertz[cycle % hertz.length]), wave).toBeLessThan(5);
    });
    const bell = await renderEffect(page, `(id: "test.bell", role: Action, layers: [(source: Bell, notes: "a5")])`);
    expect(centsApart(meters.strongestHertz(meters.slice(bell, 0, 0.2)), 880)).toBeLessThan(5);
  });

  test("a note with no attack or release still starts and ends without a click", async ({ page }) => {
    const voice = `(notes: "<~ [a3 ~] ~>", wave: "sine", attack: 0, sustain: 1, release: 0, reverb: 0)`;
    const recording = await renderScore(page, scoreOf(voice), 2);
    expectClean("the note", recording);
    expect(meters.peak(meters.highPass(recording, 5000))).toBeLessThan(meters.peak(recording) / 100);
  });

  test("pan, cutoff, reverb and its size do what they say", async ({ page }) => {
    const play = (controls: string) => renderScore(page, scoreOf(`(notes: "<~ [a3 ~] ~>", ${controls})`), 3);
    const left = await play(`wave: "saw", reverb: 0, pan: 0`);
    expect(meters.peak({ ...left, channels: [left.channels[1]] })).toBeLessThan(meters.peak(left) / 100);

    const treble = (recording: meters.Recording) => meters.loudestMoment(meters.highPass(recording, 3000));
    expect(treble(await play(`wave: "saw", reverb: 0, pan: 0, cutoff: 400`))).toBeLessThan(treble(left) - 20);

    const ringing = async (controls: string) => meters.peak(meters.slice(await play(controls), 2.2));
    expect(await ringing("reverb: 1, size: 0")).toBeLessThan(SILENCE);
    expect(await ringing("reverb: 1, size: 1")).toBeGreaterThan(SILENCE * 10);
  });

  test("the largest room dies away evenly, long after its first lap", async ({ page }) => {
    const chord = `(notes: "<~ [[a2,e3,c#4,g4,b4] ~ ~ ~] ~ ~>", wave: "saw", release: 0, reverb: 1, size: 1)`;
    const recording = await renderScore(page, scoreOf(chord), 4);
    const levels = [1.5, 2, 2.5, 3, 3.5].map((from) => meters.averageLevel(meters.slice(recording, from, from + 0.5)));
    // 60 dB in 3.6 s is 8.3 dB in each half second, and the treble goes sooner.
    for (const [index, level] of levels.slice(1).entries()) {
      expect.soft(levels[index] - level).toBeGreaterThan(5);
      expect.soft(levels[index] - level).toBeLessThan(14);
    }
  });

  test("a layer comes in with danger", async ({ page }) => {
    const score = scoreOf(`(notes: "a3", gain: 0.1, reverb: 0)`, `(notes: "a5", reverb: 0, danger: (0.4, 0.6))`);
    const strongestAt = async (danger: number) =>
      meters.strongestHertz(meters.slice(await renderScore(page, score, 2, danger), 1.2, 2));
    expect(await strongestAt(0.3)).toBeCloseTo(220, 0);
    expect(await strongestAt(0.7)).toBeCloseTo(880, 0);
  });
});

/** The probe is part of the workshop. Its page of effects has no room to draw, which leaves the processor free. */
async function openQuietWorkshop(page: Page): Promise<void> {
  await open(page, "?edit");
  await page.getByRole("button", { name: "Effects" }).click();
}

test.describe("in play", () => {
  test.beforeEach(({ page }) => spyOnAudio(page));

  const expectSound = (page: Page) => expect.poll(() => heard(page)).toBeGreaterThan(0.01);
  const expectSilence = (page: Page) => expect.poll(() => heard(page)).toBeLessThan(SILENCE);
  const gesture = (page: Page) => page.keyboard.press("x");

  test("music starts at the first gesture, and is handed to the audio clock well ahead", async ({ page }) => {
    await open(page, "#/settings");
    expect(await page.evaluate(() => audioSpy.plugged.size)).toBe(0);
    await gesture(page);
    await expectSound(page);
    await listenFor(page, 3);

    const tones = await page.evaluate(() => audioSpy.tones);
    expect(Math.max(...tones.map(({ notice }) => notice))).toBeGreaterThan(1);
    // However late the timer was, every note falls on one of the waltz's quavers.
    const quaver = 60 / 32 / 6;
    for (const { start } of tones) {
      const beats = (start - tones[0].start) / quaver;
      expect(beats).toBeCloseTo(Math.round(beats), 6);
    }
  });

  test("a game brings its own score", async ({ page }) => {
    // F sharp is in Crypt's key, and nowhere in the menu's theme.
    const hasFSharp = () => page.evaluate(() => audioSpy.tones.some(({ hertz }) => Math.round(hertz) === 740));
    await open(page, "#/settings");
    await gesture(page);
    await expectSound(page);
    expect(await hasFSharp()).toBe(false);
    await open(page, "#/crypt?seed=1");
    await expect.poll(hasFSharp).toBe(true);
  });

  test("M mutes, frees the notes' nodes, and is remembered", LONG, async ({ page }) => {
    await open(page, "#/settings");
    await gesture(page);
    await expectSound(page);
    await page.keyboard.press("m");
    await expectSilence(page);
    // The mixer has five lasting nodes, and each room seven.
    const beyondRooms = () => {
      const nodes = [...audioSpy.plugged];
      return nodes.length - 7 * nodes.filter((node) => node instanceof ConvolverNode).length;
    };
    await expect.poll(() => page.evaluate(beyondRooms)).toBe(5);

    await page.reload();
    await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
    await gesture(page);
    await listenFor(page, 0.6);
    expect(await heard(page)).toBeLessThan(SILENCE);
    await page.keyboard.press("m");
    await expectSound(page);
  });

  test("music and effects have their own volumes, which are remembered", async ({ page }) => {
    await open(page, "#/settings");
    await gesture(page);
    await page.getByRole("slider", { name: "Effects" }).fill("0");
    await page.getByRole("slider", { name: "Music" }).fill("95");
    await listenFor(page, 1.5);
    await expectSound(page);
    await page.getByRole("slider", { name: "Music" }).fill("0");
    await page.getByRole("slider", { name: "Effects" }).fill("65");
    await expect.poll(() => stored(page, "profile")).toContain('"effects":65');

    await page.reload();
    await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("0");
    await expect(page.getByRole("slider", { name: "Effects" })).toHaveValue("65");
    const clickAndListen = () =>
      page
        .getByRole("switch", { name: "Screen shake" })
        .click()
        .then(() => heard(page));
    await expect.poll(clickAndListen, { intervals: [100] }).toBeGreaterThan(0.01);
    expect(await page.evaluate(() => audioSpy.tones)).toEqual([]);
  });

  test("a hidden tab stops the audio clock, and a gesture restarts one that the system stopped", async ({ page }) => {
    const expectState = (state: string) => expect.poll(() => page.evaluate(() => audioSpy.context?.state)).toBe(state);
    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await open(page, "#/settings");
    await gesture(page);
    await expectState("running");
    await setHidden(true);
    await expectState("suspended");
    await setHidden(false);
    await expectState("running");

    await page.evaluate(() => audioSpy.context?.suspend());
    await gesture(page);
    await expectState("running");
  });
});

const BROKEN_AUDIO = {
  "no Web Audio": () => Reflect.deleteProperty(globalThis, "AudioContext"),
  "audio that fails": () => {
    AudioContext.prototype.resume = () => Promise.reject(new Error("no device"));
    BaseAudioContext.prototype.createBuffer = () => {
      throw new Error("no memory");
    };
  },
};

for (const [fault, breakAudio] of Object.entries(BROKEN_AUDIO)) {
  test(`a browser with ${fault} plays on in silence`, async ({ page }) => {
    await page.addInitScript(breakAudio);
    await open(page, "#/crypt?seed=1");
    for (const key of ["ArrowLeft", "ArrowRight", "m", "m", "Space"]) {
      await page.keyboard.press(key);
    }
    await giveUp(page);
    await expect(page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
  });
}
