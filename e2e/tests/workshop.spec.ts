import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, LONG, open, PHONE, stored, test } from "../support/page.ts";
import { heard, listenFor, spyOnAudio } from "../support/sound.ts";

const TOOLS = ["Tiles", "Palette", "Sprite", "Music", "Effects"];

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const choose = (page: Page, name: string, label: string) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });

async function openTool(page: Page, tool: string): Promise<void> {
  await open(page, "?edit");
  await button(page, tool).click();
}

async function tableEntry(page: Page): Promise<string> {
  await button(page, "Table entry").click();
  const entry = await field(page, "Entry").inputValue();
  await page.keyboard.press("Escape");
  return entry;
}

/** How many of the live room's pixels are a vivid magenta, which no colour of the palette is. */
async function magentaInRoom(page: Page): Promise<number> {
  const picture = await page.getByRole("region", { name: "Live room" }).screenshot({ scale: "css" });
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    let count = 0;
    for (let at = 0; at < pixels.length; at += 4) {
      count += Number(Math.min(pixels[at], pixels[at + 2]) > 60 + 4 * pixels[at + 1]);
    }
    return count;
  }, picture.toString("base64"));
}

async function inEveryRoom(page: Page, check: (game: string) => Promise<void>): Promise<void> {
  const games = await page.getByRole("combobox", { name: "Room" }).getByRole("option").allTextContents();
  expect(games).toContain("Crypt");
  for (const game of games) {
    await choose(page, "Room", game);
    await expect(page.getByRole("dialog"), `nothing hides ${game}'s room`).toHaveCount(0);
    await check(game);
  }
}

async function mixMagenta(page: Page, colour: string): Promise<void> {
  await button(page, "Palette").click();
  await button(page, colour.toLowerCase()).click();
  await field(page, colour).fill("#ff00ff");
}

async function pickSprite(page: Page, id: string): Promise<void> {
  await page.locator(".subject").click();
  await field(page, "Search").fill(id);
  await page.getByRole("dialog").getByRole("button", { name: id, exact: true }).click();
}

/** The middle of a pixel of a 16×16 sprite on the easel. */
async function pixel(easel: Locator, x: number, y: number) {
  const size = ((await easel.boundingBox())?.width ?? 0) / 16;
  return { x: (x + 0.5) * size, y: (y + 0.5) * size };
}

const gridOf = (entry: string) => entry.match(/^\s*[\w.]{16}$/gm)?.map((row) => row.trim()) ?? [];

test("a colour shows at once in the room of every game, and is copied as its line", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await openTool(page, "Palette");
  await inEveryRoom(page, async (game) => {
    await button(page, "Reset").click();
    await expect.poll(() => magentaInRoom(page), { message: game }).toBeLessThan(300);
    await mixMagenta(page, "Ink");
    await expect.poll(() => magentaInRoom(page), { message: game }).toBeGreaterThan(3000);
  });
  await button(page, "Table entry").click();
  await button(page, "Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`colour('k', "ink", 0xff00ff),`);
});

for (const [role, tile] of Object.entries({ Wall: "ui.wall", Floor: "ui.floor" })) {
  test(`a painted ${tile}, once picked, shows in the room of every game until it is reset`, LONG, async ({ page }) => {
    await open(page, "?edit");
    await mixMagenta(page, "Pink");
    await button(page, "Sprite").click();
    await pickSprite(page, tile);
    const easel = page.getByRole("application");
    for (const row of [3, 7, 11]) {
      const [sourcePosition, targetPosition] = [await pixel(easel, 0, row), await pixel(easel, 15, row)];
      await easel.dragTo(easel, { sourcePosition, targetPosition });
    }
    await button(page, "Tiles").click();
    await button(page, role).click();
    await inEveryRoom(page, async (game) => {
      const before = await magentaInRoom(page);
      await button(page, tile).click();
      await expect.poll(() => magentaInRoom(page), { message: game }).toBeGreaterThan(before + 500);
      await button(page, "Reset").click();
      await expect.poll(() => magentaInRoom(page), { message: game }).toBeLessThan(before + 500);
    });
    const entry = await tableEntry(page);
    expect(entry).toContain(`role: ${role}`);
    expect(gridOf(entry)[3]).toBe("h".repeat(16));
  });
}

test("a sprite is painted by keys, and a stroke can be undone", async ({ page }) => {
  await openTool(page, "Sprite");
  const original = await tableEntry(page);
  await button(page, "lime").click();
  await page.getByRole("application").focus();
  for (const key of ["ArrowUp", "Space", "ArrowLeft", "Space"]) {
    await page.keyboard.press(key);
  }
  expect(gridOf(await tableEntry(page))[7].slice(7, 9)).toBe("GG");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  expect(await tableEntry(page)).toBe(original);
});

