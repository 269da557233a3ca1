// The JSON of every call and frame, read from its declarations in Rust. So it has the fields that no game brings about.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDERS = ["crates/protocol/src", "crates/web/src/api"];
const CALL = /\bfn \w+\(([^)]*)\)\s*->\s*([^=;{]+?)\s*=\s*"(\w+)";/g;
const TYPE = /((?:^#\[.*\]\n)*)^pub (struct|enum) (\w+)(?:<T>)? \{(.*(?:\n .*|\n)*?)\n?\}$/gm;
const ALIAS = /^pub (?:type (\w+) = (.+)|struct (\w+)\(pub (.+)\));$/gm;
const KNOWN_ATTRIBUTES =
  /rename_all = "snake_case"|(rename|alias|default|skip_serializing_if)( = "[^"]*")?|deny_unknown_fields/g;

export function declarations(): string {
  const files = FOLDERS.flatMap((folder) => {
    const path = join(import.meta.dirname, "../..", folder);
    return readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name));
  });
  return files.flatMap((file) => (file.endsWith(".rs") ? readFileSync(file, "utf8") : [])).join("\n");
}

/** One promise a line: each argument, reply, field and variant with its type, and all that a request must hold. */
export function promisesIn(rust: string): string[] {
  const source = rust.replace(/^ *\/\/.*\n/gm, "");
  const plain = simplifier(source);
  const types = new Map([...source.matchAll(TYPE)].map((found) => [found[3], found]));
  const lines = new Set<string>();
  const visited = new Set<string>();

  const value = (path: string, type: string, incoming: boolean) => {
    lines.add(`${path}: ${plain(type)}`);
    for (const name of plain(type).match(/\b(?!(?:Option|Vec|Map|T)\b)[A-Z]\w*/g) ?? []) named(name, incoming);
  };
  const fields = (path: string, body: string, incoming: boolean) => {
    const needed = items(body).flatMap(({ serde, text }) => {
      const [, own, type = ""] = text.match(/^(?:pub )?(\w+): (.+)$/s) ?? [];
      const name = renamed(serde) ?? own;
      value(`${path}.${name}${serde.includes("skip_serializing_if") ? "?" : ""}`, type, incoming);
      return /\bdefault\b/.test(serde) || type.startsWith("Option<") ? [] : [name];
    });
    if (incoming) lines.add(`${path} needs {${needed.sort().join(", ")}}`);
  };
  const named = (name: string, incoming: boolean) => {
    if (visited.has(`${name} ${incoming}`)) return;
    visited.add(`${name} ${incoming}`);
    const [, attributes = "", kind, , body = ""] = types.get(name) ?? [];
    if (!kind) throw new Error(`${name} is sent as JSON, but is declared in none of ${FOLDERS}`);
    const snakeCase = serdeOf(attributes).includes("snake_case");
    if (kind === "struct") return fields(name, body, incoming);
    for (const { serde, text } of items(body)) {
      const [, own = "", opening, inside = ""] = text.match(/^(\w+) ?(?:([({])(.*)[)}])?$/s) ?? [];
      const tag = renamed(serde) ?? (snakeCase ? own.replace(/\B[A-Z]/g, "_$&").toLowerCase() : own);
      if (opening === "{") fields(`${name}.${tag}`, inside, incoming);
      else if (opening) value(`${name}.${tag}`, inside, incoming);
      else lines.add(`${name} "${tag}"`);
    }
  };

  for (const [, args = "", reply = "", endpoint] of source.matchAll(CALL)) {
    fields(`/api/${endpoint}`, args, true);
    value(`/api/${endpoint} replies`, reply, false);
  }
  value("/api/* refuses", "Problem", false);
  value("/ws/* sends", "Frame", false);
  value("/ws/* takes", "Signal", true);
  return [...lines];
}

/** Takes out of a type whatever does not show in JSON. */
function simplifier(source: string): (type: string) => string {
  const aliases = new Map([...source.matchAll(ALIAS)].map(([, a, b, c, d]) => [a ?? c, b ?? d]));
  const words = source.match(/^word_ids! \{(.*?)^\}/ms)?.[1]?.match(/\w+/g) ?? [];
  for (const name of [...words, "String"]) aliases.set(name, "string");
  const plain = (type: string): string =>
    type
      .replace(/\w+::|BTree/g, "")
      .replace(/(?:Box|Arc)<(\w+)>/g, "$1")
      .replace(/\b[ui](?:\d+|size)\b/g, "integer")
      .replace(/\w+/g, (name) => (aliases.has(name) ? plain(`${aliases.get(name)}`) : name));
  return plain;
}

/** The fields or variants in a body, each with what its `serde` attributes say. */
function items(body: string): { serde: string; text: string }[] {
  const pieces = [""];
  let depth = 0;
  for (const char of body) {
    depth += Number("([{<".includes(char)) - Number(")]}>".includes(char));
    if (char === "," && depth === 0) pieces.push("");
    else pieces[pieces.length - 1] += char;
  }
  return pieces.flatMap((piece) => {
    const [, attributes = "", text = ""] = piece.trim().match(/^((?:#\[[^\]]*\]\s*)*)(.*)$/s) ?? [];
    return text ? [{ serde: serdeOf(attributes), text }] : [];
  });
}

function serdeOf(attributes: string): string {
  const said = [...attributes.matchAll(/#\[serde\((.*?)\)\]/gs)].map(([, inside]) => inside).join();
  if (/\w/.test(said.replace(KNOWN_ATTRIBUTES, ""))) throw new Error(`support/declared.ts cannot read serde(${said})`);
  return said;
}

function renamed(serde: string): string | undefined {
  return serde.match(/\brename = "(\w+)"/)?.[1];
}
