// Days with stages: a trial and a runoff.

import { City, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";
import { Screen } from "../support/screen";

const roles = {
  Ann: "mayor",
  Bob: "silencer",
  Cy: "citizen",
  Di: "jester",
  Ed: "citizen",
  Flo: "citizen",
  Gus: "citizen",
};
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

test("a trial has an accusation, a defence and a verdict, in which a Mayor votes twice", async ({ server, browse }) => {
  const options = { first_phase: "day", day_ends: "trial", ballots: "open" };
  const city = await City.start(server, { roles, options });
  const ann = new Screen(await browse(city.residents.Ann, city.path, PHONE));
  const di = new Screen(await browse(city.residents.Di, city.path, PHONE));
  const tv = await browse("TV", `${city.path}/table`, { viewport: { width: 1280, height: 800 } });
  for (const screen of [ann, di]) await screen.takeRole();

  await ann.ability("Declare");
  await ann.button("Declare yourself").click();
  await expect(ann.dialog).toContainText("cannot be taken back");
  await ann.finish("Declare");
  await expect(di.latest).toContainText(/Ann.*Mayor/);
  await expect(ann.page.getByText("Declaring yourself")).toHaveCount(0);
  await ann.ability("Vote");
  await expect(ann.page.getByRole("heading", { name: "Whom do you accuse?" })).toBeVisible();
  await ann.choose("Di");
  await expect(ann.pending).toHaveText("Accusing Di");
  const count = tv.page.getByRole("region", { name: "Running count" }).getByRole("listitem");
  await expect(count).toHaveText([/Di.*Ann, with 1 extra vote.*2 votes, leading/]);

  await city.endPhase();
  await expect(ann.page.locator(".sr-only[aria-live]").first()).toContainText("Di is on trial");
  await expect(ann.page.locator(".stage")).toContainText("Di is on trial");
  await expect(tv.page.locator(".tv-headline")).toHaveText("Di is on trial.");
  await expect(di.page.locator(".stage")).toContainText("You are on trial");
  await expect(ann.page.getByRole("timer")).toContainText("defence");
  await expect(ann.card("Di")).toContainText("on trial");
  await di.say("Go on, I dare you");
  await ann.tab("Chat");
  await expect(ann.lines).toContainText("Di Go on, I dare you");
  await expect(ann.page.locator(".composer")).toContainText("The accused has the floor.");

  await city.endPhase();
  await expect(ann.page.getByRole("heading", { name: "Is Di guilty?" })).toBeVisible();
  await expect(ann.button("Guilty"), "the accusation is no verdict").toHaveAttribute("aria-pressed", "false");
  await ann.button("Guilty").click();
  await expect(ann.pending).toHaveText("Voting guilty");
  await expect(di.button("Guilty")).toHaveAttribute("aria-pressed", "false");
  await di.button("Not guilty").click();
  await expect(count).toHaveText([/^Guilty.*Ann.*2 votes, leading/, /^Not guilty.*Di.*1 vote$/]);
  await expectFlawless(ann.page);
  await city.endPhase();
  await expect(ann.phase).toHaveText("Night 1");
  expect(await city.who("dead")).toEqual(["Di"]);

  await city.act("Bob", "silence", ["Ann"]);
  await city.endPhase();
  await ann.tab("Chat");
  await expect(ann.page.locator(".composer")).toContainText("You have been silenced for today.");

  await city.command("Bob", "resign");
  await expect(di.page.getByText("You reached your own goal, so you win too.")).toBeVisible();
  await expect(tv.page.getByText("Di wins too, as Jester.")).toBeVisible();
});

test("a runoff is among those who tied, and nobody abstains where somebody must die", async ({ server, browse }) => {
  const options = { first_phase: "day", ties: "runoff", must_lynch: true };
  const city = await City.start(server, { roles, options });
  const cy = new Screen(await browse(city.residents.Cy, city.path, PHONE));
  await cy.takeRole();
  await cy.page.getByText("Small print").click();
  await expect(cy.page.getByText("Nobody may abstain here.")).toBeVisible();
  await expect(cy.button("Abstain")).toHaveCount(0);
  await cy.choose("Ed");
  await city.act("Ann", "vote", ["Flo"]);
  await cy.tab("Feed");
  await city.endPhase();

  await expect(cy.page.locator(".stage")).toContainText("Runoff");
  await expect(cy.page.getByRole("timer")).toContainText("runoff");
  await expect(cy.page.locator(".resident[aria-disabled=false] .name")).toHaveText(["Ed", "Flo"]);
  await expect(cy.card("Ed")).toHaveAttribute("aria-pressed", "false");
  await cy.card("Gus").click({ force: true });
  await expect(cy.page.getByText("Gus is not on this ballot.")).toBeVisible();
  await cy.choose("Flo");
  await city.endPhase();
  await expect(cy.card("Flo")).toContainText("dead");
});