test("a score is edited while it plays, and a malformed pattern leaves the last good one playing", async ({ page }) => {
  const timesPlayed = () => page.evaluate(() => audioSpy.tones.filter(({ hertz }) => hertz === 3520).length);
  await spyOnAudio(page);
  await openTool(page, "Music");
  await choose(page, "Score", "ui.menu");
  const [notes, bars] = [field(page, "notes in tune, duet"), page.locator(".roll-voice.picked")];
  await notes.fill("a7*3");
  await expect(bars).toHaveAttribute("d", /^(M[^M]+){12}$/);
  await expect.poll(timesPlayed).toBeGreaterThan(0);

  await notes.fill("a7*3 [c4 e4");
  await expect(page.getByRole("alert")).toHaveText(/column 12: expected another step or `]`/);
  await button(page, "tune").click();
  const before = await timesPlayed();
  await expect.poll(timesPlayed).toBeGreaterThan(before);
  await field(page, "pan").fill("<0 1>");
  expect(await tableEntry(page)).toMatch(/pan: "<0 1>"[^)]*"tune duet": "a7\*3"/);

  await button(page, "Pause").click();
  await listenFor(page, 1);
  await expect.poll(() => heard(page)).toBeLessThan(1e-4);
});

test("a whole entry can be pasted in, and reset", async ({ page }) => {
  await openTool(page, "Music");
  const original = await tableEntry(page);
  await button(page, "Table entry").click();
  await field(page, "Entry").fill('(id: "ui.mine", tempo: 0, voices: [])');
  await expect(page.getByRole("alert")).toHaveText(/tempo must be from 1 to 240/);
  await field(page, "Entry").fill('\uFEFF(id: "ui.mine", tempo: 30,\r\n voices: [(name: "<b>", notes: "c e")]),\r\n');
  await page.keyboard.press("Escape");
  await expect(page.getByRole("combobox", { name: "Voice" })).toHaveText("<b>");
  await expect(field(page, "notes")).toHaveValue("c e");
  await button(page, "Reset").click();
  expect(await tableEntry(page)).toBe(original);
});

test("a tweak to an effect shows in its waveform and spectrum, and a bad one is refused", async ({ page }) => {
  const drawing = (name: string) => page.getByRole("img", { name }).innerHTML();
  await openTool(page, "Effects");
  await choose(page, "Effect", "ui.click");
  await expect(page.getByText("0.07 s")).toBeVisible();
  const before = { waveform: await drawing("Waveform"), spectrum: await drawing("Spectrum") };
  await field(page, "pitch").fill("3000");
  await field(page, "decay").fill("1.5");
  await expect(page.getByText("1.50 s")).toBeVisible();
  expect(await drawing("Waveform")).not.toBe(before.waveform);
  expect(await drawing("Spectrum")).not.toBe(before.spectrum);

  await field(page, "hold").fill("5");
  await expect(page.getByRole("alert")).toHaveText(/length in seconds must be from 0 to 6/);
  expect(await tableEntry(page)).toContain("(source: Clay, pitch: 3000, decay: 1.5),");
  await button(page, "Add").click();
  await expect(page.getByRole("combobox", { name: "Layer" })).toHaveValue("2");
  await button(page, "Remove this layer").click();
  await expect(field(page, "pitch")).toHaveValue("3000");
});

test("edits and play in the room touch no save", async ({ page }) => {
  // Leaving leads to the hall, where the Warden notes what he has said.
  const profile = async () => ({ ...JSON.parse((await stored(page, "profile")) as string), chronicle: null });
  const saves = () => Promise.all([profile(), stored(page, "run:crypt")]);
  await open(page, "#/crypt?seed=7");
  await page.keyboard.press("Space");
  await expect.poll(() => stored(page, "run:crypt")).toBeDefined();
  // Leaving a run saves its clock.
  await open(page, "#/");
  await page.locator(".hub-hero").waitFor();
  const before = await saves();

  await open(page, "?edit");
  await button(page, "Tiles").click();
  await page.locator(".workshop-room .stage > *").first().click();
  for (const key of ["Space", "ArrowLeft", "ArrowUp", "m"]) {
    await page.keyboard.press(key);
  }
  await mixMagenta(page, "Ink");
  await button(page, "Leave the workshop").click();
  await page.getByRole("link", { name: /^Crypt/ }).waitFor();
  expect(await saves()).toEqual(before);
  await expect(page.locator("html")).not.toHaveAttribute("style", /#ff00ff/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every tool fits and is accessible, and a sprite is painted by touch", LONG, async ({ page }) => {
    await open(page, "?edit");
    for (const tool of TOOLS) {
      await button(page, tool).tap();
      await expect(button(page, "Table entry")).toBeInViewport({ ratio: 1 });
      expect(await page.locator(".bench-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
      const { violations } = await new AxeBuilder({ page }).exclude(".stage").analyze();
      expect(violations.map(({ id, nodes }) => `${tool}: ${id} at ${nodes[0].target}`)).toEqual([]);
    }
    await button(page, "Sprite").tap();
    await button(page, "cyan").tap();
    const easel = page.getByRole("application");
    await easel.tap({ position: await pixel(easel, 0, 0) });
    expect(gridOf(await tableEntry(page))[0][0]).toBe("c");
  });
});

test("a Strudel program becomes the score on the bench, and what it lacks is named", async ({ page }) => {
  await openTool(page, "Music");
  await button(page, "From Strudel").click();
  await field(page, "Program").fill('setcpm(21)\n$: note("c e g").s("square").jux(rev)');
  await button(page, "Import").click();
  await expect(page.getByRole("dialog")).toContainText("line 2: `jux` is not supported");
  await page.keyboard.press("Escape");
  expect(await tableEntry(page)).toMatch(/tempo: 21,.*wave: "square".*notes: "c e g"/s);
});
