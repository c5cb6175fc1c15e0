// A server on loopback with a data folder of its own, and people at it in a real Chromium.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import decodeQR from "qr/decode.js";
import { findProgram, PARAVENT, Server } from "./programs.js";
import { StaticHost, waitForPages } from "./static.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
export const LAPTOP = { viewport: { width: 1366, height: 800 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 360, height: 760 }, hasTouch: true, isMobile: true };

/** With `HOST=site`, the tests run against the built site. */
export const IS_SITE = process.env.HOST === "site";
export const NEEDS_SERVER = { skip: IS_SITE && "it needs a server, or tampers with its requests" };
export const NEEDS_SITE = { skip: !IS_SITE && "it needs HOST=site" };

/** @typedef {(program: string) => string} Machine Gives what to run, so that a program runs on that machine. */

/** @param {Machine} machine */
export function launchChromium(machine) {
  const program = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath: machine(program) });
}

export class Evening extends Server {
  /** Errors in any page, which no test may leave behind. @type {string[]} */
  faults = [];
  /** In place of the server. @type {StaticHost | undefined} */
  site;
  /** On the site, the browser that holds each table. @type {import("playwright-core").BrowserContext | undefined} */
  holder;

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {string} program
   */
  constructor(browser, program) {
    super(program);
    this.browser = browser;
  }

  /**
   * @param {(evening: Evening) => Promise<void>} play
   * @param {string[]} options for `paravent serve`
   */
  static of(play, ...options) {
    return IS_SITE ? Evening.ofSite(play) : Evening.ofServer(play, ...options);
  }

  /**
   * @param {(evening: Evening) => Promise<void>} play
   * @param {string[]} options for `paravent serve`
   */
  static ofServer(play, ...options) {
    return Evening.on((program) => program, play, ...options);
  }

  /** @param {(evening: Evening) => Promise<void>} play */
  static async ofSite(play) {
    const evening = new Evening(await launchChromium((program) => program), PARAVENT);
    evening.site = new StaticHost();
    await evening.site.serve();
    evening.link = evening.site.link;
    await evening.run(play);
  }

  /**
   * @param {Machine} machine
   * @param {(evening: Evening) => Promise<void>} play
   * @param {string[]} options for `paravent serve`
   */
  static async on(machine, play, ...options) {
    const evening = new Evening(await launchChromium(machine), machine(PARAVENT));
    await evening.run(() => evening.serve("--port=0", ...options).then(() => play(evening)));
  }

  /** @param {(evening: Evening) => Promise<void>} play */
  async run(play) {
    try {
      await play(this);
      assert.deepEqual(this.faults, []);
    } finally {
      await this.browser.close();
      this.site?.remove();
      await this.remove();
    }
  }

  /** @param {string} path from the root */
  address(path) {
    return this.site ? `${this.link}#${path}` : new URL(path, this.link).href;
  }

  /**
   * A browser of its own, with no cookie from any other. On the site, a table's link opens in a tab of its browser.
   * @param {string} address
   * @param {Device} device
   */
  async open(address, device, browser = this.browser) {
    const own = { locale: "en-GB", hasTouch: Boolean(this.site), ...device };
    const context = address.includes("#/t/") ? this.holder : await browser.newContext(own);
    const page = await context.newPage();
    if (this.site) {
      if (address === this.link) this.holder = context;
      await page.setViewportSize(device.viewport);
      await page.emulateMedia({ colorScheme: device.colorScheme });
      await page.addInitScript((tag) => Object.defineProperty(navigator, "languages", { value: [tag] }), own.locale);
      waitForPages(page);
    }
    page.setDefaultTimeout(60_000);
    page.on("dialog", (dialog) => (dialog.type() === "confirm" ? dialog.accept() : this.faults.push(dialog.message())));
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => /Content Security/.test(message.text()) && this.faults.push(message.text()));
    await page.goto(address);
    return page;
  }

  /**
   * A GM at a new table, and players who joined it from their phones.
   * @param {string[]} names
   */
  async table(names, device = PHONE, gmDevice = LAPTOP) {
    const gm = await this.open(this.link, gmDevice);
    await gm.locator("form.row [name=name]").fill("Friday night");
    await gm.keyboard.press("Enter");
    await gm.waitForURL("**/t/*");
    const home = gm.url();
    await gm.goto(`${home}/players`);
    const invitation = String(await gm.locator("#invitation .address a").getAttribute("href"));
    const screen = String(await gm.locator("#shared-screen a").getAttribute("href"));
    const players = [];
    for (const name of names) {
      const player = await this.open(invitation, device);
      await player.locator("[name=name]").fill(name);
      await player.keyboard.press("Enter");
      await player.locator("main.play").waitFor();
      players.push(player);
    }
    await gm.goto(home);
    // On the site the players are tabs of the same window, and only the tab in front may read a folder.
    await gm.bringToFront();
    return { gm, players, home, invitation, screen };
  }
}

