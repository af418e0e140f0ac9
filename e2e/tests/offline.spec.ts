import { once } from "node:events";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { replay } from "../support/binary.ts";
import { expect, open, savedCode } from "../support/page.ts";
import { excuseFailedRequests, test } from "../support/scores.ts";

async function waitTurn(page) {
  await page.locator(".stage canvas").first().waitFor();
  await page.keyboard.press("Space");
  return replay(await savedCode(page, "crypt")).actions;
}

const installed = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

/** Stands before a server, and marks its page and its worker with a version that the test can raise. */
async function versioned(server) {
  const site = { version: 1 };
  const proxy = createServer(async (request, response) => {
    const answer = await fetch(server.url + request.url);
    const type = answer.headers.get("content-type") ?? "";
    const mark = { "text/html": `<meta name="version" content="${site.version}">`, "text/java": `// ${site.version}` };
    const body = Buffer.concat([Buffer.from(await answer.arrayBuffer()), Buffer.from(mark[type.slice(0, 9)] ?? "")]);
    response.writeHead(answer.status, { "content-type": type, "cache-control": "no-cache" }).end(body);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const close = () => proxy.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${proxy.address().port}/`, close });
}

test("the served page can be installed, and then plays with its server gone", async ({ page, server, errors }) => {
  await open(page, "#/crypt?seed=1", server.url);
  expect(await waitTurn(page)).toBe(1);
  await installed(page);

  const browser = await page.context().newCDPSession(page);
  const manifest = await browser.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  const { display, icons } = JSON.parse(manifest.data);
  expect(display).toBe("standalone");
  for (const { src, sizes } of icons) {
    const measure = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    };
    expect(await page.evaluate(measure, src)).toBe(sizes);
  }

  await server.stop();
  await page.reload();
  expect(await waitTurn(page)).toBe(2);
  excuseFailedRequests(errors);
});

test("an update waits for the next visit, which resumes the run", async ({ page, server, errors }) => {
  const site = await versioned(server);
  const version = page.locator("meta[name=version]");
  try {
    await open(page, "#/crypt?seed=1", site.url);
    await installed(page);
    await page.reload();
    expect(await waitTurn(page)).toBe(1);

    site.version = 2;
    await page.evaluate(async () => {
      const replaced = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await replaced;
    });
    expect(await waitTurn(page)).toBe(2);
    await expect(version).toHaveAttribute("content", "1");
  } finally {
    site.close();
  }
  await page.reload();
  await expect(version).toHaveAttribute("content", "2");
  expect(await waitTurn(page)).toBe(3);
  excuseFailedRequests(errors);
});

test("a button saves the single file, which plays and asks the network for nothing", async ({ page, server }, info) => {
  await open(page, "#/settings", server.url);
  await page.getByRole("button", { name: "Play offline" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the game as a file" }).click();
  const file = info.outputPath((await download).suggestedFilename());
  await (await download).saveAs(file);

  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await open(page, "#/crypt?seed=1", pathToFileURL(file).href);
  expect(await waitTurn(page)).toBe(1);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  expect(requests).toEqual([]);
});
