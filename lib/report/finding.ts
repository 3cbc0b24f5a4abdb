// Something that may be wrong with the game, as a notebook claims it and the front page lists it.

import type { Estimate } from "../stats/estimate.ts";
import { formatNumber } from "./format.ts";

/** In the order of the front page. A group's findings are ranked by their cost, in its one unit. */
export const GROUPS = {
  farm: { title: "Farms", cost: "Times honest play", unit: "×" },
  price: { title: "Unfair prices", cost: "Times off", unit: "×" },
  dull: { title: "Dull games", cost: "Games spoiled", unit: "%" },
  other: { title: "Other findings", cost: "Times off", unit: "×" },
};

/** What a finding's evidence can rest on, the most reliable first. */
export const EVIDENCE = {
  rules: "the designer's rules",
  people: "very little human data",
  choices: "choices of ours",
};

/** The worst first. */
export const STATES = ["present", "uncertain", "fixed"] as const;

export type State = typeof STATES[number];
export type Group = keyof typeof GROUPS;

/** New values of decisions, by dotted name. An object is merged in, and `null` removes an entry. */
export type Edits = Record<string, unknown>;

/** One case in which the fault may show, such as a strategy, a setting or a profile. */
export interface Candidate {
  /** One sentence of Markdown, with its figure. */
  title: string;
  /** How many times more, or less, something is than it should be. Undefined if not measured. */
  factor: Estimate | number | undefined;
  /** In the unit of the group. By default, how far the factor is from 1. */
  cost?: Estimate | number;
  /** Those that it affects. By default, anyone. */
  profiles?: string[];
}

interface About {
  /** The game that it is about, in a notebook that measures others beside the subject. */
  game?: string;
  /** The name of the notebook's chart that shows it. */
  chart: string;
}

export type Claim = About & (Candidate | { candidates: Candidate[] }) & {
  /** Its name within the notebook, by which a review follows it. */
  id: string;
  group: Group;
  restsOn: keyof typeof EVIDENCE;
  /** Which choices, or which data, in a few words of Markdown. */
  basis?: string;
  /** The side of 1 on which a factor is a fault. A price can be off either way. */
  fault?: "over" | "under" | "either";
  /** The text is Markdown. Without edits, no remedy is known. */
  remedy?: { text: string; edits?: Edits };
};

/** A finding whose remedy is advice for a person, such as to change a file. */
export interface Advice extends About, Candidate {
  /** The dotted name of a decision, or the path of a file in the lab. */
  edit: string;
  /** What to change there, in Markdown. */
  remedy: string;
  /** The words after `lab` that try it. */
  command: string;
}

/** A claim once it has been judged. Its title and cost are those of its worst candidate. */
export interface Finding extends About {
  id: string;
  state: State;
  title: string;
  group: Group;
  cost: number;
  /** The 95% interval of the cost. */
  interval: [low: number, high: number];
  profiles?: string[];
  restsOn?: keyof typeof EVIDENCE;
  basis?: string;
  remedy?: string;
  edits?: Edits;
  edit?: string;
  command?: string;
}

/** Factors are cut off here, so that a ratio of 0 or infinity can be ranked and stored. */
const MOST_FACTOR = 1000;

export const oneLine = (markdown: string) => markdown.replace(/\s+/g, " ");

const spanOf = (measure: Estimate | number) =>
  typeof measure === "number" ? { value: measure, interval: [measure, measure] } : measure;

/**
 * How many times off a factor is, counting only the side of 1 that is a fault: the estimate, and
 * the least and most that it may be.
 */
function sizeOf(factor: Estimate | number, fault: NonNullable<Claim["fault"]>) {
  const { value, interval: [low, high] } = spanOf(factor);
  if (!(value >= 0)) throw new RangeError(`A finding's factor must be a ratio, not ${value}.`);
  const size = (over: number, under: number) =>
    Math.min(
      Math.max(fault === "under" ? 0 : over, fault === "over" ? 0 : 1 / Math.max(under, 0)),
      MOST_FACTOR,
    );
  return { value: size(value, value), interval: [size(low, high), size(high, low)] };
}

