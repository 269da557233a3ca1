import type { Page } from "@playwright/test";
import { City, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";
import { Keyboard } from "../support/keyboard";
import { PICTURES, Screen } from "../support/screen";
import { recordAnnouncements } from "../support/screen-reader";

const roles = {
  Ann: "citizen",
  Bob: "mafia",
  Cy: "detective",
  Di: "mafia",
  Ed: "teller",
  Flo: "citizen",
  Gus: "citizen",
};

/** The whole page but for the clock, which runs by itself. */
function markup(page: Page): Promise<string> {
  return page.locator(".board").innerHTML();
}

test("a mafioso poses as Detective, forges and reloads, unseen", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  await city.endPhase();
  await city.act("Bob", "kill", "abstain");
  await city.endPhase();
  const bob = new Screen(await browse(city.residents.Bob, city.path));
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  await bob.takeRole();
  const wire = await city.residents.Ann.watch(city.id);
  const before = await markup(ann.page);

  await bob.switchTo("Detective");
  await bob.hold(() => expect(bob.page.getByRole("list", { name: "Your team" })).toHaveCount(0));
  await bob.forgeByHand();
  const findings = bob.feed.getByRole("listitem").filter({ hasText: "Dawn, only you" });
  await expect(findings).toHaveCount(1);

  await findings.getByRole("button").click();
  await bob.dialog.getByRole("combobox").last().selectOption("Cy");
  await bob.dialog.getByRole("checkbox").check();
  const forged = await bob.dialog.locator(".preview p").first().innerText();
  expect(forged).toMatch(/^Cy is (?!not)/);
  await bob.finish("Save");

  await findings.getByRole("button").click();
  await bob.finish("Save");

  await bob.player.reload();
  await expect(bob.role).toHaveText("Detective");
  await bob.tab("Feed");
  await bob.hold(() => expect(findings).toContainText([forged]));

  expect(await markup(ann.page)).toBe(before);
  // A public line comes after anything that Bob's doings could have sent.
  await city.residents.Gus.speak(city.id, "anything new?");
  await wire.waitForText("anything new?");
  expect(wire.frames).toHaveLength(2);

  for (const name of ["Bob", "Di"] as const) await city.command(name, "resign");
  const story = ann.page.getByRole("region", { name: "What really happened" });
  await expect(story).toContainText("Bob posed as Detective.");
  await expect(story).toContainText(`into “${forged}”`);
  await expect(story, "an edit that changed nothing").not.toContainText(`“${forged}” into`);
});

test("a true Detective's screen and a pretender's are the same but for their names", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  const panels: string[] = [];
  for (const name of ["Cy", "Bob"] as const) {
    const screen = new Screen(await browse(city.residents[name], city.path));
    await screen.takeRole();
    await screen.switchTo("Detective");
    await screen.player.reload();
    await expect(screen.button("Got it")).toBeVisible();
    await screen.button("Powers").click();
    const parts = screen.page.locator(".role-panel, .act > :not(.roster), .feed, .chat");
    panels.push(await screen.hold(() => parts.evaluateAll((all) => all.map((part) => part.outerHTML).join("\n"))));
  }
  expect(panels[0]).toContain("Investigate");
  expect(panels[1]).toBe(panels[0]);
});

test("a resealed envelope looks unopened, and holds the role that was put in it", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  const bob = new Screen(await browse(city.residents.Bob, city.path));
  const envelope = bob.page.getByRole("region", { name: "A sealed envelope" });
  const unopened = await envelope.ariaSnapshot();
  expect(await bob.unseal()).toBe("Mafia");
  await bob.button("Show another role", bob.dialog).click();
  await expect(bob.dialog.getByRole("alert")).toContainText("three pictures");
  await bob.enterWord(PICTURES);
  await bob.button("Show another role", bob.dialog).click();
  await bob.learnEmblem();
  await expect(bob.dialog).toContainText("Only the role in your envelope is real. The game makes up the rest.");
  await bob.finish(/^Detective/);
  await expect(bob.role).toHaveText("Detective");

  await expect(bob.button("Seal a role")).toBeHidden();
  await bob.button("More cover tools").click();
  await bob.button("Seal a role").click();
  await bob.finish(/^Teller/);
  expect(await envelope.ariaSnapshot()).toBe(unopened);
  expect(await bob.takeRole("Car Car Cake")).toBe("Teller");

  await bob.switchTo("Citizen");
  for (const [word, role] of [
    ["Car Car Cake", "Teller"],
    [PICTURES, "Mafia"],
  ] as const) {
    await bob.openWord(word);
    await expect(bob.roleBehindWord).toHaveText(role);
    await bob.finish("Shut");
  }
});

test("with covers on, a wolf's envelope does not say that they hunt alone", async ({ server, browse }) => {
  const pack = { ...roles, Cy: "seer", Ed: "citizen" };
  const city = await City.start(server, { roles: pack, preset: "werewolf", options: { covers: true } });
  const bob = new Screen(await browse(city.residents.Bob, city.path));
  expect(await bob.unseal()).toBe("Wolf");
  await expect(bob.page.locator(".letter-page")).not.toContainText("alone");
});

