import { City } from "../support";
import { shoot, test } from ".";
import { crowd, GERMAN } from "./names";

test("choosing a face", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: crowd(5) });
  const { page } = await browse(city.host, city.path, GERMAN);
  await page.locator(".choose-face").click();
  await shoot(page, "face-ideas-german");
  await page.getByRole("radio", { name: "Haare", exact: true }).check();
  await shoot(page, "face-hair-german");
});
