import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Edit, editDecisions } from "../decisions/edits.ts";
import { parseDecisions } from "../decisions/parse.ts";
import { type Decisions, decisionsSchema } from "../decisions/schema.ts";
import type { Vocabulary } from "../decisions/vocabulary.ts";
import type { TextFile } from "../game/game.ts";
import { rememberLast } from "../game/memo.ts";
import { InputError } from "../input_error.ts";
import { parsePublished, type Published } from "../report/figures/published.ts";
import { byCodeUnit } from "../report/serialise.ts";
import { editTextFile, readTextFile, writeWhole } from "./disk.ts";
import { watchDecisions } from "./notebook/usage.ts";

/** A lab is the folder that holds this `lib/`, since a designer edits the rules as well. */
export const ROOT = join(import.meta.dirname!, "..", "..");

/** The cache, previews and other files that stay out of git. */
export const SCRATCH = ".lab";

export const CACHE_FOLDER = join(ROOT, SCRATCH, "cache");
export const DECISIONS_PATH = "experiments/decisions.jsonc";

/** An installed package holds a lab's files too, but is only there to be copied and imported. */
export function assertLab(): void {
  if (basename(dirname(ROOT)) !== "node_modules" && !Deno.env.get("AUDAMIR_LAB_OUTSIDE")) return;
  throw new InputError(
    "This folder is not in a lab. Go into one, or make one with: deno task lab init my-lab",
  );
}

/** The absolute path of a file in the lab. Everywhere else, paths are relative and use `/`. */
export function inLab(path: string): string {
  return join(ROOT, path);
}

export function readInput(path: string): string {
  return readTextFile(inLab(path), path);
}

/** Changes a file that people edit. See `editTextFile`. */
export function editInput(path: string, edit: (text: string) => string): void {
  editTextFile(inLab(path), path, edit);
}

/**
 * The path by which the lab itself reads the decisions. The extra `./` marks those reads in the log of a
 * kernel's files, so that a notebook depends only on the decisions that it used, and not on the whole file.
 */
export const WATCHED_DECISIONS = `${ROOT}/./${DECISIONS_PATH}`;

/** Names a file to read in place of the decisions. Notebooks inherit it from the runner. */
const TRIED_VARIABLE = "AUDAMIR_LAB_TRIED";

function readDecisionsText(): string {
  return readTextFile(Deno.env.get(TRIED_VARIABLE) ?? WATCHED_DECISIONS, DECISIONS_PATH);
}

/** Until it is disposed of, the lab reads these decisions, from a file in a scratch folder. */
export function assumeDecisions(text: string, folder: string): Disposable {
  const file = join(folder, "decisions.jsonc");
  Deno.writeTextFileSync(file, text);
  Deno.env.set(TRIED_VARIABLE, file);
  return { [Symbol.dispose]: () => Deno.env.delete(TRIED_VARIABLE) };
}

/** Checking the decisions takes ten times as long as copying them, so it is done once for each edit. */
const decisionsIn = rememberLast((text: string) => parseDecisions(text, DECISIONS_PATH));

export function readDecisions(): Decisions {
  const decisions = structuredClone(decisionsIn(readDecisionsText()));
  watchDecisions(decisions, decisionsSchema);
  return decisions;
}

/** Throws `InputError` if this game is the subject, and a decision names what it does not have. */
export function checkDecisionsFor(game: Vocabulary): void {
  parseDecisions(readDecisionsText(), DECISIONS_PATH, game);
}

/** Changes one value and nothing else. A file that would not load afterwards is left alone. */
export function writeDecision(path: string[], value: unknown): void {
  editInput(DECISIONS_PATH, (saved) => editDecisions(saved, DECISIONS_PATH, [{ path, value }]));
}

/** The text of the decisions as it would be after some edits. */
export function decisionsWith(edits: Edit[]): string {
  return editDecisions(readDecisionsText(), DECISIONS_PATH, edits);
}

/** Writes a file of the lab, and its folder if need be. See `writeWhole`. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  Deno.mkdirSync(dirname(inLab(path)), { recursive: true });
  writeWhole(inLab(path), content);
}

/** What a folder holds, sorted, without hidden files. A missing folder holds nothing. */
export function listFolder(path: string, lab = ROOT): Deno.DirEntry[] {
  if (!existsSync(join(lab, path))) return [];
  return [...Deno.readDirSync(join(lab, path))].filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => byCodeUnit(a.name, b.name));
}

/** The paths of the files in a folder and in those below it. */
export function filesUnder(folder: string): string[] {
  return filesIn(ROOT, folder);
}

/** The same for any lab. */
export function filesIn(lab: string, folder: string): string[] {
  return listFolder(folder, lab).flatMap(({ name, isDirectory }) =>
    isDirectory ? filesIn(lab, `${folder}/${name}`) : `${folder}/${name}`
  );
}

/** The folders in which a `_` in a file's name marks a helper. A bot or a pay rule may have one in its name. */
const WITH_HELPERS = ["experiments", "experiments/games"];

/** Why the lab does not take a file for an experiment, a game, a bot or a pay rule. */
function whySkipped(folder: string, file: string): string | undefined {
  const [name, ...endings] = file.toLowerCase().split(".");
  const allowed = folder === "experiments" ? ["ts"] : ["ts", "js"];
  if (!allowed.includes(endings.at(-1)!)) return `it does not end in .${allowed.join(" or .")}`;
  if (endings.length > 1) return "a second dot marks a helper";
  if (name.endsWith("_test")) return "_test marks a test";
  if (name.includes("_") && WITH_HELPERS.includes(folder)) return "a _ marks a helper";
}

/** The modules in a folder, without tests and helpers. A name is in lower case, and has no ending. */
export function listModules(folder: string): { name: string; path: string; url: string }[] {
  return listFolder(folder).filter(({ name }) => !whySkipped(folder, name)).map(({ name }) => {
    const path = `${folder}/${name}`;
    return { name: name.toLowerCase().split(".")[0], path, url: pathToFileURL(inLab(path)).href };
  });
}

/** For a name that was not found: if it means a file that `listModules` skips, throws the reason. */
export function refuseSkipped(folder: string, text: string): void {
  const lettersOf = (name: string) => name.toLowerCase().replace(/[\s._-]/g, "");
  for (const { name: file } of listFolder(folder)) {
    const ending = /\.[cm]?[jt]sx?\b.*/i, reason = ending.test(file) && whySkipped(folder, file);
    const spellings = [file, file.replace(ending, ""), file.split(".")[0]].map(lettersOf);
    if (reason && spellings.includes(lettersOf(basename(text)))) {
      throw new InputError(`${folder}/${file} is skipped, since ${reason}. Rename it.`);
    }
  }
}

/** The text files in a folder of `experiments/`, in the order of their names, where 9 comes before 10. */
export function readTexts(folder: string): Required<TextFile>[] {
  return listFolder(`experiments/${folder}`).map(({ name }) => name)
    .filter((name) => /\.txt$/i.test(name))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((file) => {
      const path = `experiments/${folder}/${file}`;
      // A file is read when it is needed, so that a damaged one stops only what uses it.
      return {
        name: file.slice(0, -4).toLowerCase(),
        path,
        get text() {
          return readInput(path);
        },
      };
    });
}

export function readPublished(): Published[] {
  const path = "experiments/published.csv";
  return parsePublished(readInput(path), path);
}
