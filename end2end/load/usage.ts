// What a process has used, from /proc.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const TICK_MICROS = 1e6 / Number(execFileSync("getconf", ["CLK_TCK"]));

export function residentKiB(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
}

/** The most that has been resident since the process began. */
export function peakResidentKiB(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
}

/** User and system time, in steps of a clock tick. */
export function cpuMicros(pid: number): number {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fromState = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return (Number(fromState[11]) + Number(fromState[12])) * TICK_MICROS;
}

/** Returns a function that reads the microseconds of CPU used from now on, for spans that a tick is too coarse for. */
export function cpuStopwatch(pid: number): () => number {
  const before = nanosByThread(pid);
  return () => [...nanosByThread(pid)].reduce((sum, [id, nanos]) => sum + nanos - (before.get(id) ?? 0), 0) / 1000;
}

function nanosByThread(pid: number): Map<string, number> {
  const threads = new Map<string, number>();
  for (const id of readdirSync(`/proc/${pid}/task`)) {
    try {
      threads.set(id, Number.parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8"), 10));
    } catch {
      // An idle thread has just ended.
    }
  }
  return threads;
}
