import { City, expect } from "../support";
import { shoot, test } from ".";
import { GERMAN } from "./names";

const roles = { Ann: "seer", Bob: "mafia", Cy: "citizen", Di: "citizen", Ed: "citizen", Flo: "citizen" };

test("the question of one room", async ({ browse }) => {
  const { page } = await browse("visitor", "/");
  await page.getByRole("button", { name: "Play with friends" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await shoot(page, "room-question");
});

for (const [suffix, options] of Object.entries({ "": {}, "-german": GERMAN })) {
  test(`a day in one room on the host's phone${suffix}`, async ({ server, browse }) => {
    const city = await City.start(server, { roles, preset: "werewolf", oneRoom: true });
    await city.takeRole("Ann", null);
    const { page } = await browse(city.host, city.path, options);
    for (const [at, part] of ["news", "talk", "nominations", "defence", "vote", "last-words"].entries()) {
      await city.endPhase();
      await expect(page.locator(".day-steps li").nth(at)).toHaveAttribute("aria-current", "step");
      if (part === "nominations" || part === "vote") await city.act("Ann", "vote", ["Bob"]);
      await shoot(page, `room-${part}${suffix}`, { fullPage: false });
    }
    await city.endPhase();
    await expect(page.locator(".evening")).toBeVisible();
    await page.locator(".staying summary").click();
    await shoot(page, `room-evening${suffix}`);
  });
}
