// What scripts may rely on, kept in interface/ as one promise a line.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

/** Fails if a promise in the file is no longer kept. New ones are only pointed out, or with RENEW=1 written down. */
export function keepsPromises(name: string, found: Iterable<string>): void {
  const file = new URL(`../interface/${name}.txt`, import.meta.url);
  const promised = new Set(existsSync(file) ? readFileSync(file, "utf8").trim().split(/\r?\n/) : []);
  const kept = new Set(found);
  const added = [...kept].filter((line) => !promised.has(line));
  if (process.env.RENEW) {
    writeFileSync(file, `${[...promised, ...added].sort().join("\n")}\n`);
  } else if (added.length > 0) {
    const description = `interface/${name}.txt lacks ${added.length} lines, such as "${added[0]}". Run with RENEW=1.`;
    test.info().annotations.push({ type: "renew", description });
    console.warn(description);
  }
  expect(existsSync(file), `interface/${name}.txt exists`).toBe(true);
  const broken = [...promised].filter((line) => !kept.has(line));
  expect(broken, `gone, though scripts may rely on it; if that is meant, edit interface/${name}.txt`).toEqual([]);
}

/** Types that turn up in many places are listed once, under their own name. They are known by these fields. */
const SHARED = {
  CityView: ["header", "residents", "chat"],
  GameView: ["rulebook", "clock"],
  Hand: ["seat", "prompts"],
};

/** Each field's path and type, such as `frame.beat.now: number`. A null says nothing of a type, so it has none. */
export function fieldsOf(path: string, value: unknown): string[] {
  if (value === null) return [path];
  if (typeof value !== "object") return [path, `${path}: ${typeof value}`];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => fieldsOf(`${path}[]`, item))];
  const shared = Object.entries(SHARED).find(([, fields]) => fields.every((field) => field in value))?.[0];
  const inside = Object.entries(value).flatMap(([key, field]) => fieldsOf(`${shared ?? path}.${key}`, field));
  return [path, ...(shared ? [`${path}: ${shared}`] : []), ...inside];
}
