// A review as plain text in sentences and tables. Each format escapes and lays them out in its own way.

import type { Figure } from "../../report/figures/figure.ts";
import { formatNumber, formatSigned } from "../../report/format.ts";
import { storedNumber } from "../../report/serialise.ts";
import { type DecisionChange, MEASURES, type Review, type SettingMove } from "./changes.ts";
import { FINDING_CHANGES, type FindingChange } from "./findings.ts";
import { KINDS, type Move, numberIn, type Overlap } from "./moves.ts";
import { changeOf } from "./snapshot.ts";
import type { Phrase } from "./words.ts";

const MOST_SETTINGS_SHOWN = 8;
const MOST_NAMES_SHOWN = 3;

const STATE_WORDS = { present: "Present", uncertain: "Uncertain", fixed: "Fixed" };

/**
 * A row of a table. `more` holds similar rows that are folded under it, with a `gist` that sums
 * them up.
 */
export interface Row {
  cells: string[];
  more?: { gist: string; rows: string[][] };
}

export interface Table {
  title: string;
  note?: string;
  header: string[];
  /** How many columns are words. The others are numbers. */
  wordColumns: number;
  rows: Row[];
  isFolded?: boolean;
}

export interface Answers {
  title: string;
  answers: { experiment: string; phrases: Phrase[] }[];
}

export type Section = Table | Answers;

export const allRowsOf = (rows: Row[]) =>
  rows.flatMap(({ cells, more }) => [cells, ...more?.rows ?? []]);