function judgeCandidate(candidate: Candidate, claim: Claim, tolerance: number) {
  const { factor, cost } = candidate;
  const size = factor === undefined
    ? { value: 1, interval: [0, MOST_FACTOR] }
    : sizeOf(factor, claim.fault ?? (["farm", "dull"].includes(claim.group) ? "over" : "either"));
  if (claim.group === "dull" && cost === undefined) {
    throw new Error("A dull finding needs a cost: the percent of games that it spoils.");
  }
  const [least, most] = size.interval;
  const state: State = least > tolerance ? "present" : most <= tolerance ? "fixed" : "uncertain";
  const { value, interval: [low, high] } = cost === undefined ? size : spanOf(cost);
  return { ...candidate, state, cost: value, interval: [low, high] as Finding["interval"] };
}

function assertOneOf(field: string, value: string, choices: string[]): void {
  if (choices.includes(value)) return;
  throw new Error(`A finding's ${field} is ${value}. Choose from: ${choices.join(", ")}.`);
}

/**
 * A fault is present if any candidate is surely beyond the tolerance, and fixed only if all are
 * surely within it. So an interval that merely widens makes a finding uncertain, and no more.
 */
export function judge(claim: Claim, tolerance: number): Finding {
  const { id, game, group, restsOn, basis, chart, remedy } = claim;
  assertOneOf("group", group, Object.keys(GROUPS));
  assertOneOf("restsOn", restsOn, Object.keys(EVIDENCE));
  assertOneOf("fault", claim.fault ?? "either", ["over", "under", "either"]);
  const judged = ("candidates" in claim ? claim.candidates : [claim])
    .map((candidate) => judgeCandidate(candidate, claim, tolerance));
  const state = STATES.find((state) => judged.some((one) => one.state === state)) ?? "fixed";
  const alike = judged.filter((one) => one.state === state).sort((a, b) => b.cost - a.cost);
  const { title, cost, interval } = alike[0] ??
    { title: "Nothing is suspected.", cost: 0, interval: [0, 0] };
  const found = { id, state, title: oneLine(title), game, group, cost, interval, chart };
  if (state === "fixed") return found;
  return {
    ...found,
    profiles: alike.every(({ profiles }) => profiles)
      ? [...new Set(alike.flatMap(({ profiles }) => profiles!))]
      : undefined,
    restsOn,
    basis: basis && oneLine(basis),
    remedy: remedy && oneLine(remedy.text),
    edits: Object.keys(remedy?.edits ?? {}).length > 0 ? remedy!.edits : undefined,
  };
}

/** Such a claim has no id, so a review follows it by its chart and by what it says to edit. */
export function judgeAdvice(advice: Advice, tolerance: number): Finding | undefined {
  const { chart, edit, remedy, command, factor } = advice;
  if (factor === undefined) return undefined;
  const rest = { id: `${chart} ${edit}`, group: "other", restsOn: "rules" } as const;
  const finding = judge({ ...advice, ...rest, remedy: { text: remedy } }, tolerance);
  return { ...finding, restsOn: undefined, edit, command };
}

export function describeCost({ cost, group }: Pick<Finding, "cost" | "group">): string {
  const { unit } = GROUPS[group], isCut = unit === "×" && cost === MOST_FACTOR;
  return `${formatNumber(cost, cost < 10 ? 1 : 0)}${unit}${isCut ? " or more" : ""}`;
}

/**
 * Edits as the words that `lab try` takes. Text is quoted only where it could be misread as JSON.
 */
export function editWords(edits: Edits): string[] {
  return Object.entries(edits).map(([name, value]) => {
    const isPlain = typeof value === "string" &&
      /^(?!(true|false|null)$)[a-z][\w =-]*$/i.test(value);
    return `${name}=${isPlain ? value : JSON.stringify(value)}`;
  });
}

const inShell = (word: string) =>
  /^[\w.=/-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export const commandBlock = (words: string) => `\`\`\`sh\ndeno task lab ${words}\n\`\`\``;

/** On the front page a finding has a number, which is shorter to type than its edits. */
export function describeRemedy(finding: Finding, number?: number): string {
  const { edit, edits, remedy = "", command } = finding;
  if (command) return `Edit \`${edit}\`: ${remedy} To try it:\n\n${commandBlock(command)}`;
  if (!edits) return `No remedy is known. ${remedy}`.trim();
  const words = number ?? editWords(edits).map(inShell).join(" ");
  return `Remedy: ${remedy} To try it:\n\n${commandBlock(`try ${words}`)}`;
}
