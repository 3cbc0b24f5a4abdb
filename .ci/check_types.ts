// Checks the types of all source, tests aside. The kernel checks none, so each notebook's code is
// written to the scratch folder, which is as deep as `notebooks/`: relative imports still hold.

import { GAMES } from "../lib/games.ts";
import { exampleBot } from "../lib/lab/new_bot.ts";
import { parseNotebook } from "../lib/lab/notebook/ipynb.ts";
import { filesUnder, inLab, listFolder, readInput, ROOT, SCRATCH } from "../lib/lab/project.ts";
import { writeFiles } from "../lib/lab/results/store.ts";

for (const { name } of listFolder(SCRATCH)) {
  if (name.endsWith(".cells.ts")) Deno.removeSync(inLab(`${SCRATCH}/${name}`));
}

const notebooks = listFolder("notebooks").filter(({ name }) => name.endsWith(".ipynb"));
const modules = notebooks.map(({ name }): [string, string] => {
  const { cells } = parseNotebook(readInput(`notebooks/${name}`), `notebooks/${name}`);
  const code = cells.map(({ cell_type, source }, i) =>
    cell_type === "code" ? `// Cell ${i + 1}\n${source}\n\n` : ""
  );
  return [`${SCRATCH}/${name.replace(/ipynb$/, "cells.ts")}`, code.join("")];
});
// What `lab new --bot` writes, as deep as `experiments/bots/`.
for (const game of GAMES) modules.push([`${SCRATCH}/new-bots/${game.name}.ts`, exampleBot(game)]);
writeFiles(new Map(modules), ROOT);

const sources = ["lib", "experiments", ".ci"].flatMap(filesUnder)
  .filter((path) =>
    /\.tsx?$/.test(path) && !/_test\.tsx?$|\/browser_tests\/|\/fresh\.ts$/.test(path)
  );
const args = ["check", "--quiet", ...sources, ...modules.map(([path]) => path)];
Deno.exit((await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).spawn().status).code);
