// What the user docs promise to programs. The lists are in interface/, one promise a line, and are edited by hand.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export function promises(list: string): string[] {
  return readFileSync(new URL(`../interface/${list}.txt`, import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/);
}

/** Fails unless each line of the list is among those that were found. */
export function keepsPromises(list: string, found: string[]): void {
  const kept = new Set(found);
  const broken = promises(list).filter((line) => !kept.has(line));
  expect(broken, `gone, though the docs promise it in interface/${list}.txt`).toEqual([]);
}

/** An object that turns up in several places is listed once, under a name. The first whose fields it has gives the name. */
const NAMED = Object.entries({
  View: ["header", "residents"],
  Header: ["code", "you_host"],
  Resident: ["name", "bot"],
  Lobby: ["settings", "faults"],
  Channel: ["channel", "lines"],
  Message: ["key"],
  Game: ["clock", "feed"],
  Clock: ["phase", "deadline"],
  Ballot: ["target", "voters"],
  Result: ["turn", "kind", "fields"],
  Hand: ["seat", "prompts"],
  Prompt: ["ability", "aim"],
  Ending: ["winner", "fates"],
  Deed: ["ability", "class"],
});

/** Each field's path and type, such as `frame.beat.now: number`, and each string's value, such as `Clock.phase = day`. */
export function fieldsOf(path: string, value: unknown): string[] {
  if (value === null) return [`${path}: null`];
  if (typeof value === "string") return [`${path}: string`, `${path} = ${value}`];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fieldsOf(`${path}[]`, item))];
  const name = NAMED.find(([, fields]) => fields.every((field) => field in value))?.[0];
  const inside = Object.entries(value).flatMap(([key, field]) => fieldsOf(`${name ?? path}.${key}`, field));
  return [`${path}: ${name ?? "object"}`, ...inside];
}
