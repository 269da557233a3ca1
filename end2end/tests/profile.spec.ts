import { json } from "node:stream/consumers";
import { City, Client, expect, hydrated, PASSWORD } from "../support";
import { test, tokenOf } from "../support/mail";

const PHONE = "Mozilla/5.0 (Android 14; Mobile; rv:133.0) Gecko/133.0 Firefox/133.0";

async function signIn(client: Client): Promise<Client> {
  const other = new Client(client.server, client.name);
  await other.call("sign_in", { name: client.name, password: PASSWORD });
  return other;
}

test("a user changes their name, address, password, zone and language", async ({ server, browse, mailServer }) => {
  const client = await new Client(server, "ann").register();
  await new Client(server, "bob").register();
  const id = await client.found();
  const [phone, laptop] = [await signIn(client), await signIn(client)];
  await phone.post("visit", {}, { "user-agent": PHONE });
  const [phoneSocket, laptopSocket] = [await phone.watch(id), await laptop.watch(id)];
  const ann = await browse(client, "/");
  const { page } = ann;
  await page.locator("button.account").click();
  await page.getByRole("link", { name: "Profile" }).click();

  await page.getByLabel("Name", { exact: true }).fill("BOB");
  await page.getByRole("button", { name: "Change name" }).click();
  await expect(page.getByText("Another account is called BOB")).toBeVisible();
  await page.getByLabel("Name", { exact: true }).fill("Anna");
  await page.keyboard.press("Enter");
  await expect(page.locator("button.account")).toContainText("Anna");
  await expect(page.getByText("Saved.")).toBeVisible();

  await page.getByRole("button", { name: "Add an address" }).click();
  await page.getByLabel("New address").fill(" Anna@Example.org ");
  await page.getByLabel("Your password").fill(PASSWORD);
  await page.getByRole("button", { name: "Send the link" }).click();
  await expect(page.getByText("Follow the link that was sent to anna@example.org")).toBeVisible();
  await client.call("confirm_address", { token: tokenOf(await mailServer.next("anna@example.org")) });

  await page.getByRole("button", { name: "Sign out Firefox · Android" }).click();
  await expect.poll(() => phoneSocket.closed).toBe(true);
  expect(laptopSocket.closed).toBe(false);

  await page.getByLabel("Current password").fill("a wrong guess");
  await page.getByLabel("New password").fill("another long password");
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByLabel("Current password")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByText("only this device is signed in")).toBeVisible();
  await expect.poll(() => laptopSocket.closed).toBe(true);
  expect(await laptop.call("visit")).toMatchObject({ account: null });

  await page.getByLabel("Time zone").selectOption("America/New_York");
  await expect.poll(() => client.call("visit")).toMatchObject({ account: { zone: "America/New_York" } });
  // Chosen on another device, a language comes to this one too.
  await client.call("prefer", { preference: { language: "de" } });
  await page.getByRole("link", { name: "Preferences" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await hydrated(page);
  await page.getByRole("link", { name: "Profil", exact: true }).click();
  await expect(page.getByText("anna@example.org", { exact: true })).toBeVisible();
  await page.getByRole("main").getByRole("combobox").first().selectOption("es");
  await expect(page.getByRole("heading", { name: "Perfil" })).toBeVisible();
  expect(await client.call("visit")).toMatchObject({ account: { language: "es" } });
});

test("a player exports their data and deletes their account in mid-game", async ({ server, browse }) => {
  const roles = { ann: "citizen", bob: "mafia", cy: "detective", di: "citizen", ed: "citizen", flo: "citizen" };
  const city = await City.start(server, { roles });
  await city.residents.bob.register();
  const { page } = await browse(city.residents.bob, "/profile");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  const exported = await json(await (await download).createReadStream());
  expect(exported).toMatchObject({ name: "bob", finished_cities: [] });
  expect(JSON.stringify(exported)).not.toMatch(/mafia|Harbour/);

  await page.getByRole("button", { name: "Delete my account" }).click();
  await page.getByLabel("Your password").fill(PASSWORD);
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  expect((await city.host.view(city.id)).residents[1]).toMatchObject({ name: "bob", bot: true });
  await city.endPhase();
  expect((await city.game()).clock.turn).toBe(1);

  await page.goto("/profile");
  await expect(page.getByText("Sign in to see this page.")).toBeVisible();
});
