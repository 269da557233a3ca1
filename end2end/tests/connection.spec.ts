import type { Page, WebSocketRoute } from "@playwright/test";
import { LAN_NAME } from "../playwright.config";
import { City, expect, type SocketRecorder, test } from "../support";
import { Screen } from "../support/screen";

const roles = { ann: "citizen", bob: "mafia", cy: "citizen", di: "citizen", ed: "citizen" };

/** Stands between a page and its sockets, to lose what the server sends. */
class Line {
  readonly sockets: WebSocketRoute[] = [];
  /** Says which frames are lost. */
  loses: (frame: string) => boolean = () => false;
  /** Whether the newest socket has had its first frame. */
  up = false;

  static async tap(page: Page): Promise<Line> {
    const line = new Line();
    await page.routeWebSocket(/\/ws\//, (socket) => {
      line.sockets.push(socket);
      line.up = false;
      socket.connectToServer().onMessage((frame) => {
        if (line.loses(frame.toString())) return;
        socket.send(frame);
        line.up = true;
      });
    });
    return line;
  }

  /** From now on only a new socket brings anything. */
  async dieSilently(): Promise<void> {
    await expect.poll(() => this.up).toBe(true);
    const count = this.sockets.length;
    this.loses = () => this.sockets.length === count;
  }
}

const ways: Record<string, (page: Page, line: Line) => Promise<unknown>> = {
  "it is closed": async (_, line) => line.sockets.at(-1)?.close(),
  "beats stop coming": (page) => page.clock.setFixedTime(Date.UTC(2030, 0, 1, 0, 1)),
  "the tab is shown again": (page) =>
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))),
  "the device is online again": (page) => page.evaluate(() => window.dispatchEvent(new Event("online"))),
};

for (const [way, wake] of Object.entries(ways)) {
  test(`a socket that died across a dawn catches up when ${way}`, async ({ server, browse }) => {
    const city = await City.start(server, { roles, options: { first_phase: "night" } });
    const ann = await browse(city.residents.ann);
    const { page } = ann;
    // With the device's clock stopped, silence alone never sets off a new socket.
    await page.clock.setFixedTime(Date.UTC(2030, 0, 1));
    const line = await Line.tap(page);
    await ann.goto(city.path);
    page.on("load", () => ann.errors.push("the page was loaded again"));
    await line.dieSilently();
    await city.act("bob", "kill", ["di"]);
    await city.endPhase();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "night");

    await wake(page, line);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "day");
    await expect(page.locator(".feed-turn strong", { hasText: /^di$/ })).toHaveCount(1);
    await expect(page.getByText(/reconnect/i)).toBeHidden();
    expect(line.sockets).toHaveLength(2);
  });
}

test("a gap in the changes brings a fresh view", async ({ server, browse }) => {
  const city = await City.gather(server, { roles });
  const ann = await browse(city.residents.ann);
  const line = await Line.tap(ann.page);
  await ann.goto(city.path);
  await expect.poll(() => line.up).toBe(true);

  const lost = new Promise((resolve) => {
    line.loses = (frame) => {
      const isFirst = frame.startsWith('{"changes"') && frame.includes("first words");
      if (isFirst) resolve(frame);
      return isFirst;
    };
  });
  await city.residents.bob.speak(city.id, "first words");
  await lost;
  await city.residents.cy.speak(city.id, "second words");
  await expect(ann.page.getByText("second words")).toHaveCount(1);
  await expect(ann.page.getByText("first words")).toHaveCount(1);
});

for (const minutes of [-5, 5]) {
  test(`a device ${minutes} minutes off counts down by the server's clock`, async ({ server, browse }) => {
    const city = await City.start(server, { roles, setup: { day_seconds: 240 } });
    const ann = await browse(city.residents.ann);
    const { page } = ann;
    const pass = async (seconds: number) => {
      await server.advance(seconds);
      await page.clock.setFixedTime(server.now + minutes * 60_000);
    };
    await pass(0);
    const line = await Line.tap(page);
    await ann.goto(city.path);
    await expect(page.getByRole("timer")).toContainText("4:00");

    // No frame tells it the time, whether it ticks along or sleeps for a minute.
    await expect.poll(() => line.up).toBe(true);
    line.loses = () => true;
    await pass(7);
    await expect(page.getByRole("timer")).toContainText("3:53");
    await pass(60);
    await expect(page.getByRole("timer")).toContainText("2:53");
  });
}

test("a device whose clock falls behind in mid-game is put right by a beat", async ({ server, browse }) => {
  const city = await City.start(server, { roles, setup: { day_seconds: 240 } });
  const ann = await browse(city.residents.ann);
  await ann.page.clock.setFixedTime(server.now);
  const line = await Line.tap(ann.page);
  await ann.goto(city.path);
  await expect.poll(() => line.up).toBe(true);
  await server.advance(30);
  await expect(ann.page.getByRole("timer")).toContainText("3:30");
  expect(line.sockets).toHaveLength(1);
});

test("a resident's eleventh open page ends their oldest", async ({ server }) => {
  const city = await City.start(server, { roles });
  const taps: SocketRecorder[] = [];
  while (taps.length < 11) taps.push(await city.residents.ann.watch(city.id));
  await city.residents.bob.speak(city.id, "still there?");
  const [oldest, ...others] = taps;
  await oldest?.waitForText('"gone"');
  for (const tap of others) await tap.waitForText("still there?");
});

test("the game works over plain HTTP on a local network", async ({ server, browse }) => {
  const city = await City.gather(server, { roles });
  const phone = await browse("flo", server.url.replace("127.0.0.1", LAN_NAME) + city.path);
  const { page } = phone;
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
  await page.getByLabel(/your name/i).fill("flo");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await city.host.view(city.id)).residents.at(-1)?.name).toBe("flo");

  await city.start();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "day");
  await city.endPhase();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "night");
});

test("what was shut on a dead socket does not open to another word", async ({ server, browse }) => {
  const city = await City.start(server, { roles: { Ann: "citizen", Bob: "mafia", Cy: "citizen", Di: "citizen" } });
  const bob = new Screen(await browse(city.residents.Bob));
  const line = await Line.tap(bob.page);
  await bob.player.goto(city.path);
  await bob.takeRole("plum");
  await bob.openWord("plum");
  await bob.type("Cy tonight");
  await expect(bob.lines).toContainText("Cy tonight");

  await line.dieSilently();
  await bob.finish("Shut");
  await bob.openWord("pear");
  await expect(bob.lines).not.toContainText("Cy tonight");
});

test("a tap that was lost with the line is asked for again once the line is back", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  const ann = await browse(city.residents.ann);
  const [screen, line] = [new Screen(ann), await Line.tap(ann.page)];
  ann.mayLoseConnection = true;
  await ann.goto(city.path);
  await expect.poll(() => line.up).toBe(true);
  await ann.page.route("**/api/command", (route) => route.abort(), { times: 1 });
  await screen.card("bob").click();
  const problem = ann.page.locator(".dock .problem");
  await expect(problem).toContainText("The server cannot be reached");
  await line.sockets.at(-1)?.close();
  await expect(problem).toHaveText("The connection is back. If your choice is missing, tap it again.");
  await screen.choose("bob");
  await expect(problem).toBeEmpty();
});
