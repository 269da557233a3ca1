// Fails if modules import each other in a circle. `node --import tsx lint/imports.ts [CRATE]...` checks the crates
// named, or all. A crate is a folder of `crates/`, `alibi` for the binary, or the path of any package.
import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Circle, circlesIn, type Edge } from "./circles";
import { type Module, readCrate } from "./modules";
import { ancestry, type Use } from "./resolve";

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
const CRATES = join(REPOSITORY, "crates");

function rootsOf(crate: string): string[] {
  const source = join(crate === "alibi" ? REPOSITORY : resolve(CRATES, crate), "src");
  const roots = ["lib.rs", "main.rs"].map((file) => join(source, file)).filter(existsSync);
  if (roots.length === 0) throw new Error(`${crate} is not a crate: ${source} has no lib.rs or main.rs`);
  return roots;
}

function describe(crate: string, { parent, parts, cut, others }: Circle): string {
  const name = (part: Module) => (part === parent ? "(its own file)" : part.name);
  const arrow = ({ from, to }: Edge) => `    ${name(from)} -> ${name(to)}`;
  const place = (use: Use) => `${relative(REPOSITORY, use.from.file)}:${use.line} uses ${pathOf(use.to)}::${use.item}`;
  const more = ({ uses }: Edge) => (uses.length > 1 ? `, and ${uses.length - 1} more` : "");
  return [
    `${crate}: a circle in ${pathOf(parent)}, among ${parts.map(name).join(", ")}`,
    "  Cheapest to cut:",
    ...cut.flatMap((edge) => [arrow(edge), ...edge.uses.map((use) => `      ${place(use)}`)]),
    "  The other edges:",
    ...others.map((edge) => `${arrow(edge)}: ${edge.uses.slice(0, 1).map(place)}${more(edge)}`),
  ].join("\n");
}

function pathOf(module: Module): string {
  return ancestry(module)
    .map(({ name }) => name)
    .join("::");
}

const named = process.argv.slice(2);
const folders = readdirSync(CRATES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const crates = named.length > 0 ? named : [...folders.map(({ name }) => name), "alibi"];
const reports = crates.flatMap((crate) =>
  rootsOf(crate).flatMap((root) => circlesIn(readCrate(root)).map((circle) => describe(crate, circle))),
);
for (const report of reports) console.log(`${report}\n`);
console.log(`Import circles in ${crates.join(", ")}: ${reports.length}`);
process.exitCode = reports.length > 0 ? 1 : 0;
