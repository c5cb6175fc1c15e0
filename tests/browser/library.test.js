import assert from "node:assert/strict";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertUsable,
  Evening,
  example,
  fill,
  giveSeat,
  LAPTOP,
  NEEDS_SERVER,
  PHONE,
  press,
  start,
} from "./support.js";

test("the chart follows the typing, and its address shows the same to someone else", () =>
  Evening.of(async (evening) => {
    const page = await evening.open(evening.link, LAPTOP);
    await page.getByRole("link", { name: "Compare dice" }).click();
    await page.waitForURL("**/odds*");
    await page.getByLabel("expression 2").pressSequentially("4d6kh3+");
    await page.locator(".problem mark").waitFor();
    await page.keyboard.press("Backspace");
    await page.getByText("keep the highest 3").waitFor();
    assert.equal(await page.locator(".chart .series-1 rect").count(), 16);
    await page.locator(".views").getByText("At least").click();
    await page.getByRole("row", { name: "3 100.00% 100.00%" }).waitFor();
    assert.equal(page.url(), evening.address("/odds?d=3d6&d=4d6kh3&view=at-least"));
    await assertUsable(page);

    const other = await evening.open(page.url(), { ...PHONE, locale: "fr-FR", colorScheme: "dark" });
    await other.getByRole("cell", { name: "12,24" }).waitFor();
    await assertUsable(other);
    const [download] = await Promise.all([other.waitForEvent("download"), other.getByText("CSV").click()]);
    assert.match(await readFile(await download.path(), "utf8"), /^4d6kh3,18,0\.0162/m);
  }));

test("a GM pastes one table and drops another, then rolls on them openly and in secret", () =>
  Evening.of(async (evening) => {
    const { gm, players, home } = await evening.table(["Ana"], PHONE, PHONE);
    await gm.goto(`${home}/library`);
    await assertUsable(gm);
    await gm.getByRole("link", { name: "Add a random table" }).click();
    await gm.locator("textarea").fill("d6 Weather\n1-3 <script>Rain\n5-6 <script>Rain again");
    await gm.getByText("No row covers 4").waitFor();
    await assertUsable(gm);
    await gm.getByRole("button", { name: "Keep this table" }).click();
    await gm.locator(".chances").getByText("60.0%").waitFor();
    await assertUsable(gm);

    await gm.goto(`${home}/library/tables`);
    const dataTransfer = await gm.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "road.md"));
        return transfer;
      },
      await readFile(example("tables/road.md"), "utf8"),
    );
    await gm.dispatchEvent("main", "drop", { dataTransfer });
    await gm.locator(".candidate [type=checkbox]").last().uncheck();
    await assertUsable(gm);
    await gm.getByRole("button", { name: "Keep those ticked" }).click();
    await gm.waitForURL("**/library/tables/*");

    await gm.goto(home);
    const panel = gm.locator(".drawing");
    assert.equal(await panel.locator("[name=table] option").count(), 2);
    await panel.locator("[name=table]").selectOption({ index: 1 });
    await panel.locator(".toggle").click();
    await press(gm, "Roll", panel);
    await gm.locator("#story .secret").waitFor();
    await panel.locator("[name=table]").selectOption({ label: "Weather" });
    await panel.locator(".toggle").click();
    await press(gm, "Roll", panel);
    await players[0].locator("#story summary").getByText("Weather: <script>Rain").waitFor();
    assert.equal(await players[0].locator("#story .line").count(), 1);
    await assertUsable(gm);
  }));

