// Finding a resident, and the main buttons of a small phone.

import { City, expect, test } from "../support";
import { badPhoneFields, expectFlawless } from "../support/flaws";
import { Screen } from "../support/screen";

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;
const NAMES = "Ann Bob Cy Di Ed Flo Gus Hal Ida José Kim Lu Max Ned Oz Pia Quin Rosa Søren Tom Uma Val Wes Zoë".split(
  " ",
);

function cityOf(seats: number): Record<string, string> {
  const special: Record<string, string> = { Ann: "detective", Bob: "mafia" };
  return Object.fromEntries(NAMES.slice(0, seats).map((name) => [name, special[name] ?? "citizen"]));
}

test("a big city is searched, whatever the case and the accents, and forgets the search", async ({
  server,
  browse,
}) => {
  const city = await City.start(server, { roles: cityOf(24) });
  await city.takeRole("Ann");
  const ann = new Screen(await browse(city.host, city.path, PHONE));
  const { page } = ann;
  const [search, shown] = [
    page.getByRole("searchbox", { name: "Find a resident" }),
    page.locator(".resident:visible .name"),
  ];
  for (const [typed, found] of Object.entries({ JOSE: ["José"], sore: ["Søren"], Ós: ["José", "Rosa"], xyz: [] })) {
    await search.fill(typed);
    await expect(shown).toHaveText(found);
  }
  await expect(page.getByText("Nobody has that name.")).toBeVisible();
  expect(await badPhoneFields(page)).toEqual([]);

  await search.fill("os");
  await search.press("Enter");
  await expect(ann.card("José")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(ann.pending).toHaveText("Voting against Rosa at dusk");
  await expectFlawless(page);
  await ann.tab("Feed");
  await ann.tab("Act");
  await expect(search).toHaveValue("");
  await expect(shown).toHaveText(NAMES);
});

test("a roster is one stop of the Tab key, with arrow keys, Home and End inside", async ({ server, browse }) => {
  const city = await City.start(server, { roles: cityOf(10), options: { first_phase: "night" } });
  await city.takeRole("Ann");
  const ann = new Screen(await browse(city.host, city.path, PHONE));
  const { page } = ann;
  await expect(page.getByRole("searchbox")).toHaveCount(0);
  const stops = page.locator(".resident[tabindex='0'] .name");
  await expect(stops).toHaveText(["Ann"]);
  await ann.card("Ann").focus();
  // Four faces stand in a row.
  const walk =
    "ArrowLeft Ann, ArrowRight Bob, ArrowDown Flo, ArrowDown José, ArrowDown José, Home Ann, End José, ArrowUp Flo";
  for (const [key = "", name = ""] of walk.split(", ").map((step) => step.split(" "))) {
    await page.keyboard.press(key);
    await expect(ann.card(name), key).toBeFocused();
    await expect(stops).toHaveText([name]);
  }
  await page.keyboard.press("Space");
  await expect(ann.pending).toHaveText("Investigating Flo at dawn");
  await page.keyboard.press("Tab");
  await expect(ann.button("Cancel")).toBeFocused();
  await ann.tab("Feed");
  await ann.tab("Act");
  await expect(stops, "the stop does not show a sealed choice").toHaveText(["Ann"]);
});

test("at 360 by 640 the question, the faces and the main buttons are in sight", async ({ server, browse }) => {
  const city = await City.start(server, { roles: cityOf(24) });
  const ann = new Screen(await browse(city.host, city.path, PHONE));
  const { page } = ann;
  const expectInSight = async (...names: string[]) => {
    for (const name of names) {
      await expect(ann.button(name)).toBeInViewport({ ratio: 1 });
      const isOnTop = (button: Element) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      await expect.poll(() => ann.button(name).evaluate(isOnTop), name).toBe(true);
    }
  };
  await expectInSight("Open the envelope");
  await ann.takeRole();
  for (const phase of ["Day 1", "Night 1"]) {
    await expect(ann.phase).toHaveText(phase);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator(".act > h2")).toBeInViewport({ ratio: 1 });
    await expect(ann.card("Cy")).toBeInViewport({ ratio: 1 });
    await expectInSight("Ready", "Hold to see your role");
    await ann.choose(phase === "Day 1" ? "Di" : "Cy");
    await expectInSight("Ready", "Hold to see your role", "Cancel");
    await city.endPhase();
  }
});
