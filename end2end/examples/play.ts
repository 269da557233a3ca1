// Takes a seat and plays it to the end, badly: it picks the first resident that it may. See docs/protocol.md.
//
//   npx tsx examples/play.ts http://localhost:3000 CODE NAME
//
// With PASSWORD set it signs in to that account, and otherwise it is a guest.

import { WebSocket } from "ws";

type Prompt = { ability: string; aim: string; targets: number[]; grave: boolean; closed: unknown; pending: unknown };
type Envelope = "sealed" | { open: { needs_word: boolean } } | null;
type Hand = { seat: number; role: string; envelope: Envelope; prompts: Prompt[]; ready: boolean | null };
type Game = { clock: { turn: number }; hand: Hand | null; ending: { winner: string | null } | null };

const [site, code, name] = process.argv.slice(2);
if (!site || !code || !name) throw new Error("Give the site's address, the city's code and a name.");
let cookie = "";

async function call(endpoint: string, args: object) {
  const headers = { cookie, "content-type": "application/json" };
  const reply = await fetch(new URL(`/api/${endpoint}`, site), { method: "POST", headers, body: JSON.stringify(args) });
  cookie = reply.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
  const body = await reply.json();
  if (!reply.ok) throw new Error(`${endpoint}: ${body.message.key}`);
  return body;
}

/** One command at a time. Each changes the hand, and the frame that says so prompts the next. */
function nextCommand({ turn }: Game["clock"], { seat, role, envelope, prompts, ready }: Hand): unknown {
  if (envelope === "sealed") return "open_envelope";
  if (envelope) return { close_envelope: { play: true, word: envelope.open.needs_word ? "herring" : null } };
  for (const { ability, aim, targets, grave, closed, pending } of prompts) {
    const target = targets.find((other) => other !== seat);
    if (closed || pending || grave || target === undefined || (aim !== "one" && aim !== "many")) continue;
    return { act: { turn, role, ability, choice: { targets: [target] } } };
  }
  return ready === false ? { ready: { turn, ready: true } } : undefined;
}

function watch(id: string): void {
  const socket = new WebSocket(new URL(`/ws/${id}`, site?.replace(/^http/, "ws")), { headers: { cookie } });
  let game: Game | null = null;
  let last = "";
  socket.on("message", (data) => {
    const frame = JSON.parse(`${data}`);
    if (frame.gone) throw new Error(frame.gone.key);
    if (frame.fresh) game = frame.fresh.view.game;
    for (const change of frame.changes?.changes ?? []) {
      if ("game" in change) game = change.game;
      else if (game && ("clock" in change || "hand" in change)) Object.assign(game, change);
    }
    if (game?.ending) {
      console.log(`Winner: ${game.ending.winner}`);
      process.exit();
    }
    const command = game?.hand && nextCommand(game.clock, game.hand);
    // Others' moves bring frames too, while ours is still on its way.
    if (!command || JSON.stringify(command) === last) return;
    last = JSON.stringify(command);
    console.log(last);
    call("command", { id, command }).catch((refusal) => console.error(`${refusal}`));
  });
  socket.on("error", (error) => console.error(`${error}`));
  socket.on("close", () => setTimeout(watch, 500 + Math.random() * 2000, id));
}

const password = process.env.PASSWORD;
await (password ? call("sign_in", { name, password }) : call("enter_as_guest", { name }));
const id = await call("find_city", { code });
const [view] = await call("city_view", { id });
if (view.header.your_seat === null) await call("request", { id, request: "join" });
watch(id);
