// Who may reach each route and server function. tests/endpoints.spec.ts tries every row as every asker.

import { Client, PASSWORD } from "../support";
import { ASKERS, type Asker, CITY_PASSWORD, type Scene } from "./scene";

export type Row = [
  /** A method and a path as the router has it. Words after them tell rows of one endpoint apart. */
  endpoint: string,
  allowed: readonly Asker[],
  /** A request that those can make: the path's parameters, and the arguments, form fields or query. */
  request?: (scene: Scene, asker: Client) => object | Promise<object>,
  /** Why the others are refused, besides the usual reasons. */
  ...reasons: string[],
];

const but = (...askers: Asker[]) => ASKERS.filter((asker) => !askers.includes(asker));
const ALL = ASKERS;
const SIGNED_IN = but("visitor");
const ACCOUNTS = but("visitor", "guest");
const NEWCOMERS: Asker[] = ["visitor", "guest"];
const SEATED: Asker[] = ["resident", "host"];
const HOST: Asker[] = ["host"];
const ADMINS: Asker[] = ["admin", "superAdmin"];

const SCHEDULE = { zone: "UTC", cycles: [{ dawn: 540, dusk: 1200 }], weekdays: Array(7).fill(true), days_off: [] };

type City = (scene: Scene) => Promise<string>;
const lobby: City = (scene) => scene.lobby();
const game: City = (scene) => scene.game();
const ended: City = (scene) => scene.ended();
const quick: City = (scene) => scene.city("quick", async () => {}, "quick");
const locked: City = (s) =>
  s.city("locked", (id) => s.people.host.call("set_door", { id, door: "password", password: CITY_PASSWORD }));
const knocked: City = (s) =>
  s.city("knocked", async (id) => {
    await s.people.host.call("set_door", { id, door: "request", password: "" });
    await (await new Client(s.server, "Knocker").enterAsGuest()).call("knock", { id, password: "", wants_seat: true });
  });
const wishful: City = (s) => s.city("wishful", (id) => s.configure(id, { wishes: true }));
const vacant: City = (s) =>
  s.city("vacant", async (id) => {
    await s.start(id);
    await s.extra.request(id, { absence: { ask: true } });
    await s.people.host.request(id, { absence: { offer: 2 } });
  });
const at =
  (city: City, args: object = {}) =>
  async (scene: Scene) => ({ id: await city(scene), ...args });
const code = async (s: Scene) => ({ code: (await s.people.host.view(await s.lobby())).header.code });
const configure = async (s: Scene) => {
  const id = await s.lobby();
  return { id, request: { configure: { ...(await s.people.host.view(id)).lobby?.settings, name: s.name() } } };
};
const feed = async (s: Scene) => {
  const id = await locked(s);
  const { feed_url } = await s.people.host.call<{ feed_url: string }>("agenda", { id });
  return { id, key: new URL(feed_url).searchParams.get("key") };
};
const seatLink = async (s: Scene) => {
  const id = await vacant(s);
  const seats = await s.people.host.call<{ link: string | null }[]>("attendance", { id });
  return { id, token: seats[2]?.link?.split("/").at(-1) };
};

