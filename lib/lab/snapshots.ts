import { existsSync } from "node:fs";
import { parse } from "jsonc-parser";
import type { Figure } from "../figures/figure.ts";
import { InputError } from "../input_error.ts";
import type { Snapshot } from "../review/changes.ts";
import { storedFigures } from "../review/stored_figures.ts";
import { git } from "./git.ts";
import { DECISIONS_PATH, inLab, listFolder, readDecisions, readInput } from "./project.ts";
import { parseResult, resultPath, type Summary, SUMMARY_FILE } from "./results/summary.ts";

function figuresOf(name: string, text: string, place: string): Figure[] {
  const { figures } = parseResult<Summary>(text, name, SUMMARY_FILE, "figures");
  const { data } = storedFigures.safeParse(figures);
  if (data) return data;
  throw new InputError(
    `${
      resultPath(name, SUMMARY_FILE)
    } ${place} is damaged: each figure needs an id, a label, a unit and a value. Make it anew with: deno task lab run ${name}`,
  );
}

const isOtherResult = (path: string) => path.startsWith("results/") && !path.endsWith(".svg");

function snapshotOf(
  paths: string[],
  read: (path: string) => string,
  place: string,
): Omit<Snapshot, "files"> {
  const names = paths.flatMap((path) => path.match(/^results\/([^/]+)\/figures\.json$/)?.[1] ?? []);
  const experiments = names.map((name) => {
    const figures = figuresOf(name, read(resultPath(name, SUMMARY_FILE)), place);
    const folder = resultPath(name, "");
    const charts = paths.filter((path) => path.startsWith(folder) && path.endsWith(".svg"));
    return [name, {
      figures,
      charts: new Map(charts.map((path) => [path.slice(folder.length), read(path)])),
    }] as const;
  });
  // An older commit's decisions may have another shape, so they are not held to today's.
  return {
    decisions: paths.includes(DECISIONS_PATH) ? parse(read(DECISIONS_PATH)) : {},
    experiments: new Map(experiments),
  };
}

export function snapshotAt(commit: string): Snapshot {
  const entries = git("ls-tree", "-r", "-z", commit, "--", "results", DECISIONS_PATH)!
    .matchAll(/(\w+)\t([^\0]+)/g).map(([, hash, path]) => [path, hash] as const).toArray();
  const read = (path: string) => git("cat-file", "blob", `${commit}:./${path}`)!;
  return {
    ...snapshotOf(entries.map(([path]) => path), read, `in commit ${commit.slice(0, 7)}`),
    files: new Map(entries.filter(([path]) => isOtherResult(path))),
  };
}

/** Git's own hashes, so that binary files and converted line ends compare as they would in a commit. */
function workingHashes(): Map<string, string> {
  const paths = git("ls-files", "-z", "--cached", "--others", "--exclude-standard", "results")!
    .split("\0").filter((path) => isOtherResult(path) && existsSync(inLab(path)));
  const hashes = git("hash-object", "--", ...paths)?.split("\n") ?? [];
  return new Map(paths.map((path, i) => [path, hashes[i]]));
}

export function workingSnapshot(): Snapshot {
  readDecisions();
  const paths = listFolder("results").filter(({ isDirectory }) => isDirectory)
    .flatMap((folder) =>
      listFolder(`results/${folder.name}`).map(({ name }) => resultPath(folder.name, name))
    );
  return {
    ...snapshotOf([DECISIONS_PATH, ...paths], readInput, "in this folder"),
    files: workingHashes(),
  };
}
