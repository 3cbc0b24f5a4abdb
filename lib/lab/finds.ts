// A hunt takes minutes, so what it found is a committed input. Notebooks confirm it on new seeds.

import { existsSync } from "node:fs";
import { z } from "zod";
import { parseJsonc } from "../decisions/jsonc.ts";
import { DICE_GAME } from "../dice/game.ts";
import { allAt, makeWords, parseWords } from "../game/settings.ts";
import type { JobPlayer } from "../game/trial.ts";
import { type AnyGame, GAMES, isSubject, type Sources } from "../games.ts";
import { InputError } from "../input_error.ts";
import { BY_ROUNDS } from "../pay/rule.ts";
import { sortedJson } from "../report/serialise.ts";
import { type Candidate, LEAST_CONFIRMING, search } from "../tools/hunt/hunt.ts";
import { type HuntContext, huntContext } from "../tools/hunt/plan.ts";
import { identityOf } from "../tools/hunt/search.ts";
import { hashAll, hasher, type Hashes, modulePaths } from "./freshness/hashes.ts";
import { hashSource, watchSources } from "./freshness/sources.ts";
import { currentUsage } from "./notebook/usage.ts";
import { readGame } from "./outside/games.ts";
import { findRuleFile, payRuleNames, readPayRule } from "./pay_rules.ts";
import { inLab, readInput, replaceFile } from "./project.ts";
import { sha256 } from "./sha256.ts";
import { Subject } from "./subject.ts";

export const FINDS_PATH = "experiments/pay-finds.jsonc";

const HEADER = "// Written by `deno task lab hunt --save`.\n// deno-fmt-ignore\n";

/** The code that finds rest on, besides the rule's own. */
const HUNTING_CODE = ["../tools/hunt/hunt.ts", "../games.ts"]
  .map((path) => new URL(path, import.meta.url).href);

/** What defines a designer's game, around its own files. */
const OUTSIDE_CODE = new URL("./outside/games.ts", import.meta.url).href;

/** By `RULE/GAME`. A strategy has its settings as words. */
const findsSchema = z.record(
  z.string(),
  z.object({
    /** A hash of the code, and of each part of the sources that the hunt read. Older files have none. */
    inputs: z.record(z.string(), z.string()).default({}),
    leads: z.array(
      z.looseObject({
        scope: z.string(),
        // Older files have one number here. Their code differs too, so they are hunted anew.
        promise: z.union([z.number(), z.record(z.string(), z.number())]),
        strategy: z.looseObject({ settings: z.string() }),
      }),
    ),
  }),
);

const readFinds = () =>
  existsSync(inLab(FINDS_PATH)) ? parseJsonc(readInput(FINDS_PATH), findsSchema, FINDS_PATH) : {};

const keyOf = ({ rule, game }: HuntContext) => `${rule.name}/${game.name}`;

/** A context whose `inputs` grow as it is played on. */
export interface UsualContext extends HuntContext {
  inputs: Hashes;
  /** The same game under another rule. */
  under(rule: string): Promise<UsualContext>;
}

/** The subject takes the place of dice, and comes first. */
export async function huntedGames({ decisions }: Sources): Promise<AnyGame[]> {
  const subject = await readGame(decisions.subject.game);
  return [subject, ...GAMES.filter((game) => game !== DICE_GAME && game !== subject)];
}

/** Only the subject's samples shrink. */
export function sizingOf(game: AnyGame, sources: Sources): HuntContext["sized"] {
  if (!isSubject(game, sources)) return (count) => count;
  const subject = new Subject(game, sources);
  return (count, least) => subject.sized(count, least);
}

/** The games that confirm a find, from a notebook's counts for the `subject` and each other game. */
export function confirmingGames(context: HuntContext, counts: Record<string, number>): number {
  return context.sized(counts[context.game.name] ?? counts.subject, LEAST_CONFIRMING);
}

