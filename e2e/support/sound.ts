/** Rendering sound offline through the workshop's probe, and watching the page's live audio. */

import type { JSHandle, Page } from "@playwright/test";
import type { Recording } from "./meters.ts";

export type Role = "Step" | "Interface" | "Action" | "Impact" | "Fanfare";

interface SoundProbe {
  scores(): { id: string; seconds: number }[];
  effects(): { id: string; role: Role; trim: number }[];
  renderScore(idOrEntry: string, seconds: number, danger: number, rate: number): Promise<AudioBuffer>;
  renderEffect(idOrEntry: string, rate: number): Promise<AudioBuffer>;
}

/** What `spyOnAudio` has seen. */
interface AudioSpy {
  context?: AudioContext;
  /** Hears whatever reaches the speakers. */
  ear?: AnalyserNode;
  /** Each oscillator: its frequency, when it was to start, and how many seconds of notice it was given. */
  tones: { hertz: number; start: number; notice: number }[];
  /** The nodes that are connected to something. */
  plugged: Set<AudioNode>;
}

declare global {
  var soundProbe: SoundProbe;
  var audioSpy: AudioSpy;
}

/** Enough for all but the top octave, at half the cost. */
const SCORE_RATE = 24_000;
const EFFECT_RATE = 48_000;

export const listScores = (page: Page) =>
  page.evaluate(() => soundProbe.scores().map(({ id, seconds }) => ({ id, seconds })));

export const listEffects = (page: Page) =>
  page.evaluate(() => soundProbe.effects().map(({ id, role, trim }) => ({ id, role, trim })));

/** Brings a render out of the page. Base64 is far quicker for this than an array of numbers. */
async function carryOut(rendered: JSHandle<AudioBuffer>, rate: number): Promise<Recording> {
  const encoded = await rendered.evaluate(async (buffer) => {
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([buffer.getChannelData(0), buffer.getChannelData(1)]));
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return String(reader.result).split(",")[1];
  });
  await rendered.dispose();
  const samples = new Float32Array(new Uint8Array(Buffer.from(encoded, "base64")).buffer);
  return { rate, channels: [samples.subarray(0, samples.length / 2), samples.subarray(samples.length / 2)] };
}

/** The start of a score, given by its id or as a table entry, and then its fade. */
export async function renderScore(page: Page, score: string, seconds: number, danger = 0): Promise<Recording> {
  const request = [score, seconds, danger, SCORE_RATE] as const;
  return carryOut(await page.evaluateHandle((request) => soundProbe.renderScore(...request), request), SCORE_RATE);
}

export async function renderEffect(page: Page, effect: string): Promise<Recording> {
  const request = [effect, EFFECT_RATE] as const;
  return carryOut(await page.evaluateHandle((request) => soundProbe.renderEffect(...request), request), EFFECT_RATE);
}

/** Watches the page's use of Web Audio, without changing what it plays. Call it before opening the page. */
export async function spyOnAudio(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.audioSpy = { tones: [], plugged: new Set() };
    const { connect, disconnect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (this: AudioNode, target: AudioNode | AudioParam) {
      audioSpy.plugged.add(this);
      if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
        audioSpy.context = this.context;
        audioSpy.ear = new AnalyserNode(this.context, { fftSize: 32_768 });
        Reflect.apply(connect, this, [audioSpy.ear]);
      }
      return Reflect.apply(connect, this, [target]);
    };
    AudioNode.prototype.disconnect = function (this: AudioNode) {
      audioSpy.plugged.delete(this);
      Reflect.apply(disconnect, this, []);
    };
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (this: OscillatorNode, when = 0) {
      audioSpy.tones.push({ hertz: this.frequency.value, start: when, notice: when - this.context.currentTime });
      start.call(this, when);
    };
  });
}

/** The highest sample that has reached the speakers in about the last 0.7 s. */
export function heard(page: Page): Promise<number> {
  return page.evaluate(() => {
    const samples = new Float32Array(audioSpy.ear?.fftSize ?? 1);
    audioSpy.ear?.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  });
}

/** Waits until the audio clock has gone on this far. */
export async function listenFor(page: Page, seconds: number): Promise<void> {
  const clock = () => page.evaluate(() => audioSpy.context?.currentTime ?? 0);
  const until = (await clock()) + seconds;
  await page.waitForFunction((until) => (audioSpy.context?.currentTime ?? 0) >= until, until, { polling: 100 });
}
