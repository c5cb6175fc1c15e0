// A rule as one playable file, from each of the three that make it. `site/build` comes first.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PARAVENT, temporaryFolder } from "./programs.js";
import { SITE } from "./static.js";
import { assertUsable, Evening, example, fill, launchChromium, NEEDS_SITE, PHONE, press } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * The program and the engine side by side, as a release has them.
 * @param {import("node:test").TestContext} context
 */
function archive(context) {
  const folder = temporaryFolder();
  context.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(PARAVENT, join(folder, "paravent"));
  copyFileSync(join(SITE, "paravent-engine.js"), join(folder, "paravent-engine.js"));
  return folder;
}

/**
 * Saves a battle of one against one from the workbench.
 * @param {Evening} evening
 */
async function publishBattle(evening) {
  const { gm, home } = await evening.table([]);
  await gm.goto(`${home}/library`);
  await gm.getByLabel("Load a folder").setInputFiles(example("battle"));
  await gm.waitForURL("**/own-battle");
  await gm.goto(`${home}/workbench/own-battle/battle`);
  await fill(gm, { attackers: "1", defenders: "1" });
  await gm.locator("#odds").getByText("41.7%").waitFor();
  await press(gm, "Publish as a page");
  const [download] = await Promise.all([gm.waitForEvent("download"), press(gm, "Save it playable")]);
  const file = join(evening.data, download.suggestedFilename());
  await download.saveAs(file);
  await gm.locator("dialog [name=for_players]").check();
  await gm.getByText("A players’ edition cannot be played").waitFor();
  assert.equal(await gm.locator("[data-playable]").count(), 0);
  return file;
}

/** @param {Page | import("playwright-core").Frame} page that shows the published battle */
async function playBattle(page) {
  await page.getByText("41.67%").first().waitFor();
  await page.getByRole("button", { name: "Play it" }).click();
  await page.locator("#odds").getByText("41.7%").waitFor();
  await fill(page, { attackers: "2" });
  await page.locator("#odds").getByText("75.4%").waitFor();
  await page.locator(".launch .primary").first().click();
  await press(page, "Play this round");
  await page.locator("#story .line").nth(1).waitFor();
}

test("the site makes a file that plays from a disk with no network, and in a blog's frame", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const file = await publishBattle(evening);
    const page = await evening.open(pathToFileURL(file).href, { ...PHONE, offline: true });
    await assertUsable(page);
    await playBattle(page);
    await assertUsable(page);
    await page.locator(".tabs").getByText("Players").click();
    await page.locator("#add-player").waitFor();
    assert.equal(await page.locator(".address").count(), 0);
    await page.evaluate("history.back()");
    await page.locator("#story .line").nth(1).waitFor();
    assert.equal(page.url(), pathToFileURL(file).href);
    // In a frame it has no Back, so its front page must lead to the table again.
    await page.locator("a.logo").click();
    await page.locator("a.tile").click();
    await page.locator("#story .line").nth(1).waitFor();
    page.removeAllListeners("dialog");
    const asked = page.waitForEvent("dialog");
    page.evaluate("location.reload()");
    await (await asked).dismiss();
    await page.locator("#story .line").nth(1).waitFor();
    page.on("dialog", (dialog) => dialog.accept());

    const [frame] = readFileSync(new URL("../../docs/site.md", import.meta.url), "utf8").match(/<iframe.*iframe>/s);
    writeFileSync(join(evening.data, "blog.html"), frame.replace("duel.html", "battle.html"));
    await page.goto(pathToFileURL(join(evening.data, "blog.html")).href);
    await playBattle(page.frames()[1]);
  }),
);

test("beside the engine, the program makes one too, in a terminal and in its page", NEEDS_SITE, async (context) => {
  const folder = archive(context);
  const publish = (...args) => {
    const words = ["publish", ...args, "page.html", "--lang=en", "--budget=20"];
    const { status, stderr } = spawnSync(join(folder, "paravent"), words, { cwd: folder, encoding: "utf8" });
    assert.equal(status, 0, stderr);
    return { stderr, plays: /<script|data-link/.test(readFileSync(join(folder, "page.html"), "utf8")) };
  };
  const battle = [example("battle"), "attackers=1", "defenders=1"];
  assert.deepEqual(publish(...battle, "--no-play"), { stderr: "", plays: false });
  for (const args of [[...battle, "--as=player"], ["2d6"]]) {
    const { stderr, plays } = publish(...args);
    assert.ok(!plays && stderr.includes("cannot be played"), stderr);
  }
  assert.match(publish(...battle).stderr, /secrets included/);

  const evening = new Evening(await launchChromium((program) => program), join(folder, "paravent"));
  await evening.run(async () => {
    await evening.serve("--port=0");
    for (const file of [join(folder, "page.html"), await publishBattle(evening)]) {
      await playBattle(await evening.open(pathToFileURL(file).href, PHONE));
    }
  });
});
