import { City, expect } from "../support";
import { Screen } from "../support/screen";
import { shoot, test } from ".";

const roles = {
  Amara: "citizen",
  Bruno: "mafia",
  Chen: "detective",
  Dalia: "mafia",
  Emil: "citizen",
  Hana: "citizen",
  Ivo: "citizen",
};

test("secrets that are held", async ({ server, browse }) => {
  const city = await City.start(server, { roles, options: { first_phase: "night" } });
  await city.act("Chen", "investigate", ["Bruno"]);
  await city.endPhase();
  for (const name of ["Chen", "Bruno"] as const) {
    await city.takeRole(name);
    const screen = new Screen(await browse(city.residents[name], city.path));
    const button = screen.button("Hold to see your role");
    await button.focus();
    await screen.page.keyboard.down("Space");
    await expect(button).toHaveAttribute("aria-pressed", "true");
    await shoot(screen.page, `game-held-${roles[name]}`, { fullPage: false });
  }
});
