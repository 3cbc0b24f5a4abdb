import type { Command } from "commander";
import { freeGameWith } from "../dice/free_game.ts";
import { DICE_SPACE, isPrincipalities, wordsOf } from "../dice/named_settings.ts";
import { stakeOf } from "../dice/score.ts";
import {
  parseSettings,
  resolveSettings,
  SETTING_NAMES,
  SETTINGS,
  type Settings,
} from "../dice/settings.ts";
import { freeGameIn, ratingOf, scoreWin } from "../game/score.ts";
import { lastRound, seatPoints, termsOf } from "../game/settings_model.ts";
import { InputError } from "../input_error.ts";
import { readDecisions } from "../lab/project.ts";
import { readScoreData } from "../lab/results/score_data.ts";
import type { ScoreData } from "../pay/score_data.ts";
import { formatNumber, formatSigned } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import {
  example,
  freeGameOption,
  jsonOption,
  printColumns,
  settingsHelp,
  wholeNumber,
} from "./options.ts";

interface Flags {
  freeGame?: boolean;
  rounds?: number;
  onPoints?: boolean;
  hints?: boolean;
  json?: boolean;
}

/** A mix has dozens of pair terms. Those under both of these share a line. */
const NOTABLE = { points: 1, length: 0.05 };

const signed = (points: number) => formatSigned(points, 1);
const times = (factor: number) => `×${formatNumber(factor, 2)}`;

function termLines(settings: Settings, data: ScoreData) {
  const { values, pairs } = termsOf(data, wordsOf(settings));
  const usual = wordsOf(freeGameIn(DICE_SPACE, data)),
    seat = seatPoints(DICE_SPACE, data, settings);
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
    ...seat
      ? [{ name: `The ${settings.startOrder} seat in this duel`, points: seat, length: 0 }]
      : [],
  ];
}

function noteOn(name: string, { values }: ScoreData): string {
  if (!(name in values)) return "";
  const { override, measured } = values[name];
  const replaced = `${Object.keys(override ?? {}).join(" and ")} overridden; measured ${
    signed(measured.points)
  }, ${times(Math.exp(measured.length))}`;
  return [...override ? [replaced] : [], ...measured.marks ?? []].join("; ");
}

function score(words: string[], { freeGame, rounds, onPoints, hints, json }: Flags): void {
  const typed = words.join(" ");
  const settings = freeGame ? freeGameWith(readDecisions().freeGame, typed) : parseSettings(typed);
  const { roundLimit } = settings;
  if (onPoints && roundLimit === "none") {
    throw new InputError("A win on points needs a roundLimit.");
  }
  if (rounds && roundLimit !== "none" && (onPoints ? rounds !== roundLimit : rounds > roundLimit)) {
    throw new InputError(`No such win takes ${rounds} rounds: the roundLimit is ${roundLimit}.`);
  }
  const data = readScoreData();
  const stake = stakeOf(settings, data);
  const { points, expectedRounds, lengthRatio } = stake;
  const win = { rounds, onPoints, usedHints: hints };
  const factors = scoreWin(stake, win, data.decisions);
  const rating = ratingOf(points, data.decisions.ratings);
  const lines = termLines(settings, data);
  if (json) {
    return console.log(
      resultJson({ points, rating, expectedRounds, lengthRatio, ...factors, lines }),
    );
  }

  const inRounds = (count: number) => `${formatNumber(count, 1)} rounds`;
  const resolved = resolveSettings(settings);
  const notes = [
    rating,
    ...points === 0 ? ["points stop at 0"] : [],
    ...expectedRounds === lastRound(DICE_SPACE, settings, data.decisions.measuringCap)
      ? ["length stops at the round limit or cap"]
      : [],
    ...SETTING_NAMES.filter((name) => resolved[name] !== settings[name]).map((name) =>
      `here ${name}=${settings[name]} plays as ${resolved[name]}`
    ),
  ];
  const norm = `the norm is ${inRounds(factors.norm)}`;
  printColumns([
    ["", "Points", "Length", ""],
    [
      "Base",
      `${data.decisions.base}`,
      inRounds(Math.exp(data.baseLength)),
      "the free game's defaults",
    ],
    ...lines.map((
      { name, points, length },
    ) => [name, signed(points), times(Math.exp(length)), noteOn(name, data)]),
    [
      "Setting",
      `${points}`,
      inRounds(expectedRounds),
      notes.join("; "),
    ],
    [
      "Effort",
      times(factors.effort),
      "",
      isPrincipalities(settings)
        ? "none in Principalities"
        : `${times(lengthRatio)} the length of the free game`,
    ],
    [
      "Quick win",
      times(factors.quickWin),
      "",
      onPoints ? "none on points" : rounds ? norm : `${norm}; give --rounds to earn it`,
    ],
    ...onPoints ? [["On points", times(factors.onPoints), "", ""]] : [],
    ...hints ? [["Hints", times(factors.hints), "", ""]] : [],
    ["Score", `${factors.score}`, "", ""],
  ], [1]);
}

export function addScoreCommand(program: Command): void {
  program.command("score")
    .description("the score of a win, line by line")
    .argument("[settings...]", "name=value words")
    .addOption(freeGameOption())
    .option("--rounds <R>", "the length of the win", wholeNumber("--rounds", 1, 100_000))
    .option("--on-points", "won at the round limit")
    .option("--hints", "the player used hints")
    .addOption(jsonOption())
    .addHelpText("after", settingsHelp(SETTINGS))
    .addHelpText("after", example("score --free-game placement=manual --rounds 9"))
    .action(score);
}
