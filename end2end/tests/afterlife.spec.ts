import { City, expect, test } from "../support";
import { Screen } from "../support/screen";

const town = { Cy: "citizen", Di: "citizen", Ed: "citizen", Flo: "citizen", Gus: "citizen" };

test("a Necromancer names one of the dead, who rises as a Zombie and is revealed a dawn later", async ({
  server,
  browse,
}) => {
  const city = await City.start(server, { roles: { Ann: "necromancer", ...town }, setup: { night_seconds: 900 } });
  await city.takeRole("Cy", "plum");
  await city.act("Ann", "vote", ["Cy"]);
  await city.endPhase();
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  await ann.takeRole();
  await ann.ability("Revive");
  await expect(ann.page.getByText("Whom do you raise from the dead?")).toBeVisible();
  await ann.choose("Cy");
  await expect(ann.pending).toContainText(/The rite for Cy is ready in (5:00|4:\d\d)/);
  await server.advance(300);
  await expect(ann.pending).toContainText("Raising Cy at dawn");

  await city.endPhase();
  await expect(ann.phase).toHaveText("Day 2");
  await expect(ann.card("Cy"), "a Zombie passes for dead").toContainText("dead");
  const cy = new Screen(await browse(city.residents.Cy, city.path));
  for (const { page } of [ann, cy])
    await expect(page.getByText("Everybody should look behind their word.")).toBeVisible();
  await expect(cy.button("Open the envelope")).toHaveCount(0);
  await cy.button("Look").click();
  await cy.tryWord("plum");
  await expect(cy.dialog).toContainText(/Your role has changed. Since .* it is Zombie./);
  await expect(cy.dialog.getByRole("heading", { name: "Who dies tonight?" })).toBeVisible();
  await cy.finish("Shut");
  await expect(cy.button("Look")).toHaveCount(0);
  await city.endPhase();
  await city.endPhase();
  await expect(ann.latest).toContainText("Cy walks again, as a Zombie.");
  await expect(ann.card("Cy")).not.toContainText("dead");
});

test("the dead get a channel, which the living read only in the replay", async ({ server, browse }) => {
  const city = await City.start(server, { roles: { Ann: "mafia", ...town } });
  const cy = new Screen(await browse(city.residents.Cy, city.path));
  await cy.tab("Chat");
  await expect(cy.box).toBeVisible();
  await expect(cy.page.getByRole("button", { name: "The dead" })).toHaveCount(0);
  await city.act("Ann", "vote", ["Cy"]);
  await city.endPhase();
  await city.act("Ann", "kill", ["Di"]);
  await city.endPhase();

  await cy.channel("The dead");
  await cy.type("It was Ann");
  await city.residents.Di.speak(city.id, "I know", "dead");
  await expect(cy.lines).toContainText(/It was Ann.*I know/);
  const { Ed } = city.residents;
  expect(JSON.stringify(await Ed.view(city.id))).not.toContain("It was Ann");
  await city.command("Ann", "resign");
  expect(await (await Ed.fetch(`${city.path}/replay/game.json`)).text()).toContain("It was Ann");
});
