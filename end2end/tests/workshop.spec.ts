import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { City, Client, expect, type Player, test } from "../support";
import { expectFlawless } from "../support/flaws";
import { Screen } from "../support/screen";

const PHONE = { viewport: { width: 360, height: 640 } };

/** The workshop, worked as a host works it. */
class Workshop {
  readonly page: Page;

  constructor(readonly player: Player) {
    this.page = player.page;
  }

  get name(): Locator {
    return this.page.getByRole("textbox", { name: "Name", exact: true });
  }

  get card(): Locator {
    return this.page.getByRole("region", { name: "The card" });
  }

  get reasons(): Locator {
    return this.card.getByRole("status").getByRole("listitem");
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Opens a dialog, and takes what it offers under this name. */
  async pick(opener: string, name: string): Promise<void> {
    await this.press(opener);
    await this.dialog.getByText(name, { exact: true }).and(this.dialog.locator("button *")).click();
    await expect(this.dialog).toBeHidden();
  }

  async link(): Promise<string> {
    await this.press("Share a link");
    const { pathname } = new URL(await this.dialog.getByRole("textbox").inputValue());
    await this.press("Close");
    return pathname;
  }

  upload(name: string, text: string): Promise<void> {
    return this.page
      .getByLabel("Open a file")
      .setInputFiles({ name, mimeType: "text/yaml", buffer: Buffer.from(text) });
  }
}

test("a role is composed, shared to a second host, and played truly and as a cover", async ({ server, browse }) => {
  const maker = new Workshop(await browse("a visitor", "/workshop", PHONE));
  await maker.name.fill("Night Nurse");
  await maker.press("Picture");
  await maker.press("Herbalist");
  await maker.pick("Add an ability", "Protect");
  await expect(maker.card).toContainText("protect somebody from attack");
  await maker.pick("Add an ability", "Investigate");
  await maker.pick("Add a passive", "Armour");
  await maker.pick("Add a modifier", "Uses");
  await maker.page.getByRole("textbox", { name: "Uses" }).fill("2");
  await expect(maker.card).toContainText(/Uses\D+2/);
  await expect(maker.card).toContainText("Hidden: nothing can prove it.");
  const balance = maker.page.getByRole("region", { name: "Balance" });
  await expect(balance.getByRole("row", { name: /^Town \d+% \d+%$/ })).toBeVisible({ timeout: 30_000 });
  await maker.page.getByRole("button", { name: /See the card$/ }).click();
  await expect(maker.card).toBeInViewport();
  await expectFlawless(maker.page);
  const link = await maker.link();

  const german = await browse("a German", link, { locale: "de-DE" });
  await expect(german.page.locator(".role-card")).toContainText(/Night Nurse.*Schütze nachts/);

  const plain = { Cy: "citizen", Di: "citizen", Ed: "citizen", Flo: "citizen" };
  const city = await City.gather(server, {
    roles: { Ann: "citizen", Bob: "mafia", ...plain },
    options: { first_phase: "night" },
  });
  const host = new Workshop(await browse(city.host, link, PHONE));
  await expect(host.card.locator(".role-card")).toHaveText(`${await maker.card.locator(".role-card").textContent()}`);
  await host.pick("Add to a city", "Harbour");
  await expect(host.page).toHaveURL(city.path);
  await server.stack({ Ann: "night_nurse", Bob: "mafia" });
  await city.host.request(city.id, "start");

  const [ann, bob] = [new Screen(host.player), new Screen(await browse(city.residents.Bob, city.path, PHONE))];
  expect(await ann.takeRole()).toBe("Night Nurse");
  await ann.ability("Protect");
  await ann.choose("Cy");
  await ann.ability("Investigate");
  await ann.choose("Bob");
  await bob.takeRole();
  await bob.switchTo("Night Nurse");
  await bob.ability("Investigate");
  await bob.choose("Di");
  await bob.kill("Cy");
  await city.endPhase();
  expect(await city.who("dead"), "the true protection held").toEqual([]);
  await expect(ann.phase).toHaveText("Day 1");
  await ann.tab("Feed");
  await ann.hold(() => expect(ann.feed).toContainText("Bob is mafia."));
  await bob.tab("Feed");
  await bob.hold(() => expect(bob.feed).toContainText(/Di is (not )?mafia\./));

  await city.endPhase();
  await expect(bob.phase).toHaveText("Night 2");
  await bob.ability("Protect");
  await bob.choose("Ed");
  await bob.kill("Ed");
  await city.endPhase();
  expect(await city.who("dead"), "the cover's did not").toEqual(["Ed"]);
});

test("a role that cannot work is refused with every reason, and its draft is kept", async ({ browse }) => {
  const shop = new Workshop(await browse("a visitor", "/workshop", PHONE));
  await expect(shop.reasons).toHaveCount(0);
  await shop.press("Play it");
  await expect(shop.reasons).toHaveText(["Give the role a name."]);

  await shop.name.fill("Arzt");
  await shop.page.getByRole("radio", { name: "Loners" }).check();
  await shop.pick("Add an ability", "Douse");
  await shop.pick("Add a passive", "Secret circle");
  const reasons = [/could take that for “Arzt”/, /a way to kill/, /nothing without Ignite/, /belongs to another side/];
  await shop.press("Share a link");
  await expect(shop.reasons).toHaveText(reasons);
  await expect(shop.card).toBeFocused();
  await expect(shop.dialog).toBeHidden();
  await expectFlawless(shop.page);

  await shop.player.reload();
  await expect(shop.name).toHaveValue("Arzt");
  await expect(shop.reasons).toHaveText(reasons);

  await shop.name.fill("Spark Thief");
  await shop.pick("Add an ability", "Ignite");
  await shop.press("Remove Secret circle");
  await expect(shop.reasons).toHaveCount(0);
  const link = await shop.link();

  await shop.pick("Start from a role", "Mayor");
  await expect(shop.card).toContainText(/Mayor II.*Can be proved by its effect/);
  await shop.player.goto(link);
  await shop.name.fill("Fire Beetle");
  await shop.player.reload();
  await expect(shop.name).toHaveValue("Fire Beetle");
  await shop.player.goto("/workshop");
  await expect(shop.name, "a link leaves one's own draft alone").toHaveValue("Mayor II");
});

test("a role is downloaded and opened again, and a bad file loses nothing", async ({ browse }) => {
  const shop = new Workshop(await browse("a visitor", "/workshop"));
  await shop.pick("Start from a role", "Veteran");
  const [download] = await Promise.all([shop.page.waitForEvent("download"), shop.press("Download")]);
  expect(download.suggestedFilename()).toBe("veteran_ii.yml");
  const file = await readFile(await download.path(), "utf8");
  expect(file).toContain("abilities: [alert]");

  await shop.upload("bad.yml", "name: Bird\nabilities: [fly]");
  await expect(shop.page.getByRole("alert").filter({ hasText: /bad\.yml:2:.*unknown ability `fly`/ })).toBeVisible();
  await expect(shop.name).toHaveValue("Veteran II");

  await shop.upload("two.yml", "- name: One\n- name: Two");
  await shop.dialog.getByRole("button", { name: /^Two/ }).click();
  await expect(shop.name).toHaveValue("Two");
  await shop.upload("mine.yml", file);
  await expect(shop.page.getByRole("button", { name: /^Remove / })).toHaveCount(1);
  await expect(shop.name).toHaveValue("Veteran II");
  await shop.press("Undo");
  await expect(shop.name).toHaveValue("Two");
});

test("a host comes from a lobby, adds a role, and edits it there", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: { Ann: "citizen", Bob: "mafia" } });
  const setup = async () => (await city.host.view(city.id)).lobby?.settings.setup;
  const shop = new Workshop(await browse(city.host, `/workshop?city=${city.id}`, PHONE));
  await shop.name.fill("Snoop Owl");
  await shop.pick("Add an ability", "Track");
  await shop.press("Add to Harbour");
  await expect(shop.page).toHaveURL(city.path);

  await shop.player.goto(`/workshop?city=${city.id}&role=snoop_owl`);
  await expect(shop.card).toContainText("follow somebody");
  await shop.name.fill("Night Owl");
  await shop.press("Save in Harbour");
  await expect(shop.page).toHaveURL(city.path);
  expect(await setup()).toMatchObject({
    custom: [{ id: "snoop_owl", name: "Night Owl", abilities: ["track"] }],
    deal: { list: [{ role: "mafia" }, { role: "snoop_owl" }] },
  });

  await shop.player.goto(`/workshop?city=${city.id}`);
  await expect(shop.name, "the next role starts blank").toHaveValue("");
});

test("a name with markup stays text, from the workshop to a newcomer's practice game", async ({ server, browse }) => {
  const name = `"></script><i data-x>%{a`;
  const shop = new Workshop(await browse("a visitor", "/workshop", PHONE));
  const injected = shop.page.locator("[data-x]");
  await shop.name.fill(name);
  await shop.pick("Add an ability", "Track");
  const link = await shop.link();
  expect(await (await new Client(server).fetch(link)).text()).not.toContain("<i data-x>");
  await shop.player.goto(link);
  await expect(shop.card.getByRole("heading")).toHaveText(name);
  await expect(shop.name).toHaveValue(name);
  await expect(injected).toHaveCount(0);

  await shop.press("Play it");
  await shop.dialog.getByRole("textbox").fill("Ann");
  await shop.page.keyboard.press("Enter");
  const screen = new Screen(shop.player);
  expect(await screen.takeRole()).toBe(name);
  await expect(injected).toHaveCount(0);

  await shop.player.goto(link);
  await shop.press("Pose as it");
  expect(await screen.takeRole()).toBe("Mafia");
  await screen.switchTo(name);
  await expect(injected).toHaveCount(0);
});
