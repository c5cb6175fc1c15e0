import assert from "node:assert/strict";
import { test } from "node:test";
import { assertUsable, Evening, NEEDS_SERVER, PHONE } from "./support.js";

test("the GM restores a backup from a phone, and a player's open page follows", NEEDS_SERVER, () =>
  Evening.of(async (evening) => {
    const { players } = await evening.table(["Ana"]);
    const [ana] = players;
    await evening.kill();
    await evening.serve();
    await ana.getByRole("button", { name: "d20", exact: true }).click();
    const rolled = ana.locator("#story").getByText("d20").first();
    await rolled.waitFor();

    const gm = await evening.open(evening.link, PHONE);
    await gm.locator("#backups summary").click();
    await assertUsable(gm);
    const date = await gm.locator("#backups strong").first().innerText();
    assert.match(date, /^[A-Z][a-z]+ \d+, \d{4}|^\d+ [A-Z][a-z]+ \d{4}/);
    const asked = gm.waitForEvent("dialog");
    await gm.getByRole("button", { name: "Restore" }).first().click();
    assert.ok((await asked).message().includes(date));
    await gm.getByText("The backup is restored").waitFor();
    await gm.getByText("before a restore").waitFor({ state: "attached" });
    await rolled.waitFor({ state: "detached" });
  }),
);
