// Finds a game by its name: one of the lab's own, or a file of the designer's in `experiments/games/`.

import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import vm from "node:vm";
import { z } from "zod";
import { paidByRounds } from "../../game/by_rounds.ts";
import { EngineFault } from "../../game/engine_fault.ts";
import type { PlayedFacts } from "../../game/facts.ts";
import { defineGame } from "../../game/game.ts";
import type { GameParams } from "../../game/game_trial.ts";
import type { GameRecord } from "../../game/record.ts";
import { makeAllWords, makeWords, parsePairs } from "../../game/settings.ts";
import type { AnySettings } from "../../game/settings_model.ts";
import { asText, type Job, USUAL_PATIENCE } from "../../game/trial.ts";
import {
  type AnyGame,
  type AnyScenario,
  asPriced,
  findCast,
  findGame,
  GAMES,
  type Sources,
  vocabularyOf,
} from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { readTextFile } from "../disk.ts";
import { pathOfUrl } from "../pool/faults.ts";
import { importLoadableModule, readUserCode, tryLoading } from "../pool/user_code.ts";
import { placesIn } from "../pool/faults.ts";
import { collect, playJobs } from "../pool/jobs.ts";
import { readTrialCode } from "../pool/trial_code.ts";
import { checkDecisionsFor, inLab, listModules, readTexts, refuseSkipped } from "../project.ts";
import { readSources } from "../results/score_data.ts";
import { checkSteps } from "./check.ts";
import outsideEngine, { ENGINE_URL, type OutsideModules } from "./engine.ts";
import {
  givesSteps,
  OPTIONAL_STEPS,
  type OutsideStart,
  type OutsideValue,
  STEPS,
  tableOf,
} from "./game_file.ts";
import { learnableOf } from "./learned.ts";
import outlineTrial from "./outline_trial.ts";
import { inWords } from "./scripts.ts";

const FOLDER = "experiments/games";

/** The name of a game, from that name in any case. */
export function findGameName(text: string): string {
  const names = [...GAMES, ...listModules(FOLDER)].map(({ name }) => name);
  const [name, second] = names.filter((name) => name === text.toLowerCase());
  if (second) throw new InputError(`Two games are named ${name}. Rename the file in ${FOLDER}/.`);
  if (name) return name;
  refuseSkipped(FOLDER, text);
  throw new InputError(`Unknown game "${text}". Choose from: ${names.join(", ")}.`);
}

const WORD = "Use a word without spaces, commas or =";
const word = z.string(WORD).regex(/^[^\s,=]+$/, WORD);

/** Words are read in any case. */
const differ = (list: unknown[]) =>
  new Set(list.map((item) => `${item}`.toLowerCase())).size === list.length;

function listOf<Item extends z.ZodType>(item: Item, example: string) {
  const advice = `Give a list, the default first, such as ${example}`;
  return z.array(item, advice).min(1, advice).refine(differ, "One is listed twice");
}

const LIMITS = "Write it like { goal: { least: 1, most: 500, allowsFractions: false } }";

const outlineSchema = z.object({
  endTurn: word.optional(),
  scripts: z.array(z.string(), 'Give a list of paths, such as ["engine.js"]').default([]),
  settings: z.record(
    word,
    listOf(z.union([word, z.number(), z.boolean()], `${WORD}, or a number`), "[3, 1, 2]"),
    "Give each setting a one-word name and its values, as in { opponents: [3, 1, 2] }",
  ).refine((table) => differ(Object.keys(table)), "Two names differ only in case"),
  bots: listOf(word, '["level2", "level3"]'),
  limits: z.record(
    word,
    z.strictObject({
      least: z.number(LIMITS),
      most: z.number(LIMITS),
      allowsFractions: z.boolean(LIMITS).optional(),
    }, LIMITS).refine(({ least, most }) => least <= most, "Its least is above its most"),
    LIMITS,
  ).default({}),
  patience: z.number().min(1).default(USUAL_PATIENCE),
}).superRefine(({ settings, limits }, context) => {
  for (const name of Object.keys(limits).filter((name) => !Object.hasOwn(settings, name))) {
    context.addIssue({
      code: "custom",
      path: ["limits", name],
      message: "No setting has that name",
    });
  }
});

/** What Deno's parser has against a file. Unlike V8's, it tells the line. */
const findMistake = (url: string) =>
  readTrialCode(url).then(() => undefined, ({ message }: Error) => message);

/** `kinds` has the type of each name under which a file may give a function. */
function checkFunctions(path: string, kinds: Record<string, string>): void {
  const missing = STEPS.filter((step) => kinds[step] !== "function");
  if (missing.length === STEPS.length && kinds.play !== "function") {
    throw new InputError(
      `${path} has neither steps nor play. Write export default { settings, bots, ${
        STEPS.join(", ")
      } }.`,
    );
  }
  if (missing.length > 0 && missing.length < STEPS.length && kinds.play !== "function") {
    throw new InputError(`${path} gives some of the steps, but no ${missing.join(" or ")}.`);
  }
  const odd = OPTIONAL_STEPS.find((step) => !["function", "undefined"].includes(kinds[step]));
  if (odd) throw new InputError(`In ${path}, ${odd} must be a function.`);
}

