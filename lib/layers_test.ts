// Holds the code to the table of layers in docs/development.md.

import assert from "node:assert/strict";
import { posix } from "node:path";
import { pathToFileURL } from "node:url";
import { GAMES } from "./games.ts";
import { readTrialCode } from "./lab/pool/trial_code.ts";
import { filesUnder, inLab, readInput } from "./lab/project.ts";

const MANUAL = "docs/development.md";
const LOWEST_IMPURE = "lab/";

/** The row of each folder and file of `lib/`, counted from the top. */
const ROWS = new Map(
  readInput(MANUAL).split(/^## /m).find((section) => section.startsWith("Layout"))!
    .match(/^\| `[^|]+/gm)!
    .flatMap((cell, row) => cell.match(/[\w./]+/g)!.map((part) => [part, row] as const)),
);

const GAME_FOLDERS = GAMES.map(({ name }) => `${name}/`);

const IMPURE_GLOBALS = new Set(
  `Deno process crypto performance fetch setTimeout setInterval globalThis self window document
   navigator location localStorage sessionStorage Worker`.split(/\s+/),
);
const IMPURE_USES = {
  "Math.random": "MemberExpression[object.name='Math'][property.name='random']",
  "Date.now": "MemberExpression[object.name='Date'][property.name='now']",
  "Temporal.Now": "MemberExpression[object.name='Temporal'][property.name='Now']",
  "Date()": "CallExpression[callee.name='Date']",
  "new Date()": "NewExpression[callee.name='Date'][arguments.length=0]",
};

const partOf = (path: string) => path.match(/^lib\/([^/]+\/?)/)?.[1];
const isForTests = (path: string) => /_(test|bench)\.tsx?$|\/testing(\/|\.ts$)/.test(path);

function roleOf(name: Deno.lint.Identifier): "declared" | "used" | "property" {
  const parent = name.parent as Deno.lint.Node & Record<string, unknown>;
  if (parent.type === "Property" && parent.value === name) {
    return parent.parent.type === "ObjectPattern" ? "declared" : "used";
  }
  if ((parent.key === name || parent.property === name) && !parent.computed) return "property";
  const declared = [parent.id, parent.local, parent.params].flat();
  return declared.includes(name) || parent.type === "ArrayPattern" ? "declared" : "used";
}

/** What a module imports, types included, and what it uses that is not pure. Deno's linter parses it. */
function inspect(path: string, source: string): { imports: string[]; impure: string[] } {
  const imports: string[] = [], impure: string[] = [];
  const names = { declared: new Set<string>(), used: new Set<string>(), property: new Set() };
  const addImport = ({ source }: { source: Deno.lint.Node | null }) => {
    if (source?.type === "Literal") imports.push(String(source.value));
  };
  const visitor: Deno.lint.LintVisitor = {
    ImportDeclaration: addImport,
    ImportExpression: addImport,
    ExportAllDeclaration: addImport,
    ExportNamedDeclaration: addImport,
    TSImportType: ({ argument }) =>
      addImport({ source: argument.type === "TSLiteralType" ? argument.literal : argument }),
  };
  // Looking at every node is slow, so it is done only where the text has the word.
  const words = new Set(source.match(/\w+/g));
  if (!words.isDisjointFrom(IMPURE_GLOBALS)) {
    visitor.Identifier = (node) => {
      if (IMPURE_GLOBALS.has(node.name)) names[roleOf(node)].add(node.name);
    };
  }
  for (const [use, selector] of Object.entries(IMPURE_USES)) {
    const isNamed = selector.match(/(?<=name=')\w+/g)!.every((name) => words.has(name));
    if (isNamed) visitor[selector] = () => void impure.push(use);
  }
  Deno.lint.runPlugin({ name: "layers", rules: { all: { create: () => visitor } } }, path, source);
  const builtIns = imports.filter((specifier) => specifier.startsWith("node:"));
  return { imports, impure: [...builtIns, ...names.used.difference(names.declared), ...impure] };
}

function findViolations(path: string, source: string): string[] {
  if (isForTests(path)) return [];
  const part = partOf(path)!, row = ROWS.get(part);
  if (row === undefined) return [`${part} has no row in ${MANUAL}`];
  const { imports, impure } = inspect(path, source);
  const targets = imports.filter((specifier) => specifier.startsWith("."))
    .map((specifier) => posix.join(path, "..", specifier));
  return [
    ...targets.flatMap((target) => {
      if (isForTests(target)) return `${path} imports ${target}, which is for tests`;
      if (part === "tools/" && GAME_FOLDERS.includes(partOf(target) ?? "")) {
        return `${path} imports ${target}, but tools know a game only by its interface`;
      }
      const isAllowed = partOf(target) === part || (ROWS.get(partOf(target) ?? "") ?? -1) > row;
      return isAllowed ? [] : `${path} imports ${target}, which is not in a lower row of ${MANUAL}`;
    }),
    ...row > ROWS.get(LOWEST_IMPURE)! ? impure.map((use) => `${path} uses ${use}`) : [],
  ];
}

Deno.test("imports point down the manual's table, and what lies below lab/ is pure", () => {
  const modules = filesUnder("lib").filter((path) => /\.(tsx?|m?js)$/.test(path));
  assert.ok(modules.includes("lib/dice/rules.ts"));
  assert.deepEqual(
    [...new Set(modules.flatMap((path) => findViolations(path, readInput(path))))],
    [],
  );
});

Deno.test("no trial or engine runs code of pay or decisions, so editing those replays nothing", async () => {
  const urlOf = (path: string) => pathToFileURL(inLab(path)).href, lib = urlOf("lib");
  const moneyIn = async (url: string) =>
    (await readTrialCode(url)).modules.filter((module) =>
      module.startsWith(lib) &&
      /\/(pay|decisions|earnings|receipt|score\.ts)/.test(module.slice(lib.length))
    );
  const trials = filesUnder("lib").filter((path) =>
    path.endsWith(".ts") && !isForTests(path) && /\bchunkSize: \d/.test(readInput(path))
  );
  assert.ok(trials.includes("lib/game/start_trial.ts"));
  assert.notDeepEqual(await moneyIn(urlOf("lib/dice/game.ts")), []);
  for (const url of [...trials.map(urlOf), ...GAMES.map(({ engine }) => engine.url)]) {
    assert.deepEqual(await moneyIn(url), [], url);
  }
});

Deno.test("each kind of violation is found", () => {
  const cases: [folder: string, source: string, problem: RegExp][] = [
    ["dice", `import { x } from "../pay/mod.ts";`, /pay\/mod\.ts, which is not in a lower row/],
    ["dice/bots", `import type { X } from "../../pay/mod.ts";`, /not in a lower row/],
    ["dice", `type X = import("../pay/mod.ts").Terms;`, /not in a lower row/],
    ["colony", `export * from "../dice/odds.ts";`, /not in a lower row/],
    ["lines", `export { x } from "../colony/mod.ts";`, /not in a lower row/],
    ["campaign", `await import("../games.ts");`, /not in a lower row/],
    ["lab", `import "../mod.ts";`, /not in a lower row/],
    ["cli", `import "../../experiments/calibration.ts";`, /not in a lower row/],
    ["pay", `import "../dice/testing/fixtures.ts";`, /is for tests/],
    ["tools/hunt", `import type { X } from "../../dice/settings.ts";`, /only by its interface/],
    ["game", `import "../lines/engine.ts";`, /not in a lower row/],
    ["utils", "", /utils\/ has no row/],
    ["report", `import { readFileSync } from "node:fs";`, /uses node:fs/],
    ["pay", `const { env } = Deno;`, /uses Deno/],
    ["dice", `const roll = Math.random;`, /uses Math\.random/],
    ["pay", `Date.now();`, /uses Date\.now/],
    ["pay", `new Date();`, /uses new Date\(\)/],
    ["colony", `performance.now();`, /uses performance/],
    ["report", `draw({ document });`, /uses document/],
  ];
  for (const [folder, source, problem] of cases) {
    assert.match(findViolations(`lib/${folder}/x.ts`, source).join(), problem, source);
  }
});

Deno.test("a local name, a given date and a comment are no violation", () => {
  const source = `import "../stats/mod.ts"; // Not Math.random() or Deno.
    const { document } = parse(new Date("2026-10-19")), widen = (window) => window + x.process;
    draw({ document, location: 1 });`;
  assert.deepEqual(findViolations("lib/report/x.ts", source), []);
});
