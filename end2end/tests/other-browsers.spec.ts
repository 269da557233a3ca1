import { test as base, City, Client, expect } from "../support";
import { type BrowserEngine, Processes } from "../support/engines/engine";
import { firefox } from "../support/engines/firefox";
import { Tab } from "../support/engines/tab";
import { webkit } from "../support/engines/webkit";

const test = base.extend<{ launch: (start: (processes: Processes) => Promise<BrowserEngine>) => Promise<Tab> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use, info) => {
    const processes = new Processes();
    let engine: BrowserEngine | undefined;
    await use(async (start) => {
      engine = await start(processes);
      return new Tab(engine);
    });
    if (info.status !== info.expectedStatus) {
      await info.attach("browser log", { body: processes.log });
      const body = await engine?.screenshot().catch(() => undefined);
      if (body) await info.attach("screenshot", { body, contentType: "image/png" });
    }
    await processes.dispose();
  },
});

const WORD = ["Apple", "Boat", "Boat"];
const roles = { Ann: "citizen", Cy: "citizen", Di: "citizen", Ed: "citizen", Bob: "mafia" };

for (const [name, start] of Object.entries({ WebKit: webkit, Firefox: firefox })) {
  test(`a guest plays a whole game in ${name}, through a reload and a restart`, async ({ server, launch }) => {
    test.skip(name === "WebKit" && process.platform !== "linux", "WebKitGTK runs on Linux");
    const city = await City.gather(server, { roles, options: { first_phase: "day" } });
    await city.residents.Bob.request(city.id, "leave");
    const bob = await launch(start);
    const pick = (name: string, times = 1) => bob.click(name, ".resident bdi", times);

    await test.step("join", async () => {
      await bob.goto(server.url + city.path);
      await bob.enter("#field-name", "Bob");
      await bob.shows("main", "5 residents");
      expect(await bob.text(".unsupported")).toBe("");
      await city.start();
      for (const other of ["Ann", "Cy", "Di", "Ed"] as const) await city.takeRole(other);
    });

    await test.step("envelope", async () => {
      await bob.click("Open the envelope");
      await bob.click("Yes, open it");
      await bob.shows("dialog h3", "Mafia");
      const picture = () => document.querySelector<SVGUseElement>("dialog .card-front .icon use")?.getBBox().width;
      await expect.poll(() => bob.run(picture)).toBeGreaterThan(0);
      for (const picture of WORD) await bob.click(picture);
      await bob.click("Play as this role");
      await bob.click("I will remember");
    });

    await test.step("vote and reload", async () => {
      await pick("Cy", 2);
      await bob.shows(".pending p", "Cy");
      await bob.reload();
      await bob.shows(".resident[aria-pressed=true]", "Cy");
      expect(await bob.run(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    });

    await test.step("restart", async () => {
      await server.kill();
      await bob.shows(".banner", "Reconnecting");
      await pick("Ed");
      await bob.shows(".dock .problem", "The server cannot be reached");
      await server.start(60);
      await bob.shows(".dock .problem", "tap it again");
      await pick("Ed");
      await bob.shows(".resident[aria-pressed=true]", "Ed");
      for (const voter of ["Ann", "Cy"] as const) await city.act(voter, "vote", ["Ed"]);
      await city.endPhase();
      await bob.shows(".phase strong", "Night 1");
    });

    await test.step("team word", async () => {
      await bob.click("Your word");
      for (const picture of WORD) await bob.click(picture);
      await bob.shows(".reminder + .role-panel h3", "Mafia");
      await pick("Di");
      await bob.shows(".behind-word .pending p", "Di");
      await bob.enter(".behind-word [role=combobox]", "Di tonight");
      await bob.shows(".behind-word [role=log]", "Di tonight");
      await bob.click("Shut");
      await city.endPhase();
      await bob.shows(".latest", "Di was found dead");
    });

    await test.step("ending", async () => {
      await pick("Ann");
      await bob.shows(".resident[aria-pressed=true]", "Ann");
      await city.act("Cy", "vote", ["Ann"]);
      await city.endPhase();
      await bob.shows("main", "You are on the winning side.");
      expect((await new Client(server).view(city.id)).game?.ending?.winner).toBe("mafia");
      expect(await bob.uncaught()).toEqual([]);
    });

    await test.step("offline page", async () => {
      await expect.poll(() => bob.run(async () => !!(await caches.match("/offline", { ignoreVary: true })))).toBe(true);
      await server.kill();
      // Not by the driver, which takes the failed request behind the offline page for a failed visit.
      await bob.run(() => void setTimeout(() => location.assign("/roles")));
      await expect(() => bob.shows("h1", "Alibi cannot be reached")).toPass({ timeout: 60_000 });
      await server.start();
      await bob.click("Try again", "a");
      await expect(() => bob.shows("h1", "Roles")).toPass({ timeout: 60_000 });
    });
  });
}
