import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertUsable,
  Evening,
  fill,
  giveSeat,
  LAPTOP,
  NEEDS_SERVER,
  PHONE,
  press,
  settled,
  start,
} from "./support.js";

/** @param {import("playwright-core").Page} page */
const story = (page) => page.locator("#story").innerText();

test("a newcomer plays an example in two clicks, and goes on by keyboard", () =>
  Evening.of(async (evening) => {
    const gm = await evening.open(evening.link, LAPTOP);
    assert.doesNotMatch(gm.url(), /key/);
    await gm.getByRole("button", { name: "Play an example" }).first().click();
    await press(gm, /^Drive/);
    await gm.locator("#story").getByText("The leader drives on.").waitFor();
    await gm.keyboard.press("Enter");
    await gm
      .locator("#story")
      .getByText(/the distance (closes|stays|opens)/)
      .waitFor();

    await gm.locator(".line:has(.face) summary").first().press("Enter");
    await gm
      .getByText(/needs \d+ or less/)
      .first()
      .waitFor();
    await gm.getByRole("button", { name: "Rule C4" }).first().press("Enter");
    await gm.getByRole("heading", { name: /^C4/ }).waitFor();
  }));

test("two players chase each other to the end, on phones, while a shared screen watches", () =>
  Evening.of(async (evening) => {
    const { gm, players, home, screen } = await evening.table(["Ana", "Ben"]);
    const [ana, ben] = players;
    const television = await evening.open(screen, LAPTOP);
    await start(gm, home, "car-chase/chase", { "leader.vehicle": "van", limit: "4" });
    await giveSeat(gm, "leader", "Ana");
    await giveSeat(gm, "pursuer", "Ben");

    await ana.locator(".offer", { hasText: /\d+%/ }).first().waitFor();
    await ben.getByText("Waiting for Ana").waitFor();
    assert.equal(await ben.locator(".offer").count(), 0);
    while (!(await gm.locator(".ending").isVisible())) {
      for (const player of players) {
        const usual = player.locator(".offer.usual");
        if (await usual.isVisible()) await usual.tap();
        await settled(player);
      }
    }

    for (const page of [ana, ben, television]) {
      await page.locator(".ending").waitFor();
      assert.equal(await story(page), await story(gm));
    }
    assert.match(await story(gm), /the pursuer .*Result: /is);
    assert.equal(await television.locator("[data-do]").count(), 0);
  }));

test("real dice are typed, a double tap plays once, and the GM overrides, undoes and hands a seat over", () =>
  Evening.of(async (evening) => {
    const { gm, players, home } = await evening.table(["Ana"]);
    const [ana] = players;
    await start(gm, home, "car-chase/chase");
    // With the clock stopped, the second tap is soon after the first however slow this machine is.
    await gm.locator(".offer.usual").waitFor();
    await gm.clock.install();
    await gm.clock.pauseAt(Date.now() + 60_000);
    await gm.locator(".offer.usual").dblclick({ delay: 60, force: true });
    await gm.clock.resume();
    await settled(gm);
    assert.equal(await gm.locator("#question").innerText(), "How does the pursuer answer?");
    await press(gm, "Undo");
    await gm.getByText("The leader drives on.", { exact: true }).waitFor({ state: "detached" });

    await press(gm, "Override");
    await gm.getByText("The position", { exact: true }).click();
    await gm.locator("dialog details[open] details:not([open]) > summary").evaluateAll((folds) => {
      for (const fold of folds) fold.parentElement?.setAttribute("open", "");
    });
    await fill(gm, { distance: "5" });
    await press(gm, "Apply");
    await ana.locator(".cards").getByText("distance 5").waitFor();

    await giveSeat(gm, "leader", "Ana");
    await giveSeat(gm, "pursuer", "The machine");
    await press(ana, "I roll real dice");
    await press(ana, /^Drive/);
    await ana.getByLabel("Face of d6 number 1").fill("1");
    await ana.getByLabel("Face of d6 number 2").fill("9");
    await press(ana, "Use these");
    await ana.locator("#complaint").getByText(/9/).waitFor();
    await ana.getByLabel("Face of d6 number 2").fill("2");
    await press(ana, "Use these");
    await gm
      .locator(".line", { hasText: /the leader/i })
      .getByRole("img", { name: "2" })
      .first()
      .waitFor();
  }));

