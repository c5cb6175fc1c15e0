// The GM's laptop and a player's phone, with a real network between them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Namespace, whyNoNamespaces } from "./namespaces.js";
import { Evening, LAPTOP, launchChromium, NEEDS_SERVER, PHONE, press, scan, settled } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const [LAPTOP_ADDRESS, PHONE_ADDRESS] = ["10.7.0.2", "10.7.0.3"];
const skip = NEEDS_SERVER.skip || whyNoNamespaces();

/**
 * @typedef {object} Room
 * @property {Evening} evening
 * @property {Namespace} laptop
 * @property {Page} gm On the page of players, at a new table.
 * @property {(address: string) => Promise<Page>} openOnPhone
 */

/**
 * @param {string} name
 * @param {(room: Room) => Promise<void>} play
 * @param {string[]} setup more commands of `ip` for the laptop
 */
function testOnWifi(name, play, ...setup) {
  test(name, { skip }, async (context) => {
    const laptop = await Namespace.create(context);
    const phone = await Namespace.create(context, laptop);
    laptop.ip(`link add name wifi type veth peer name wifi netns ${phone.pid}`);
    laptop.ip(
      "link set wifi addrgenmode none",
      `address add ${LAPTOP_ADDRESS}/24 dev wifi`,
      "link set wifi up",
      ...setup,
    );
    phone.ip("link set wifi addrgenmode none", `address add ${PHONE_ADDRESS}/24 dev wifi`, "link set wifi up");
    const browser = await launchChromium(phone.machine);
    context.after(() => browser.close());
    await Evening.on(laptop.machine, async (evening) => {
      const { gm, home } = await evening.table([], PHONE, LAPTOP);
      await gm.goto(`${home}/players`);
      await play({ evening, laptop, gm, openOnPhone: (address) => evening.open(address, PHONE, browser) });
    });
  });
}

/**
 * The commands for a network such as those of containers and virtual machines, which no phone can reach.
 * @param {string} name
 * @param {string} address
 * @param {"up" | "down"} otherEnd
 */
function innerNetwork(name, address, otherEnd) {
  return [
    `link add name ${name} type veth peer name ${name}-end`,
    ...[name, `${name}-end`].map((end) => `link set ${end} addrgenmode none`),
    `address add ${address}/24 dev ${name}`,
    `link set ${name} up`,
    `link set ${name}-end ${otherEnd}`,
  ];
}

/** @param {Page} gm */
async function invite(gm) {
  await press(gm, "Invite players");
  await gm.locator("dialog [data-do=open-network]").click();
  await settled(gm);
}

/** @param {Room} room */
async function joinAsAna({ gm, openOnPhone }) {
  const ana = await openOnPhone(await scan(gm));
  await ana.locator("[name=name]").fill("Ana");
  await ana.keyboard.press("Enter");
  await ana.locator("main.play").waitFor();
  await ana.waitForLoadState();
  return ana;
}

/**
 * The phone hears the table again, and is heard, with no reload.
 * @param {Page} ana
 */
async function assertRecovers(ana) {
  await ana.getByText("Reconnecting…").waitFor({ state: "hidden" });
  await press(ana, "d20");
  await ana.locator("#story").getByText("Ana rolls d20").waitFor();
}

testOnWifi("a phone reaches the table only between Invite and Close, at the QR code's address", async (room) => {
  const { evening, gm, openOnPhone } = room;
  const origin = `http://${LAPTOP_ADDRESS}:${new URL(evening.link).port}`;
  await assert.rejects(openOnPhone(origin), /CONNECTION_REFUSED/);

  await invite(gm);
  const invitation = await scan(gm);
  assert.equal(new URL(invitation).origin, origin);
  assert.equal(invitation, await gm.locator("#invitation .address a").innerText());
  const ana = await joinAsAna(room);
  await press(gm, "Their link");
  assert.equal(await scan(gm, gm.locator("dialog .qr")), ana.url());
  await gm.keyboard.press("Escape");
  await (await openOnPhone(origin)).getByText("This link does not work").waitFor();

  await gm.locator("[data-do=close-network]").click();
  await ana.getByText("Reconnecting…").waitFor();
  await assert.rejects(openOnPhone(ana.url()), /CONNECTION_REFUSED/);

  await invite(gm);
  await assertRecovers(ana);
});

testOnWifi("--lan 0.0.0.0 opens it to the phones, as other servers take it", async (room) => {
  await invite(room.gm);
  const ana = await joinAsAna(room);
  await room.evening.kill();
  await ana.getByText("Reconnecting…").waitFor();
  await room.evening.serve("--lan=0.0.0.0");
  await assertRecovers(ana);
});

testOnWifi("after a restart the network is closed, and inviting again brings the same phones back", async (room) => {
  const { evening, gm, openOnPhone } = room;
  await invite(gm);
  const [invitation, ana] = [await scan(gm), await joinAsAna(room)];

  await evening.kill();
  await ana.getByText("Reconnecting…").waitFor();
  await evening.serve();
  await assert.rejects(openOnPhone(invitation), /CONNECTION_REFUSED/);

  await invite(gm);
  assert.equal(await scan(gm), invitation);
  await assertRecovers(ana);
});

testOnWifi(
  "the QR code is for the Wi-Fi, even one joined after inviting, and never for a public or an idle network",
  async (room) => {
    const { laptop, gm } = room;
    await invite(gm);
    assert.equal(new URL(await scan(gm)).hostname, "172.17.0.1");

    laptop.ip(`address add ${LAPTOP_ADDRESS}/24 dev wifi`);
    await gm.locator("#invitation summary").click();
    await gm.locator("#invitation [data-do=open-network]").click();
    await gm.locator("#invitation").getByText(LAPTOP_ADDRESS).waitFor();
    assert.equal(new URL(await scan(gm)).hostname, LAPTOP_ADDRESS);
    assert.doesNotMatch(await gm.content(), /192\.168\.122\.1|203\.0\.113\.1/);
    await joinAsAna(room);
  },
  "address flush dev wifi",
  ...innerNetwork("containers", "172.17.0.1", "up"),
  ...innerNetwork("idle", "192.168.122.1", "down"),
  ...innerNetwork("public", "203.0.113.1", "up"),
);

testOnWifi("a phone whose packets vanish says so, is not locked by a tap, and catches up alone", async (room) => {
  const { laptop, gm, openOnPhone } = room;
  await invite(gm);
  const [ana, guest] = [await joinAsAna(room), await openOnPhone(await scan(gm))];
  await guest.locator("[name=name]").fill("Ben");
  // Far under the minute that a request may take, and far over the few seconds that the page waits.
  for (const page of [ana, guest]) page.setDefaultTimeout(20_000);

  laptop.ip(`route add blackhole ${PHONE_ADDRESS}`);
  await Promise.all([press(ana, "d6"), press(guest, "Join the table")]);
  for (const page of [ana, guest]) {
    await page.getByText("Reconnecting…").waitFor();
    await page.getByText("The table did not answer").waitFor();
  }
  await press(ana, "2d6");
  await press(gm, "d100");

  laptop.ip(`route delete blackhole ${PHONE_ADDRESS}`);
  await ana.locator("#story").getByText("rolls d100").waitFor();
  await assertRecovers(ana);
  assert.doesNotMatch(await ana.locator("#story").innerText(), /2d6/, "a tap made under the warning is never sent");
});
