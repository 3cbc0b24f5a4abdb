// Loads a designer's file in `experiments/games/`, checks it, and makes a `Game` of it.

import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import vm from "node:vm";
import { z } from "zod";
import { paidByRounds } from "../../game/by_rounds.ts";
import { EngineFault } from "../../game/engine_fault.ts";
import { defineGame } from "../../game/game.ts";
import { formatAllWords, formatWords } from "../../game/settings.ts";
import type { AnySettings } from "../../game/settings_model.ts";
import { asText, USUAL_PATIENCE } from "../../game/trial.ts";
import type { AnyGame, Sources } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { readTextFile } from "../disk.ts";
import { describeThrown, pathOfUrl, placesIn } from "../pool/faults.ts";
import { collect, playJobs } from "../pool/jobs.ts";
import { readTrialCode } from "../pool/trial_code.ts";
import { importLoadableModule, readUserCode, tryLoading } from "../pool/user_code.ts";
import { inLab } from "../project.ts";
import { checkSteps } from "./check.ts";
import outsideEngine, { ENGINE_URL, type OutsideModules } from "./engine.ts";
import { givesSteps, OPTIONAL_STEPS, type OutsideStart, STEPS, tableOf } from "./game_file.ts";
import { learnableOf } from "./learned.ts";
import outlineTrial from "./outline_trial.ts";

const WORD = "Use a word without spaces, commas or =";
const word = z.string(WORD).regex(/^[^\s,=]+$/, WORD);

/** Whether no two are the same, ignoring case, as the lab does when it reads them. */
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

/** The syntax error that Deno's parser finds in a file. Unlike V8's message, it gives the line. */
const findMistake = (url: string) =>
  readTrialCode(url).then(() => undefined, ({ message }: Error) => message);

/** `kinds` has the type of each name under which a file may give a function. */
function checkFunctions(path: string, kinds: Record<string, string>): void {
  const missing = STEPS.filter((step) => kinds[step] !== "function");
  if (missing.length > 0 && kinds.play !== "function") {
    throw new InputError(
      missing.length < STEPS.length
        ? `${path} gives some of the steps, but no ${missing.join(" or ")}.`
        : `${path} has neither steps nor play. ` +
          `Write export default { settings, bots, ${STEPS.join(", ")} }.`,
    );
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

export async function readOutsideGame(file: { path: string; url: string }): Promise<AnyGame> {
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
    new EngineFault(
      `${file.path} failed: ${describeThrown(thrown)}${placesIn(Object(thrown).stack)}`,
    );
  const engine = {
    ...outsideEngine({ game, source: { url }, ...named(texts) }, wrapError),
    modules,
    hasChance: checked?.hasChance ?? true,
  };
  return defineGame<AnySettings, Sources, OutsideStart>({
    engine,
    settings: () => table,
    setup: (settings) => formatAllWords(table, settings),
    ...paidByRounds({ engine, space: { table } }),

    cap: ({ decisions }) => decisions.measuringCap,
    chunkSize: () => CHUNK_SIZE,
    patience: declared.patience,
    show: ({ settings }) => ({ settings: formatWords(table, settings) || "the defaults" }),
    ...checked && engine.seatsWeights &&
      { learning: { weights: () => learnableOf(declared.bots[0], checked.gaps) } },
  });
}
