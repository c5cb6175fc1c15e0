// Players who are not in the room: `serve --url`, over HTTPS through real proxies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blockIn, freePort, PROXIES, ReverseProxy } from "./proxies.js";
import { assertUsable, Evening, LAPTOP, NEEDS_SERVER, PHONE, press, scan } from "./support.js";

/** The proxy's certificate is its own. */
const REMOTE = { ignoreHTTPSErrors: true };

test("both manuals give the same settings", () => {
  for (const language of ["caddyfile", "nginx"]) {
    const [english, french] = ["remote.md", "remote.fr.md"].map((page) => blockIn(page, language).replace(/#.*/g, ""));
    assert.equal(french, english);
  }
});

for (const name of PROXIES) {
  test(`an evening through ${name}`, NEEDS_SERVER, async (context) => {
    const port = await freePort();
    const proxy = await ReverseProxy.start(context, name, port);
    const options = [`--port=${port}`, `--url=${proxy.url}`];
    await Evening.of(
      async (evening) => {
        assert.ok(evening.link.startsWith(`${proxy.url}/?key=`), evening.link);
        const laptop = { ...LAPTOP, ...REMOTE, permissions: ["clipboard-read", "clipboard-write"] };
        const { gm, players, home, invitation } = await evening.table(["Ana"], { ...PHONE, ...REMOTE }, laptop);
        const ana = players[0] ?? assert.fail();

        await context.test("the invitation is at the public address", async () => {
          await gm.goto(`${home}/players`);
          assert.ok(invitation.startsWith(`${proxy.url}/t/`), invitation);
          assert.equal(await scan(gm), invitation);
          await press(gm, "Copy the link", gm.locator("#invitation"));
          await gm.getByRole("button", { name: "Copied" }).waitFor();
          assert.equal(await gm.evaluate(() => navigator.clipboard.readText()), invitation);
          await assertUsable(gm);
          await gm.goto(home);
        });

        await context.test("a roll reaches the other screen", async () => {
          await press(gm, "d100");
          await ana.locator("#story", { hasText: "d100" }).waitFor();
        });

        await context.test("every cookie is secure", async () => {
          await ana.locator("[data-theme-switch]").click();
          const cookies = [...(await gm.context().cookies()), ...(await ana.context().cookies())];
          const names = ["joined", `key-${port}`, "link", "link", "theme"].map((end) => `paravent-${end}`);
          assert.deepEqual(cookies.flatMap((cookie) => (cookie.secure ? [cookie.name] : [])).sort(), names);
        });

        await context.test("a player gets the odds of a long program, and a stranger nothing", async () => {
          const address = `${proxy.url}/odds?d=${encodeURIComponent(`\\${" ".repeat(10_000)}\\ output 2d6`)}`;
          const tab = await ana.context().newPage();
          await tab.goto(address);
          await tab.getByRole("row", { name: "7 16.67%" }).waitFor();
          await tab.close();
          const stranger = await evening.open(address, { ...PHONE, ...REMOTE });
          await stranger.getByText("This Paravent is private").waitFor();
          await assertUsable(stranger);
          const claim = { method: "POST", headers: { "x-forwarded-for": "127.0.0.1" } };
          assert.equal(await proxy.status("/do", claim, '{"name":"Mine"}'), 403);
        });

        await context.test("a large file gets as far as Paravent", async () => {
          const path = `${new URL(home).pathname}/upload?name=a.toml&as=sheet`;
          assert.equal(await proxy.status(path, { method: "POST" }, "?".repeat(2 << 20)), 422);
        });

        await context.test("the limit counts each visitor", { skip: process.platform !== "linux" }, async () => {
          /** @param {(place: number) => number} host */
          const flood = (host) =>
            Promise.all(
              Array.from({ length: 8 }, async (_, place) => {
                const statuses = new Set();
                for (let count = 0; count < (host(0) === host(1) ? 1000 : 50) && !statuses.has(429); count++) {
                  const headers = { "x-forwarded-for": `192.0.2.${count % 250}` };
                  statuses.add(await proxy.status("/", { localAddress: `127.0.0.${host(place)}`, headers }));
                }
                return statuses.has(429);
              }),
            );
          assert.ok((await flood(() => 2)).includes(true));
          assert.ok(!(await flood((place) => 3 + place)).includes(true));
        });

        await context.test("a page outlives a restart, during which the proxy answers", async () => {
          await evening.kill();
          await ana.locator("#offline").waitFor();
          await press(ana, "d20");
          await ana.getByText("The table did not answer").waitFor();
          await evening.serve(...options);
          await ana.locator("#offline").waitFor({ state: "hidden" });
          await press(ana, "d20");
          await gm.locator("#story", { hasText: "d20" }).waitFor();
        });
      },
      ...options,
    );
  });
}
