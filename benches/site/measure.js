// Prints the site's figures beside their aims, and fails if one is missed.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../../tests/browser/static.js";
import { Evening, example, LAPTOP, press } from "../../tests/browser/support.js";

/** @typedef {import("playwright-core").Page} Page */

const REPEATS = 5;
const AUDIT_START_MS = 3_000;
/** The procedure, and its values. Each is solved well within the page's budget, on both hosts. @type {string[][]} */
const QUESTIONS = [
  ["car-chase/chase", "distance=1", "pursuer.tactic=ram"],
  ["car-chase/chase", "leader.vehicle=sports-car", "leader.tactic=floor-it", "pursuer.tactic=cut-off,shortcut"],
  ["ice-company/chase", "leader.tactic=best", "pursuer.tactic=best"],
  ["own-battle/battle", "attackers=100", "defenders=100"],
  ["own-twenty-one/twenty-one", "limit=31", "player.tactic=best"],
];

/**
 * @param {string} what
 * @param {number} figure
 * @param {string} unit
 * @param {number} aim
 */
function report(what, figure, unit, aim, detail = "") {
  console.log(`| ${what} | ${figure.toFixed(2)} ${unit}${detail} | ${aim} ${unit} |${figure > aim ? " MISSED" : ""}`);
  if (figure > aim) process.exitCode = 1;
}

/** @param {() => Promise<number>} time */
async function repeated(time) {
  const times = [];
  for (let run = 0; run < REPEATS; run++) times.push(await time());
  return times.sort((a, b) => a - b);
}

/**
 * Presses a button that has this data. Gives the milliseconds until `selector` finds something.
 * @param {Page} page
 * @param {Record<string, string>} data
 * @param {string} selector
 * @returns {Promise<number>}
 */
function timeUntil(page, data, selector) {
  return page.evaluate(
    ([data, selector]) =>
      new Promise((resolve) => {
        for (const old of document.querySelectorAll(selector)) old.remove();
        const button = Object.assign(document.createElement("button"), { type: "button" });
        Object.assign(button.dataset, data);
        const start = performance.now();
        const watcher = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          resolve(performance.now() - start);
          watcher.disconnect();
        });
        watcher.observe(document.body, { childList: true, subtree: true });
        document.body.appendChild(button).click();
        button.remove();
      }),
    [data, selector],
  );
}

/** In a new browser each time, with nothing kept. */
async function firstVisit() {
  const [link] = readFileSync(new URL("../../tests/stored/0.2/links.txt", import.meta.url), "utf8").split(" ");
  let time = 0;
  await Evening.ofSite(async (evening) => {
    const page = await evening.open("about:blank", LAPTOP);
    await page.goto(evening.address(link), { waitUntil: "commit" });
    const shown = () => document.getElementById("odds")?.textContent.includes("50.2%") && performance.now();
    time = await (await page.waitForFunction(shown)).jsonValue();
  });
  return time / 1000;
}

/**
 * The best time and the answer for each question.
 * @param {Evening} evening
 */
async function solve(evening) {
  const { gm, home } = await evening.table([]);
  for (const name of ["battle", "twenty-one"]) {
    await gm.goto(`${home}/library`);
    await gm.getByLabel("Load a folder").setInputFiles(example(name));
    await gm.waitForURL(`**/own-${name}`);
  }
  await gm.goto(`${home}/rules`);
  const results = [];
  for (const [procedure, ...pairs] of QUESTIONS) {
    const kept = JSON.stringify(pairs.map((pair) => pair.split("=")).map(([key, value]) => ({ key, value })));
    const question = { look: "answer", topic: "post", procedure, kept };
    const [time] = await repeated(() => timeUntil(gm, question, "dialog :is(table, .problem)"));
    results.push({ time, answer: await gm.locator("dialog").textContent() });
  }
  return results;
}

/** @param {Evening} evening */
async function answerWhileSolving(evening) {
  const { gm, home } = await evening.table([]);
  await gm.goto(`${home}/workbench/car-chase/chase`);
  const times = await repeated(async () => {
    // A roll closes the dialog, which ends the audit.
    await press(gm, "Audit");
    await gm.waitForTimeout(AUDIT_START_MS);
    assert.ok(await gm.locator("#findings > .note:only-child").isVisible(), "The audit must still be running.");
    const time = await timeUntil(gm, { do: "roll", dice: "d1" }, "#last-roll > *");
    await gm.locator("body:not(.busy)").waitFor();
    return time;
  });
  report("The slowest of five rolls, while an audit runs", Number(times.at(-1)), "ms", 200);
}

console.log("| What | Measured | Aim |\n|---|--:|--:|");
const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
report("The whole site, gzipped", sizes.reduce((a, b) => a + b) / 1e6, "MB", 4);
report("From a first visit to the default chase's odds, median", (await repeated(firstVisit))[REPEATS >> 1], "s", 2);
await Evening.ofSite(answerWhileSolving);
let [native, site] = [[], []];
await Evening.ofServer(async (evening) => {
  native = await solve(evening);
});
await Evening.ofSite(async (evening) => {
  site = await solve(evening);
});
QUESTIONS.forEach((question, place) => {
  const [own, other] = [site[place], native[place]];
  assert.equal(own.answer, other.answer, "Both hosts must have done the same work.");
  const detail = ` (${own.time.toFixed(0)} ms ÷ ${other.time.toFixed(0)} ms)`;
  report(`\`${question.join(" ")}\``, own.time / other.time, "×", 3, detail);
});