export const ROWS: Row[] = [
  // Accounts
  ["POST /api/visit", ALL],
  ["POST /api/terms", ALL],
  ["POST /api/register", NEWCOMERS, (s) => ({ name: s.name(), password: PASSWORD }), "already_signed_in"],
  ["POST /api/enter_as_guest", NEWCOMERS, (s) => ({ name: s.name() }), "already_signed_in"],
  ["POST /api/sign_in", ALL, () => ({ name: "Owner", password: PASSWORD })],
  ["POST /api/sign_in with a wrong password", [], () => ({ name: "Owner", password: "a guess" }), "wrong_password"],
  ["POST /api/sign_out", ALL],
  ["POST /stop-impersonating", ALL],
  ["GET /welcome/{token}", ALL, () => ({ token: "any" })],

  // Cities
  ["POST /api/home", ALL],
  ["POST /api/packs", ALL],
  ["POST /api/role_cards", ALL],
  [
    "POST /api/found_city",
    ACCOUNTS,
    () => ({ founding: { city: { name: "Ys", preset: "mafia" } } }),
    "guest_cannot_found",
  ],
  ["POST /api/found_city quick", SIGNED_IN, () => ({ founding: "quick" })],
  ["POST /api/find_city", ALL, code],
  ["POST /api/city_view", ALL, at(game)],
  ["POST /api/table_view", ALL, at(game)],
  ["GET /ws/{id}", ALL, at(game)],
  ["GET /c/{id}/qr.svg", ALL, at(lobby)],
  ["POST /api/request join", SIGNED_IN, at(lobby, { request: "join" })],
  ["POST /api/request leave", SEATED, at(lobby, { request: "leave" })],
  ["POST /api/request configure", HOST, configure],
  ["POST /api/request add_bot", HOST, at(lobby, { request: "add_bot" })],
  ["POST /api/request remove", HOST, at(lobby, { request: { remove: { name: "Extra" } } })],
  ["POST /api/request mute", HOST, at(game, { request: { mute: { name: "Extra", muted: true } } })],
  ["POST /api/request more_time", HOST, at(quick, { request: { more_time: {} } })],
  ["POST /api/request start", HOST, at(lobby, { request: "start" })],
  ["POST /api/request play_again", HOST, at(ended, { request: "play_again" })],
  ["POST /api/command", SEATED, at(game, { command: { assume: { role: "citizen" } } })],
  ["POST /api/speak", SEATED, at(game, { utterance: { channel: "city", text: "Hello" } }), "spectators_listen"],
  ["POST /api/hints", SEATED, at(game, { role: "citizen", forgery: { alive: { seat: 0, alive: false } } })],

  // Doors and hosting
  ["POST /api/directory", ALL, () => ({ search: { words: "' OR 1=1 --", mine: true, page: 0 } })],
  ["POST /api/doorstep", ALL, at(locked)],
  ["POST /api/knock", SIGNED_IN, at(locked, { password: CITY_PASSWORD, wants_seat: true })],
  [
    "POST /api/knock with a guess",
    SEATED,
    at(locked, { password: "a guess", wants_seat: true }),
    "wrong_city_password",
  ],
  ["POST /api/withdraw_knock", SIGNED_IN, at(knocked)],
  ["POST /api/set_door", HOST, at(lobby, { door: "password", password: CITY_PASSWORD })],
  ["POST /api/delete_city", HOST, at(lobby, { name: "Harbour" })],
  ["POST /api/saved_setups", SIGNED_IN],
  ["POST /api/save_setup", HOST, at(lobby, { name: "Fridays" })],
  ["POST /api/forget_setup", SIGNED_IN, () => ({ name: "Fridays" })],
  ["POST /api/request wish", SEATED, at(wishful, { request: { wish: { role: "mafia" } } })],
  ["POST /api/request stand_aside", HOST, at(lobby, { request: "stand_aside" })],
  ["POST /api/request hand_over", HOST, at(lobby, { request: { hand_over: { name: "Extra" } } })],
  ["POST /api/request answer", HOST, at(knocked, { request: { answer: { names: ["Knocker"], admit: true } } })],
  ["POST /api/request join a private city", SEATED, at(locked, { request: "join" })],
  ["POST /api/city_view of a private city", SEATED, at(locked)],
  ["POST /api/forecast of a private city", SEATED, at(locked, { players: 5 })],
  ["POST /api/table_view of a private city", SEATED, at(locked)],
  ["GET /ws/{id} of a private city", SEATED, at(locked)],

  // The clock and substitutes
  ["POST /api/agenda", ALL, at(game)],
  ["POST /api/agenda of a private city", SEATED, at(locked)],
  ["POST /api/preview_schedule", SIGNED_IN, () => ({ schedule: SCHEDULE })],
  ["GET /c/{id}/calendar.ics", ALL, feed],
  ["GET /c/{id}/calendar.ics with a guess", [], at(locked, { key: "guess" }), "no_such_city"],
  ["POST /api/request steer", HOST, at(game, { request: { steer: "stop" } })],
  ["POST /api/request absence to ask", SEATED, at(game, { request: { absence: { ask: true } } })],
  ["POST /api/request absence to nudge", HOST, at(game, { request: { absence: { nudge: 2 } } })],
  ["POST /api/request absence to offer", HOST, at(vacant, { request: { absence: { offer: 2 } } })],
  ["POST /api/request absence to a bot", HOST, at(vacant, { request: { absence: { give_to_bot: 2 } } })],
  ["POST /api/attendance", HOST, at(game)],
  ["POST /api/vacancy", but(...SEATED), seatLink, "absence.has_played", "absence.not_the_host"],
  ["POST /api/take_seat", but("visitor", ...SEATED), seatLink, "absence.has_played", "absence.not_the_host"],
  ["POST /api/take_seat with a guess", [], at(vacant, { token: "guess" }), "absence.link_gone"],

  // Pages. What one shows comes from the server functions above.
  ["GET /", ALL],
  ["GET /login", ALL],
  ["GET /register", ALL],
  ["GET /new", ALL],
  ["GET /cities", ALL],
  ["GET /c/:id of a private city", ALL, at(locked)],
  ["GET /join", ALL],
  ["GET /j/:code", ALL, code],
  ["GET /roles", ALL],
  ["GET /how-to-play", ALL],
  ["GET /c/:id", ALL, at(game)],
  ["GET /c/:id/table", ALL, at(game)],
  ["GET /healthz", ALL],
  ["GET /text/{pack}", ALL, () => ({ pack: "default" })],

  // Admin pages
  ["GET /admin/users", ADMINS],
];