test("a key or a button blanks the screen, even over an open envelope", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  const cy = new Screen(await browse(city.residents.Cy, city.path));
  const { page } = cy;
  await cy.unseal();
  const secret = page.locator(".letter-page");
  await page.keyboard.press("b");
  await expect(secret).toBeHidden();
  await page.keyboard.press("b");
  await expect(secret).toBeVisible();
  await cy.enterWord(PICTURES);
  await cy.button("Play as this role").click();
  await cy.learnEmblem();

  await cy.button("Blank the screen").click();
  await expect(page.locator(".board")).toBeHidden();
  await cy.button("Tap to return").click();

  await cy.tab("Chat");
  await cy.box.pressSequentially("bob");
  await page.keyboard.press("Alt+b");
  await expect(page.locator(".board")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(cy.box).toHaveValue("bob");
});

test("a result is added and deleted by keyboard, and a dawn leaves the editor alone", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  await city.assume("Ann", "detective");
  await city.endPhase();
  // Left alone, the cover might ask about Gus too.
  await city.act("Ann", "investigate", ["Flo"], "detective");
  const ann = new Screen(await browse(city.residents.Ann, city.path, { viewport: { width: 1280, height: 800 } }));
  const { page, dialog } = ann;
  const keys = new Keyboard(page);
  await expect(ann.button("Add a result")).toBeHidden();
  await keys.press(ann.button("Forge by hand"));
  await keys.reach(ann.button("Add a result"));
  await page.keyboard.press("Enter");
  const target = dialog.getByRole("combobox").last();
  await keys.reach(target);
  await page.keyboard.type("Gus");

  await city.endPhase();
  await expect(ann.phase).toHaveText("Day 2");
  await expect(target).toBeFocused();
  await keys.reach(dialog.getByRole("checkbox"));
  await page.keyboard.press("Space");
  await page.keyboard.press("Enter");
  const forged = ann.feed.getByRole("listitem").filter({ hasText: /Gus is (?!not)/ });
  await expect(dialog).toBeHidden();
  await expect(forged, "the dawn has put the tools away").toHaveCount(0);

  await keys.press(ann.button("Forge by hand"));
  await keys.reach(forged.getByRole("button"));
  await page.keyboard.press("Enter");
  await keys.reach(ann.button("Delete"));
  await page.keyboard.press("Enter");
  await expect(forged).toHaveCount(0);
});

test("a tally, a team list and a death are forged, with hints", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  await city.act("Ann", "vote", ["Gus"]);
  await city.endPhase();
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  await ann.switchTo("Teller");
  await ann.forgeByHand();
  await ann.feed.getByRole("listitem").filter({ hasText: "only you" }).getByRole("button").click();
  await ann.dialog.getByLabel("Flo").fill("40");
  await expect(ann.dialog.getByRole("status").locator(".notice").first()).toBeVisible();
  await ann.finish("Save");
  await expect(ann.feed).toContainText(/Flo\D*40/);

  await ann.switchTo("Mafia");
  await ann.button("More cover tools").click();
  await ann.button("Forge details").click();
  const team = ann.dialog.getByRole("group", { name: "Your team" });
  for (const name of Object.keys(roles)) await team.getByLabel(name).setChecked(["Ann", "Cy", "Ed"].includes(name));
  await ann.dialog.getByRole("group", { name: "Who appears alive" }).getByLabel("Flo").uncheck();
  await ann.finish("Save");
  await ann.hold(() => expect(ann.team).toHaveText(["Ann", "Cy", "Ed"]));
  await expect(ann.card("Flo")).toContainText("dead");
  expect((await city.game("Bob")).alive[await city.seat("Flo")]).toBe(true);
});

test("the game screen breaks no accessibility rule, by day, by night or at its end", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  const options = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" } as const;
  const bob = new Screen(await browse(city.residents.Bob, city.path, options));
  const audit = () => expectFlawless(bob.page);
  await bob.takeRole();
  await bob.choose("Gus");
  await audit();

  const heard = await recordAnnouncements(bob.page);
  await city.endPhase();
  await expect.poll(() => heard.join(" ")).toMatch(/Night 1.*Gus/);
  await expect(bob.page.locator("html")).toHaveAttribute("data-theme", "night");
  await audit();
  await bob.openWord();
  await bob.choose("Cy");
  await audit();
  await bob.finish("Shut");
  await bob.forgeByHand();
  await bob.button("Add a result").click();
  await expect(bob.dialog).toBeVisible();
  await audit();
  await bob.page.keyboard.press("Escape");

  for (const name of ["Bob", "Di"] as const) await city.command(name, "resign");
  await expect(bob.phase).toHaveText("Game over");
  await audit();
});
