// What a stored site's folder holds, and what its people remember of it.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "../support";

/** Links begin with it, so that they are the same on any port. Nothing connects to it. */
export const PUBLIC_URL = "http://alibi.test";

/** A server function with its arguments, or the path of a page and words that stood on it. */
export type Sight = { who: string } & ({ call: string; args: object; reply: unknown } | Reading);
type Reading = { path: string; words: string[] };

export type Memory = {
  /** The time at which the server was stopped. */
  now: number;
  /** The SHA-256 of each file in migrations/. */
  migrations: Record<string, string>;
  cookies: Record<string, string>;
  cities: Record<"finished" | "lobby" | "mafia" | "werewolf" | "scheduled" | "guided", string> & {
    /** Since format 2. */
    open?: string;
    /** Since format 3. */
    moved?: string;
    /** Since format 4. */
    trial?: string;
    irc?: string;
    room?: string;
  };
  /** Tokens of links that had been handed out and not used. */
  links: Record<"invitation" | "reset" | "confirmation" | "pass" | "seat", string>;
  sights: Sight[];
};

export function filesOf(format: number) {
  const folder = join(import.meta.dirname, `${format}`);
  return {
    folder,
    data: join(folder, "data"),
    backup: join(folder, "site.backup"),
    memory: join(folder, "memory.json"),
  };
}

/** Oldest first. */
export function formats(): number[] {
  const numbers = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));
  return numbers.map(Number).sort((a, b) => a - b);
}

export function memoryOf(format: number): Memory {
  return JSON.parse(readFileSync(filesOf(format).memory, "utf8"));
}

export function migrations(): Record<string, string> {
  const folder = join(import.meta.dirname, "../../migrations");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".sql"));
  const digest = (name: string) => createHash("sha256").update(readFileSync(join(folder, name)));
  return Object.fromEntries(files.sort().map((name) => [name, digest(name).digest("hex")]));
}

/** These list what the binary knows, which is every time zone and every kind of result, and not what was stored. */
const CATALOGUES = ["zones", "shapes"];

export async function replyTo(client: Client, call: string, args: object): Promise<unknown> {
  const reply = JSON.stringify(await (call === "replay" ? replayOf(client, args) : client.call(call, args)));
  return JSON.parse(reply, (key, value) => (CATALOGUES.includes(key) ? undefined : value));
}

/** Stored sites remember a replay as a pair: its `game.json`, and how it is shared. */
async function replayOf(client: Client, args: { ticket?: { city?: string; link?: string } }): Promise<unknown> {
  const [, sharing] = await client.call<unknown[]>("replay_outline", args);
  const page = args.ticket?.link ? `/r/${args.ticket.link}` : `/c/${args.ticket?.city}/replay`;
  return [await (await client.fetch(`${page}/game.json`)).json(), sharing];
}
