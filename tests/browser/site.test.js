// What only the site does. `site/build` comes first.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import {
  assertUsable,
  Evening,
  example,
  fill,
  giveSeat,
  LAPTOP,
  NEEDS_SITE,
  PHONE,
  press,
  send,
  start,
} from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** 50.2 %, or an estimate of it where solving took too long. */
const CHASE_ESCAPES = /\b(49|50)\.\d%/;

const told = (page, text) => page.locator("#story").getByText(text).first().waitFor();
const stored = (name) => new URL(`../stored/${name}`, import.meta.url);
const linkTo = (evening, link) => `${evening.link}#/link/1/${deflateSync(JSON.stringify(link)).toString("base64url")}`;

async function roll(page, dice) {
  await page.getByLabel("Dice", { exact: true }).fill(dice);
  await press(page, "Roll", page.locator(".dice-bar"));
}

async function downloaded(page, link) {
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return readFile(await download.path());
}

async function exported(gm, home) {
  await gm.goto(`${home}/settings`);
  return downloaded(gm, gm.getByRole("link", { name: "Export the whole table" }));
}

async function imported(evening, buffer) {
  const gm = await evening.open(evening.link, LAPTOP);
  await gm.locator("[data-upload=table]").setInputFiles({ name: "table.json", mimeType: "text/plain", buffer });
  await gm.waitForURL("**/t/*");
  return gm;
}

test("it works offline after one visit, and a new version keeps the tables", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const { gm, home } = await evening.table([]);
    await roll(gm, "d1+4000");
    await gm.waitForFunction(() => navigator.serviceWorker.controller);
    evening.site.edit = (text) => text.replace(/(\?|\} )\d+-\d+\b/g, "$1next").replace("<title>", "<title>Next ");
    await gm.evaluate(async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    await roll(gm, "d1+5000");

    evening.site.remove();
    await gm.reload();
    assert.match(await gm.evaluate(async () => (await fetch(".")).text()), /<title>Next /);
    await told(gm, /4,?001/);
    await told(gm, /5,?001/);
    await gm.goto(`${home}/start/car-chase/chase`);
    await gm.locator("#odds").getByText(CHASE_ESCAPES).first().waitFor();
    await gm.goto(evening.link);
    await gm.getByText("Your tables are kept in this browser").waitFor();
  }),
);

test("two tabs that act at once lose nothing, through many changes", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const { gm, home } = await evening.table([]);
    const other = await evening.open(home, LAPTOP);
    const purpose = "x".repeat(190);
    const rolls = async (page, from) => {
      for (let at = from; at < from + 12; at++) await send(page, { do: "roll", dice: `90d1+${at}`, purpose });
    };
    await Promise.all([rolls(gm, 100), rolls(other, 200)]);
    await gm.reload();
    for (const page of [gm, other]) await page.locator("#story .line").nth(23).waitFor();
    assert.equal(await gm.locator("#story .line").count(), 24);
    assert.equal(await gm.locator("#story").innerText(), await other.locator("#story").innerText());

    await gm.goto(`${home}/settings`);
    await press(gm, "Delete this table");
    await other.getByText("This table is not in this browser").waitFor();
  }),
);

test("a full store refuses an action, says so, and loses nothing", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const { gm, home } = await evening.table([]);
    await start(gm, home, "car-chase/chase");
    await gm.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.isFull = true;
      IDBObjectStore.prototype.put = function (...args) {
        if (window.isFull && this.name === "heads") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, args);
      };
    });
    await press(gm, /^Zigzag/);
    await gm.getByText("This browser has no room left").waitFor();
    assert.equal(await gm.locator("#question").innerText(), "What does the leader do?");
    await gm.evaluate("isFull = false");
    await press(gm, /^Drive/);
    await told(gm, "The leader drives on.");
    await gm.reload();
    await told(gm, "The leader drives on.");
    assert.doesNotMatch(await gm.locator("#story").innerText(), /zigzag/i);
  }),
);

test("a phone is passed round, and shows each person only their own", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const { gm: phone, home } = await evening.table([], PHONE, PHONE);
    await phone.goto(`${home}/players`);
    for (const name of ["Ana", "Ben"]) {
      await phone.getByLabel("A player’s name").fill(name);
      await press(phone, "Add");
    }
    await assertUsable(phone);
    await phone.goto(`${home}/library`);
    await phone.getByLabel("Load a folder").setInputFiles(example("standoff"));
    await phone.waitForURL("**/own-standoff");
    await start(phone, home, "own-standoff/standoff");
    await giveSeat(phone, "first", "Ana");
    await giveSeat(phone, "second", "Ben");
    await send(phone, { do: "roll", dice: "d1+777000", secret: "on" });
    await told(phone, /777,?001/);

    const passTo = async (name) => {
      await phone.locator("#device .primary", { hasText: name }).click();
      await phone.getByRole("heading", { name: `Pass the device to ${name}` }).waitFor();
      await assertUsable(phone);
      await phone.getByRole("link", { name: `I am ${name}` }).click();
      await phone.locator(".prompt.ours").waitFor();
      assert.doesNotMatch(await phone.content(), /777,?00/);
    };
    await passTo("Ana");
    await press(phone, /^Duck/);
    await passTo("Ben");
    await assertUsable(phone);
    assert.doesNotMatch(await phone.locator("#story").innerText(), /duck/i);
    await phone.goBack();
    await phone.goBack();
    await phone.getByRole("heading", { name: "Pass the device to Ana" }).waitFor();
    await phone.goBack();
    await phone.goBack();
    await phone.getByRole("heading", { name: "Pass the device to the game master" }).waitFor();
  }),
);

