import { parse } from "jsonc-parser";
import { decisionsSchema, leavesOf } from "../../decisions/schema.ts";
import { InputError } from "../../input_error.ts";
import { gameOfData } from "../../pay/score_data.ts";
import { type TypicalWin, typicalWins } from "../../pay/typical_wins.ts";
import { checkLimits, type Lapse } from "../../report/figures/limits.ts";
import { unescapeMarkdown } from "../../report/markdown.ts";
import { byCodeUnit } from "../../report/serialise.ts";
import { type FindingChange, findingChanges } from "./findings.ts";
import { findMoves, type Moves } from "./moves.ts";
import { differs, pairUp, type Sides, type Snapshot } from "./snapshot.ts";
import { compareWords, type Phrase } from "./words.ts";

export interface DecisionChange extends Sides<string> {
  name: string;
  /** The experiments whose results were made with another value than `after`. */
  madeWith: { experiment: string; value: string }[];
}

export interface ChartChange extends Sides<string> {
  /** Its path within `results/`. */
  name: string;
}

type LimitState = "broke" | "still broken" | "was broken" | "not checked";

export interface Review extends Moves {
  /** Only the review of a change that has not been made has it. */
  tryout?: { isQuick: boolean };
  /** The results that do not yet show the change. */
  stale: { experiment: string; why: string }[];
  decisions: DecisionChange[];
  /** The code and data that changed, each with the experiments that were made from it. */
  causes: { path: string; experiments: string[] }[];
  limits: { state: LimitState; breach: string }[];
  /** What was wrong with the game, and what is, where that changed. */
  findings: FindingChange[];
  answers: { experiment: string; phrases: Phrase[] }[];
  settings?: SettingMove[];
  /** The experiments whose results before the change cannot be read. */
  uncompared: string[];
  added: string[];
  removed: string[];
  charts: ChartChange[];
  files: (Sides<string> & { name: string })[];
}

function decisionChanges(before: Snapshot, after: Snapshot): DecisionChange[] {
  const uses = [...after.experiments].flatMap(([experiment, { read }]) =>
    Object.entries(read.decisions).flatMap(([name, json]) => leavesOf(parse(json), [name]))
      .map(([name, value]) => ({ name, experiment, value }))
  );
  const usesOf = Map.groupBy(uses, ({ name }) => name);
  return pairUp(new Map(leavesOf(before.decisions)), new Map(leavesOf(after.decisions)))
    .map((decision) => ({
      ...decision,
      madeWith: (usesOf.get(decision.name) ?? []).filter(({ value }) => value !== decision.after)
        .map(({ experiment, value }) => ({ experiment, value })),
    }))
    // The lab keeps the edition, and nobody decides it.
    .filter(({ name }) => name !== "edition")
    .filter((decision) => differs(decision) || decision.madeWith.length > 0);
}

/**
 * The inputs that changed. Another experiment's results are left out, since their own causes are
 * listed.
 */
function findCauses(before: Snapshot, after: Snapshot): Review["causes"] {
  const uses = pairUp(before.experiments, after.experiments).flatMap(({ name, before, after }) => {
    if (!before?.inputs || !after?.inputs) return [];
    return pairUp(new Map(Object.entries(before.inputs)), new Map(Object.entries(after.inputs)))
      .filter((input) => differs(input) && !input.name.startsWith("results/"))
      .map((input) => ({ path: input.name, experiment: name }));
  });
  return [...Map.groupBy(uses, ({ path }) => path)]
    .map(([path, its]) => ({ path, experiments: its.map((use) => use.experiment).sort() }))
    .sort((a, b) => byCodeUnit(a.path, b.path));
}

/** Each side is held to its own limits. */
function lapsesIn({ decisions, experiments }: Snapshot): Map<string, Lapse> {
  const limits = decisionsSchema.shape.limits.safeParse(Object(decisions).limits).data ?? {};
  return new Map(
    [...experiments].flatMap(([name, results]) =>
      Object.entries(limits[name] ?? {}).flatMap(([id, limit]) => {
        let lapses: Lapse[];
        try {
          lapses = checkLimits(name, results, { [name]: { [id]: limit } });
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          const message = `${name}: a limit names ${id}, which is no figure of it`;
          lapses = [{ id, isBreach: true, message }];
        }
        return lapses.map((lapse) => [`${name} ${id}`, lapse] as const);
      })
    ),
  );
}

