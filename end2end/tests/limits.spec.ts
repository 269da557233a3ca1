// The limits that need a real server. The server crate's tests cover the others.

import { City, Client, expect, test } from "../support";

const roles = { ann: "detective", bob: "mafia", cy: "doctor" };
const times = <T>(count: number, attempt: () => Promise<T>) => Promise.all(Array.from({ length: count }, attempt));

test("--rate-factor raises rates and open pages, and no try at a password", async ({ startServer }) => {
  const server = await startServer("--rate-factor", "2");
  const { id, host, residents } = await City.gather(server, { roles });
  const line = { id, utterance: { channel: "city", text: "hello" } };
  await times(20, () => host.call("speak", line));
  expect(await host.refusal("speak", line)).toBe("problem.too_many_lines");
  await server.advance(0.5);
  await host.call("speak", line);

  await times(100, () => residents.bob.watch(`${id}?table`));
  const [frame] = (await residents.bob.watch(id)).frames;
  expect(frame?.gone).toEqual({ key: "problem.too_many_own_pages", args: [["most", { number: 100 }]] });

  const guess = () => new Client(server).refusal("sign_in", { name: "ann", password: "" });
  expect(new Set(await times(10, guess))).toEqual(new Set(["problem.wrong_password"]));
  expect(await guess()).toBe("problem.too_many_passwords");
});

test("a body of the full size is read, and a larger one is refused", async ({ server }) => {
  const admin = await new Client(server, "ann").register();
  const call = (bytes: number) => admin.post("find_city", { code: "x".repeat(bytes - '{"code":""}'.length) });
  expect([(await call(65_536)).status, (await call(65_537)).status]).toEqual([422, 413]);

  const deep = `{"id":"x","request":{"wish":{"x":${"[".repeat(30_000)}${"]".repeat(30_000)},"role":[]}}}`;
  const init = { method: "POST", body: deep, headers: { "content-type": "application/json" } };
  expect((await admin.fetch("/api/request", init)).status).toBe(400);

  const form = await admin.submit("/admin/site", { do: "announce", text: "x".repeat(65_536) });
  expect(await form.text()).toContain("The limit is 64 KiB");
  const file = new File(["x".repeat(2048 * 1024)], "big.yml");
  expect(await (await admin.submit("/admin/packs", { do: "upload", file })).text()).toMatch(/The limit is 2,?048 KiB/);
});