test("once the device is passed, no way leads to the GM's pages without asking", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const { gm: phone, home } = await evening.table([], PHONE, PHONE);
    await send(phone, { do: "add-player", name: "Ana" });
    const open = (name) => () => phone.getByRole("link", { name }).first().click();
    const [back, reload, iAmAna] = [() => phone.goBack(), () => phone.reload(), open("I am Ana")];
    const frontPage = () => phone.goto(evening.link);
    for (const way of [
      [back],
      [reload, back],
      [iAmAna, back, back],
      [iAmAna, back, back, reload, back],
      [iAmAna, frontPage, open("Friday night")],
      [iAmAna, frontPage, reload, open("Friday night")],
      [iAmAna, () => phone.goto(`${home}/sheets`)],
    ]) {
      await phone.goto(`${home}/sheets`);
      await phone.goto(home);
      await phone.locator("#device").getByText("Ana").click();
      for (const move of way) {
        await phone.locator("html:not([aria-busy]) body:not(.gm)").waitFor();
        await move();
      }
      await phone.getByRole("link", { name: "I am the game master" }).click();
      await phone.locator("body.gm").waitFor();
    }

    await phone.locator("#device").getByText("Ana").click();
    await iAmAna();
    await phone.locator("body.player").waitFor();
    const otherTab = await evening.open(home, PHONE);
    await otherTab.getByRole("link", { name: "I am the game master" }).click();
    await otherTab.locator("body.gm").waitFor();
    await (await evening.open(home, PHONE)).locator("body.gm").waitFor();
  }),
);

test(
  "a link carries a rulebook and its question, and leaves the visitor's store alone until it is kept",
  NEEDS_SITE,
  () =>
    Evening.ofSite(async (evening) => {
      const { gm, home } = await evening.table([]);
      await gm.goto(`${home}/library`);
      await gm.getByLabel("Load a folder").setInputFiles(example("battle"));
      await gm.waitForURL("**/own-battle");
      await gm.goto(`${home}/start/own-battle/battle`);
      await fill(gm, { attackers: "1", defenders: "1" });
      await gm.locator("#odds").getByText("41.7%").waitFor();
      await press(gm, "Share");
      const link = await gm.getByLabel("The link").inputValue();
      await assertUsable(gm);

      const friend = await evening.open(link, PHONE);
      await friend.locator("#odds").getByText("41.7%").waitFor();
      await assertUsable(friend);
      assert.equal(friend.url(), link);
      assert.match(await friend.locator("#odds .asked").innerText(), /attackers: 1/i);
      await friend.locator(".launch .primary").first().click();
      await press(friend, "Play this round");
      await told(friend, /Result/);
      await friend.reload();
      await told(friend, /Result/);
      assert.deepEqual(await friend.evaluate(async () => [await indexedDB.databases(), localStorage.length]), [[], 0]);

      const session = await friend.evaluate(() => ({ ...sessionStorage }));
      await press(friend, "Keep among my tables");
      await friend.goto(evening.link);
      await friend.locator("a.tile").click();
      await told(friend, /Result/);

      // As a copy of the tab would be, in which the game went on.
      await friend.evaluate((session) => Object.assign(sessionStorage, session) && null, session);
      await friend.reload();
      await roll(friend, "d1+4000");
      await press(friend, "Keep among my tables");
      await friend.getByText("Another tab has already kept this table").waitFor();
      await friend.reload();
      await told(friend, /4,?001/);
    }),
);

test("a link's text stays text, its script stays in the sandbox, and a bad one is refused", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const page = await evening.open(evening.link, LAPTOP);
    const text = `"><img src=x onerror=alert(1)> href="/x`;
    const script = (run) => ({
      rulebook: "../x",
      files: { "rules.luau": `rule("try", { run = function() ${run} end })` },
    });
    const titled = script('return roll("d2")');
    titled.files["rules.toml"] = `format = 1\ntitle = ${JSON.stringify(text)}`;
    for (const [address, expected] of [
      [linkTo(evening, titled), text],
      [linkTo(evening, { rulebook: "car-chase", procedure: "chase", inputs: [{ key: "limit", value: "x" }] }), "“x”"],
      [linkTo(evening, script('return io.open("/paravent")')), "rules.luau:1"],
      [linkTo(evening, script("while true do end")), "Is a loop endless?"],
      [linkTo(evening, { rulebook: "x".repeat(50 << 20) }), "too large for a link"],
      [linkTo(evening, titled).slice(0, -20), "incomplete or damaged"],
      [`${evening.link}#/link/2/AAAA`, /newer/i],
    ]) {
      await page.goto(address);
      await page.locator("main").getByText(expected).first().waitFor();
      assert.equal(await page.locator("img[src=x]").count(), 0);
    }
  }),
);

