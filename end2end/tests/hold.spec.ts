// Secrets show only while they are held.

import { City, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";
import { Screen } from "../support/screen";

const roles = {
  Ann: "citizen",
  Bob: "mafia",
  Cy: "detective",
  Di: "mafia",
  Ed: "elder",
  Flo: "citizen",
  Gus: "citizen",
};
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: "reduce" } as const;
const HOLD = "Hold to see your role";

/** Day 1, after a night in which Cy found Bob and nobody died. */
async function morning(server: City["server"], covers = true): Promise<City<keyof typeof roles>> {
  const city = await City.start(server, { roles, options: { first_phase: "night", covers } });
  for (const name of ["Ann", "Bob", "Cy", "Ed"] as const) await city.takeRole(name, covers ? "plum" : null);
  await city.act("Cy", "investigate", ["Bob"]);
  await city.endPhase();
  return city;
}

test("a finger, the mouse and a key show the role and its results, until they let go", async ({ server, browse }) => {
  const city = await morning(server);
  const cy = new Screen(await browse(city.residents.Cy, city.path, PHONE));
  const { page } = cy;
  const button = cy.button(HOLD);
  const expectShown = async () => {
    await expect(button).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".secrets .card-name")).toHaveText("Detective");
    await expect(cy.learnt.getByText("Bob is mafia.")).toBeInViewport({ ratio: 1 });
  };
  const expectHidden = async () => {
    await expect(button).toHaveAttribute("aria-pressed", "false");
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/Detective|is mafia|investigat/i);
  };
  await expectHidden();
  await cy.hold(async () => {
    await expectShown();
    await page.mouse.move(20, 100);
    await expectShown();
    await expectFlawless(page);
  });
  await expectHidden();

  const device = await cy.player.context.newCDPSession(page);
  const box = await button.boundingBox();
  const touchPoints = [{ x: (box?.x ?? 0) + 30, y: (box?.y ?? 0) + 20 }];
  for (const type of ["touchEnd", "touchCancel"] as const) {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expectShown();
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
    await expectHidden();
  }
  for (const brief of [() => button.tap(), () => button.click(), () => button.press("Enter")]) {
    await brief();
    await expectHidden();
  }
  for (const key of ["Space", "Enter"]) {
    await page.keyboard.down(key);
    await page.keyboard.down(key);
    await expectShown();
    await page.keyboard.up(key);
    await expectHidden();
  }
  await cy.hold(async () => {
    await cy.setHidden(true);
    await expectHidden();
  });
  const opensMenu = button.evaluate((it) =>
    it.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true, bubbles: true })),
  );
  expect(await opensMenu).toBe(false);
});

test("a screen reader's activation shows it until the next one, or until the focus leaves", async ({
  server,
  browse,
}) => {
  const city = await morning(server);
  const bob = new Screen(await browse(city.residents.Bob, city.path, PHONE));
  const activate = () => bob.button(HOLD).evaluate((button: HTMLElement) => button.click());
  for (const leave of [activate, () => bob.page.keyboard.press("Tab"), () => bob.setHidden(true)]) {
    await activate();
    await expect(bob.page.getByRole("heading", { name: "Mafia" })).toBeAttached();
    await expect(bob.team).toHaveText(["Bob", "Di"]);
    await leave();
    await expect(bob.page.getByRole("heading", { name: "Mafia" })).toHaveCount(0);
    await expect(bob.team).toHaveCount(0);
  }
});

for (const covers of [true, false]) {
  test(`by day, with covers ${covers ? "on" : "off"}, every role's screen reads alike until it is held`, async ({
    server,
    browse,
  }) => {
    const city = await morning(server, covers);
    const looks: string[] = [];
    for (const name of ["Ann", "Bob", "Cy", "Ed"] as const) {
      const screen = new Screen(await browse(city.residents[name], city.path, PHONE));
      let look = "";
      for (const tab of ["Act", "Feed", "Chat"] as const) {
        await screen.tab(tab);
        look += await screen.page.locator(".board").innerText();
        look += await screen.page.locator(".board").evaluate((board) => board.clientHeight);
      }
      // Each has their own card marked.
      looks.push(look.replace(/^you$/m, "").replace(/\s+/g, " "));
      await screen.page.close();
    }
    expect(looks[0]).toContain("Whom should the city lynch?");
    for (const look of looks) expect(look).toBe(looks[0]);
  });
}

test("the feed has its private results only while held, a cover has its own, and the end needs no holding", async ({
  server,
  browse,
}) => {
  const city = await morning(server);
  const cy = new Screen(await browse(city.residents.Cy, city.path, PHONE));
  const results = cy.feed.getByRole("listitem");
  await cy.tab("Feed");
  await expect(results).toHaveText([/Nobody died/]);
  await cy.hold(() => expect(results).toHaveText([/Bob is mafia/, /Nobody died/]));
  await expect(results).toHaveCount(1);

  await cy.switchTo("Mafia");
  await cy.hold(async () => {
    await expect(cy.page.locator(".secrets .card-name")).toHaveText("Mafia");
    await expect(cy.team).toContainText(["Cy"]);
    await expect(cy.page.locator(".secrets")).not.toContainText("Bob is mafia");
  });
  await cy.switchTo("Detective");
  for (const name of ["Bob", "Di"] as const) await city.command(name, "resign");
  await expect(cy.phase).toHaveText("Game over");
  await cy.tab("Feed");
  await expect(cy.feed).toContainText("Bob is mafia");
  await expect(cy.button(HOLD)).toHaveCount(0);
});

test("powers are folded away by day, and again when the screen is left", async ({ server, browse }) => {
  const city = await morning(server);
  const cy = new Screen(await browse(city.residents.Cy, city.path, PHONE));
  const question = cy.page.getByRole("region", { name: "Act" }).getByRole("heading", { level: 2 });
  await cy.ability("Investigate");
  await expect(question).toHaveText("Whom do you investigate tonight?");
  await cy.setHidden(true);
  await cy.setHidden(false);
  await expect(question).toHaveText("Whom should the city lynch?");
  await expect(cy.button("Investigate")).toHaveCount(0);
});
