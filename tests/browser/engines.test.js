// One short evening in each engine that is not Chromium. With SCREENSHOTS set to a folder, it leaves pictures there.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { Server } from "./programs.js";
import { StaticHost } from "./static.js";
import { example, IS_SITE } from "./support.js";
import { ENGINES, SCREEN, withBrowser } from "./webdriver.js";

const TIMEOUT_MS = 60_000;

/** Someone's window. Only one is driven at a time. */
class Person {
  /**
   * @param {import("selenium-webdriver").WebDriver} driver
   * @param {string} engine
   */
  constructor(driver, engine) {
    this.driver = driver;
    this.engine = engine;
    this.window = "";
  }

  /** @param {string} address */
  async open(address) {
    if (!this.window) {
      await this.driver.switchTo().newWindow("window");
      this.window = await this.driver.getWindowHandle();
      await ENGINES[this.engine].resize(this.driver);
    }
    await this.driver.switchTo().window(this.window);
    await this.driver.get(address);
  }

  /**
   * Waits until the page takes taps and has such an element.
   * @param {string} selector
   * @returns {Promise<import("selenium-webdriver").WebElement>}
   */
  async find(selector, text = "") {
    await this.driver.switchTo().window(this.window);
    /** @type {(selector: string, text: string) => Element | undefined} */
    const search = (selector, text) => {
      if (document.readyState !== "complete" || document.querySelector("html[aria-busy], body.busy, body.moved-on"))
        return;
      return [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text));
    };
    // A page that is being left answers with an error.
    const found = () => this.driver.executeScript(search, selector, text).catch(() => null);
    return this.driver.wait(found, TIMEOUT_MS, `No ${selector} says “${text}”`);
  }

  /** @param {string} selector */
  async tap(selector, text = "") {
    const element = await this.find(selector, text);
    // WebDriver would scroll it no further than under the dice bar.
    await this.driver.executeScript((element) => element.scrollIntoView({ block: "center" }), element);
    await element.click();
  }

  /**
   * @param {string} selector
   * @param {string[]} keys
   */
  async type(selector, ...keys) {
    await (await this.find(selector)).sendKeys(...keys);
  }

  /**
   * The page fits the phone, and complains of nothing.
   * @param {string} name of its picture
   */
  async check(name) {
    await this.find("body");
    const page = await this.driver.executeScript(() => {
      scrollTo(0, 0);
      const { scrollWidth, clientWidth } = document.documentElement;
      const complaints = [...document.querySelectorAll(".complaint > *")].map((problem) => problem.textContent);
      return { width: innerWidth, overflow: scrollWidth - clientWidth, complaints };
    });
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await writeFile(join(folder, `${this.engine}-${name}.png`), await this.driver.takeScreenshot(), "base64");
    assert.deepEqual(page, { width: SCREEN.width, overflow: 0, complaints: [] }, name);
  }
}

/**
 * @param {string} link
 * @param {Person} gm
 * @param {Person} ana
 */
async function playEvening(link, gm, ana) {
  await gm.open(link);
  await gm.check("front-page");
  await gm.tap("form:has([value='car-chase/chase']) button");
  await gm.find(".offer");
  const home = await gm.driver.getCurrentUrl();
  await gm.check("gm");

  await gm.open(`${home}/players`);
  await ana.open(await (await gm.find("#invitation .address a")).getAttribute("href"));
  await ana.check("join");
  await ana.type("[name=name]", "Ana", Key.ENTER);
  await ana.find("main.play");
  const own = await ana.driver.getCurrentUrl();

  await gm.open(home);
  await gm.tap(".seats form:has([value=leader]) option", "Ana");
  await ana.find(".offer", "%");
  await ana.check("choice");
  await ana.tap(".offer.usual");
  await gm.find("#story", "The leader drives on.");

  await ana.tap(".quick [value=d20]");
  await gm.find("#story", "Ana rolls d20");

  await gm.open(`${home}/sheets`);
  await gm.type("[type=file]", example("ice-company/irina.toml"));
  await gm.tap(".keeping option", "Ana");
  await gm.find(".keeping [selected]", "Ana");
  await ana.open(own + (await gm.driver.getCurrentUrl()).slice(home.length));
  await ana.tap(".acts summary");
  await ana.tap(".acts button", "Write a note");
  await ana.type("dialog [data-key=title] input", "A debt");
  await ana.type("dialog [data-key=text] :is(input, textarea)", "I owe the Company");
  await ana.find("dialog .outlook", "I owe the Company");
  await ana.check("action");
  await ana.tap("dialog .primary");
  await gm.find("main", "I owe the Company");

  await ana.find("dialog:not([open])");
  await ana.driver.navigate().refresh();
  await ana.find("main", "I owe the Company");
  await ana.check("sheet");
  await ana.tap(".tabs a");
  await ana.find("#story", "Ana rolls d20");
  await gm.tap(".quick [value=d6]");
  await ana.find("#story", "rolls d6");
  await ana.check("story");

  // French has the longer words, and Settings the longest menu.
  await gm.tap("[data-theme-switch]");
  await gm.tap("[data-lang=fr]");
  await gm.find("html[lang=fr][data-theme=dark]");
  await gm.open(`${home}/settings`);
  await gm.check("settings");
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`a player joins, chooses, rolls, acts on a sheet and reloads in ${name}`, async (context) => {
    const host = IS_SITE ? new StaticHost() : new Server();
    context.after(() => host.remove());
    await host.serve("--port=0");
    await withBrowser(engine, (driver) => playEvening(host.link, new Person(driver, name), new Person(driver, name)));
  });
}
