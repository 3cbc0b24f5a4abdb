// What the commands that play a game share: which game, on which settings, and what to vary.

import { type Command, Option } from "commander";
import type { GameRecord } from "../game/record.ts";
import { SEARCH } from "../game/search.ts";
import { makeWords, parseWords } from "../game/settings.ts";
import {
  type AnyGame,
  type AnyScenario,
  asPriced,
  describePlayer,
  findCast,
  GAMES,
  isSubject,
  type Sources,
} from "../games.ts";
import { InputError } from "../input_error.ts";
import { readGame } from "../lab/outside/games.ts";
import { findRuleFile } from "../lab/pay_rules.ts";
import type { Workforce } from "../lab/pool/jobs.ts";
import { readDecisions, readTexts } from "../lab/project.ts";
import { readSources } from "../lab/results/score_data.ts";
import { freeGameOf } from "../lab/subject.ts";
import { needsPrices, recordReceipt } from "../pay/earnings.ts";
import { formatEstimate } from "../report/format.ts";
import type { Estimate } from "../stats/estimate.ts";
import { withPrices } from "../tools/calibration/own_prices.ts";
import { strongestIn } from "../tools/tuning/flow.ts";
import { type Bench, cannotAffect, MEASURES } from "../tools/tuning/measures.ts";
import { parseVariation, type Value } from "../tools/tuning/variation.ts";
import {
  freeGameOption,
  jsonOption,
  queueOption,
  seedOption,
  settingsHelp,
  threadsOption,
  wholeNumber,
} from "./options.ts";
import { commandPool } from "./pool.ts";
import { TYPED_COMMAND } from "./terminal.ts";

export interface GameFlags {
  game?: string;
  freeGame?: boolean;
  player?: string;
  opponents?: string;
  rule?: string;
  seed?: number;
}

/** A command that takes `--game`, and that game's settings as words. See `gameIn`. */
export function gameCommand(program: Command, name: string, description: string): Command {
  return program.command(name)
    .description(description)
    .argument("[settings...]", "name=value words")
    .option("--game <NAME>", "which game, by default the lab's subject")
    .addOption(freeGameOption())
    .addHelpText(
      "after",
      () =>
        GAMES.map((game) =>
          settingsHelp(game.settings({ texts: readTexts }), ` of --game ${game.name}`) +
          `\n  Its bots: ${
            game.bots.map((bot) => bot === game.usualPlayer ? `[${bot}]` : bot).join(" ")
          } ${SEARCH}`
        ).join("\n") +
        "\n\nA game of your own is a file in experiments/games/: see docs/your-game.md." +
        "\nA bot of your own is a file in experiments/bots/: see docs/your-bot.md.",
    );
}

export const playerOption = () =>
  new Option(
    "--player <BOT>",
    "the bot in the player's seat (default: the one that prices the settings)",
  );
export const ruleOption = () =>
  new Option("--rule <NAME>", "a pay rule in experiments/pay-rules/, in place of the one in force");
export const opponentsOption = () =>
  new Option("--opponents <BOT>", "a bot of your own for every other seat");

/** The game that a command's flags name, or else the lab's subject. */
export const gameIn = ({ game }: GameFlags) => readGame(game ?? readDecisions().subject.game);

/** The lab, with the seed and the pay rule that a command's flags name. */
export function sourcesIn({ seed, rule }: GameFlags): Sources {
  const sources = readSources(), { rootSeed, pay } = sources.decisions;
  if (rule !== undefined) findRuleFile(rule);
  const changed = { rootSeed: seed ?? rootSeed, pay: { ...pay, rule: rule ?? pay.rule } };
  return { ...sources, decisions: { ...sources.decisions, ...changed } };
}

/** The scenario that a command's words and flags name. `usual` stands in for what they leave out. */
export function readScenario(
  game: AnyGame,
  words: string[],
  flags: GameFlags & { measure?: string },
  usual: { settings?: Partial<AnyScenario["settings"]>; player?: string } = {},
): AnyScenario {
  const sources = sourcesIn(flags), { rule, measure = "pay-per-hour" } = flags;
  if (rule !== undefined && measure !== "pay-per-hour") {
    throw new InputError(`A pay rule cannot change the ${measure}. Add --measure pay-per-hour.`);
  }
  if (flags.freeGame && !game.score && !isSubject(game, sources)) {
    throw new InputError(
      `The game ${game.name} has no free game. Leave out --free-game.`,
    );
  }
  const base = flags.freeGame ? freeGameOf(game, sources) : usual.settings;
  const player = flags.player ?? usual.player;
  const scenario = {
    settings: parseWords(game.settings(sources), words.join(" "), base),
    ...findCast(game, { ...flags, player }, sources),
    sources,
  };
  return player === undefined ? asPriced(game, scenario) : scenario;
}

/** The sources with this game's score data, which is fitted now unless it is the subject. */
export function pricedSources(game: AnyGame, sources: Sources, workforce: Partial<Workforce> = {}) {
  const { threads = navigator.hardwareConcurrency, queue } = workforce;
  const pool = commandPool(`price ${game.name}`, sources.decisions.rootSeed, { threads, queue });
  return withPrices(pool, game, sources);
}

/** The scenario with score data, if a measure reads that on it or on any of its variants. */
export async function pricedFor(
  game: AnyGame,
  scenario: AnyScenario,
  { measure = "pay-per-hour", ...workforce }: Partial<Workforce> & { measure?: string },
  variants = [scenario],
): Promise<AnyScenario> {
  const isNeeded = measure === "score-per-hour" ||
    measure === "pay-per-hour" && variants.some((one) => needsPrices(game, one));
  if (!isNeeded) return scenario;
  return { ...scenario, sources: await pricedSources(game, scenario.sources, workforce) };
}

