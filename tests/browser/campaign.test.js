import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertUsable,
  control,
  Evening,
  example,
  fill,
  NEEDS_SERVER,
  PHONE,
  press,
  redrawn,
  settled,
  start,
} from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Returns its id.
 * @param {Page} page
 * @param {RegExp} kind
 * @param {Record<string, string>} values
 */
async function newSheet(page, kind, values) {
  await page.getByRole("link", { name: "Sheets" }).click();
  await page.waitForURL("**/sheets");
  await press(page, kind);
  await fill(page, values);
  await assertUsable(page);
  await press(page, "Create");
  await page.waitForURL("**/sheets/*");
  return String(page.url().split("/").pop());
}

/** @param {Page} page */
async function confirm(page) {
  await page.locator("dialog[open] .outlook:not([aria-busy]) .entry").first().waitFor();
  await assertUsable(page);
  await press(page, "Confirm");
  await page.locator("dialog[open]").waitFor({ state: "detached" });
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function gauge(page, name) {
  return Number.parseInt(await page.getByRole("row", { name }).locator(".reading").innerText(), 10);
}

/**
 * Throws the real dice that the page asks for.
 * @param {Page} page
 * @param {number} total
 */
async function throwFor(page, total) {
  await page.locator("#prompt [name=total]").fill(String(total));
  await page.keyboard.press("Enter");
  await settled(page);
}

test("two evenings of a scripted campaign, on two phones, with a restart between them", NEEDS_SERVER, () =>
  Evening.of(async (evening) => {
    const { gm, players, home } = await evening.table(["Ana", "Ben"]);
    const [ana, ben] = players;
    const homes = players.map((player) => player.url());
    await gm.goto(`${home}/library`);
    await gm.getByLabel("Load a folder").setInputFiles(example("delve"));
    await gm.waitForURL("**/own-delve");
    const campaign = await newSheet(gm, /^Campaign/, { name: "The Depths" });
    const ada = await newSheet(ana, /^Hero/, { name: "Ada", might: "3", secret: "A runaway heiress" });
    const bo = await newSheet(ben, /^Hero/, { name: "Bo", wits: "0" });

    await press(ana, "Buy");
    await press(ana, /^Sword/);
    await confirm(ana);
    await press(ana, "Might");
    await ana.locator("dialog").getByText("72.2%").waitFor();
    await assertUsable(ana);
    await press(ana, "Roll", ana.locator("dialog"));
    await ben.goto(homes[1]);
    await ben.locator("#story").getByText("Ada tests might").waitFor();

    // Bo misses, takes the foe's blow, and flees.
    await gm.goto(home);
    for (const page of [gm, ben]) await press(page, "I roll real dice");
    await start(gm, home, "own-delve/fight", { sheet: bo });
    await press(ben, /^Attack/);
    await throwFor(ben, 2);
    await throwFor(gm, 12);
    await press(ben, /^Flee/);
    await ben.goto(`${homes[1]}/sheets/${bo}`);
    assert.equal(await gauge(ben, "Hit points"), 5);
    await assertUsable(ben);

    // On the site, a reload does as much.
    if (!evening.site) await evening.kill().then(() => evening.serve());

    await Promise.all([ben.reload(), ana.goto(`${homes[0]}/sheets/${ada}`)]);
    assert.equal(await gauge(ben, "Hit points"), 5);
    await press(ben, "Rest");
    await confirm(ben);
    await ben.locator(".ledger").getByText("Bo rests").waitFor();
    const rested = await gauge(ben, "Hit points");
    assert.ok(rested > 5);
    await press(ana, "Put coins in the purse");
    await redrawn(ana, () => fill(ana, { coins: "3" }));
    await confirm(ana);
    await ben.goto(`${homes[1]}/sheets/${campaign}`);
    assert.equal(await gauge(ben, "Doom"), 1);
    assert.equal(await ben.locator(".balances dd").innerText(), "3");
    await ben.goto(`${homes[1]}/sheets/${ada}`);
    assert.doesNotMatch(await ben.content(), /heiress/);

    // Each player has their hero's seat, and Ada's sword fells the foe.
    await Promise.all(players.map((player, place) => player.goto(homes[place])));
    await press(ana, "I roll real dice");
    await gm.goto(`${home}/start/own-delve/party-fight`);
    await redrawn(gm, () => fill(gm, { "hero.sheet": bo }));
    await redrawn(gm, () => press(gm, /Hero 2/));
    await redrawn(gm, () => fill(gm, { "hero2.sheet": ada, "foe.hp": "4" }));
    await assertUsable(gm);
    await gm.locator(".launch .primary").click();
    await gm.waitForURL(home);
    await ben.getByText(`${rested} hit points`).waitFor();
    await press(ben, /^Attack/);
    await throwFor(ben, 2);
    await press(ana, /^Attack/);
    await throwFor(ana, 12);
    await throwFor(gm, 12);
    await ana.goto(`${homes[0]}/sheets/${ada}`);
    await ana.getByRole("button", { name: "Runeblade", exact: true }).waitFor();
  }),
);

test("a GM designs a sheet on a phone, and a player rolls from it", () =>
  Evening.of(async (evening) => {
    const { gm, players, home } = await evening.table(["Ana"], PHONE, PHONE);
    const [ana] = players;
    await gm.goto(`${home}/library/rule`);
    await fill(gm, { title: "Test" });
    await press(gm, "Save");
    await gm.waitForURL("**/start/**");

    await gm.goto(`${home}/library`);
    await gm.getByRole("link", { name: "Design a sheet" }).click();
    await gm.locator("#sheet-preview").waitFor();
    await redrawn(gm, () => fill(gm, { title: "Rogue", "lines.3.title": "Silver" }));
    await redrawn(gm, () => fill(gm, { "lines.3.sort": "account", "lines.3.number": "30", "lines.4.title": "Grudge" }));
    await redrawn(gm, () => fill(gm, { "lines.4.sort": "text", "lines.4.seen_by": "player" }));
    await gm.reload();
    await gm.locator("#sheet-preview .kept-secret").getByText("Grudge").waitFor();
    assert.equal(await control(gm, "lines.3.sort").inputValue(), "account");
    await assertUsable(gm);
    await press(gm, "Save");
    await gm.waitForURL("**/sheets");

    await newSheet(ana, /^Rogue/, { name: "Mo", strength: "2" });
    assert.equal(await ana.locator(".balances dd").innerText(), "30");
    await press(ana, "Health: one less");
    assert.equal(await gauge(ana, "Health: one less"), 9);
    // What she types next must not go into her public name.
    await press(ana, "Grudge");
    await ana.locator("dialog [data-key=grudge] :focus").waitFor();
    await ana.keyboard.press("Escape");
    await press(ana, "Strength");
    await ana.locator("dialog").getByText("41.7%").first().waitFor();
    await press(ana, "Roll", ana.locator("dialog"));
    await gm.goto(home);
    await gm.locator("#story").getByText("2d6 + skill").first().waitFor();
  }));
