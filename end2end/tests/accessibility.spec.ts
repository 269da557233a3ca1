import { Client, expect, hydrated, type Player } from "../support";
import { badPhoneFields, expectFlawless } from "../support/flaws";
import { test } from "../support/mail";
import { ROWS } from "../tables/endpoints";
import { pagesOf } from "../tables/pages";
import { ALL, lobby, type Row } from "../tables/row";
import { type Requester, TestSite } from "../tables/test-site";

const PHONE = { viewport: { width: 360, height: 740 }, reducedMotion: "reduce" } as const;

/** Where a route has much more to show than it shows the first reader of its row. */
const MORE: Row[] = [
  ["GET /c/{id} as a lobby", ["host"], async (scene) => ({ id: await lobby(scene) })],
  ["GET /c/{id}/table as a lobby", ALL, async (scene) => ({ id: await lobby(scene) })],
  ...["/", "/new", "/profile", "/profile/preferences", "/records"].map((path): Row => [`GET ${path}`, ["host"]]),
  ["GET /no/such/page", ALL],
];

// Another test sees to it that every route has a row.
test("every page has a title, fits a phone, stands still when asked to, and passes axe", async ({
  server,
  mailServer,
  browse,
}) => {
  test.slow();
  const scene = await TestSite.set(server, mailServer);
  await (await new Client(server, "W".repeat(24)).enterAsGuest()).request(await scene.lobby(), "join");
  const players: Partial<Record<Requester, Player>> = {};
  const routes: string[] = [];
  for await (const { route, path, reader } of pagesOf(scene, [...ROWS, ...MORE])) {
    players[reader] ??= await browse(scene.people[reader], undefined, PHONE);
    const { page } = players[reader];
    // The themes share all but their colours, so they take turns.
    await page.emulateMedia({ colorScheme: routes.push(route) % 2 ? "dark" : "light" });
    await page.goto(path);
    if (await page.locator("script[data-build]").count()) await hydrated(page);
    const moving = await page.evaluate(() => {
      for (const fold of document.querySelectorAll("details")) fold.open = true;
      return document.getAnimations().length;
    });
    expect.soft([await page.title(), moving], route).toEqual([expect.stringMatching(/^\S.* · Alibi$/), 0]);
    await expectFlawless(page, route);
    expect.soft(await badPhoneFields(page), route).toEqual([]);
  }
  expect(routes).toEqual(expect.arrayContaining(["/", "/c/{id}/replay", "/admin/users/{id}", "/offline"]));
});

test("the keyboard skips the header, and lands on the heading of each new page", async ({ browse }) => {
  const { page } = await browse("visitor", "/");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Practise with bots" })).toBeFocused();

  await page.getByRole("link", { name: "Roles" }).press("Enter");
  await expect(page.getByRole("heading", { name: "Roles" })).toBeFocused();
  await expect(page).toHaveTitle("Roles · Alibi");
  await page.goBack();
  await expect(page.getByRole("heading", { name: /^Hand over your phone/ })).toBeFocused();
});
