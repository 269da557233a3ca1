// The command line of the benchmarks: settings, output and exit.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../target"));

/** Bad input, which ends the run with one line and status 2. */
export class UsageError extends Error {}

export type Size = { usual: number; least: number; most: number };

/** The command's `NAME=value` words, which are make's variables. */
export function settings(known: string[]): Map<string, string> {
  const pairs = process.argv.slice(2).map((word): [string, string] => {
    const [name = "", ...value] = word.split("=");
    if (!known.includes(name)) throw new UsageError(`${name} is not one of ${known.join(", ")}`);
    return [name, value.join("=")];
  });
  return new Map(pairs.filter(([, value]) => value !== ""));
}

export function sizes<Name extends string>(
  given: Map<string, string>,
  bounds: Record<Name, Size>,
): Record<Name, number> {
  const read = ([name, { usual, least, most }]: [string, Size]) => {
    const text = given.get(name) ?? `${usual}`;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return [name, Number(text)];
    throw new UsageError(`${name} must be a whole number from ${least} to ${most}, not ${text}`);
  };
  return Object.fromEntries(Object.entries<Size>(bounds).map(read));
}

/** The server inherits this process's limit, and each needs a file for every socket. */
export function checkRoomFor(sockets: number): void {
  const allowed = Number(/Max open files\s+(\d+)/.exec(readFileSync("/proc/self/limits", "utf8"))?.[1]);
  const needed = sockets + 200;
  if (needed > allowed)
    throw new UsageError(`${sockets} sockets need ${needed} open files, and ulimit -n is ${allowed}`);
}

/** Progress goes to standard error, so that standard output is the figures alone. */
export function note(line: string): void {
  console.error(line);
}

export function save(name: string, figures: object): void {
  mkdirSync(TARGET, { recursive: true });
  writeFileSync(join(TARGET, `${name}.json`), `${JSON.stringify(figures)}\n`);
}

/** Ends the process if it still runs after `seconds`. */
export function giveUpAfter(seconds: number, what: string): NodeJS.Timeout {
  return setTimeout(() => fail(new Error(`${what} was not done after ${seconds} s`)), seconds * 1000);
}

/** Always ends with `process.exit`, whose handlers stop the servers. */
export function run(main: () => Promise<void>): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => fail(new Error(`ended by ${signal}`)));
  process.on("uncaughtException", fail);
  if (process.platform !== "linux") fail(new UsageError("the benchmarks read /proc, and so need Linux"));
  main().then(() => process.exit(), fail);
}

function fail(error: Error): never {
  note(`error: ${error.message}`);
  process.exit(error instanceof UsageError ? 2 : 1);
}
