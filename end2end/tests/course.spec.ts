// What the screens say in the course of a game: at its start, to the dead, in the chat and at its end.

import { City, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";
import { news } from "../support/news";
import { Screen } from "../support/screen";

const town = { Cy: "citizen", Di: "citizen", Ed: "citizen", Flo: "citizen" };
const PHONE = { viewport: { width: 360, height: 740 } };

test("the clock waits for the last envelope", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: { Ann: "mafia", ...town } });
  await city.host.request(city.id, "start");
  for (const name of ["Cy", "Di", "Ed", "Flo"] as const) await city.takeRole(name);
  const ann = new Screen(await browse(city.residents.Ann, city.path, PHONE));
  const timer = ann.page.getByRole("timer");
  await expect(timer).toHaveText(/begins in 1:\d\d/);
  await expect(ann.page.getByText("The clock starts as soon as everybody has read their role.")).toBeVisible();
  await expectFlawless(ann.page);
  await ann.takeRole();
  await expect(timer).toHaveText(/dusk in (5:00|4:\d\d)/);
  await expect(ann.page.getByText("The clock starts")).toHaveCount(0);
});

test("the envelope holds the host's values", async ({ server, browse }) => {
  const deal = { list: [{ role: "terrorist", params: { delay: 60 } }] };
  const city = await City.start(server, { roles: { Ann: "terrorist", ...town }, setup: { deal } });
  const ann = new Screen(await browse(city.residents.Ann, city.path, PHONE));
  await ann.unseal();
  await expect(ann.dialog).toContainText("Fuse: 1 min");
});

test("the dead are asked nothing, and all of them learn that they may rise", async ({ server, browse }) => {
  const city = await City.start(server, { roles: { Ann: "necromancer", ...town } });
  await city.takeRole("Cy");
  await city.act("Ann", "vote", ["Cy"]);
  await city.endPhase();
  const cy = new Screen(await browse(city.residents.Cy, city.path, PHONE));
  const act = cy.page.getByRole("region", { name: "Act" });
  await expect(act).toContainText("look behind your word to see whether it is yours");
  await expect(act.getByRole("heading")).toHaveText(["Residents"]);
  await cy.switchTo("Zombie");
  await expect(act.getByRole("heading")).toHaveText(["Who dies tonight?"]);
  await cy.openWord();
  await cy.button("Go to the team's chat").click();
  await expect(cy.dialog.getByRole("log")).toBeInViewport();
});

test("the chat tells a lynch, but not on a phone whose owner has erased it", async ({ server, browse }) => {
  const city = await City.start(server, { roles: { Ann: "mafia", ...town } });
  await city.act("Ann", "vote", ["Cy"]);
  await city.endPhase();
  const di = new Screen(await browse(city.residents.Di, city.path, PHONE));
  await di.tab("Chat");
  const line = di.lines.getByText("The city lynched");
  await expect(line).toHaveText(news("The city lynched Cy."));
  await expect(line).toBeVisible();
  const [lynch] = (await city.game("Di")).feed;
  await city.command("Di", { forge: { role: "citizen", forgery: { delete: lynch } } });
  await expect(line).toBeHidden();
});

test("a game won at the dusk of Day 1 ends on Day 1 in the feed, on the TV and for the admin", async ({
  server,
  browse,
}) => {
  const city = await City.start(server, { roles: { Ann: "mafia", ...town } });
  await city.act("Cy", "vote", ["Ann"]);
  await city.endPhase();
  const player = await browse(city.host, `${city.path}/table`);
  await expect(player.page.locator(".tv-next b, .tv-history b")).toHaveText(["Day 1", "Day 1", "Day 1"]);
  await expect(player.page.locator(".tv-history")).toContainText("The town wins.");
  await player.goto(city.path);
  await expect(player.page.locator(".feed-turn h3")).toHaveText(["Day 1"]);
  await player.page.goto(`/admin/cities/${city.id}`);
  await expect(player.page.locator(".days dt")).toHaveText(["Day 1"]);
  await player.page.goto(`/admin/cities/${city.id}/results`);
  await expect(player.page.getByRole("row", { name: "The town wins" })).toContainText("Day 1");
});
