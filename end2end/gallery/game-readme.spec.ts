// The README's picture. To renew it, copy pictures/readme.png to docs/screenshot.png.

import { join } from "node:path";
import { City, expect } from "../support";
import { NightScreen, pick, playUntil } from "../support/night";
import { Listener } from "../support/voice";
import { test } from ".";

const roles = {
  Hanna: "matchmaker",
  Ben: "mafia",
  Carla: "mafia",
  Dev: "citizen",
  Emma: "herbalist",
  Finn: "citizen",
  Gus: "hunter",
  Ines: "seer",
  Jo: "citizen",
  Kim: "citizen",
  Lukas: "citizen",
  Mara: "mafia",
};

test("the picture for the README", async ({ server, browse, page: sheetPage }) => {
  const city = await City.gather(server, { roles, preset: "werewolf", oneRoom: true });
  await city.host.call("use_setup", { id: city.id, code: "classic-12" });
  await city.start();
  await city.takeRole("Ines", null);
  const phone = { viewport: { width: 360, height: 720 } };
  const ines = new NightScreen(await browse(city.residents.Ines, city.path, phone));
  const take = (page = ines.page) => page.screenshot({ animations: "disabled" });
  await ines.button("Ben", ines.night.getByRole("group", { name: "Whom to pick" })).click();
  const night = await take();
  await pick(city, "Ines", "Ben");

  for (const wolf of ["Ben", "Carla", "Mara"] as const) await pick(city, wolf, "Finn");
  await playUntil(city, 1, "day");
  await city.endPhase();
  await city.endPhase();
  for (const name of ["Mara", "Dev", "Emma", "Gus", "Ines", "Jo"] as const) await city.act(name, "vote", ["Ben"]);
  for (const name of ["Ben", "Carla", "Kim"] as const) await city.act(name, "vote", ["Lukas"]);
  await ines.player.reload();
  const card = await ines.hold(async () => {
    await expect(ines.page.locator(".card-name:visible")).toHaveText("Seer");
    return take();
  });

  const player = await browse("TV", undefined, { viewport: { width: 1280, height: 720 } });
  const tv = await Listener.of(player.page);
  await player.goto(`${city.path}/table`);
  await expect(tv.page.locator(".tv-shaft")).toHaveCount(9);
  await tv.silence();
  const square = await take(tv.page);

  await sheetPage.setContent(`<!doctype html><style>
      body { display: flex; gap: 20px; width: max-content; margin: 0; padding: 28px; background: #1b2140; }
      img { height: 540px; border: 6px solid #4a5478; border-radius: 22px; }
    </style>
    ${[night, square, card].map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`).join("")}`);
  await sheetPage.locator("body").screenshot({ path: join(import.meta.dirname, "pictures/readme.png") });
});
