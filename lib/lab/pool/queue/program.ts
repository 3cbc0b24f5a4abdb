// How one machine tells another which code to play: by paths in the lab and hashes, never by code.

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import { asText, isText } from "../../../game/trial.ts";
import { sortedJson } from "../../../report/serialise.ts";
import { ENGINE_URL } from "../../outside/engine.ts";
import { scriptsOf } from "../../outside/load.ts";
import { filesUnder, inLab } from "../../project.ts";
import { sha256 } from "../../sha256.ts";
import { pathOfUrl } from "../faults.ts";
import { readTrialCode, type TrialCode } from "../trial_code.ts";
import type { Task } from "../worker.ts";

export const programSchema = z.object({
  trial: z.string(),
  handed: z.record(z.string(), z.string()),
  /** The hash of each file, by path. */
  files: z.record(z.string(), z.string()),
});

export type Program = z.infer<typeof programSchema>;

/** The part of a task that says which files of this machine play it. */
export type LocalProgram = Pick<Task, "trialUrl" | "handed" | "modules">;

const MOST_FILES_NAMED = 3;

/** The path of a module that is handed over as text keeps its `#text` ending. */
const pathOf = (url: string) => isText(url) ? asText(pathOfUrl(url)) : pathOfUrl(url);
const fileOf = (path: string) => inLab(isText(path) ? path.slice(0, path.lastIndexOf("#")) : path);
const urlOf = (path: string) => pathToFileURL(fileOf(path)).href + (isText(path) ? asText("") : "");
const isForTests = (path: string) => /_(test|bench)\.|\/testing[/.]/i.test(path);

const mapValues = (record: Record<string, string>, change: (value: string) => string) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

function hashesOf(urls: string[]): Program["files"] {
  return Object.fromEntries(urls.map((url) =>
    // A package's specifier holds its version.
    url.startsWith("file:") ? [pathOf(url), sha256(Deno.readFileSync(new URL(url)), 16)] : [url, ""]
  ));
}

/**
 * A run and its workers must have the same protocol and sandbox, so the pool's own files are compared
 * too. They are hashed once, since a later edit does not reach the running process.
 */
const POOL_FILES = hashesOf(
  filesUnder("lib/lab/pool").filter((path) => path.endsWith(".ts") && !isForTests(path)).map(urlOf),
);

export function describeProgram({ trialUrl, handed, modules }: LocalProgram): Program {
  return {
    trial: pathOf(trialUrl),
    handed: mapValues(handed, pathOf),
    files: { ...hashesOf(modules), ...POOL_FILES },
  };
}

/** For messages: the path of the designer's game or bot, or else that of the trial. */
export const nameOfProgram = ({ trial, handed }: Program) =>
  Object.values(handed).find((path) => path.startsWith("experiments/") && !isText(path)) ?? trial;

export const hashOfProgram = (program: Program) => sha256(sortedJson(program), 16);

/** Leaves out the commands, servers and tests, since loading one of those does things. */
function isPlayable(path: string): boolean {
  return /^(experiments|lib(?!\/(cli|web|lab)\/))(\/[^./\\][^/\\]*)+\.[cm]?[jt]s$/i.test(path) &&
    !isForTests(path);
}

/** Why no worker would load these files, whatever its lab holds. */
export function findUnplayable({ trial, handed }: Program): string | undefined {
  const modules = Object.values(handed);
  // An outside game's scripts may lie anywhere. `findProgram` holds them to that game's own list.
  const isOutside = handed.engine === pathOf(ENGINE_URL) && handed.game && !isText(handed.game);
  const loaded = isOutside
    ? [trial, ...modules.filter((path) => !isText(path) && path !== handed.engine)]
    : [trial, ...modules];
  const path = loaded.find((path) => !isPlayable(path));
  if (path !== undefined) {
    return `${path} is not among the games and trials in lib/ or experiments/`;
  }
}

export type ProgramLookup = { local: LocalProgram; code: TrialCode } | { refusal: string };

/** This lab's own copy of a program, or why it has none. Only an outside game's file is loaded to find out. */
export async function findProgram(wanted: Program): Promise<ProgramLookup> {
  const unplayable = findUnplayable(wanted);
  if (unplayable) return { refusal: unplayable };
  const paths = [wanted.trial, ...Object.values(wanted.handed)];
  const missing = paths.find((path) => !isText(path) && !existsSync(inLab(path)));
  if (missing) return { refusal: `it has no ${missing}` };
  try {
    const texts = paths.filter(isText), { game } = wanted.handed;
    const listed = texts.length > 0 ? [asText(game), ...(await scriptsOf(game)).map(pathOf)] : [];
    if (!texts.every((path) => listed.includes(path))) {
      return { refusal: `its ${game} lists other scripts` };
    }
    const code = await readTrialCode(...paths.map(urlOf)), { modules } = code;
    const local = {
      trialUrl: urlOf(wanted.trial),
      handed: mapValues(wanted.handed, urlOf),
      modules,
    };
    const refusal = findDifference(describeProgram(local), wanted);
    return refusal ? { refusal } : { local, code };
  } catch (error) {
    return { refusal: `its code cannot be read: ${(error as Error).message.split("\n")[0]}` };
  }
}

function findDifference({ files: ours }: Program, { files: theirs }: Program): string | undefined {
  const paths = Object.keys({ ...ours, ...theirs }).filter((path) => ours[path] !== theirs[path]);
  if (paths.length === 0) return undefined;
  const more = paths.length - MOST_FILES_NAMED;
  return `its code differs in ${
    paths.slice(0, MOST_FILES_NAMED).join(", ").replaceAll(asText(""), "")
  }${more > 0 ? ` and ${more} more` : ""}`;
}
