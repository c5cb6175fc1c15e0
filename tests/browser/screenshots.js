// Takes the pictures of the table that the docs show: the GM's laptop beside a player's phone, in each language.
// `pngquant --force --ext .png --strip docs/table*.png` then makes them a third of the size.

import { fileURLToPath } from "node:url";
import { Evening, giveSeat, PHONE, settled, start } from "./support.js";

const HEIGHT = 720;
const WIDTHS = [1180, 360];
const GAP = 20;
const MOVES = 5;
const VERSIONS = [
  { locale: "en-GB", file: "table.png", table: "Friday night" },
  { locale: "fr-FR", file: "table.fr.png", table: "Vendredi soir" },
];

/**
 * Plays a new chase for a few moves, and says whether it then waits for the player.
 * @param {import("playwright-core").Page} gm
 * @param {string} home
 */
async function chase(gm, home) {
  await start(gm, home, "car-chase/chase");
  await giveSeat(gm, "leader", "Ana");
  for (let move = 0; (await gm.locator(".prompt.ending").count()) === 0; move++) {
    if (move >= MOVES && (await gm.locator(".prompt .turn").textContent())?.includes("Ana")) return true;
    await gm.locator(".prompt :is(.offer.usual, .primary)").first().click();
    await settled(gm);
  }
  return false;
}

for (const { locale, file, table } of VERSIONS) {
  await Evening.of(async (evening) => {
    const [laptop, phone] = WIDTHS.map((width) => ({ locale, viewport: { width, height: HEIGHT } }));
    const { gm, players, home } = await evening.table(["Ana"], { ...PHONE, ...phone, colorScheme: "dark" }, laptop);
    await gm.goto(`${home}/settings`);
    await gm.locator("[name=name]").fill(table);
    await gm.keyboard.press("Enter");
    await gm.waitForURL(home);
    while (!(await chase(gm, home)));
    const pictures = [];
    for (const page of [gm, players[0]]) {
      await page.reload();
      await page.locator(".stake b").getByText("%").first().waitFor();
      const picture = await page.screenshot({ animations: "disabled" });
      pictures.push(
        `<img src="data:image/png;base64,${picture.toString("base64")}" style="border-radius: 12px; outline: 1px solid #888">`,
      );
    }
    const viewport = { width: WIDTHS[0] + WIDTHS[1] + GAP + 2, height: HEIGHT + 2 };
    const sheet = await evening.open("about:blank", { viewport });
    await sheet.setContent(`<body style="display: flex; gap: ${GAP}px; margin: 1px">${pictures.join("")}`);
    await sheet.screenshot({
      path: fileURLToPath(new URL(`../../docs/${file}`, import.meta.url)),
      omitBackground: true,
    });
  });
}
