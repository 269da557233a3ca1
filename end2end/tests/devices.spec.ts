import { readFileSync } from "node:fs";
import { join } from "node:path";
import { City, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";
import { Screen } from "../support/screen";

const roles = { Ann: "citizen", Bob: "mafia", Cy: "citizen", Di: "citizen", Ed: "citizen" };
const options = { first_phase: "day" };

test("without WebAssembly, as in Lockdown Mode, the page says so, and again at each tap", async ({ browse }) => {
  const { page } = await browse("visitor");
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("/");
  const notice = page.locator(".unsupported");
  await expect(notice.getByRole("paragraph")).toHaveText([/needs WebAssembly.*Lockdown Mode/]);
  await expectFlawless(page);
  await notice.getByRole("button", { name: "Close" }).click();
  await expect(notice).toBeHidden();
  await page.getByRole("button", { name: "Quick game" }).click();
  await expect(notice).toBeVisible();
  await expect(page.locator("[data-tapped]")).toHaveCount(0);
});

test("a client that cannot start, or that crashes, says so and offers a reload", async ({ browse }) => {
  const visitor = await browse("visitor");
  const { page } = visitor;
  const notice = page.locator(".unsupported").getByRole("paragraph");
  await page.route("**/*_bg.wasm", (route) => route.fulfill({ body: "no wasm" }), { times: 1 });
  await page.goto("/");
  await expect(notice).toHaveText([/stopped working/]);
  await notice.getByRole("link", { name: "Reload" }).click();
  await page.locator("html[data-hydrated]").waitFor({ state: "attached" });
  await expect(notice).toHaveCount(0);

  // A module whose start is the instruction `unreachable`, as a panic ends.
  const trap = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
  await page.evaluate((bytes) => void WebAssembly.instantiate(new Uint8Array(bytes)), trap);
  await expect(notice).toHaveText([/stopped working/]);
  await expect.poll(() => visitor.errors.join()).toMatch(/RuntimeError/);
  expect(visitor.errors.splice(0), "each is logged too").toHaveLength(2);
});

test("a browser that is too old is told which ones work, as the docs name them, with no script", async ({ browse }) => {
  const { page } = await browse("visitor", undefined, { javaScriptEnabled: false });
  await page.route("**/*.css", async (route) => {
    const sheet = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: sheet.replace("(container-type: inline-size)", "(new: 1)") });
  });
  await page.goto("/");
  const notice = page.locator(".unsupported").getByRole("paragraph");
  await expect(notice).toHaveText([/too old/]);
  const named = (await notice.innerText()).match(/(Safari|Chrome|Firefox) \d+/g) ?? [];
  const docs = readFileSync(join(import.meta.dirname, "../../docs/running.md"), "utf8");
  expect(named.filter((browser) => docs.includes(`| ${browser}`))).toHaveLength(3);
});

test("as in Safari, any tap after a reload lets the chimes ring, and no vibration is offered", async ({
  server,
  browse,
}) => {
  const city = await City.start(server, { roles, options });
  await city.takeRole("Ann");
  const ann = new Screen(await browse(city.residents.Ann));
  await ann.page.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, "vibrate");
    localStorage.setItem("alibi.sound", "yes");
    // Safari's rule: sound starts only while a tap is being handled.
    let allowed = false;
    const { resume } = AudioContext.prototype;
    Object.defineProperty(AudioContext.prototype, "state", { get: () => (allowed ? "running" : "suspended") });
    AudioContext.prototype.resume = function () {
      allowed ||= window.event?.type === "click";
      return allowed ? resume.call(this) : new Promise(() => {});
    };
    OscillatorNode.prototype.start = () => {
      if (allowed) document.documentElement.dataset.notes = `${document.documentElement.dataset.notes ?? ""}♪`;
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await ann.player.goto(city.path);
  await ann.tab("Rules");
  await ann.page.getByText("This device").click();
  await expect(ann.page.getByRole("switch", { name: "Sound" })).toBeChecked();
  await expect(ann.page.getByRole("switch", { name: "Vibration" })).toBeHidden();
  await city.endPhase();
  await expect(ann.page.locator("html")).toHaveAttribute("data-notes", "♪♪♪");
});

test("on a phone on its side, nothing to read or tap lies under the notch", async ({ server, browse }) => {
  const city = await City.start(server, { roles, options });
  const ann = await browse(city.residents.Ann, undefined, { viewport: { width: 693, height: 320 } });
  const device = await ann.context.newCDPSession(ann.page);
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  for (const path of ["/", city.path, `${city.path}/table`]) {
    await ann.goto(path);
    const covered = await ann.page
      .locator(":is(a, button, h1, h2, p):not(.sr-only):visible")
      .evaluateAll((all) =>
        all
          .filter((it) => it.getBoundingClientRect().left < 47 || it.getBoundingClientRect().right > innerWidth - 47)
          .map((it) => it.outerHTML),
      );
    expect(covered, path).toEqual([]);
  }
});
