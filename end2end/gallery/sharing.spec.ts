import { City, expect } from "../support";
import { pick } from "../support/night";
import { PICTURES } from "../support/screen";
import { gatherWithFriends, SharedPhone, share } from "../support/sharing";
import { shoot, test } from ".";

const roles = { Ann: "seer", Bob: "mafia", Carla: "doctor", Dev: "citizen", Emma: "citizen", Ines: "citizen" };
const plan = { roles, preset: "werewolf", options: { covers: false, first_phase: "night" } } as const;

test("pairing a TV", async ({ server, browse }) => {
  const { page } = await browse("television", "/tv");
  await expect(page.locator(".code")).toBeVisible();
  await shoot(page, "sharing-tv-code");
  const city = await City.gather(server, plan);
  const code = await page.locator(".code").innerText();
  await shoot((await browse(city.host, `/tv/${code}`)).page, "sharing-tv-scanned");
});

test("a shared phone", async ({ server, browse }) => {
  const friends = { Flo: "mafia", Gus: "citizen" };
  const city = await gatherWithFriends(server, plan, friends);
  const phone = new SharedPhone(await browse(city.host, city.path));
  await shoot(phone.page, "sharing-lobby", { part: phone.page.locator(".screens") });
  await server.stack({ ...roles, ...friends });
  await city.host.request(city.id, "start");
  await expect(phone.title).toBeVisible();
  await shoot(phone.page, "sharing-neutral");
  await phone.seat("Ann").click();
  await expect(phone.dialog).toBeVisible();
  await shoot(phone.page, "sharing-word");
  await phone.finish("Close");
  await phone.open("Ann", PICTURES);
  await phone.unseal();
  await phone.finish("Play as this role");
  await shoot(phone.page, "sharing-open-seat");
});

test("the storyteller", async ({ server, browse }) => {
  const city = await City.gather(server, { ...plan, roles: { Host: "citizen", ...roles }, oneRoom: true });
  await city.host.request(city.id, "stand_aside");
  await share(city, city.host, { storyteller: true });
  await city.start();
  await pick(city, "Ann", "Bob");
  await pick(city, "Bob", "Ines");
  while ((await city.game()).clock.turn < 2) await city.endPhase();
  await pick(city, "Bob", "Ann");
  await pick(city, "Dev", "Carla");
  await shoot((await browse(city.host, city.path)).page, "sharing-storyteller");
});