test("a GM writes a rule in a form, sees its odds change, and plays it", () =>
  Evening.of(async (evening) => {
    const { gm, players, home } = await evening.table(["Ana"], PHONE, PHONE);
    await gm.goto(`${home}/library/rule`);
    await gm.locator(".chances").getByText("44.4%").waitFor();
    await fill(gm, { title: "Force a door", "inputs.1.name": "luck" });
    await gm.getByText("The roll does not use “luck”").waitFor();
    await fill(gm, { "inputs.1.number": "4", roll: "2d6 + skill + luck" });
    await gm.locator(".chances").getByText("83.3%").waitFor();
    await assertUsable(gm);
    await gm.getByRole("button", { name: "Save" }).click();
    await gm.waitForURL("**/start/**");
    await start(gm, home, "own-my-house-rules/force-a-door", { luck: "-20" });
    await players[0].locator("#story").getByText("Result: Failure").waitFor();
  }));

test("a script is loaded, broken, mended and played, and goes round as a zip", () =>
  Evening.of(async (evening) => {
    const { gm, players, home } = await evening.table(["Ana"]);
    await gm.goto(`${home}/library`);
    await gm.getByLabel("Load a folder").setInputFiles(example("pig"));
    const script = gm.getByLabel("rules.luau");
    const original = await script.inputValue();
    await script.fill(`${original}oops(`);
    await gm.getByText("Not saved yet").waitFor();
    await gm
      .locator("#trial .problem")
      .getByText(/rules\.luau:\d+/)
      .waitFor();
    await assertUsable(gm);
    await press(gm, /Go to line/);
    assert.equal(await gm.evaluate(() => String(getSelection())), "oops(");
    await script.fill(`${original}rule("coin", { run = function() return roll("d2") end })\n`);
    await gm.locator("#trial select").selectOption("coin");
    await gm.locator(".chances").getByText("50.0%").first().waitFor();
    await script.press("Control+s");
    await gm.locator("#saved").waitFor();

    const [download] = await Promise.all([gm.waitForEvent("download"), gm.getByText("Export").click()]);
    await gm.goto(`${home}/library`);
    const buffer = await readFile(await download.path());
    await gm.getByLabel("Load a zip or files").setInputFiles({ name: "pig.zip", mimeType: "application/zip", buffer });
    await gm.waitForURL("**/own-pig-2");
    assert.match(await script.inputValue(), /"coin"/);
    assert.match(await gm.getByLabel("fr.toml").inputValue(), /=/);

    await start(gm, home, "own-pig-2/pig");
    // The first roll may already have lost the turn.
    for (const seat of ["first", "second"]) await giveSeat(gm, seat, "Ana");
    await players[0].locator(".prompt.ours .offer").first().waitFor();
    await assertUsable(players[0]);
  }));

test("the page takes up a folder's changes, and never overwrites what is being typed", NEEDS_SERVER, () =>
  Evening.of(async (evening) => {
    const { gm, home } = await evening.table([]);
    const folder = join(evening.data, "mine");
    await cp(example("battle"), folder, { recursive: true });
    /** @param {string} dice */
    const rule = (dice) => `rule("try", { run = function() return roll("${dice}") end })\n`;
    /** @param {string} dice */
    const write = (dice) => writeFile(join(folder, "rules.luau"), rule(dice));
    await gm.goto(`${home}/library`);
    await gm.getByText("Follow a folder").click();
    await gm.getByLabel("The folder’s path").fill(folder);
    await gm.keyboard.press("Enter");
    await gm.waitForURL("**/own-mine");
    await write("d4");
    await gm.locator(".chances").getByText("25.0%").first().waitFor();
    assert.equal(await gm.getByLabel("rules.luau").inputValue(), rule("d4"));

    await gm.getByLabel("rules.luau").fill(rule("d5"));
    await write("d8");
    await gm.locator("#conflict").waitFor();
    await press(gm, "Save");
    await gm.locator("#saved").waitFor();
    assert.equal(await readFile(join(folder, "rules.luau"), "utf8"), rule("d5"));

    await gm.locator("#trial").getByRole("link", { name: "Start" }).click();
    await gm.locator("#odds").getByText("20.0%").first().waitFor();
    await write("d10");
    await gm.locator("#odds").getByText("10.0%").first().waitFor();
  }),
);
