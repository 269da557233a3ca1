import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { circlesIn } from "./circles";
import { readCrate } from "./modules";

type Files = Record<string, string>;

const scratch = mkdtempSync(join(tmpdir(), "alibi-imports-"));
after(() => rmSync(scratch, { recursive: true }));

function write(files: Files): string {
  const crate = mkdtempSync(join(scratch, "crate-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(crate, "src", name)), { recursive: true });
    writeFileSync(join(crate, "src", name), text);
  }
  return crate;
}

function circles(files: Files): string[] {
  const found = circlesIn(readCrate(join(write(files), "src/lib.rs")));
  return found.map(({ parts }) => parts.map(({ name }) => name).sort()).map((names) => names.join(" "));
}

/** `b` uses `a`, so there is a circle if this code in `a` uses `b`. */
function withA(code: string, lib = ""): Files {
  return {
    "lib.rs": `mod a; mod b; ${lib}`,
    "a.rs": `pub struct A;\n${code}`,
    "b.rs": `use crate::a::A; pub struct B; pub fn make() {} fn hidden() {}
      macro_rules! shout { () => {} }
      ids! { /** Documented. */ First; Second; }
      calls! { pub async fn fetch() -> Option<u8>; }`,
  };
}

const USES: Record<string, Files> = {
  "a plain import": withA("use crate::b::B;"),
  "a nested import with another name": withA("use crate::{b::{B as Other}};"),
  "an import inside a function": withA("fn f() { use super::b::B; }"),
  "an imported module": withA("use crate::b::{self}; fn f() { b::make() }"),
  "a path in a type": withA("fn f(_: Vec<crate::b::B>) {}"),
  "a path in an expression": withA("fn f() { super::b::B::new(); }"),
  "a path in a turbofish": withA("fn f() { Vec::<self::super::b::B>::new(); }"),
  "a path in a macro's arguments": withA("fn f() { view! { <p>{move || crate::b::make()}</p> } }"),
  "a path in a macro's definition": withA("macro_rules! m { ($($x:expr)*) => { $($crate::b::make($x);)* } }"),
  "a component that a glob brings": withA("use crate::b::*; fn f() { view! { <B /> } }"),
  "a function that a glob brings": withA("use crate::b::*; fn f() { make() }"),
  "the variants of an enum": withA("use crate::b::B::*;"),
  "a re-export at the root": withA("use crate::B;", "pub use b::B;"),
  "a re-exported glob": withA("use crate::B;", "pub use self::b::*;"),
  "a glob of the parent's imports": withA("use super::*; fn f(_: B) {}", "use b::B;"),
  "a re-export that is also used": withA("pub use crate::b::B; fn f(_: B) {}"),
  "a macro": withA("fn f() { shout!() }"),
  "a type that a macro declares": withA("use crate::First;", "pub use b::*;"),
  "a function that a macro declares": withA("use crate::fetch;", "pub use b::*;"),
  "an item that an attribute declares": withA("use crate::b::BProps;"),
  "an inline module": withA("mod tests { use crate::b::B; }"),
};
for (const [kind, files] of Object.entries(USES)) {
  test(`a circle through ${kind} is found`, () => assert.deepEqual(circles(files), ["a b"]));
}

const NOT_USES: Record<string, Files> = {
  "a comment or a string": withA('/// [`crate::b::B`]\nfn f() { g!("crate::b::B"); }'),
  "a re-export": withA("pub use crate::b::B;"),
  "another crate's module of the same name": withA("use other::b::B;"),
  "a variable, a field or an attribute": withA(
    "use crate::b::*; fn f(make: A) { make; } fn g() { v!(<p make=x.make>) }",
  ),
  "a private item behind a glob": withA("use crate::b::*; fn f() { hidden() }"),
  "a type that a macro only mentions": withA("use crate::b::*; fn f(_: Option<u8>) {}"),
  "an item that hides a glob's": withA("use crate::b::*; use other::B; fn make(_: B) { make() }"),
};
for (const [kind, files] of Object.entries(NOT_USES)) {
  test(`${kind} makes no circle`, () => assert.deepEqual(circles(files), []));
}

test("a circle of three is found, without the module that only uses it", () => {
  const uses = (name: string, other: string) => `mod ${name} { pub struct T(crate::${other}::T); }`;
  const lib = [uses("a", "b"), uses("b", "c"), uses("c", "a"), uses("d", "a")].join("\n");
  assert.deepEqual(circles({ "lib.rs": lib }), ["a b c"]);
});

test("two folders are in a circle even when no two files are", () => {
  const files = {
    "lib.rs": "mod a; mod b;",
    "a/mod.rs": "pub mod high; pub mod low;",
    "a/high.rs": "use crate::b::inner::B;",
    "a/low.rs": "pub struct Low;",
    "b.rs": "pub mod inner;",
    "b/inner.rs": "pub struct B(crate::a::low::Low);",
  };
  assert.deepEqual(circles(files), ["a b"]);
});

test("a circle deep in the tree is found", () => {
  const lib = "mod a { mod x { pub struct X(super::y::Y); } mod y { pub struct Y(super::x::X); } }";
  assert.deepEqual(circles({ "lib.rs": lib }), ["x y"]);
});

test("a descendant may use an ancestor's item only if the ancestor's file does not use it", () => {
  const lib = "pub struct Top; mod a { pub mod deep { pub struct Deep(crate::Top); } } pub use a::deep::Deep;";
  assert.deepEqual(circles({ "lib.rs": lib }), []);
  assert.deepEqual(circles({ "lib.rs": `${lib} fn f(_: Deep) {}` }), ["a crate"]);
});

test("a function may share its module's name", () => {
  const lib = `mod run { pub fn run(_: crate::b::B) {} } pub use run::run; mod b { pub struct B; fn f() { crate::run() } }`;
  assert.deepEqual(circles({ "lib.rs": lib }), ["b run"]);
});

test("a module without a file is an error", () => {
  assert.throws(() => circles({ "lib.rs": "\nmod lost;" }), /lib\.rs:2: the module lost has no file/);
});

test("the command fails on a circle, and names the lighter edge as the one to cut", () => {
  const script = fileURLToPath(new URL("imports.ts", import.meta.url));
  const run = (files: Files) =>
    spawnSync(process.execPath, ["--import", "tsx", script, write(files)], { encoding: "utf8" });
  const { status, stdout } = run(withA("use crate::b::{B, make};"));
  assert.equal(status, 1);
  assert.match(stdout, /Cheapest to cut:\s+b -> a\s+\S+b\.rs:1 uses crate::a::A\n/);
  assert.match(stdout, /The other edges:\s+a -> b: \S+a\.rs:2 uses crate::b::B, and 1 more/);
  assert.equal(run(withA("")).status, 0);
});