const counted = (count: number, one: string, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

function listed(names: string[]): string {
  const more = names.length - MOST_NAMES_SHOWN;
  return names.slice(0, MOST_NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Enough decimals to show two digits of a change. */
const decimalsFor = (change: number) =>
  Math.max(0, 1 - Math.floor(Math.log10(Math.abs(storedNumber(change)) || 1)));

const signed = (change: number) => formatSigned(change, decimalsFor(change));

const asShown = (value: number, decimals: number) =>
  Number(formatNumber(value, decimals).replaceAll(",", ""));

/** A reader checks a row by its own numbers, so the change is that between the rounded sides. */
function numberCells({ before, after, change, percent, errors }: Move): string[] {
  const sides = [before, after].map(numberIn) as number[];
  let decimals = decimalsFor(change!);
  const fits = (decimals: number) => sides.every((side) => asShown(side, decimals) === side);
  // Show three digits of the old value, so that the percentage can be checked, and two of the new
  // one.
  if (sides[0] !== 0) decimals = Math.max(decimals, decimalsFor(sides[0] / 10));
  if (sides[1] !== 0) decimals = Math.max(decimals, decimalsFor(sides[1]));
  while (decimals > 0 && fits(decimals - 1)) decimals--;
  const [old, now] = sides.map((side) => asShown(side, decimals));
  return [
    formatNumber(old, decimals),
    formatNumber(now, decimals),
    formatSigned(now - old, decimals),
    percent === undefined ? "–" : `${signed(percent)}%`,
    ...errors === undefined ? [] : [formatNumber(errors, 1)],
  ];
}

function describe(figure: Figure | undefined): string {
  if (!figure) return "–";
  return "missing" in figure ? `none: ${figure.missing}` : formatNumber(numberIn(figure)!);
}

const figureIn = ({ before, after }: Move) => (after ?? before)!;

function cellsOf(move: Move): string[] {
  const { label, unit } = figureIn(move);
  return [
    move.experiment,
    unit ? `${label} (${unit})` : label,
    ...move.kind === "came or went" ? [move.before, move.after].map(describe) : numberCells(move),
  ];
}

function gistOf(moves: Move[]): string {
  const more = `and ${formatNumber(moves.length)} more like it`;
  if (moves.some(({ change }) => change === undefined)) return more;
  const inPercent = moves.every(({ percent }) => percent !== undefined);
  const sizes = moves.map(({ change, percent }) => inPercent ? percent! : change!);
  const ends = [Math.min(...sizes), Math.max(...sizes)]
    .map((size) => signed(size) + (inPercent ? "%" : ""));
  return `${more}, by ${[...new Set(ends)].join(" to ")}`;
}

/** The figures of one quantity, such as `xp/players=2` and `xp/players=3`, led by the largest move. */
function quantitiesOf(moves: Move[]): Row[] {
  const quantityOf = (move: Move) =>
    [move.experiment, move.id.split("/")[0], figureIn(move).unit, changeOf(move)].join("/");
  return [...Map.groupBy(moves, quantityOf).values()].map(([first, ...rest]) => ({
    cells: cellsOf(first),
    more: rest.length > 0 ? { gist: gistOf(rest), rows: rest.map(cellsOf) } : undefined,
  }));
}

const NUMBERS = ["Before", "After", "Change", "In percent"];

const MOVE_TABLES: Record<Move["kind"], { title: string; said: string; columns: string[] }> = {
  "exact": { title: "Exact moves", said: "moved exactly, on identical games", columns: NUMBERS },
  "beyond noise": {
    title: "Beyond noise",
    said: "moved beyond noise",
    columns: [...NUMBERS, "In errors"],
  },
  "no error": {
    title: "Moved, with no error to judge by",
    said: "moved with no error to judge by",
    columns: NUMBERS,
  },
  "came or went": { title: "Came or went", said: "came or went", columns: ["Before", "After"] },
  "noise": {
    title: "Within noise",
    said: "moved within noise",
    columns: [...NUMBERS, "In errors"],
  },
};

function moveTable({ changes }: Review, kind: Move["kind"]): Table {
  return {
    title: MOVE_TABLES[kind].title,
    header: ["Experiment", "Figure", ...MOVE_TABLES[kind].columns],
    wordColumns: 2,
    rows: quantitiesOf(changes.filter((move) => move.kind === kind)),
    isFolded: kind === "noise",
  };
}

function wordTable(title: string, header: string[], rows: string[][]): Table {
  return { title, header, wordColumns: header.length, rows: rows.map((cells) => ({ cells })) };
}

function staleTable(stale: Review["stale"]): Table {
  const rows = [...Map.groupBy(stale, ({ why }) => why)]
    .map(([why, alike]) => [alike.map(({ experiment }) => experiment).join(", "), why]);
  return wordTable("Out of date", ["Experiments", "Why"], rows);
}

function findingTable(findings: FindingChange[]): Table {
  const rows = findings.map(({ finding, number, change, state, before, after }) => [
    number ? `${number}: ${finding}` : finding,
    change,
    before ?? "–",
    after === undefined ? "No longer tested" : `${STATE_WORDS[state!]}: ${after}`,
  ]);
  return wordTable("Findings", ["Finding", "Change", "Before", "After"], rows);
}

function decisionTable(decisions: DecisionChange[]): Table {
  const lags = decisions.some(({ madeWith }) => madeWith.length > 0);
  const rows = decisions.map(({ name, before = "–", after = "–", madeWith }) => {
    const uses = [...Map.groupBy(madeWith, ({ value }) => value)]
      .map(([value, users]) => `${value} in ${listed(users.map((use) => use.experiment))}`);
    return [name, before, after, ...lags ? [uses.join("; ")] : []];
  });
  const header = ["Decision", "Before", "After", ...lags ? ["But the results use"] : []];
  return wordTable("Decisions", header, rows);
}

function causeTable(causes: Review["causes"]): Table {
  const rows = [...Map.groupBy(causes, ({ experiments }) => experiments.join(", "))]
    .map(([experiments, alike]) => {
      const [cells, ...rest] = alike.map(({ path }) => [experiments, path]);
      const more = { gist: `and ${counted(rest.length, "more file")}`, rows: rest };
      return { cells, more: rest.length > 0 ? more : undefined };
    });
  return { title: "Code and data", header: ["Experiments", "Changed"], wordColumns: 2, rows };
}

function settingTable(moves: SettingMove[]): Table {
  const rows: Row[] = moves.map(({ settings, before, after }) => ({
    cells: [
      settings,
      ...MEASURES.map((key) => {
        const [old, now] = [before[key], after[key]];
        const percent = old === 0 ? "" : ` (${signed(100 * (now - old) / old)}%)`;
        return formatNumber(old) + (old === now ? "" : ` → ${formatNumber(now)}${percent}`);
      }),
    ],
  }));
  const rest = rows.splice(MOST_SETTINGS_SHOWN);
  if (rest.length > 0) {
    rows.at(-1)!.more = { gist: `and ${rest.length} that moved less`, rows: allRowsOf(rest) };
  }
  return {
    title: "Settings that moved most",
    note: "A win of the expected length, by the score data. These moves are not tested for noise.",
    header: ["Settings", "Score", "Rounds", "Pay"],
    wordColumns: 1,
    rows,
  };
}

/** These decisions move every figure of the subject, and the reader must know that first. */
const SUBJECT_NEWS: Record<string, (before: string, after: string) => string> = {
  "subject.game": (before, after) =>
    `The subject changed from ${before} to ${after}, so its figures are those of two games.`,
  "subject.sample": (before, after) =>
    `The subject's sample changed from ${before} to ${after}, so its figures rest on other games.`,
};

export const headingOf = ({ tryout }: Review, ref = "") =>
  tryout ? "What the change would do" : `What changed since ${ref}`;

/**
 * A sentence for the findings whose remedies were tried, and then counts of how the others changed.
 */
function findingNews(findings: FindingChange[]): string[] {
  const tried = findings.filter(({ number }) => number).sort((a, b) => a.number! - b.number!);
  const outcomes = [...Map.groupBy(tried, ({ state }) => state)].map(([state, alike]) => {
    const numbers = new Intl.ListFormat("en-GB").format(alike.map(({ number }) => `${number}`));
    const subject = alike.length > 1 ? `Findings ${numbers} are` : `Finding ${numbers} is`;
    return `${subject} ${state === "present" ? "still present" : state ?? "no longer tested"}.`;
  });
  const others = FINDING_CHANGES.filter((kind) => kind !== "moved").flatMap((kind) => {
    const count = findings.filter(({ change, number }) => change === kind && !number).length;
    return count > 0
      ? `${counted(count, tried.length > 0 ? "other finding" : "finding")} ${kind}.`
      : [];
  });
  return [...outcomes, ...others];
}

/** The review in a few sentences. */
export function verdictOf(review: Review): string {
  const subject = review.decisions.flatMap(({ name, before, after }) =>
    before && after && before !== after && SUBJECT_NEWS[name]?.(before, after) || []
  );
  const sample = review.tryout?.isQuick
    ? ["Both sides played a fraction of the games, so this proves little."]
    : [];
  const older = review.uncompared.length > 0
    ? [`Not compared, since their old results are in an older form: ${listed(review.uncompared)}.`]
    : [];
  return [...subject, ...sample, ...older, outcomeOf(review)].join(" ");
}

/**
 * If anything is out of date, that is said first, and the review never claims that nothing changed.
 */
function outcomeOf(review: Review): string {
  const { stale, decisions, limits, changes, added, removed, charts, files } = review;
  const broke = limits.filter(({ state }) => state === "broke").length;
  const findings = findingNews(review.findings);
  const news = [
    ...findings,
    ...broke > 0 ? [`${counted(broke, "limit")} broke.`] : [],
    ...KINDS.flatMap((kind) => {
      const count = changes.filter((move) => move.kind === kind).length;
      return count > 0 ? `${counted(count, "figure")} ${MOVE_TABLES[kind].said}.` : [];
    }),
  ];
  if (stale.length > 0) {
    const count = counted(stale.length, "experiment is", "experiments are");
    const warning = review.tryout
      ? `${count} out of date or left out, so this review is incomplete.`
      : `${count} out of date, so this review is incomplete until the lab is run.`;
    return [warning, ...news.length > 0 ? ["So far:", ...news] : []].join(" ");
  }
  if (changes.length > 0) {
    const isQuiet = broke + findings.length === 0 && changes.every(({ kind }) => kind === "noise");
    return [...isQuiet ? ["Nothing stands out from noise."] : [], ...news].join(" ");
  }
  if (added.length + removed.length + charts.length + files.length + news.length > 0) {
    return [...news, "No figure moved. What else changed is below."].join(" ");
  }
  if (decisions.length > 0) return "Decisions changed, but no result did.";
  return review.causes.length > 0 ? "Code or data changed, but no result did." : "Nothing changed.";
}

/** How the moves were judged, and what could not be compared. */
export function methodOf(review: Review): string {
  const { changes, overlaps, compared, threshold, pairedThreshold, settings } = review;
  const tested = changes.filter(({ errors }) => errors !== undefined);
  const namesOn = (overlap: Overlap) =>
    listed(
      [...new Set(tested.map((move) => move.experiment))].filter((name) =>
        overlaps[name] === overlap
      ),
    );
  const isUnpaired = ({ experiment, isPaired }: Move) =>
    !isPaired && overlaps[experiment] === "same seeds";
  const paired = namesOn("same seeds"), reseeded = namesOn("other seeds");
  const unpaired = tested.filter(isUnpaired).length;
  const bars = [
    tested.some(({ isPaired }) => isPaired) &&
    `${formatNumber(pairedThreshold!, 1)} errors if paired`,
    tested.some(({ isPaired }) => !isPaired) &&
    `${formatNumber(threshold, 1)} errors if independent`,
  ].filter(Boolean).join(", and ");
  return [
    paired && `Paired, since both sides played the same seeds: ${paired}.`,
    unpaired > 0 && `Of their moves, ${unpaired} had no replicates to pair.`,
    reseeded && `Taken as independent runs, since the root seed differs: ${reseeded}.`,
    bars && `With ${counted(compared, "estimate")} tested, a move counts from ${bars}.`,
    !settings &&
    "Settings are not compared, since one side's score data has another shape or game.",
  ].filter(Boolean).join(" ");
}

/** What to read before the charts, and what to keep for after them. */
export function sectionsOf(review: Review): Record<"news" | "rest", Section[]> {
  const { stale, decisions, limits, answers, settings, changes, added, removed, files } = review;
  const filled = (...sections: Section[]) =>
    sections.filter((section) => ("rows" in section ? section.rows : section.answers).length > 0);
  return {
    news: filled(
      findingTable(review.findings),
      wordTable("Limits", ["Limit", "State"], limits.map(({ breach, state }) => [breach, state])),
      staleTable(stale),
      decisionTable(decisions),
      causeTable(review.causes),
      { title: "Answers that changed", answers },
      moveTable(review, "exact"),
      moveTable(review, "beyond noise"),
      settingTable(settings ?? []),
      wordTable("Experiments", ["Experiment", "Change"], [
        ...added.map((name) => [name, "added"]),
        ...removed.map((name) => [name, "removed"]),
      ]),
    ),
    rest: filled(
      moveTable(review, "no error"),
      moveTable(review, "came or went"),
      moveTable(review, "noise"),
      {
        ...wordTable("Files", ["File", "Change"], files.map((file) => [file.name, changeOf(file)])),
        // Tables and data follow the figures, so they are news only where no figure moved.
        isFolded: changes.length > 0,
      },
    ),
  };
}

/** For a format that cannot show the charts, and so lists them. */
export function textSectionsOf(review: Review): Section[] {
  const { news, rest } = sectionsOf(review);
  const rows = review.charts
    .map((chart) => [`results/${chart.name}`, changeOf(chart)]);
  const charts = rows.length > 0 ? [wordTable("Charts", ["Chart", "Change"], rows)] : [];
  return [...news, ...charts, ...rest];
}
