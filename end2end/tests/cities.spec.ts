import type { Page } from "@playwright/test";
import { City, Client, expect, test } from "../support";

const residents = (page: Page) => page.getByRole("list", { name: "Residents" }).getByRole("listitem");
const unfold = (page: Page, name: string) => page.getByRole("heading", { name, exact: true }).click();
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const trio = { ann: "mafia", bob: "citizen", cy: "citizen" };

test("a newcomer gets in by the password, and another by asking the host", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: trio });
  const { page: host } = await browse(city.host, city.path);
  await unfold(host, "Who may join");
  await host.getByRole("radio", { name: /^With a password/ }).check();
  await host.getByLabel("New city password").fill("Open Sesame");
  await press(host, "Set the password");
  await expect(host.getByText("The password is set.")).toBeVisible();
  expect(await (await new Client(server).fetch(city.path)).text()).not.toContain("bob");

  const { page } = await browse("Dee", city.path);
  await page.getByLabel("Your name").fill("Dee");
  await page.getByLabel("City password").fill("barley");
  await press(page, "Join");
  await expect(page.getByLabel("City password")).toHaveAccessibleDescription(/not this city's password/);
  await page.getByLabel("City password").fill("open sesame");
  await page.keyboard.press("Enter");
  await expect(residents(page).last()).toHaveText(/Dee.*you/);

  await host.getByRole("radio", { name: /^On request/ }).check();
  await expect(page.getByText("Newcomers now have to ask the host.")).toBeVisible();
  const { page: ed } = await browse("Ed", city.path);
  await ed.getByLabel("Your name").fill("Ed");
  await press(ed, "Ask to join");
  await expect(ed.getByRole("heading", { name: "Waiting for ann" })).toBeVisible();
  await press(host, "Let in: Ed");
  await expect(residents(ed).last()).toHaveText(/Ed.*you/);

  await city.host.request(city.id, { remove: { name: "Ed" } });
  await expect(ed.getByText("The host has said no for now.")).toBeVisible();
});

test("a host saves a set-up, steps aside and hands over, and the new host deletes the city", async ({
  server,
  browse,
}) => {
  const city = await City.gather(server, { roles: trio, setup: { day_seconds: 45 } });
  const ann = await browse(city.host, city.path);
  const { page } = ann;
  await unfold(page, "Hosting");
  await page.getByLabel("Name for this set-up").fill("Lunch break");
  await press(page, "Save");
  await expect(page.getByText("Saved as “Lunch break”.")).toBeVisible();
  await page.getByRole("switch", { name: "I play too" }).uncheck();
  await expect(residents(page)).toHaveText([/bob/, /cy/]);
  await press(page, "Hand over the city");
  await press(page, "Hand over");
  await expect(page.getByRole("heading", { name: "Hosting" })).toHaveCount(0);

  const { page: bob } = await browse(city.residents.bob, city.path);
  await unfold(bob, "Hosting");
  await press(bob, "Delete the city");
  await press(bob, "Delete for good");
  await expect(bob.getByText("To delete the city, type its name: Harbour")).toBeVisible();
  await bob.keyboard.type("harbour\n");
  for (const screen of [page, bob]) await expect(screen.getByText("This city has been deleted.")).toBeVisible();

  await ann.goto(`/c/${await city.host.found()}`);
  await unfold(page, "Hosting");
  await press(page, "Use: Lunch break");
  await expect(page.locator(".facts")).toContainText("Days 45 s");
});

test("a wish is sealed, and shown at the end", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: trio });
  const { page } = await browse(city.host, city.path);
  await unfold(page, "Name and narration");
  await page.getByRole("switch", { name: "Role wishes" }).check();
  await press(page, "Wish for a role");
  await press(page, "Mafia");
  await expect(page.getByText("Sealed.")).toBeVisible();
  await city.start();
  await city.command("ann", "resign");
  await expect(page.getByText("Wished for Mafia.")).toBeAttached();
});

test("cities are searched by their descriptions, and come in pages", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: trio });
  await server.advance(1);
  for (let n = 1; n <= 12; n++) await city.host.found({ city: { name: `Village ${n}`, preset: "mafia" } });
  const ann = await browse(city.host, city.path);
  const { page } = ann;
  await unfold(page, "Name and narration");
  await page.getByLabel("Description").fill("For the <b>café</b> crowd (https://example.org/call).");
  await page.keyboard.press("Tab");
  await expect(page.getByText("For the <b>café</b> crowd")).toBeVisible();
  await expect(page.getByRole("link", { name: "example.org" })).toHaveAttribute("href", "https://example.org/call");

  await ann.goto("/cities");
  await page.getByRole("link", { name: "Next" }).click();
  await expect(page.getByText("Page 2 of 2")).toBeVisible();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Harbour"]);
  for (const [words, result] of [
    ["atlantis", "No city matches “atlantis”."],
    ["CAFE", "For the <b>café</b> crowd"],
  ] as const) {
    await page.getByRole("searchbox").fill(words);
    await page.keyboard.press("Enter");
    await expect(page.getByText(result)).toBeVisible();
  }
});