test("a phone catches up by itself after the server was killed, and a revoked link stops at once", NEEDS_SERVER, () =>
  Evening.of(async (evening) => {
    const { gm, players, home, invitation } = await evening.table(["Ana"]);
    const [ana] = players;
    const own = ana.url();
    await ana.goto(invitation);
    assert.equal(ana.url(), own, "scanning the code again leads back to the same player");
    await start(gm, home, "car-chase/chase");
    await evening.kill();
    await ana.getByText("Reconnecting…").waitFor();
    await evening.serve();
    await gm.reload();
    await press(gm, /^Zigzag/);
    await ana
      .locator("#story")
      .getByText(/zigzag/)
      .waitFor();

    await gm.goto(`${home}/players`);
    await press(gm, "Their link");
    await press(gm, "Revoke", gm.locator("dialog"));
    await ana.getByText("This link does not work").waitFor();
  }),
);

test("a secret roll reaches no other browser, and an asked roll only its player", () =>
  Evening.of(async (evening) => {
    const { gm, players } = await evening.table(["Ana", "Ben"]);
    const [ana, ben] = players;
    await gm.getByLabel("Dice", { exact: true }).fill("d6+777000");
    await gm.getByLabel("What for?").fill("the ambush");
    await gm.getByTitle("In secret").click();
    await press(gm, "Roll");
    await gm
      .locator("#story")
      .getByText(/the ambush.*777,?00\d/)
      .waitFor();

    await press(gm, "Ask for a roll");
    await gm.locator("dialog").getByLabel("What for?").fill("the poison");
    await gm.getByLabel("Who sees the result").selectOption("player");
    await press(gm, "Ask");
    await ana.getByPlaceholder("Real dice").fill("6 5");
    await press(ana, "Roll", ana.locator(".ask"));
    await gm.getByText("Ana rolls 2d6 (the poison): 11.").waitFor();

    await press(ben, "d20");
    for (const page of players) await page.locator("#story").getByText("Ben rolls d20").waitFor();
    assert.doesNotMatch(await ana.content(), /ambush|77700/);
    assert.doesNotMatch(await ben.content(), /ambush|77700|poison/);
  }));

test("a name like <script> stays text", () =>
  Evening.of(async (evening) => {
    const [name, car] = ["<script>alert(1)</script>", `"><img src=x onerror=alert(2)>`];
    const { gm, players, home } = await evening.table([name, "Ben"]);
    await start(gm, home, "car-chase/chase", { "leader.name": car });
    await giveSeat(gm, "leader", name);
    await press(players[0], "d6");
    for (const page of [gm, ...players]) {
      await page.locator("#story").getByText(`${name} rolls d6`).waitFor();
      await page.locator(".cards").getByText(car).waitFor();
      assert.equal(await page.locator("body script, img[src=x]").count(), 0);
    }
  }));

for (const [looks, device] of Object.entries({
  "a laptop, light, in English": LAPTOP,
  "a phone, dark, in French": { ...PHONE, locale: "fr-FR", colorScheme: /** @type {const} */ ("dark") },
})) {
  test(`every page is usable on ${looks}`, () =>
    Evening.of(async (evening) => {
      const { gm, players, home, invitation } = await evening.table(["Ana"], device, device);
      await assertUsable(gm);
      await start(gm, home, "car-chase/chase");
      await giveSeat(gm, "leader", "Ana");
      await gm.locator("[data-do=run-on]").click();
      await players[0].locator("#story .face").first().waitFor();
      await assertUsable(players[0]);
      const pages =
        "/start /start/car-chase/chase /sheets /players /rules /settings /settings/car-chase /workbench/car-chase/test /story /";
      for (const page of pages.split(" ")) {
        await gm.goto(home + page);
        await assertUsable(gm);
      }
      await gm.locator("[data-look=ask]").click();
      await gm.locator("dialog[open]").waitFor();
      await assertUsable(gm);
      await gm.goto(evening.link);
      await assertUsable(gm);
      await assertUsable(await evening.open(invitation, device));
    }));
}

test("a tap aimed at a question that someone else has just answered does not answer the next", () =>
  Evening.of(async (evening) => {
    const { gm, players, home } = await evening.table(["Ana", "Ben"]);
    await start(gm, home, "car-chase/chase");
    await giveSeat(gm, "leader", "Ben");
    await giveSeat(gm, "pursuer", "Ana");
    const canTap = gm.evaluate(
      () =>
        new Promise((resolve) => {
          const watcher = new MutationObserver(() => {
            if (!document.getElementById("question")?.textContent.includes("pursuer")) return;
            const { x, y } = document.querySelector("#prompt button").getBoundingClientRect();
            resolve(document.elementFromPoint(x + 9, y + 9).closest("button") !== null);
          });
          watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
        }),
    );
    await gm.locator("body:not(.busy, .moved-on)").waitFor();
    await press(players[1], /^Zigzag/);
    assert.equal(await canTap, false);
    const told = await gm.locator("#story .line").count();
    await press(gm, /^Follow/);
    await gm.locator("#story .line").nth(told).waitFor();
  }));
