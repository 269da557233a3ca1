import { readFileSync } from "node:fs";
import { City, expect, test } from "../support";
import { Screen } from "../support/screen";

const NAME = "<b>%{@city} Owl";
const OWL = {
  id: "owl",
  name: NAME,
  picture: "medium",
  faction: "loner",
  goal: "stay_alive",
  abilities: ["track"],
  passives: ["armour"],
  modifiers: { unseen: 1 },
};

test("a custom role's card writes itself, with the seat's modifiers, and its name stays text", async ({
  server,
  browse,
}) => {
  const roles = { Ann: "owl", Bob: "mafia", Cy: "citizen", Di: "citizen", Ed: "citizen" };
  const deal = { list: [{ role: "owl", params: { from_night: 2 } }, { role: "mafia" }] };
  const city = await City.start(server, { roles, setup: { deal, custom: [OWL] } });
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  expect(await ann.unseal()).toBe(NAME);

  const card = ann.dialog.locator(".role-card");
  await expect(card.locator(".card-front .icon use")).toHaveAttribute("href", /\/pictograms\.svg#role-medium$/);
  await expect(card).toContainText("follow somebody and learn whom they visited. You survive one attack by night");
  await expect(card.locator(".modifiers")).toHaveText("Your night powers begin on Night 2. Nobody sees your visits.");
  await expect(card.locator(".goal")).toContainText("Wins by being alive at the end");
  await expect(card.locator(".proof")).toContainText("Hidden");
});

test("every built-in role has a picture and a proof, and loners and the cult a goal", async ({ browse }) => {
  const catalogue = readFileSync(new URL("../../crates/engine/roles.json", import.meta.url), "utf8");
  const roles: { faction: string; icon: string }[] = JSON.parse(catalogue).roles;
  const { page } = new Screen(await browse("Visitor", "/roles"));
  const cards = page.locator(".role-card");
  await expect(cards).toHaveCount(roles.length);
  await expect(cards.locator(".proof")).toHaveCount(roles.length);
  await expect(cards.locator(".goal")).toHaveCount(
    roles.filter(({ faction }) => faction === "loner" || faction === "cult").length,
  );
  // The size of the drawing, in an icon's 24 units, is known once the file of pictograms has come.
  const drawn = (icons: SVGUseElement[]) =>
    icons.filter((icon) => Math.max(icon.getBBox().width, icon.getBBox().height) > 16).length;
  await expect.poll(() => cards.locator(".card-front .icon use").evaluateAll(drawn)).toBe(roles.length);
  expect(new Set(roles.map(({ icon }) => icon)).size, "no two share a picture").toBe(roles.length);
});