function stateOf({ before, after }: Sides<Lapse>): LimitState | undefined {
  if (!after) return before?.isBreach ? "was broken" : undefined;
  if (!after.isBreach) return "not checked";
  return before?.isBreach ? "still broken" : "broke";
}

const changedFiles = (before: Map<string, string>, after: Map<string, string>) =>
  pairUp(before, after).filter(differs).sort((a, b) => byCodeUnit(a.name, b.name));

/** What differs between two states of the lab, and which of it is more than noise. */
export function reviewChanges(
  before: Snapshot,
  whole: Snapshot,
  stale: Review["stale"] = [],
  tryout?: { tried: Map<string, number>; isQuick: boolean },
): Review {
  // An experiment whose old results cannot be read is left out, or it would seem to be new.
  const comparable = [...whole.experiments].filter(([name]) => !before.unreadable.includes(name));
  const after = { ...whole, experiments: new Map(comparable) };
  const experiments = pairUp(before.experiments, after.experiments)
    .sort((a, b) => byCodeUnit(a.name, b.name));
  return {
    tryout: tryout && { isQuick: tryout.isQuick },
    stale,
    decisions: decisionChanges(before, after),
    causes: findCauses(before, after),
    limits: pairUp(lapsesIn(before), lapsesIn(whole)).flatMap((sides) => {
      const state = stateOf(sides);
      return state ? { state, breach: (sides.after ?? sides.before)!.message } : [];
    }),
    findings: findingChanges(before, after, tryout?.tried),
    answers: experiments.flatMap(({ name, before, after }) => {
      if (!before || !after) return [];
      const [old, now] = [before, after].map(({ answer = "" }) => unescapeMarkdown(answer));
      const phrases = compareWords(old, now);
      return phrases.every((phrase) => "same" in phrase) ? [] : { experiment: name, phrases };
    }),
    ...findMoves(before, after),
    settings: findSettingMoves(before, after),
    uncompared: before.unreadable,
    added: experiments.filter(({ before }) => !before).map(({ name }) => name),
    removed: experiments.filter(({ after }) => !after).map(({ name }) => name),
    charts: changedFiles(before.charts, after.charts),
    files: changedFiles(before.files, after.files),
  };
}

export const MEASURES = ["score", "rounds", "pay"] as const;

export interface SettingMove {
  settings: string;
  before: TypicalWin;
  after: TypicalWin;
}

const winsIn = ({ scoreData, decisions }: Snapshot) => typicalWins(scoreData, decisions);

/**
 * Takes the largest move in score, in rounds and in pay by turns, so that a rise in all pay cannot
 * push a change of score off the list.
 */
function ranked(moves: SettingMove[]): SettingMove[] {
  const lists = MEASURES.map((key) => {
    const sizeOf = ({ before, after }: SettingMove) =>
      Math.abs(after[key] - before[key]) / Math.max(1, before[key], after[key]);
    return moves.filter((move) => sizeOf(move) > 0).sort((a, b) => sizeOf(b) - sizeOf(a));
  });
  return [...new Set(moves.flatMap((_, place) => lists.flatMap((list) => list[place] ?? [])))];
}

/** There is no list if one side's score data cannot be used, or is of another game. */
function findSettingMoves(before: Snapshot, after: Snapshot): SettingMove[] | undefined {
  if (!before.scoreData || !after.scoreData) return [];
  if (gameOfData(Object(before.scoreData)) !== gameOfData(Object(after.scoreData))) {
    return undefined;
  }
  const both = pairUp(winsIn(before), winsIn(after))
    .flatMap(({ name, before, after }) => before && after ? { settings: name, before, after } : []);
  return both.length > 0 ? ranked(both) : undefined;
}
