import { City } from "../support";
import { Screen } from "../support/screen";
import { shoot, test } from ".";

test("credits", async ({ browse }) => {
  await shoot((await browse("visitor", "/credits")).page, "credits");
});

for (const pack of ["default", "werewolf", "starship"]) {
  test(`a card of the theme ${pack}`, async ({ server, browse }) => {
    const roles = { Ann: "mafia", Bob: "seer", Cy: "citizen", Di: "citizen", Ed: "citizen" };
    const city = await City.start(server, { roles, pack });
    const ann = new Screen(await browse(city.residents.Ann, city.path));
    await ann.unseal();
    await shoot(ann.page, `card-${pack}`);
  });
}
