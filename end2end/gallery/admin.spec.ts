import { mergeTests } from "@playwright/test";
import { test as withMail } from "../support/mail";
import { ADMIN_ROWS } from "../tables/admin";
import { pagesOf } from "../tables/pages";
import { TestSite } from "../tables/test-site";
import { test as dressed, shoot } from ".";
import { GERMAN, LONGEST } from "./names";

const test = mergeTests(withMail, dressed);

test("admin", async ({ server, mailServer, browse }) => {
  const scene = await TestSite.set(server, mailServer);
  await scene.newcomer(LONGEST);
  await scene.game();
  const { page } = await browse(scene.people.superAdmin, undefined, GERMAN);
  for await (const { route, path } of pagesOf(scene, ADMIN_ROWS)) {
    // The rows search for what cannot be found, and a full list has more to show.
    await page.goto(path.replace(/\?(q|stage)=.*/, ""));
    await shoot(page, route.match(/[\w-]+/g)?.join("-") ?? route);
  }
});