/**
 * Clicks the button with this name, and waits until the page takes clicks again.
 * @param {Page} page
 * @param {string | RegExp} name
 */
export async function press(page, name, within = page.locator("body")) {
  await within.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

/**
 * Sends a command, or with `look` asks for a dialog, as one of the page's own buttons would.
 * @param {Page} page
 * @param {Record<string, string>} data
 */
export async function send(page, data) {
  await page.evaluate((data) => {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    Object.assign(button.dataset, data);
    document.body.append(button);
    button.click();
    button.remove();
  }, data);
  await settled(page);
}

/** @param {Page} page */
export function settled(page) {
  return page.locator("body:not(.busy)").waitFor();
}

/**
 * Sets fields by their keys, and unfolds those that are out of sight.
 * @param {Page} page
 * @param {Record<string, string>} values
 */
export async function fill(page, values) {
  for (const [key, value] of Object.entries(values)) {
    const isMenu = await control(page, key).evaluate((element) => {
      for (let parent = element.parentElement; parent; parent = parent.parentElement) {
        if (parent instanceof HTMLDetailsElement) parent.open = true;
      }
      return element.matches("select");
    });
    if (isMenu) await control(page, key).selectOption(value);
    else await control(page, key).fill(value);
  }
}

/**
 * @param {Page} page
 * @param {string} key
 */
export function control(page, key) {
  return page.locator(`[data-key="${key}"] :is(input, select)`).first();
}

/**
 * Waits until a form has been drawn again after `change`.
 * @param {Page} page
 * @param {() => Promise<unknown>} change
 */
export async function redrawn(page, change) {
  await page.evaluate(() => {
    const { dataset } = document.body;
    delete dataset.redrawn;
    addEventListener("input", () => delete dataset.redrawn, { capture: true });
    addEventListener("redrawn", () => Object.assign(dataset, { redrawn: "" }), { capture: true });
  });
  await change();
  await page.locator("body[data-redrawn]").waitFor();
}

/**
 * @param {Page} gm
 * @param {string} home
 * @param {string} procedure
 * @param {Record<string, string>} values
 */
export async function start(gm, home, procedure, values = {}) {
  await gm.goto(`${home}/start/${procedure}`);
  await fill(gm, values);
  await gm.locator(".launch .primary").click();
  await gm.waitForURL(home);
}

/**
 * @param {Page} gm
 * @param {string} seat
 * @param {string} holder
 */
export async function giveSeat(gm, seat, holder) {
  await gm.locator(`.seats form:has([value="${seat}"]) select`).selectOption({ label: holder });
  await settled(gm);
}

/**
 * Nothing serious for axe-core, nothing wider than the screen, and no message without a text.
 * @param {Page} page
 */
export async function assertUsable(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const findings = serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(findings, [], page.url());
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= Number(page.viewportSize()?.width), `${page.url()} is ${width} pixels wide`);
  assert.doesNotMatch(await page.locator("body").innerText(), /\bweb-[a-z]/);
}

/**
 * Reads the code from the screen's pixels, as a camera does.
 * @param {Page} page
 */
export async function scan(page, code = page.locator("#invitation .qr")) {
  const { width, height, data } = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { width, height, data: canvas.getImageData(0, 0, width, height).data };
    },
    new Uint8Array(await code.screenshot()),
  );
  return decodeQR({ width, height, data }, { timeLimit: Infinity });
}

/** @param {string} name */
export function example(name) {
  return fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));
}

/**
 * Gives one of the example sheets to a player, and returns its id.
 * @param {Page} gm
 * @param {string} home
 * @param {string} name
 * @param {string} player
 */
export async function importSheet(gm, home, name, player) {
  await gm.goto(`${home}/sheets`);
  await gm.locator("[type=file]").setInputFiles(example(name));
  await gm.waitForURL("**/sheets/*");
  await gm.locator(".keeping select").selectOption({ label: player });
  await settled(gm);
  return String(gm.url().split("/").pop());
}