test("a table goes from the installed program to the site, and back", NEEDS_SITE, () =>
  Evening.ofServer(async (installed) =>
    Evening.ofSite(async (site) => {
      const native = await imported(installed, await readFile(stored("0.1/friday.json")));
      const first = await exported(native, native.url());
      const inBrowser = await imported(site, first);
      const home = inBrowser.url();
      await inBrowser.reload();
      assert.deepEqual(JSON.parse(await exported(inBrowser, home)), JSON.parse(first));
      await roll(inBrowser, "d1+6000");
      await told(await imported(installed, await exported(inBrowser, home)), /6,?001/);
    }),
  ),
);

test("a seed gives the same game as in the installed program", NEEDS_SITE, () =>
  Evening.ofServer(async (installed) =>
    Evening.ofSite(async (site) => {
      const tables = [await installed.table([]), await site.table([])];
      const stories = tables.map(async ({ gm, home }) => {
        for (const name of ["pig", "twenty-one"]) {
          await gm.goto(`${home}/library`);
          await gm.getByLabel("Load a folder").setInputFiles(example(name));
          await gm.waitForURL(`**/own-${name}`);
        }
        const stories = [];
        for (const [procedure, ...seats] of [
          ["car-chase/chase", "leader", "pursuer"],
          ["ice-company/chase", "leader", "pursuer"],
          ["terratown/skirmish", "police", "suspect"],
          ["own-pig/pig", "first", "second"],
          ["own-twenty-one/twenty-one", "player"],
        ]) {
          const kept = JSON.stringify(seats.map((seat) => ({ key: `${seat}.tactic`, value: "random" })));
          await gm.goto(`${home}/rules`);
          await send(gm, { do: "try-variant", procedure, kept, seed: "12345678901234" });
          await gm.locator(".ending").waitFor();
          stories.push(await gm.locator("#story").textContent());
        }
        return stories;
      });
      assert.deepEqual(...(await Promise.all(stories)));
    }),
  ),
);

test("the table answers while a study runs, and closing its dialog ends it", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const { gm, home } = await evening.table([]);
    // Its audit takes many seconds. One that is nearly done would be left to end by itself.
    await gm.goto(`${home}/workbench/car-chase/chase`);
    await gm.locator("#odds .chances").first().waitFor();
    const ended = Promise.race(gm.workers().map((worker) => worker.waitForEvent("close")));
    await press(gm, "Audit");
    await gm.locator("#findings").waitFor();
    await send(gm, { do: "add-player", name: "Ana" });
    await gm.locator("#device").getByText("Ana").waitFor();
    await gm.keyboard.press("Escape");
    await ended;
    await gm.goto(`${home}/start/car-chase/chase`);
    await gm.locator("#odds").getByText(CHASE_ESCAPES).first().waitFor();
  }),
);

test("the browser draws a chart as PNG, from the page of odds and from a study", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const { gm, home } = await evening.table([]);
    const assertDrawn = async () => {
      const png = await downloaded(gm, gm.getByRole("link", { name: "PNG" }).first());
      assert.equal(png.toString("latin1", 1, 4), "PNG");
      assert.ok(png.readUInt32BE(16) > 600 && png.length > 5_000);
    };
    await gm.goto(evening.address("/odds?d=3d6"));
    await assertDrawn();
    await gm.goto(`${home}/workbench/car-chase/chase`);
    await press(gm, "Post the odds");
    await assertDrawn();
  }),
);

test("a variant and a rulebook as it is typed are shared too", NEEDS_SITE, () =>
  Evening.ofSite(async (evening) => {
    const { gm, home } = await evening.table([]);
    const opened = async () => {
      await press(gm, "Share");
      return evening.open(await gm.getByLabel("The link").inputValue(), PHONE);
    };
    await gm.goto(`${home}/workbench/car-chase/chase`);
    await fill(gm, { distance: "1", leader_failure: "opens" });
    await (await opened())
      .locator("#odds")
      .getByText(/\b4[45]\.\d%/)
      .first()
      .waitFor();

    await gm.goto(`${home}/library`);
    await gm.getByLabel("Load a folder").setInputFiles(example("battle"));
    await gm.waitForURL("**/own-battle");
    await gm.getByLabel("rules.luau").fill('rule("try", { run = function() return roll("d8") end })');
    await (await opened()).locator("#odds").getByText("12.5%").first().waitFor();
  }),
);
