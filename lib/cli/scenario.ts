// What the commands that play a game share: which game, on which settings, and with which bots.

import { Option } from "commander";
import { SEARCH } from "../game/search.ts";
import { formatWords, parseWords } from "../game/settings.ts";
import {
  type AnyGame,
  type AnyScenario,
  asPriced,
  describePlayer,
  findPlayers,
  GAMES,
  isSubject,
  type Sources,
} from "../games.ts";
import { InputError } from "../input_error.ts";
import { readGame } from "../lab/outside/games.ts";
import { findRuleFile } from "../lab/pay_rules.ts";
import { readDecisions, readTexts } from "../lab/project.ts";
import { readSources } from "../lab/results/score_data.ts";
import { freeGameOf } from "../lab/subject.ts";
import { formatNumber } from "../report/format.ts";
import { type LabCommand, settingsHelp } from "./options.ts";

export interface GameFlags {
  game?: string;
  freeGame?: boolean;
  player?: string;
  opponents?: string;
  rule?: string;
  seed?: number;
}

/** A command that takes `--game`, and that game's settings as words. See `gameIn`. */
export function gameCommand(program: LabCommand, name: string, description: string): LabCommand {
  return program.command(name)
    .description(description)
    .argument("[settings...]", "each as name=value, such as opponents=1")
    .option("--game <NAME>", "which game, by default the lab's subject")
    .option("--free-game", "settings that are left out have the free game's defaults")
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
    "the bot in the player's seat (default: the one that the score data is measured on)",
  );
export const ruleOption = () =>
  new Option("--rule <NAME>", "a pay rule in experiments/pay-rules/, in place of the one in force");
export const opponentsOption = () =>
  new Option("--opponents <BOT>", "a bot of your own for every other seat");

/** The game that a command's flags name, or else the lab's subject. */
export const gameIn = ({ game }: GameFlags) => readGame(game ?? readDecisions().subject.game);

/** The lab's decisions and data, with the seed and the pay rule that a command's flags name. */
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
    ...findPlayers(game, { ...flags, player }, sources),
    sources,
  };
  return player === undefined ? asPriced(game, scenario) : scenario;
}

export function describeScenario(game: AnyGame, scenario: AnyScenario): string {
  const where = isSubject(game, scenario.sources) ? "" : ` in ${game.name}`;
  const against = scenario.opponents ? ` against ${scenario.opponents}` : "";
  const words = formatWords(game.settings(scenario.sources), scenario.settings);
  return `${describePlayer(scenario)}${against}${where} on ${words || "the default settings"}`;
}

/** Such as `1,000 games that repeat and count as 312, 95% intervals`. */
export function describeSample(games: number, independent: number): string {
  const repeats = independent < games
    ? ` that repeat and count as ${formatNumber(independent)}`
    : "";
  return `${formatNumber(games)} games${repeats}, 95% intervals`;
}
