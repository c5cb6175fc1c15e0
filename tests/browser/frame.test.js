// What surrounds every page: the table's name, the dice bar and the dialog.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Evening, fill, importSheet, NEEDS_SERVER, PHONE, press, settled } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Holds back each answer to the page's actions until its stream has ended and it has asked why.
 * @param {Page} page
 */
function answerLate(page) {
  return page.route("**/do", async (route) => {
    const asked = page.waitForResponse(
      (answer) => answer.request().resourceType() === "fetch" && answer.url() === page.url(),
    );
    const [response] = await Promise.all([route.fetch(), asked]);
    await route.fulfill({ response });
  });
}

/**
 * Keeps the page that an action leads to waiting, for longer than the script waits to connect again.
 * @param {Page} page
 */
function loadLate(page) {
  return page.route(
    ({ pathname }) => /^\/$|\/sheets$/.test(pathname),
    (route) => setTimeout(2_500).then(() => route.continue()),
  );
}

for (const [delay, slowDown] of Object.entries({ "the answer": answerLate, "the next page": loadLate })) {
  test(`removing a sheet or the table leads on, when ${delay} is slow`, NEEDS_SERVER, () =>
    Evening.of(async (evening) => {
      const { gm, players, home } = await evening.table(["Ana"]);
      await importSheet(gm, home, "ice-company/irina.toml", "Ana");
      await slowDown(gm);
      await gm.locator("[data-do=remove-sheet]").click();
      await gm.waitForURL(`${home}/sheets`);

      await gm.goto(`${home}/settings`);
      await gm.locator("[data-do=delete-table]").click();
      await gm.waitForURL(new URL("/", home).href);
      await players[0].getByText("This link does not work").waitFor();
    }),
  );
}

test("a new name reaches every open page, and its window", () =>
  Evening.of(async (evening) => {
    const { gm, players, home, invitation, screen } = await evening.table(["Ana", "Ben"]);
    await players[1].goto(`${players[1].url()}/rules`);
    const pages = [...players, await evening.open(screen, PHONE), await evening.open(invitation, PHONE)];
    await gm.goto(`${home}/settings`);
    await gm.locator("[data-do=configure] [name=name]").fill("<Saturday>");
    await gm.keyboard.press("Enter");
    for (const page of pages) {
      await page.getByText("<Saturday>").waitFor();
      assert.match(await page.title(), /<Saturday>/);
      assert.doesNotMatch(await page.content(), /Friday/);
    }
  }));

test("a double tap on a quick die rolls once", () =>
  Evening.of(async (evening) => {
    const { gm } = await evening.table([]);
    // With the clock stopped, the second tap is soon after the first however slow this machine is.
    await gm.clock.install();
    await gm.clock.pauseAt(Date.now() + 60_000);
    const die = gm.locator(".quick [value=d20]");
    await die.click();
    await gm.locator("#story").getByText("rolls d20").waitFor();
    await gm.clock.runFor(200);
    await die.click({ force: true });
    await gm.clock.resume();
    await settled(gm);
    await press(gm, "d100");
    await gm.locator("#story").getByText("rolls d100").waitFor();
    assert.equal(await gm.locator("#story").getByText("rolls d20").count(), 1);
  }));

test("In secret stays as it was left, through tabs, Back and a reload", () =>
  Evening.of(async (evening) => {
    const { gm, players } = await evening.table(["Ana"]);
    const [ana] = players;
    for (const page of [gm, ana]) {
      const isSecret = () => page.locator(".dice-bar [name=secret]").isChecked();
      await page.locator(".dice-bar .toggle").click();
      await page.getByRole("link", { name: "Sheets" }).click();
      await page.waitForURL("**/sheets");
      assert.ok(await isSecret());
      await page.reload();
      await press(page, "d20");
      await page.locator(".dice-bar .toggle").click();
      await page.goBack();
      assert.ok(!(await isSecret()));
      await press(page, "d6");
    }
    await ana.locator("#story").getByText("Ana rolls d6").waitFor();
    assert.equal(await ana.locator("#story").getByText("rolls d20").count(), 1, "her own, and not the GM's");
    await gm.locator("#story").getByText("Ana rolls d20").waitFor();
  }));

test("a dialog closes on a click outside it, and not on a drag across its edge or a double click", () =>
  Evening.of(async (evening) => {
    const { gm } = await evening.table(["Ana"]);
    await press(gm, "Ask for a roll");
    const { x, y } = await gm.locator("dialog [name=dice]").boundingBox();
    const inside = [x + 60, y + 10];
    const outside = [5, y + 10];
    for (const [from, to] of [
      [inside, outside],
      [outside, inside],
    ]) {
      await gm.mouse.move(...from);
      await gm.mouse.down();
      await gm.mouse.move(...to, { steps: 3 });
      await gm.mouse.up();
      assert.ok(await gm.locator("dialog").isVisible(), `from ${from} to ${to}`);
    }
    await gm.mouse.move(...outside);
    await gm.mouse.down({ clickCount: 2 });
    await gm.mouse.up({ clickCount: 2 });
    assert.ok(await gm.locator("dialog").isVisible());
    await gm.mouse.click(...outside);
    await gm.locator("dialog").waitFor({ state: "hidden" });
  }));

test("a box ticked as soon as it shows is sent, although the page's script is slow to come", NEEDS_SERVER, () =>
  Evening.of(async (evening) => {
    const { gm, players, home } = await evening.table(["Ana"]);
    await gm.goto(`${home}/library/rule`);
    await fill(gm, { title: "Force a door" });
    await gm.route("**/assets/forms.js", (route) => setTimeout(2_000).then(() => route.continue()));
    await gm.locator("form[data-do=save-sketch] .primary").click();
    await gm.getByLabel("Players can roll this by themselves").check();
    await players[0].getByRole("link", { name: "Force a door" }).waitFor({ timeout: 20_000 });
  }),
);
