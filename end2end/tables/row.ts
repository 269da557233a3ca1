// What the rows of the table of endpoints are made of.

import { Client } from "../support";
import { tokenOf } from "../support/mail";
import { addressOf, CITY_PASSWORD, REQUESTERS, type Requester, type TestSite } from "./test-site";

export type Row = [
  /** A method and a path as the router has it. Words after them tell rows of one endpoint apart. */
  endpoint: string,
  allowed: readonly Requester[],
  /**
   * A request that those can make: the path's parameters, and the arguments, form fields or query. A field with the
   * name of a parameter goes in `fields`.
   */
  request?: (site: TestSite, requester: Client) => object | Promise<object>,
  /** Why the others are refused, besides the usual reasons. */
  ...reasons: string[],
];

export const but = (...requesters: Requester[]) => REQUESTERS.filter((requester) => !requesters.includes(requester));
export const ALL = REQUESTERS;
export const SIGNED_IN = but("visitor");
export const ACCOUNTS = but("visitor", "guest");
export const NEWCOMERS: Requester[] = ["visitor", "guest"];
export const SEATED: Requester[] = ["resident", "host"];
export const HOST: Requester[] = ["host"];
export const ADMINS: Requester[] = ["admin", "superAdmin"];
export const OWNER: Requester[] = ["superAdmin"];

export const SCHEDULE = {
  zone: "UTC",
  cycles: [{ dawn: 540, dusk: 1200 }],
  weekdays: Array(7).fill(true),
  days_off: [],
};

type City = (site: TestSite) => Promise<string>;
export const lobby: City = (site) => site.lobby();
export const game: City = (site) => site.game();
export const ended: City = (site) => site.ended();
export const quick: City = (site) => site.city("quick", async () => {}, "quick");
export const locked: City = (s) =>
  s.city("locked", (id) => s.people.host.call("set_door", { id, door: "password", password: CITY_PASSWORD }));
export const knocked: City = (s) =>
  s.city("knocked", async (id) => {
    await s.people.host.call("set_door", { id, door: "request", password: "" });
    await (await new Client(s.server, "Knocker").enterAsGuest()).call("knock", { id, password: "", wants_seat: true });
  });
/** A lobby whose set-up may be replaced. */
export const rearranged: City = (s) => s.city("rearranged", async () => {});
export const wishful: City = (s) => s.city("wishful", (id) => s.configure(id, { wishes: true }));
export const scheduled: City = (s) => s.city("scheduled", (id) => s.configure(id, {}, { schedule: SCHEDULE }));
export const vacant: City = (s) =>
  s.city("vacant", async (id) => {
    await s.start(id);
    await s.extra.request(id, { absence: { ask: true } });
    await s.people.host.request(id, { absence: { offer: 2 } });
  });
export const at =
  (city: City, args: object = {}) =>
  async (site: TestSite) => ({ id: await city(site), ...args });
export const code = async (s: TestSite) => ({ code: (await s.people.host.view(await s.lobby())).header.code });
export const configure = async (s: TestSite) => {
  const id = await s.lobby();
  return { id, request: { configure: { ...(await s.people.host.view(id)).lobby?.settings, name: s.name() } } };
};
export const feed = async (s: TestSite) => {
  const id = await scheduled(s);
  const { feed_url } = await s.people.host.call<{ feed_url: string }>("agenda", { id });
  return { id, key: new URL(feed_url).searchParams.get("key") };
};
export const seatLink = async (s: TestSite) => {
  const id = await vacant(s);
  const seats = await s.people.host.call<{ link: string | null }[]>("attendance", { id });
  return { id, token: seats[2]?.link?.split("/").at(-1) };
};

/** Extra's personal code. */
export const moveCode = (s: TestSite) =>
  s.once("move code", async () => {
    const id = await s.lobby();
    return { id, code: (await s.extra.call<{ code: string }>("move_code", { id })).code };
  });
export const useCode = async (s: TestSite) => {
  const { id, code } = await moveCode(s);
  return { id, request: { use_code: code } };
};
/** An answer to a stranger who says that they are Extra. */
export const claimed = (confirm: boolean) => async (s: TestSite) => {
  const id = await s.city("claimed", (id) =>
    new Client(s.server).call("seat_request", { id, request: { claim: "Extra" } }),
  );
  const { claims } = await s.people.host.call<{ claims: { letters: string }[] }>("seat_options", { id });
  return { id, request: { answer: { letters: claims[0]?.letters, confirm } } };
};

export const REMARK = { channel: "city", name: "Extra", text: "You fool", note: "" };
export const talked: City = (s) => s.city("talked", (id) => s.extra.speak(id, REMARK.text));
export const shared = (s: TestSite) =>
  s.once("shared", async () => {
    const url = await s.people.host.call<string>("share_replay", { id: await s.ended(), shared: true });
    return url.split("/").at(-1);
  });

export const confirmation = (s: TestSite) =>
  s.once("confirmation", async () => ({ token: (await s.nextClaimant()).token }));
export const reset = (s: TestSite) =>
  s.once("reset", async () => {
    const address = addressOf(await s.confirm(await s.nextClaimant()));
    await s.extra.call("ask_for_reset", { address });
    return { token: tokenOf(await s.mail.next(address)) };
  });
/** An invitation by address: its city, its own id, and the tokens of its mail's two links. */
export const invited = (s: TestSite) =>
  s.once("invited", async () => {
    const [id, address] = [await s.lobby(), `${s.name("invitee")}@guests.example`];
    await s.people.host.call("invite", { id, list: address });
    const mail = await s.mail.next(address);
    const { list } = await s.people.host.call<{ list: { id: string; invitee: string }[] }>("invitations", { id });
    const invitation = list.find(({ invitee }) => invitee === address)?.id;
    return { id, invitation, token: tokenOf(mail), unsubscribe: mail.text.match(/\/unsubscribe\/(\S+)/)?.[1] };
  });
export const invitation = async (s: TestSite) => ({ token: (await invited(s)).token });
export const unsubscribe = async (s: TestSite) => ({ token: (await invited(s)).unsubscribe });
