// A hunt plays many games that nothing else needs, so what it found is saved as a committed input.
// Notebooks confirm those finds on new seeds, and hunt again only when they are out of date.

import { existsSync } from "node:fs";
import { z } from "zod";
import { parseJsonc } from "../decisions/jsonc.ts";
import { allAt, formatWords, parseWords } from "../game/settings.ts";
import type { JobPlayer } from "../game/trial.ts";
import { type AnyGame, GAMES, isSubject, type Sources } from "../games.ts";
import { BY_ROUNDS } from "../pay/rule.ts";
import { sortedJson } from "../report/serialise.ts";
import { type Candidate, LEAST_CONFIRMING, search } from "../tools/hunt/hunt.ts";
import { type HuntContext, huntContext } from "../tools/hunt/plan.ts";
import { identityOf } from "../tools/hunt/search.ts";
import { catchBadInput } from "./bad_input.ts";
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

const urlOf = (path: string) => new URL(`../${path}`, import.meta.url).href;

/** By `RULE/GAME`. A strategy has its settings as words. */
const findsSchema = z.record(
  z.string(),
  z.object({
    /** A hash of the code, and of each part of the sources that the hunt read. Older files have none. */
    inputs: z.record(z.string(), z.string()).default({}),
    /** The hunt's candidates. */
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

export type StoredFinds = z.infer<typeof findsSchema>;

const readSaved = (): StoredFinds =>
  existsSync(inLab(FINDS_PATH)) ? parseJsonc(readInput(FINDS_PATH), findsSchema, FINDS_PATH) : {};

const keyOf = ({ rule, game }: HuntContext) => `${rule.name}/${game.name}`;

/** The context of the one search that all saved finds come from. */
export interface UsualContext extends HuntContext {
  /** Each part of the sources is added here when the hunt first reads it. */
  inputs: Hashes;
  /** The same game under the designer's formulas, whose finds every other rule's hunt starts from. */
  byFormulas?: UsualContext;
}

/** The subject comes first. Any other game with a score is left out, as it has no score data. */
export async function huntedGames({ decisions }: Sources): Promise<AnyGame[]> {
  const subject = await readGame(decisions.subject.game);
  return [subject, ...GAMES.filter((game) => game !== subject && !game.score)];
}

/** How large a hunt's samples are. `subject.sample` shrinks only those of the subject. */
export function sizingOf(game: AnyGame, sources: Sources): HuntContext["sized"] {
  if (!isSubject(game, sources)) return (count) => count;
  const subject = new Subject(game, sources);
  return (count, least) => subject.sized(count, least);
}

/** The games that confirm a find, from a notebook's counts for the `subject` and each other game. */
export function confirmingGames(context: HuntContext, counts: Record<string, number>): number {
  return context.sized(counts[context.game.name] ?? counts.subject, LEAST_CONFIRMING);
}

/** The files whose code a hunt runs: its own, the rule's and the game's, but no other game's. */
async function codeOf(rule: string, game: AnyGame): Promise<string[]> {
  const isOfAGame = (path: string) => GAMES.some(({ name }) => path.startsWith(`lib/${name}/`));
  const hunting = await modulePaths(urlOf("tools/hunt/hunt.ts"));
  const own = GAMES.includes(game)
    ? [urlOf(`${game.name}/game.ts`)]
    : [urlOf("lab/outside/games.ts"), ...Object.values(game.engine.modules)];
  const file = findRuleFile(rule);
  return [
    ...hunting.filter((path) => !isOfAGame(path)),
    ...await modulePaths(...own),
    ...file ? await modulePaths(file.url) : [],
    "deno.lock",
  ];
}

/** The sample counts as code, since it sets how far the search goes. */
async function hashCode(rule: string, game: AnyGame, sources: Sources): Promise<string> {
  const sample = isSubject(game, sources) ? sources.decisions.subject.sample : 1;
  return sha256(sortedJson([hashAll(await codeOf(rule, game), hasher("input")), sample]));
}

/** A game under a rule, where honest play is its usual bot on its defaults. */
export async function usualContext(
  pool: JobPlayer,
  game: AnyGame,
  given: Sources,
  name: string,
): Promise<UsualContext> {
  const rule = await readPayRule(name), code = await hashCode(name, game, given);
  // Only the pool reads the root seed, and not through these sources, so it is noted by hand.
  const inputs = { code, "decisions.rootSeed": hashSource(given, "decisions.rootSeed") };
  const sources = watchSources(given, inputs);
  const settings = Object.assign(allAt(game.settings(sources), "default"), game.measuredAt);
  const honest = { settings, player: game.usualPlayer, sources };
  const context = await huntContext(pool, game, honest, { rule, sized: sizingOf(game, given) });
  if (rule === BY_ROUNDS) return { ...context, inputs };
  // Its code is hashed now too, or an edit during a hunt would pass for the code that has run.
  return { ...context, inputs, byFormulas: await usualContext(pool, game, given, BY_ROUNDS.name) };
}

/** The stored candidates, if this very code found them and they can all still be played. */
function candidatesIn(finds: StoredFinds, context: UsualContext) {
  const { game, scenario: { sources } } = context, stored = finds[keyOf(context)];
  const { code, ...read } = stored?.inputs ?? {};
  if (code !== context.inputs.code) return undefined;
  return catchBadInput(() => {
    const table = game.settings(sources);
    const candidates = stored.leads.map(({ strategy, ...candidate }) => {
      const settings = parseWords(table, strategy.settings);
      return { ...candidate, strategy: { ...strategy, settings } } as Candidate;
    });
    if (!candidates.every((one) => identityOf(context, one))) return undefined;
    const isCurrent = Object.keys(read).every((part) => read[part] === hashSource(sources, part));
    return { candidates, isCurrent };
  }, () => undefined);
}

const HUNTED_ANEW = "The saved finds were out of date, so this run hunted anew. " +
  "To spare later runs that: deno task lab hunt --save";
const RESUMED = "The saved finds are from other decisions, so this run resumed their hunt. " +
  "Once you keep the change, save new ones with: deno task lab hunt --save";

/** The saved finds, and those that have been hunted since. */
export class Finds {
  readonly #saved = readSaved();
  /** A notebook publishes these, so that one which needs it does not repeat its hunts. */
  readonly unsaved: StoredFinds;

  constructor(unsaved: StoredFinds = {}) {
    this.unsaved = unsaved;
  }

  /** The candidates, unless they are missing or out of date. */
  current(context: UsualContext): Candidate[] | undefined {
    return [this.#saved, this.unsaved].map((finds) => candidatesIn(finds, context))
      .find((stored) => stored?.isCurrent)?.candidates;
  }

  /**
   * The current candidates, after a hunt if that is needed. If the code is still the same, that hunt
   * resumes from the saved finds, unless it is to be made `afresh`.
   */
  async of(context: UsualContext, { afresh = false } = {}): Promise<Candidate[]> {
    const current = this.current(context);
    if (current) return current;
    const previous = afresh ? undefined : candidatesIn(this.#saved, context)?.candidates;
    currentUsage()?.advice.push(previous ? RESUMED : HUNTED_ANEW);
    const known = context.byFormulas && await this.of(context.byFormulas, { afresh });
    const candidates = await search(context, { known, previous });
    this.add(context, candidates);
    return candidates;
  }

  add(context: UsualContext, candidates: Candidate[]): void {
    const table = context.game.settings(context.scenario.sources);
    const leads = candidates.map(({ strategy, ...candidate }) => (
      { ...candidate, strategy: { ...strategy, settings: formatWords(table, strategy.settings) } }
    ));
    this.unsaved[keyOf(context)] = { inputs: { ...context.inputs }, leads };
  }

  /** Adds the unsaved finds to the file, and drops those of rules that no longer exist. */
  save(): void {
    const all = { ...readSaved(), ...this.unsaved }, rules = payRuleNames();
    const entries = Object.keys(all).filter((key) => rules.includes(key.split("/")[0])).sort()
      .map((key) => {
        const { leads, inputs } = all[key];
        const head = `${JSON.stringify(key)}: {"inputs": ${sortedJson(inputs)}, "leads": [`;
        return `  ${head}\n${leads.map((one) => `    ${sortedJson(one)}`).join(",\n")}\n  ]}`;
      });
    replaceFile(FINDS_PATH, `${HEADER}{\n${entries.join(",\n")}\n}\n`);
  }
}
