// Reads a crate's source into a tree of modules, each with the names that it declares and the paths that it mentions.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Language, type Node, Parser } from "web-tree-sitter";

export type Path = string[];

/** A path in code, or in a `use` that is not a re-export. A macro's name ends with `!`. */
export type Mention = { path: Path; line: number };

export type Module = {
  name: string;
  file: string;
  parent?: Module;
  children: Map<string, Module>;
  items: { name: string; public: boolean }[];
  /** A glob's name is `*`. */
  imports: { name: string; path: Path; public: boolean }[];
  mentions: Mention[];
};

await Parser.init();
const parser = new Parser();
parser.setLanguage(
  await Language.load(createRequire(import.meta.url).resolve("tree-sitter-rust/tree-sitter-rust.wasm")),
);

const ITEM = /^(function|struct|enum|union|trait|type|const|static)_item$/;
const ITEM_KEYWORD = /^(fn|struct|enum|union|trait|type|const|static)$/;
const SEGMENT = /^(identifier|type_identifier|crate|super|self|metavariable)$/;
const NOT_CODE = /^(line_comment|block_comment|visibility_modifier|lifetime|label|string_literal|raw_string_literal)$/;
const TOKENS = /^token_(tree|repetition)$/;

/** `root` is the crate's `lib.rs` or `main.rs`. */
export function readCrate(root: string): Module {
  const module = emptyModule("crate", root);
  readItems(module, parse(root), dirname(root));
  return module;
}

function emptyModule(name: string, file: string, parent?: Module): Module {
  return { name, file, parent, children: new Map(), items: [], imports: [], mentions: [] };
}

function parse(file: string): Node {
  const tree = parser.parse(readFileSync(file, "utf8"));
  if (!tree) throw new Error(`${file} could not be parsed`);
  return tree.rootNode;
}

const lineOf = (node: Node) => node.startPosition.row + 1;
const nameOf = (node: Node) => node.childForFieldName("name")?.text ?? "";
const isPublic = (node: Node) => node.firstChild?.type === "visibility_modifier";

/** `folder` holds the files of the module's children. */
function readItems(module: Module, body: Node, folder: string) {
  for (const node of body.namedChildren) {
    if (node.type === "mod_item") {
      readChild(module, node, folder);
      continue;
    }
    if (ITEM.test(node.type)) module.items.push({ name: nameOf(node), public: isPublic(node) });
    if (node.type === "macro_definition") module.items.push({ name: `${nameOf(node)}!`, public: true });
    const call = node.type === "expression_statement" ? node.firstChild : node;
    if (call?.type === "macro_invocation") {
      module.items.push(...declaredByMacro(call).map((name) => ({ name, public: true })));
    }
    readCode(module, node, new Set());
  }
}

function readChild(parent: Module, node: Node, folder: string) {
  const name = nameOf(node);
  const inline = node.childForFieldName("body");
  const file = inline ? parent.file : [join(folder, `${name}.rs`), join(folder, name, "mod.rs")].find(existsSync);
  if (!file) throw new Error(`${parent.file}:${lineOf(node)}: the module ${name} has no file in ${folder}`);
  // Two `cfg`s may declare the same module.
  const child = parent.children.get(name) ?? emptyModule(name, file, parent);
  parent.children.set(name, child);
  readItems(child, inline ?? parse(file), join(folder, name));
}

