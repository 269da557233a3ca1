// Follows each path through imports, globs and re-exports to the module that defines the item.
import type { Module, Path } from "./modules";

/** `from` names `item`, which `to` defines. */
export type Use = { from: Module; to: Module; item: string; line: number };

/** An item of a module, or the module itself. */
type Target = { module: Module; item?: string };

/** Every use of another module's item, once for each module and item. */
export function usesIn(root: Module): Use[] {
  const modules = withDescendants(root);
  return modules.flatMap((from) => {
    const uses: Use[] = [];
    for (const { path, line } of from.mentions) {
      const targets = path.at(-1)?.endsWith("!") ? resolveMacro(from, path, modules) : resolve(from, path, []);
      for (const { module: to, item } of targets) {
        if (item && to !== from && !uses.some((use) => use.to === to && use.item === item)) {
          uses.push({ from, to, item, line });
        }
      }
    }
    return uses;
  });
}

function withDescendants(module: Module): Module[] {
  return [module, ...[...module.children.values()].flatMap(withDescendants)];
}

/** From the crate's root down to the module itself. */
export function ancestry(module: Module): Module[] {
  return [...(module.parent ? ancestry(module.parent) : []), module];
}

/** A `macro_rules!` needs no import: the nearest one above is in scope, and so is one under `#[macro_use]`. */
function resolveMacro(from: Module, path: Path, modules: Module[]): Target[] {
  const item = path.at(-1) ?? "";
  const imported = resolve(from, [...path.slice(0, -1), item.slice(0, -1)], []).map((target) => target.module);
  const candidates = [...imported, ...ancestry(from).reverse(), ...(path.length === 1 ? modules : [])];
  const module = candidates.find((candidate) => candidate.items.some(({ name }) => name === item));
  return module ? [{ module, item }] : [];
}

/** The imports that are being followed, since globs may lead back to themselves. */
type Trail = Module["imports"];

/** Nothing, for a path into another crate. A module and a function may share a name, so there can be several. */
function resolve(from: Module, path: Path, trail: Trail): Target[] {
  let targets: Target[] = [{ module: from }];
  for (const [at, name] of path.entries()) {
    const module = targets.find((target) => !target.item)?.module;
    // What follows an item is one of its variants or methods.
    if (!module) break;
    if (name === "crate")
      targets = ancestry(from)
        .slice(0, 1)
        .map((root) => ({ module: root }));
    else if (name === "super") targets = module.parent ? [{ module: module.parent }] : [];
    else if (name !== "self") {
      targets = lookUp(module, name, from, trail);
      // It compiles, so a macro must have declared it there.
      if (targets.length === 0 && at > 0 && !importsFromOutside(module, name, trail)) return [{ module, item: name }];
      // A name that more segments follow is a module or a type, never a function.
      if (at < path.length - 1) targets = targets.filter(({ item }) => !item || /^[A-Z]/.test(item));
    }
  }
  return targets;
}

function importsFromOutside(module: Module, name: string, trail: Trail): boolean {
  return module.imports.some((entry) => entry.name === name || (entry.name === "*" && !trail.includes(entry)));
}

/** What `name` means in `module`, as far as `viewer` may see it. */
function lookUp(module: Module, name: string, viewer: Module, trail: Trail): Target[] {
  const isVisible = (entry: { public: boolean }) => entry.public || ancestry(viewer).includes(module);
  const imports = (called: string) =>
    module.imports.filter((entry) => entry.name === called && isVisible(entry) && !trail.includes(entry));
  const child = module.children.get(name);
  const named = imports(name);
  const found: Target[] = [
    ...(child ? [{ module: child }] : []),
    ...(module.items.some((item) => item.name === name && isVisible(item)) ? [{ module, item: name }] : []),
    ...named.flatMap((entry) => resolve(module, entry.path, [...trail, entry])),
  ];
  if (named.length > 0 || found.some((target) => target.item)) return found;
  const globs = imports("*");
  const throughGlobs = globs.flatMap((glob) =>
    resolve(module, glob.path, [...trail, ...globs])
      .filter((source) => !source.item)
      .flatMap((source) => lookUp(source.module, name, module, [...trail, ...globs])),
  );
  return [...found, ...throughGlobs];
}