/** What a verified record earns, if its game is over. */
export async function receiptFor(record: GameRecord, game: AnyGame, sources: Sources) {
  const settings = game.settingsIn(game.engine.parseStart(record.start)) as AnyScenario["settings"];
  const isNeeded = record.summary.outcome && needsPrices(game, { settings, sources });
  return recordReceipt(record, isNeeded ? await pricedSources(game, sources) : sources, game);
}

const wordsOf = (game: AnyGame, { settings, sources }: AnyScenario) =>
  makeWords(game.settings(sources), settings);

export function describeScenario(game: AnyGame, scenario: AnyScenario): string {
  const where = isSubject(game, scenario.sources) ? "" : ` in ${game.name}`;
  const against = scenario.opponents ? ` against ${scenario.opponents}` : "";
  return `${describePlayer(scenario)}${against}${where} on ${
    wordsOf(game, scenario) || "the default settings"
  }`;
}

/** The command that records a measured game again, unless its bots or decisions were varied. */
export function recordCommand(
  game: AnyGame,
  scenario: AnyScenario,
  seed: number,
): string | undefined {
  if (!game.engine.hasSteps || scenario.changes) return undefined;
  const playedUnder = (sources = scenario.sources) =>
    JSON.stringify(game.job({ ...scenario, sources }).params);
  if (playedUnder() !== playedUnder(scenario.decided)) return undefined;
  const opponents = scenario.opponents ? ` --opponents ${scenario.opponents}` : "";
  const flags = `--player ${scenario.player}${opponents} --seed ${seed} --out capped.dwr.json`;
  const table = game.settings(scenario.sources), usual = parseWords(table, "", game.measuredAt);
  const words = Object.entries(scenario.settings)
    .filter(([name, value]) => value !== usual[name] || value !== table[name].default)
    .map((pair) => pair.join("="));
  return [TYPED_COMMAND, "record --game", game.name, ...words, flags].join(" ");
}

export function offerRecord(command: string | undefined): void {
  if (command) console.log(`\nTo see one of the capped games:\n  ${command}`);
}

export interface VaryingFlags extends GameFlags, Workforce {
  vary: string[];
  measure: string;
  games: number;
  json?: boolean;
}

export const show = (estimate: Estimate | undefined) =>
  estimate ? formatEstimate(estimate) : "too few to tell";

/** Reads what to vary, in about so many steps over a range. */
export async function readVariations(
  command: string,
  words: string[],
  flags: VaryingFlags,
  steps: number,
) {
  const showing = (game: AnyGame) =>
    flags.vary.map((text) => game.showing?.(text.trim())).find(Boolean);
  const game = await gameIn({ game: flags.game ?? GAMES.find(showing)?.name });
  const shown = showing(game);
  const typed = readScenario(game, words, flags, {
    settings: { ...game.measuredAt, ...shown?.settings },
    player: shown?.player ?? game.usualPlayer,
  });
  const variations = flags.vary.map((text) => parseVariation(text, game, typed, steps));
  const variants = variations.flatMap(({ parameter, values }) =>
    values.map((value) => parameter.set(typed, value))
  );
  const scenario = await pricedFor(game, typed, flags, variants);
  const bench: Bench = {
    game,
    measure: flags.measure,
    poolFor: (rootSeed) => commandPool(command, rootSeed, flags),
  };
  const isPlayerNamed = (flags.player ?? shown?.player) !== undefined ||
    variations.some(({ parameter }) => parameter.name === "player");
  if (flags.measure === "skill-edge" && !isPlayerNamed && typed.player === strongestIn(game)) {
    throw new InputError(
      `The usual player of ${game.name}, ${typed.player}, is its strongest bot, and has no edge ` +
        `over itself. Name another with --player: ${game.bots.join(", ")}.`,
    );
  }
  // The bot is chosen last, since it may depend on a setting that is varied.
  const seated = (varied: AnyScenario) => isPlayerNamed ? varied : asPriced(game, varied);
  const variedTo = (values: Value[]) =>
    variations.reduce((now, { parameter }, i) => parameter.set(now, values[i]), scenario);
  /** With one value for each variation. */
  const scenarioAt = (values: Value[]) => seated(variedTo(values));
  /** Who plays there, leaving out the bot's own varied parameters. */
  const playerAt = (values: Value[]) =>
    describePlayer(seated({ ...variedTo(values), changes: undefined }));

  for (const variation of variations) {
    const beside = variations.filter((other) => other !== variation)
      .flatMap(({ parameter, values }) => values.map((value) => parameter.set(scenario, value)));
    if (
      !(beside.length > 0 ? beside : [scenario]).every((one) => cannotAffect(bench, variation, one))
    ) continue;
    throw new InputError(
      `${variation.parameter.name} cannot change the ${flags.measure} of ${
        describeScenario(game, seated(scenario))
      }. ` +
        "Add --measure pay-per-hour or score-per-hour, or choose another --game.",
    );
  }
  return { bench, scenario, variations, scenarioAt, playerAt };
}

export const parseGames = wholeNumber("--games", 2, 1_000_000);

export function varyingCommand(program: Command, name: string, description: string): Command {
  return gameCommand(program, name, description)
    .requiredOption(
      "--vary <NAME=VALUES>",
      "a setting, player, player.NAME, opponents.NAME or a decision's path, with A,B,C or LOW..HIGH",
      (text, earlier?: string[]) => [...earlier ?? [], text],
    )
    .option(
      "--measure <M>",
      `${
        Object.keys(MEASURES).join(", ")
      }, the mean of a number that the game returns, or the share of games with FACT=VALUE`,
      "win-rate",
    )
    .addOption(playerOption())
    .addOption(opponentsOption())
    .addOption(ruleOption())
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(queueOption())
    .addOption(jsonOption());
}
