import { readFileSync } from "node:fs";
import { serve, undercroft } from "../support/binary.ts";
import { giveUp } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { test } from "../support/network.ts";
import { expect, open, PHONE } from "../support/page.ts";
import { button } from "../support/race.ts";

test("an organiser holds a contest, a phone plays it, and the projector follows", async ({ hold, newPlayer }) => {
  const server = await hold(serve());
  const [organiser, player] = [await newPlayer(), await newPlayer({}, PHONE)];
  await open(organiser, "#/contest", server.url);
  await button(organiser, "Hold a contest").click();
  await organiser.getByRole("textbox", { name: "Name" }).fill("<i>Friday</i>");
  await button(organiser, "Small").click();
  await button(organiser, "Make it").dblclick();
  await expect(organiser.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const link = await organiser.getByRole("textbox", { name: "Link to this contest" }).inputValue();
  await organiser.keyboard.press("Escape");
  await button(organiser, "Projector").click();

  await player.goto(link);
  await expect(player.getByRole("heading", { name: "<i>Friday</i>" })).toBeVisible();
  await expect(player.getByText("Size: small · One try each")).toBeVisible();
  await player.getByRole("textbox", { name: "Your name" }).fill("=Ash");
  await button(player, "Start your one try").tap();
  await button(player, "Wait").tap();
  await player.goBack();
  await player.reload();
  await button(player, "Continue your run").tap();
  await giveUp(player, "To the board");
  await expect(organiser.getByRole("listitem")).toContainText("=Ash");
  await button(player, "To the board").tap();
  await expect(player.getByText("You have had all your tries.")).toBeVisible();
  await expect(button(player, "Watch: =Ash")).toHaveCount(0);
  await expectSound(player);

  await button(organiser, "Back").click();
  const download = organiser.waitForEvent("download");
  await button(organiser, "Export CSV").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^\uFEFF"rank".*\r\n1,"'=Ash"/);
  await button(organiser, "Organise").click();
  await button(organiser, "Close the contest now").click();
  await button(organiser, "Close it").click();
  await button(player, "Watch: =Ash").tap();
  await expect(player.locator(".replay-count")).toContainText("/2");
});

test("one that has yet to start shows its times in the reader's zone", async ({ hold, newPlayer }) => {
  const server = await hold(serve());
  const from = `${new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)}T09:00Z`;
  const { link } = JSON.parse(
    undercroft(["contest", "new", "doors", "--server", server.url, "--from", from, "--json"]),
  );
  const page = await newPlayer({}, { timezoneId: "Asia/Tokyo", locale: "en-GB" });
  await page.goto(link);
  await expect(page.getByText(/18:00 .* to .*18:00/)).toBeVisible();
  await expect(page.getByRole("timer")).toContainText("Starts in");
  await expect(button(page, "Start your one try")).toBeDisabled();
});