/** Macros are not expanded, so this takes the name after a keyword such as `fn`, and a name that starts an entry. */
function declaredByMacro(call: Node): string[] {
  const tokens = call.lastChild?.children.filter((token) => !NOT_CODE.test(token.type)) ?? [];
  return tokens
    .filter((token, at) => {
      const before = tokens[at - 1]?.text ?? "";
      const startsEntry = /^[{;]$/.test(before) || tokens[at - 2]?.text === "#";
      return (
        token.type === "identifier" && (ITEM_KEYWORD.test(before) || (startsEntry && tokens[at + 1]?.text !== "::"))
      );
    })
    .map((token) => token.text);
}

/** `locals` are the variables of the enclosing function, which hide items of the same name. */
function readCode(module: Module, node: Node, locals: Set<string>) {
  if (NOT_CODE.test(node.type)) return;
  if (node.type === "use_declaration") {
    const tree = node.childForFieldName("argument");
    if (tree) readUse(module, tree, [], isPublic(node));
  } else if (TOKENS.test(node.type)) {
    readTokens(module, node, locals);
  } else if (node.type === "macro_invocation" || node.type === "attribute") {
    const [name, ...rest] = node.namedChildren;
    if (name && node.type === "macro_invocation") mention(module, asMacro(segments(name)), name, locals);
    for (const child of rest) readCode(module, child, locals);
  } else if (SEGMENT.test(node.type) || node.type.startsWith("scoped_")) {
    mention(module, segments(node), node, locals);
    for (const inner of node.descendantsOfType(["type_arguments", "bracketed_type"])) readCode(module, inner, locals);
  } else {
    const inScope = node.type === "function_item" ? new Set([...locals, ...variablesOf(node)]) : locals;
    const declares =
      ITEM.test(node.type) || /^(enum_variant|function_signature_item|macro_definition)$/.test(node.type);
    const declared = declares ? node.childForFieldName("name") : null;
    for (const child of node.namedChildren) {
      if (child.id !== declared?.id) readCode(module, child, inScope);
    }
  }
}

function variablesOf(fn: Node): string[] {
  const binders = ["parameter", "let_declaration", "let_condition", "for_expression", "match_arm"];
  const patterns = [
    ...fn.descendantsOfType(binders).flatMap((binder) => binder.childForFieldName("pattern") ?? []),
    ...fn.descendantsOfType("closure_parameters"),
  ];
  return patterns
    .map((pattern) => (pattern.type === "match_pattern" ? (pattern.firstChild ?? pattern) : pattern))
    .flatMap((pattern) => pattern.descendantsOfType(["identifier", "shorthand_field_identifier"]))
    .map((name) => name.text)
    .filter((name) => /^[a-z_]/.test(name));
}

function mention(module: Module, path: Path, node: Node, locals: Set<string>) {
  if (path.length > 1 || !locals.has(path[0] ?? "")) module.mentions.push({ path, line: lineOf(node) });
}

const asMacro = (path: Path) => [...path.slice(0, -1), `${path.at(-1)}!`];

function segments(node: Node): Path {
  if (node.type.startsWith("generic_type")) return segments(node.childForFieldName("type") ?? node);
  if (!node.type.startsWith("scoped_")) return [node.text.replace("$crate", "crate")];
  const before = node.childForFieldName("path");
  // A leading `::` names another crate.
  return [...(before ? segments(before) : ["::"]), nameOf(node)];
}

function readUse(module: Module, node: Node, prefix: Path, reexport: boolean) {
  const under = (part: Node | null) => [...prefix, ...(part ? segments(part) : [])];
  if (node.type === "use_list") {
    for (const child of node.namedChildren) readUse(module, child, prefix, reexport);
  } else if (node.type === "scoped_use_list") {
    const list = node.childForFieldName("list");
    if (list) readUse(module, list, under(node.childForFieldName("path")), reexport);
  } else if (node.type === "use_wildcard") {
    const path = under(node.firstNamedChild);
    module.imports.push({ name: "*", path, public: reexport });
    if (!reexport) module.mentions.push({ path, line: lineOf(node) });
  } else if (!NOT_CODE.test(node.type)) {
    const path = under(node.type === "use_as_clause" ? node.childForFieldName("path") : node);
    if (path.at(-1) === "self" && path.length > 1) path.pop();
    module.imports.push({ name: node.childForFieldName("alias")?.text ?? path.at(-1) ?? "", path, public: reexport });
    if (!reexport) module.mentions.push({ path, line: lineOf(node) });
  }
}

/** A macro's body has no syntax tree, so paths are put together from its tokens. */
function readTokens(module: Module, tree: Node, locals: Set<string>) {
  const tokens = tree.children;
  const textAt = (at: number) => tokens[at]?.text ?? "";
  for (const [start, token] of tokens.entries()) {
    if (TOKENS.test(token.type)) readTokens(module, token, locals);
    if (!SEGMENT.test(token.type) || /^(\.|::)$/.test(textAt(start - 1))) continue;
    const path = segments(token);
    let next = start + 1;
    for (; textAt(next) === "::" && SEGMENT.test(tokens[next + 1]?.type ?? ""); next += 2) path.push(textAt(next + 1));
    // An attribute, a field or an HTML tag is no item.
    const isLabel = /^[=:-]$/.test(textAt(next)) || /^(<|<\/|\/|-)$/.test(textAt(start - 1));
    if (path.length === 1 && isLabel && /^[a-z]/.test(token.text)) continue;
    mention(module, textAt(next) === "!" ? asMacro(path) : path, token, locals);
  }
}
