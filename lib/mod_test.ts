import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { moduleGraph } from "./lab/pool/trial_code.ts";
import { filesUnder, inLab, listFolder, readInput } from "./lab/project.ts";

Deno.test("the library's page names exactly what lib/mod.ts exports", () => {
  const code = readInput("lib/mod.ts").replace(/\/\*\*[^]*?\*\//g, "");
  const exported = code.match(/(?<=^export )[^]*?(?= from|<)/gm)!.flatMap(
    (names) => {
      assert.notEqual(names, "*", "Export each name by itself.");
      return names.replace(/type |\S+ as /g, "").match(/\w+/g)!;
    },
  );
  const rows = readInput("docs/library.md").match(/^\|.*/gm)!.join("\n");
  assert.deepEqual(new Set(rows.match(/(?<=`)\w+(?=`)/g)), new Set(exported));
});

Deno.test("the manual's examples of the library run", async () => {
  const examples = listFolder("docs").filter(({ name }) => name.endsWith(".md"))
    .flatMap(({ name }) => readInput(`docs/${name}`).match(/(?<=^```ts\n)[^]*?(?=^```)/gm) ?? [])
    .filter((code) => code.includes('"../lib/mod.ts"'));
  assert.ok(examples.length > 0);
  for (const code of examples) {
    const placed = code.replace("../lib/mod.ts", pathToFileURL(inLab("lib/mod.ts")).href);
    await import(`data:application/typescript,${encodeURIComponent(placed)}`);
  }
});

/** What these files load of d3 and Plot. A page's `import()` is a later load, and is left out. */
async function heavyIn(paths) {
  const imports = paths.map((path) => `import "${pathToFileURL(inLab(path))}";`).join("");
  const root = `data:text/typescript,${encodeURIComponent(imports)}`;
  const { modules } = await moduleGraph(root), found = new Set([root]);
  for (const url of found) {
    const { dependencies = [] } = modules.find(({ specifier }) => specifier === url) ?? {};
    for (const { code, isDynamic } of dependencies) {
      if (code && !(isDynamic && url.endsWith(".tsx"))) found.add(code.specifier);
    }
  }
  return [...found].filter((specifier) => /^npm:\/?(d3|@observablehq)/.test(specifier));
}

Deno.test("no worker, trial or first load of the page has d3 or the charts", async () => {
  const isLight = (path) =>
    /_trial\.ts$|^lib\/trials\/mod\.ts$|\/worker\.ts$|\/islands\/\w+\.tsx$/.test(path);
  assert.deepEqual(await heavyIn(["lib", "experiments"].flatMap(filesUnder).filter(isLight)), []);
  assert.equal((await heavyIn(["lib/mod.ts"])).length, 2);
});
