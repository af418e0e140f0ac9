/** Audio nodes and memory over a long spell of Crypt, in real time. MINUTES sets how long. */

import { newest } from "../support/games.ts";
import { watchModuleMemory } from "../support/memory.ts";
import { open, test } from "../support/page.ts";

const MINUTES = Number(process.env.MINUTES ?? 30);
const SAMPLES = 10;
const PRESSES_A_SECOND = 4;
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

test.use({ viewport: { width: 360, height: 640 } });

test("audio nodes and memory while playing", async ({ page, context }) => {
  test.setTimeout((MINUTES + 5) * 60_000);
  const moduleBytes = await watchModuleMemory(page);
  // The browser's own account of its nodes, which does not depend on what the page believes it has let go.
  const devtools = await context.newCDPSession(page);
  const nodes = { made: 0, freed: 0 };
  devtools.on("WebAudio.audioNodeCreated", () => nodes.made++);
  devtools.on("WebAudio.audioNodeWillBeDestroyed", () => nodes.freed++);
  await devtools.send("WebAudio.enable");
  await open(page, `${newest("crypt", 1)}&difficulty=easy`);

  const began = Date.now();
  let [presses, runs] = [0, 1];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    while (Date.now() - began < (sample / SAMPLES) * MINUTES * 60_000) {
      if (await page.getByRole("button", { name: "Play again" }).isVisible()) {
        runs++;
        await page.evaluate((address) => location.assign(address), `${newest("crypt", runs)}&difficulty=easy`);
      } else if (await page.getByRole("dialog").first().isVisible()) {
        await page.keyboard.press("Digit1");
        await page.keyboard.press("Escape");
      }
      presses++;
      await page.keyboard.press(presses % 6 === 0 ? "e" : ARROWS[Math.floor(Math.random() * ARROWS.length)]);
      await page.waitForTimeout(1000 / PRESSES_A_SECOND);
    }
    await devtools.send("HeapProfiler.collectGarbage");
    const heap = await devtools.send("Runtime.getHeapUsage");
    const megabytes = (bytes: number) => Number((bytes / 1e6).toFixed(1));
    const row = {
      minute: (sample / SAMPLES) * MINUTES,
      runs,
      "nodes made": nodes.made,
      "nodes alive": nodes.made - nodes.freed,
      "script heap MB": megabytes(heap.usedSize),
      "browser heap MB": megabytes(heap.embedderHeapUsedSize),
      "buffers MB": megabytes(heap.backingStorageSize),
      "wasm MB": megabytes(await moduleBytes()),
    };
    console.log(JSON.stringify(row));
  }
});
