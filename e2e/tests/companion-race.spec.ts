import { doubleTap, figure, openCompanion, remote } from "../support/companion.ts";
import { test } from "../support/network.ts";
import { expect, LONG } from "../support/page.ts";
import { result, retire, rivalLane, start, swapCodes } from "../support/race.ts";

test(
  "a companion plays its own side of a race, cannot pause it, and may go without harm",
  LONG,
  async ({ newPlayer }) => {
    const [racer, rival] = [await newPlayer(), await newPlayer()];
    await swapCodes(racer, rival, "temple?difficulty=easy");
    await start([racer, rival]);
    const companion = await openCompanion(racer);
    await expect(remote(companion, "No pause in a race")).toBeDisabled();

    await doubleTap(companion, /Oracle/);
    await expect(rivalLane(rival)).toContainText("move 1");
    await expect(figure(companion, "Mana")).toHaveText("0");
    await expect(rivalLane(racer)).toContainText("move 0");

    await companion.reload();
    await retire(racer);
    await expect(remote(companion, "The run is over")).toBeDisabled();
    await companion.close();
    await retire(rival);
    await expect(result(racer, "A draw")).toBeVisible();
    await expect(result(rival, "A draw")).toBeVisible();
  },
);
