// The named set-up classic-12, played to a win of lovers from two sides.

import { City, expect, test } from "../support";
import { CLASSIC_12 as roles } from "../support/classic";
import { expectFlawless } from "../support/flaws";
import { Screen } from "../support/screen";

type Name = keyof typeof roles;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const WOLVES: Name[] = ["Bob", "Cy", "Di"];

/** Every wolf alive picks the victim, and the night runs into its window. */
async function hunt(city: City<Name>, victim: Name): Promise<void> {
  for (const wolf of await city.who("alive")) if (WOLVES.includes(wolf)) await city.act(wolf, "kill", [victim]);
  await city.endPhase();
}

async function lynch(city: City<Name>, victim: Name): Promise<void> {
  await city.act("Hal", "vote", [victim]);
  await city.endPhase();
}

/** Lets the dying's seconds pass. */
async function passTheAim(city: City<Name>): Promise<void> {
  expect((await city.game()).clock.phase).toBe("aim");
  await city.endPhase();
}

test("Cupid's lovers, a wolf and a villager, outlive the Herbalist, the Hunter and everybody else", async ({
  server,
  browse,
}) => {
  test.slow();
  const city = await City.gather(server, { roles, preset: "werewolf" });
  await city.host.call("use_setup", { id: city.id, code: "classic-12" });
  // Werewolf's rules have no covers, and the lovers' word and the Hunter's shot are harder with them.
  const settings = (await city.host.view(city.id)).lobby?.settings;
  const setup = { ...settings?.setup, options: { ...settings?.setup.options, covers: true } };
  await city.host.request(city.id, { configure: { ...settings, setup } });
  await city.start();
  const open = async (name: Name) => new Screen(await browse(city.residents[name], city.path, PHONE));
  const [ann, flo, gus, hal] = [await open("Ann"), await open("Flo"), await open("Gus"), await open("Hal")];
  expect(await ann.takeRole()).toBe("Cupid");
  for (const screen of [flo, gus, hal]) await screen.takeRole();
  await city.takeRole("Bob", "fig");

  await test.step("Cupid makes the match, the Hunter aims, and the Herbalist saves", async () => {
    await ann.choose("Bob");
    await expect(ann.pending).toHaveText("First Bob. Nothing is handed in until you tap the second.");
    await ann.card("Hal").click();
    await expect(ann.pending).toHaveText("Making lovers of Bob and Hal");
    await gus.choose("Lu");
    await expect(gus.pending).toHaveText("Aiming at Lu");
    await gus.page.getByText("Small print").click();
    await expect(gus.page.getByText("Your aim stands until you change it.")).toBeVisible();
    await expect(flo.page.getByRole("heading", { name: "Who gets your one poison?" })).toBeVisible();
    await hunt(city, "Ivy");
    await flo.button("Save Ivy").click();
    await expect(flo.pending).toHaveText("Saving tonight's victim");
    await city.endPhase();
    await expect(hal.phase).toHaveText("Day 1");
    expect(await city.who("dead")).toEqual([]);
  });

  await test.step("everybody is told to look, and only the lovers find each other", async () => {
    for (const { page } of [ann, flo, gus, hal]) await expect(page.getByText(/brought you a lover/)).toBeVisible();
    await gus.openWord();
    await expect(gus.dialog.getByRole("list", { name: "Your lover" })).toHaveCount(0);
    await gus.finish("Shut");
    await expect(gus.page.getByText(/brought you a lover/)).toBeHidden();

    await city.residents.Bob.speak(city.id, "Trust me, whatever I am", "lovers", "fig");
    await hal.openWord();
    await expect(hal.dialog.getByRole("list", { name: "Your lover" })).toContainText("Bob");
    await expect(hal.lines).toContainText("Bob Trust me, whatever I am");
    await hal.type("To the end");
    await expectFlawless(hal.page);
    await hal.finish("Shut");
    const bob = await city.residents.Bob.watch(city.id);
    await bob.give("fig");
    const heard = (name: string) => JSON.stringify(bob.view?.chat.find(({ channel }) => channel === name));
    await expect.poll(() => heard("lovers")).toContain("To the end");
    expect(heard("team")).not.toContain("To the end");
    bob.socket.close();
  });

  await test.step("the lynched Hunter has his seconds, under another role, and takes a wolf along", async () => {
    const tv = await browse("TV", `${city.path}/table`, { viewport: { width: 1280, height: 800 } });
    await gus.switchTo("Villager");
    await gus.tab("Chat");
    await lynch(city, "Gus");
    const question = gus.page.getByRole("heading", { name: "You are dying. Whom do you take with you?" });
    await expect(question).toBeInViewport();
    await expect(gus.page.getByRole("timer")).toContainText("last shot in");
    await expect(gus.card("Cy")).toBeInViewport();
    await gus.choose("Cy");
    await expectFlawless(gus.page);
    await expect(hal.page.locator(".stage")).toContainText("aim a last shot");
    await expect(tv.page.locator(".tv-next")).toContainText("aim a last shot");
    await expect(hal.page.locator("button.resident")).toHaveCount(0);
    await passTheAim(city);
    await expect(hal.card("Cy")).toContainText("dead");
    await expect(question).toBeHidden();
    await passTheAim(city);
    await expect(hal.page.locator(".stage")).toHaveCount(0);
    await expect(hal.phase).toHaveText("Night 2");
    expect(await city.who("dead")).toEqual(["Cy", "Gus"]);
    await tv.page.close();
  });

  await test.step("the Herbalist poisons a wolf, and is asked like anybody else when she dies", async () => {
    await flo.choose("Di");
    await hunt(city, "Ed");
    await city.endPhase();
    await passTheAim(city);
    await lynch(city, "Flo");
    await expect(flo.page.getByRole("heading", { name: /^You are dying/ })).toBeVisible();
    await flo.choose("Bob");
    await passTheAim(city);
    expect(await city.who("dead")).toEqual(["Cy", "Di", "Ed", "Flo", "Gus"]);
  });

  for (const [eaten, lynched] of [["Ivy", "Jo"], ["Kit", "Lu"], ["Ann"]] as [Name, Name?][]) {
    await hunt(city, eaten);
    await city.endPhase();
    await passTheAim(city);
    if (!lynched) break;
    await lynch(city, lynched);
    await passTheAim(city);
  }

  for (const { page } of [ann, hal]) await expect(page.getByRole("heading", { name: "The lovers win" })).toBeVisible();
  await expect(hal.page.getByText("You win, together with your lover.")).toBeVisible();
  await expect(ann.page.getByText("Your side lost this one.")).toBeVisible();
  const winners = hal.page.getByRole("list", { name: "Winners" }).getByRole("listitem");
  await expect(winners).toHaveText([/Bob.*Wolf.*In love with Hal/, /Hal.*Villager.*In love with Bob/]);
  await expectFlawless(hal.page);

  await hal.player.goto(`${city.path}/replay?turn=2&seat=8`);
  await expect(hal.page.getByRole("region", { name: "Between the lovers" })).toContainText("Hal To the end");
  await expect(hal.page.getByText("The lovers: Bob and Hal.")).toBeVisible();
});