/** What a game's file declares, with its scripts as a job hands them over. */
async function readOutline(path: string) {
  const url = pathToFileURL(inLab(path)).href;
  await readUserCode({ path, url });
  const job = { trial: outlineTrial, params: null, modules: { game: url }, seeds: "", count: 1 };
  const chunks = playJobs([{ ...job, patience: USUAL_PATIENCE }], { rootSeed: 0, threads: 1 });
  const [[outline]] = await collect(1, chunks);
  checkFunctions(path, Object(outline).kinds);
  const { data, error } = outlineSchema.safeParse(outline);
  if (error) {
    const [{ path: place, message }] = error.issues;
    throw new InputError(`${path} has bad or no ${place.slice(0, 2).join(".")}. ${message}.`);
  }
  const scripts: string[] = [];
  for (const script of data.scripts) scripts.push(asText(await findScript(script, path)));
  return { ...data, url, scripts };
}

export const scriptsOf = async (gamePath: string) => (await readOutline(gamePath)).scripts;

/** The URL of a script that can be read and parsed. */
async function findScript(written: string, gamePath: string): Promise<string> {
  const file = resolve(dirname(inLab(gamePath)), written), url = pathToFileURL(file).href;
  const name = `${gamePath} lists the script ${written}, but ${pathOfUrl(url)}`;
  const text = readTextFile(file, name);
  try {
    new vm.Script(text);
  } catch (error) {
    const cause = /^(import|export)\b/m.test(text)
      ? "It is a module, so import it instead."
      : await findMistake(url) ?? error;
    throw new InputError(`${name} is no classic script. ${cause}`);
  }
  return url;
}

/** An engine that the designer wrote may be slow, and a chunk should be a short piece of work. */
const CHUNK_SIZE = 50;

async function readOutsideGame(file: { path: string; url: string }): Promise<AnyGame> {
  const { url, scripts, ...declared } = await readOutline(file.path), table = tableOf(declared);
  const named = <Own>(items: Own[]) =>
    Object.fromEntries(items.map((item, i) => [`script${i}`, item]));
  const modules = { engine: ENGINE_URL, game: url, source: asText(url), ...named(scripts) };
  const game = (await importLoadableModule(file, "game")).exported as OutsideModules["game"];
  const checked = givesSteps(game) ? await checkSteps(file.path, declared, modules) : undefined;
  if (!checked) await tryLoading(modules);
  const texts = scripts.map((url) => ({
    url,
    text: readTextFile(fileURLToPath(url), pathOfUrl(url)),
  }));
  // Replays and the rollouts of one start are played in this thread, and not by the pool.
  const wrapError = (thrown: unknown) =>
    new EngineFault(`${file.path} failed: ${inWords(thrown)}${placesIn(Object(thrown).stack)}`);
  const engine = {
    ...outsideEngine({ game, source: { url }, ...named(texts) }, wrapError),
    modules,
    hasChance: checked?.hasChance ?? true,
  };
  return defineGame<AnySettings, Sources, OutsideStart>({
    engine,
    settings: () => table,
    setup: (settings) => makeAllWords(table, settings),
    ...paidByRounds({ engine, space: { table } }),

    cap: ({ decisions }) => decisions.measuringCap,
    chunkSize: () => CHUNK_SIZE,
    patience: declared.patience,
    show: ({ settings }) => ({ settings: makeWords(table, settings) || "the defaults" }),
    ...checked && engine.seatsWeights &&
      { learning: { weights: () => learnableOf(declared.bots[0], checked.gaps) } },
  });
}

/** Any game: one of the lab's own, or a designer's, which is checked first. */
export async function readGame(text: string): Promise<AnyGame> {
  const name = findGameName(text), isNamed = (game: { name: string }) => game.name === name;
  const game = GAMES.find(isNamed) ?? await readOutsideGame(listModules(FOLDER).find(isNamed)!);
  checkDecisionsFor(vocabularyOf(game, { texts: readTexts }));
  return game;
}

/** The designer's game that a record is of, if it is of one. */
export async function readOwnGameOf({ game }: GameRecord): Promise<AnyGame | undefined> {
  return listModules(FOLDER).some(({ name }) => name === game) ? await readGame(game) : undefined;
}

/** The game that a record is of. */
export const readGameOf = async (record: GameRecord) =>
  await readOwnGameOf(record) ?? findGame(record);

export interface Sample {
  settings?: Record<string, OutsideValue>;
  player?: string;
  /** A function bot for every other seat. */
  opponents?: string;
  seeds: string;
  count: number;
}

/** A game with some settings changed. They are checked, and so are the bots. */
export function scenarioOf(
  game: AnyGame,
  { settings = {}, ...cast }: Omit<Sample, "seeds" | "count">,
  sources: Sources,
): AnyScenario {
  const scenario = {
    settings: parsePairs(game.settings(sources), Object.entries(settings), game.measuredAt),
    ...findCast(game, cast, sources),
    sources,
  };
  return cast.player === undefined ? asPriced(game, scenario) : scenario;
}

/** The job that plays it. */
export function gameJob(
  game: AnyGame,
  { seeds, count, ...sample }: Sample,
  sources = readSources(),
): Job<GameParams, PlayedFacts> {
  return { ...game.job(scenarioOf(game, sample, sources)), seeds, count };
}
