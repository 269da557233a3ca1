// Mafia's news: a plain fact, and a remark that varies with the city and the turn.

import { readFileSync } from "node:fs";

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The sentences of the pack that name nobody. */
const REMARKS = [
  ...readFileSync(new URL("../../lang/default/results.yml", import.meta.url), "utf8").matchAll(/"(.+\. .+)"/g),
]
  .flatMap(([, line = ""]) => line.split(/(?<=\.) /))
  .filter((sentence) => !sentence.includes("%{"))
  .map(literal)
  .join("|");

/** The whole line that tells `fact`, in any of its variants. */
export function news(fact: string): RegExp {
  return new RegExp(`^(?:(?:${REMARKS}) ${literal(fact)}|${literal(fact)} (?:${REMARKS}))$`);
}
