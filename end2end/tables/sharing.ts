// Paired TVs, shared phones and the storyteller.

import { Client } from "../support";
import { tvCode } from "../support/sharing";
import { ALL, at, HOST, lobby, locked, type Row, SEATED } from "./row";
import type { TestSite } from "./test-site";

const FRIEND = 3;

const room = (s: TestSite) => s.city("room", (id) => s.configure(id, { one_room: true }));
const unseated = (s: TestSite) =>
  s.city("room whose host has no seat", async (id) => {
    const options = (await s.people.host.view(id)).lobby?.settings.setup.options;
    await s.configure(id, { one_room: true }, { options: { ...options, covers: false } });
    await s.people.host.request(id, "stand_aside");
  });
const addFriend = async (s: TestSite, id: string) => {
  await s.configure(id, { one_room: true });
  await s.people.host.call("share", { id, request: { add_friend: { name: "Friend" } } });
};
const withFriend = (s: TestSite) => s.city("room with a friend", (id) => addFriend(s, id));
/** A game in which the friend on the host's phone has forgotten their word. */
const passedRound = (s: TestSite) =>
  s.city("game with a friend", async (id) => {
    await addFriend(s, id);
    await s.start(id);
    await s.people.host.call("open_seat", { id, seat: FRIEND, word: "plum", first: true });
    await s.people.host.call("share", { id, request: { new_word: { seat: FRIEND, word: "pear" } } });
  });
const code = (s: TestSite) => s.once("tv", async () => ({ code: await tvCode(new Client(s.server)) }));

const ELSEWHERE = "sharing.not_on_your_phone";

export const SHARING_ROWS: Row[] = [
  ["GET /tv", ALL],
  ["GET /tv/{code}", ALL, () => ({ code: "BCDFGH" })],
  ["GET /tv/{code}/qr.svg", ALL, () => ({ code: "BCDFGH" })],
  ["POST /api/tv_status", ALL],
  ["POST /api/cities_for_tv", ALL],
  ["POST /api/pair_tv", HOST, async (s) => ({ id: await locked(s), ...(await code(s)) })],
  ["POST /api/pair_tv with a guess", [], at(lobby, { code: "BCDFGH" }), "tv.no_such_code"],
  ["POST /api/unpair_tvs", HOST, at(lobby)],
  ["POST /api/share to add a friend", SEATED, at(room, { request: { add_friend: { name: "Friend" } } })],
  [
    "POST /api/share to remove a friend",
    HOST,
    at(withFriend, { request: { remove_friend: { name: "Friend" } } }),
    ELSEWHERE,
  ],
  [
    "POST /api/share to ask for a new word",
    HOST,
    at(passedRound, { request: { new_word: { seat: FRIEND, word: "fig" } } }),
    ELSEWHERE,
  ],
  [
    "POST /api/share to confirm a new word",
    ["resident"],
    at(passedRound, { request: { confirm_word: { seat: FRIEND, confirm: true } } }),
    "sharing.shut",
  ],
  [
    "POST /api/share to choose a friend's face",
    HOST,
    async (s) => {
      const id = await withFriend(s);
      const [other] = (await s.people.host.view(id)).residents;
      return { id, request: { friend_face: { name: "Friend", face: (other as { face?: unknown }).face } } };
    },
    ELSEWHERE,
  ],
  ["POST /api/share to be the storyteller", HOST, at(unseated, { request: { storyteller: true } })],
  ["POST /api/open_seat", HOST, at(passedRound, { seat: FRIEND, word: "plum", first: false }), ELSEWHERE],
  [
    "POST /api/open_seat with a guess",
    [],
    at(passedRound, { seat: FRIEND, word: "fig", first: false }),
    ELSEWHERE,
    "sharing.wrong_word",
  ],
  ["POST /api/command from a shut phone", ["resident"], at(passedRound, { command: "open_envelope" }), "sharing.shut"],
];
