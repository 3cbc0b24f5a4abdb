// Finds a game by its name: one of the lab's own, or a file of the designer's in `experiments/games/`.

import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import { z } from "zod";
import type { Facts } from "../../game/facts.ts";
import { parsePairs, setting, type Value } from "../../game/settings.ts";
import { asText, type Job, USUAL_PATIENCE } from "../../game/trial.ts";
import { type AnyMeasurable, asPriced, findCast, GAMES } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { readTextFile } from "../disk.ts";
import { pathOfUrl } from "../pool/blame.ts";
import { collect, playJobs } from "../pool/jobs.ts";
import { readTrialCode } from "../pool/trial_code.ts";
import { inLab, listModules, refuseSkipped } from "../project.ts";
import { readSources } from "../results/score_data.ts";
import outlineTrial from "./outline_trial.ts";
import outsideTrial, { type OutsideValue } from "./outside_trial.ts";

const FOLDER = "experiments/games";

export const OUTSIDE_TRIAL = outsideTrial.url;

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
  play: z.literal("function", "Write export default { settings, bots, play() { … } }"),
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

/** What a game's file declares, with its scripts as a job hands them over. */
async function readOutline(path: string) {
  const url = pathToFileURL(inLab(path)).href;
  const mistake = await findMistake(url);
  if (mistake) throw new InputError(`${path} cannot be loaded. ${mistake}`);
  const job = { trial: outlineTrial, params: null, modules: { game: url }, seeds: "", count: 1 };
  const chunks = playJobs([{ ...job, patience: USUAL_PATIENCE }], { rootSeed: 0, threads: 1 });
  const { data, error } = outlineSchema.safeParse((await collect(1, chunks))[0][0]);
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

/** A table holds only numbers and words. */
const inTable = (value: OutsideValue): Value => typeof value === "boolean" ? `${value}` : value;

async function readOutsideGame(name: string, path: string): Promise<AnyMeasurable> {
  const { url, scripts, settings: declared, limits, bots, patience } = await readOutline(path);
  const modules = {
    game: url,
    ...Object.fromEntries(scripts.map((url, i) => [`script${i}`, url])),
  };
  const each = <Made>(make: (values: OutsideValue[], name: string) => Made) =>
    Object.fromEntries(Object.entries(declared).map(([name, all]) => [name, make(all, name)]));
  const table = each((values, name) => ({
    ...setting(name, values.map(inTable), inTable(values[0])),
    limits: limits[name],
  }));
  return {
    name,
    settings: () => table,
    bots,
    usualPlayer: bots[0],
    cap: ({ decisions }) => decisions.measuringCap,
    job: ({ settings, player, sources }) => ({
      trial: outsideTrial,
      modules,
      patience,
      params: {
        settings: each((values, name) =>
          values.find((value) => inTable(value) === settings[name]) ?? settings[name]
        ),
        bot: player,
        cap: sources.decisions.measuringCap,
      },
    }),
  };
}

/** Any game that can be measured. A designer's file is read anew each time. */
export async function readGame(text: string): Promise<AnyMeasurable> {
  const name = findGameName(text), isNamed = (game: { name: string }) => game.name === name;
  return GAMES.find(isNamed) ??
    await readOutsideGame(name, listModules(FOLDER).find(isNamed)!.path);
}

interface Sample {
  settings?: Record<string, OutsideValue>;
  player?: string;
  /** A function bot for every other seat. */
  opponents?: string;
  seeds: string;
  count: number;
}

/** The job that plays a game with some settings changed. They are checked, and so are the bots. */
export function gameJob(
  game: AnyMeasurable,
  { settings = {}, seeds, count, ...cast }: Sample,
  sources = readSources(),
): Job<unknown, Facts> {
  const scenario = {
    settings: parsePairs(game.settings(sources), Object.entries(settings), game.measuredAt),
    ...findCast(game, cast, sources),
    sources,
  };
  return {
    ...game.job(cast.player === undefined ? asPriced(game, scenario) : scenario),
    seeds,
    count,
  };
}
