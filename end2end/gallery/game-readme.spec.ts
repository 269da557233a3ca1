// The README's picture. To renew it, copy pictures/readme.png to docs/screenshot.png.

import { join } from "node:path";
import { City, expect } from "../support";
import { PICTURES, Screen } from "../support/screen";
import { test } from ".";

const roles = {
  Amara: "doctor",
  Bruno: "mafia",
  Chen: "citizen",
  Dalia: "detective",
  Emil: "citizen",
  Farah: "citizen",
  Greta: "mafia",
  Hugo: "citizen",
};

test.use({ deviceScaleFactor: 1.35 });

test("the picture for the README", async ({ server, browse, page: sheetPage }) => {
  const city = await City.start(server, { roles });
  const phones: Buffer[] = [];
  const take = async ({ page }: Screen) => {
    await page.mouse.move(0, 0);
    await page.evaluate(() => scrollTo(0, 0));
    phones.push(await page.screenshot({ animations: "disabled" }));
  };

  const bruno = new Screen(await browse(city.residents.Bruno, city.path, { deviceScaleFactor: 2 }));
  await bruno.unseal();
  await bruno.enterWord(PICTURES);
  await take(bruno);
  await bruno.button("Play as this role").click();
  await bruno.learnEmblem();
  await bruno.button("Got it").click();
  await city.takeRole("Greta", "nightjar");

  for (const [lynched, killed] of [
    ["Emil", "Hugo"],
    [null, null],
  ] as const) {
    if (lynched) await city.act("Amara", "vote", [lynched]);
    await city.endPhase();
    for (const name of ["Bruno", "Greta"] as const) await city.act(name, "kill", killed ? [killed] : "abstain");
    await city.endPhase();
  }
  await city.endPhase();
  await server.advance(47);
  await bruno.switchTo("Detective");
  await expect(bruno.phase).toHaveText("Night 3");
  await bruno.hold(() => take(bruno));

  await city.actWithWord("Greta", "nightjar", "kill", ["Dalia"]);
  await bruno.tab("Act");
  await bruno.openWord();
  await bruno.choose("Dalia");
  await take(bruno);

  await sheetPage.setContent(`<!doctype html><style>
      body { display: flex; align-items: start; gap: 26px; width: max-content; margin: 0; padding: 38px; background: #1b2140; }
      img { width: 390px; border: 7px solid #4a5478; border-radius: 30px; }
    </style>
    ${phones.map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`).join("")}`);
  await sheetPage.locator("body").screenshot({ path: join(import.meta.dirname, "pictures/readme.png") });
});