/** The sample counts as code, since it sets how far the search goes. */
async function hashCode(rule: string, game: AnyGame, sources: Sources): Promise<string> {
  const file = findRuleFile(rule), paths = await modulePaths(...HUNTING_CODE);
  if (file) paths.push(...await modulePaths(file.url));
  if (!GAMES.includes(game)) {
    paths.push(...await modulePaths(OUTSIDE_CODE, ...Object.values(game.engine.modules)));
  }
  const sample = isSubject(game, sources) ? sources.decisions.subject.sample : 1;
  return sha256(sortedJson([hashAll([...paths, "deno.lock"], hasher("input")), sample]));
}

/** A game under a rule, where honest play is its usual bot on its defaults. */
export async function usualContext(
  pool: JobPlayer,
  game: AnyGame,
  given: Sources,
  name: string,
): Promise<UsualContext> {
  const rule = await readPayRule(name), code = await hashCode(name, game, given);
  // The pool holds the root seed, so no game asks for it.
  const inputs = { code, "decisions.rootSeed": hashSource(given, "decisions.rootSeed") };
  const sources = watchSources(given, inputs);
  const settings = Object.assign(allAt(game.settings(sources), "default"), game.measuredAt);
  const honest = { settings, player: game.usualPlayer, sources };
  const context = await huntContext(pool, game, honest, { rule, sized: sizingOf(game, given) });
  return { ...context, inputs, under: (rule) => usualContext(pool, game, given, rule) };
}

export function saveCandidates(context: UsualContext, leads: Candidate[]): void {
  const table = context.game.settings(context.scenario.sources), names = payRuleNames();
  const stored = leads.map(({ strategy, ...lead }) => (
    { ...lead, strategy: { ...strategy, settings: makeWords(table, strategy.settings) } }
  ));
  const all = { ...readFinds(), [keyOf(context)]: { inputs: context.inputs, leads: stored } };
  const entries = Object.keys(all).filter((key) => names.includes(key.split("/")[0])).sort()
    .map((key) => {
      const { leads, inputs } = all[key];
      const head = `${JSON.stringify(key)}: {"inputs": ${sortedJson(inputs)}, "leads": [`;
      return `  ${head}\n${leads.map((lead) => `    ${sortedJson(lead)}`).join(",\n")}\n  ]}`;
    });
  replaceFile(FINDS_PATH, `${HEADER}{\n${entries.join(",\n")}\n}\n`);
}

/** What was saved, if it was found by this very code from these very sources. */
export function savedCandidates(context: UsualContext): Candidate[] | undefined {
  const { game, scenario: { sources } } = context, saved = readFinds()[keyOf(context)];
  const { code, ...read } = saved?.inputs ?? {};
  if (code !== context.inputs.code) return undefined;
  try {
    if (Object.keys(read).some((part) => read[part] !== hashSource(sources, part))) {
      return undefined;
    }
    const table = game.settings(sources);
    const leads = saved.leads.map(({ strategy, ...lead }) => (
      {
        ...lead,
        strategy: { ...strategy, settings: parseWords(table, strategy.settings) },
      } as Candidate
    ));
    return leads.every((lead) => identityOf(context, lead) !== undefined) ? leads : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** By pool and key. A notebook that hunts anew needs the leads of the designer's formulas for every rule. */
const searched = new WeakMap<JobPlayer, Map<string, Candidate[]>>();

/** The search that all saved finds come from. */
export async function usualSearch(context: UsualContext): Promise<Candidate[]> {
  const earlier = searched.getOrInsert(context.pool, new Map()), key = keyOf(context);
  if (earlier.has(key)) return earlier.get(key)!;
  const decided = context.rule === BY_ROUNDS ? undefined : await context.under(BY_ROUNDS.name);
  const known = decided && (savedCandidates(decided) ?? await usualSearch(decided));
  return earlier.getOrInsert(key, await search(context, { known }));
}

/** The saved leads, or else those of the same search made now. */
export async function candidatesOf(context: UsualContext): Promise<Candidate[]> {
  const saved = savedCandidates(context);
  if (saved) return saved;
  currentUsage()?.advice.push(
    "The saved finds were out of date, so this run hunted anew. To spare later runs that: " +
      "deno task lab hunt --save",
  );
  return await usualSearch(context);
}
