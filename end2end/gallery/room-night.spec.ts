// A phone by night, in one room.

import { City, expect } from "../support";
import { NightScreen, pick, playUntil } from "../support/night";
import { shoot, test } from ".";

const roles = {
  Amara: "herbalist",
  Bruno: "mafia",
  Chen: "seer",
  Dalia: "mafia",
  Emil: "citizen",
  Farah: "matchmaker",
  Goran: "hunter",
  Hana: "citizen",
  Ivo: "citizen",
  Jun: "mafia",
  Kofi: "citizen",
  Lena: "citizen",
};

test("everybody picks", async ({ server, browse }) => {
  const city = await City.start(server, { roles, preset: "werewolf", oneRoom: true });
  const open = async (name: keyof typeof roles) => {
    await city.takeRole(name);
    return new NightScreen(await browse(city.residents[name], city.path));
  };
  /** A key goes on holding while the window changes its size. */
  const shootHeld = async ({ page, secrets }: NightScreen, name: string) => {
    await page.locator(".hold").focus();
    await page.keyboard.down("Space");
    await expect(secrets).toBeVisible();
    await shoot(page, name);
    await page.keyboard.up("Space");
  };
  const [amara, bruno, chen] = [await open("Amara"), await open("Bruno"), await open("Chen")];
  await chen.button("Goran").click();
  await shoot(chen.page, "room-night");
  await chen.pick("Bruno", "Jun");
  await pick(city, "Dalia", "Ivo");
  await bruno.pick("Ivo", "Nobody");
  await shootHeld(bruno, "room-night-wolf");
  await city.endPhase();
  await expect(amara.night).toContainText("nearly over");
  await shootHeld(amara, "room-night-rescue");
  await playUntil(city, 2, "night");
  await expect(chen.phase).toHaveText("Night 2");
  await shootHeld(chen, "room-night-seer");
});
