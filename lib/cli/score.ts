import { type Prices, requirePrices } from "../game/prices.ts";
import { freeGameIn, ratingOf, scoreWin, stakeIn } from "../game/score.ts";
import {
  type AnySettings,
  isStandard,
  lastRound,
  seatPoints,
  type SettingsSpace,
  termsOf,
  wordsIn,
} from "../game/settings_model.ts";
import { isSubject, vocabularyOf } from "../games.ts";
import { InputError } from "../input_error.ts";
import { readScoreData } from "../lab/results/score_data.ts";
import { formatNumber, formatSigned } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { pricedSources } from "./prices.ts";
import { gameCommand, type GameFlags, gameIn, readScenario } from "./scenario.ts";
import { printColumns } from "./terminal.ts";

interface Flags extends GameFlags {
  rounds?: number;
  onPoints?: boolean;
  hints?: boolean;
  json?: boolean;
}

/**
 * A mix has dozens of pair terms. Those that are below both of these sizes are summed in one line.
 */
const NOTABLE = { points: 1, length: 0.05 };

const signed = (points: number) => formatSigned(points, 1);
const times = (factor: number) => `×${formatNumber(factor, 2)}`;
const inRounds = (count: number) => `${formatNumber(count, 1)} rounds`;

function termLines(space: SettingsSpace, settings: AnySettings, data: Prices) {
  const { values, pairs } = termsOf(data, wordsIn(space, settings));
  const usual = wordsIn(space, freeGameIn(space, data)),
    seat = seatPoints(space, data, settings);
  const minor = pairs.filter(({ points, length }) =>
    Math.abs(points) < NOTABLE.points && Math.abs(length) < NOTABLE.length
  );
  const total = (key: "points" | "length") => minor.reduce((sum, terms) => sum + terms[key], 0);
  return [
    ...values.filter(({ name }) => !usual.includes(name) || data.values[name].override),
    ...pairs.filter((pair) => !minor.includes(pair)),
    ...minor.length > 0
      ? [{
        name: `Small pairs (${minor.length})`,
        points: total("points"),
        length: total("length"),
      }]
      : [],
    ...seat ? [{ name: "The chosen seat in this duel", points: seat, length: 0 }] : [],
  ];
}

function noteOn(name: string, { values }: Prices): string {
  if (!(name in values)) return "";
  const { override, measured } = values[name];
  const replaced = `${Object.keys(override ?? {}).join(" and ")} overridden; measured ${
    signed(measured.points)
  }, ${times(Math.exp(measured.length))}`;
  return [...override ? [replaced] : [], ...measured.marks ?? []].join("; ");
}

/** Refuses a win that the round limit of these settings rules out. */
function assertPossible(
  { rounds, onPoints }: Flags,
  space: SettingsSpace,
  settings: AnySettings,
): void {
  // The lab does not know when a designer's game ends on points.
  if (!space.roundLimit) return;
  const roundLimit = space.roundLimit(settings);
  if (onPoints && !roundLimit) throw new InputError("A win on points needs a roundLimit.");
  if (rounds && roundLimit && (onPoints ? rounds !== roundLimit : rounds > roundLimit)) {
    throw new InputError(`No such win takes ${rounds} rounds: the roundLimit is ${roundLimit}.`);
  }
}

/** Says where a setting's points or length are not the plain sum of its terms. */
function notesOnSum(space: SettingsSpace, settings: AnySettings, data: Prices): string[] {
  const { points, expectedRounds } = stakeIn(space, data, settings);
  const resolved = space.resolve?.(settings) ?? settings;
  const isCutShort = expectedRounds === lastRound(space, settings, data.decisions.measuringCap);
  return [
    ...points === 0 ? ["points stop at 0"] : [],
    ...isCutShort ? ["length stops at the round limit or cap"] : [],
    ...Object.keys(space.table).filter((name) => resolved[name] !== settings[name]).map((name) =>
      `here ${name}=${settings[name]} plays as ${resolved[name]}`
    ),
  ];
}

async function score(words: string[], flags: Flags): Promise<void> {
  const { rounds, onPoints, hints, json } = flags, game = await gameIn(flags);
  if (!game.score) {
    throw new InputError(`The game ${game.name} has no score. Choose another --game.`);
  }
  const { settings, sources } = readScenario(game, words, flags);
  const { space } = vocabularyOf(game, sources);
  assertPossible(flags, space, settings);
  const data = isSubject(game, sources)
    ? readScoreData()
    : requirePrices((await pricedSources(game, sources)).scoreData(game.name));
  const stake = stakeIn(space, data, settings);
  const { points, expectedRounds, lengthRatio } = stake;
  const win = { rounds, onPoints, usedHints: hints };
  const factors = scoreWin(stake, win, data.decisions);
  const rating = ratingOf(points, data.decisions.ratings);
  const lines = termLines(space, settings, data);
  if (json) {
    return console.log(
      resultJson({ points, rating, expectedRounds, lengthRatio, ...factors, lines }),
    );
  }

  const notes = [rating, ...notesOnSum(space, settings, data)].join("; ");
  const effortFrom = data.decisions.effortFrom === "standard" ? "standard" : "free";
  const effortNote = isStandard(space, settings)
    ? "none in a standard game"
    : `${times(lengthRatio)} the length of the ${effortFrom} game`;
  const norm = `the norm is ${inRounds(factors.norm)}${rounds ? "" : "; give --rounds to earn it"}`;
  const baseRounds = inRounds(Math.exp(data.baseLength));
  printColumns([
    ["", "Points", "Length", ""],
    ["Base", `${data.decisions.base}`, baseRounds, "the free game's defaults"],
    ...lines.map(({ name, points, length }) => [
      name,
      signed(points),
      times(Math.exp(length)),
      noteOn(name, data),
    ]),
    ["Setting", `${points}`, inRounds(expectedRounds), notes],
    ["Effort", times(factors.effort), "", effortNote],
    ["Quick win", times(factors.quickWin), "", onPoints ? "none on points" : norm],
    ...onPoints ? [["On points", times(factors.onPoints), "", ""]] : [],
    ...hints ? [["Hints", times(factors.hints), "", ""]] : [],
    ["Score", `${factors.score}`, "", ""],
  ], [1]);
  if (!isSubject(game, sources)) {
    console.log(
      `\nThese prices are from a small sample. As the subject, ${game.name} would get a full fit.`,
    );
  }
}

export function addScoreCommand(program: LabCommand): void {
  gameCommand(program, "score", "the score of a win, line by line")
    .option("--rounds <R>", "the length of the win", wholeNumber("--rounds", 1, 100_000))
    .option("--on-points", "won at the round limit")
    .option("--hints", "the player used hints")
    .jsonOption()
    .example("score --free-game placement=manual --rounds 9")
    .action(score);
}
