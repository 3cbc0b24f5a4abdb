import { type Bot, BOTS, learnedBot } from "../lib/dice/bots/bot.ts";
import { DICE, diceStart, seatedWith } from "../lib/dice/engine.ts";
import { freeGameWith } from "../lib/dice/free_game.ts";
import { type GameFacts, makeSettings, parseSettings, type Settings } from "../lib/dice/mod.ts";
import { DICE_SPACE, predictSetting, SETTING_VALUES, wordsOf } from "../lib/dice/named_settings.ts";
import type { Weights } from "../lib/game/learning.ts";
import { playOn } from "../lib/game/play.ts";
import { Recording } from "../lib/game/recording.ts";
import { pointsBetween } from "../lib/game/settings_model.ts";
import { defineExperiment, type Lab } from "../lib/lab/experiment.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { bootstrap, type Estimate, percentOf } from "../lib/stats/mod.ts";
import type { Learned } from "../lib/tools/train/bot_file.ts";
import { diceGame } from "../lib/trials/mod.ts";
import { dicePrices } from "./support/dice_prices.ts";

/** The module of a file that `lab train` saved. */
interface PlayerFile {
  default: Weights;
  learned: Pick<Learned, "settings" | "confirmed">;
}

interface Options {
  /** By name. The first is the general one, trained on the free game's defaults. */
  players: Record<string, PlayerFile>;
  /** For each player's own setting, each value of the screen, each suspect, and each test of a cause. */
  games: Record<"verify" | "screen" | "confirm" | "cause", number>;
  /** The most values that are confirmed. */
  suspects: number;
  /** A gap of this many points is far. */
  far: number;
}

interface Player {
  name: string;
  bot: Bot;
  settings: Settings;
}

/** A setting, and who plays it. */
type Match = [settings: Settings, player: Bot];

/** The average bot, and a good one that holds back. Both stack where they can. */
const AVERAGE = BOTS.stacker,
  TURTLE: Bot = { ...BOTS.level3, placement: "stack", attacksPerTurn: 2 };

/** Standard errors by which a player may miss its file's figure. */
const LEEWAY = 3.5;

const CONFIRMATION = "skill-confirmation";

/** As in a training, a game that the lab had to stop is not won. */
const isWon = ({ outcome, capped }: GameFacts) => outcome === "win" && !capped;
const chanceIn = (games: GameFacts[]) => games.filter(isWon).length / games.length;

function play(lab: Lab, matches: Match[], seeds: string, count: number): Promise<GameFacts[][]> {
  const { measuringCap } = lab.decisions;
  return lab.play(matches.map(([settings, player]) => (
    { trial: diceGame, params: { settings, player, measuringCap }, seeds, count }
  )));
}

/** Whether each player still wins, on its own setting, what its file says. */
async function verify(lab: Lab, players: Player[], { players: files, games }: Options) {
  const matches = players.map(({ settings, bot }): Match => [settings, bot]);
  return (await play(lab, matches, "skill-verification", games.verify)).map((played, i) => {
    const { name, settings } = players[i], claimed = files[name].learned.confirmed;
    const wins = percentOf(played, isWon);
    const holds = claimed !== undefined &&
      Math.abs(wins.value - claimed.value) <=
        LEEWAY * Math.hypot(wins.standardError, claimed.standardError);
    return { name, words: makeSettings(settings), claimed: claimed?.value, wins, holds };
  });
}

/** Each value on top of the usual settings, with the players who were trained on nothing else. */
function valuesFor(usual: Settings, players: Player[]) {
  const known = [...wordsOf(usual), ...wordsOf(players[0].settings)];
  return SETTING_VALUES.filter(({ name, value }) => usual[name] !== value).map((one) => {
    const settings = { ...usual, ...DICE_SPACE.needs?.[one.name], [one.name]: one.value };
    const words = [...known, ...wordsOf(settings)];
    const fitting = players.filter((player) =>
      wordsOf(player.settings).every((word) => words.includes(word))
    );
    return { word: one.word, settings, fitting };
  });
}

function recordOf({ name, bot }: Player, settings: Settings, seed: number) {
  const recording = new Recording(DICE, diceStart(settings, seed), name);
  playOn(recording, seatedWith(recording, bot));
  return recording.toRecord();
}

export type Cause = "turtle" | "opponents" | "pricing bots" | "unclear";

/** From the learned player's gap, the turtle's in its place, and its own against level 3. */
export function causeOf(gap: number, turtle: Estimate, amongStrong: Estimate): Cause {
  if (turtle.interval[1] < 0) return "turtle";
  const { value, interval: [low, high] } = amongStrong;
  if (value <= gap / 2) return high < 0 ? "pricing bots" : "unclear";
  return low > gap ? "opponents" : "unclear";
}

export default defineExperiment({
  url: import.meta.url,
  question: "Which settings are far easier for a player who learns than their price says?",
  needs: ["length-ridge"],

  async measure(lab, options: Options) {
    const { games, far } = options, { score, measuringCap } = lab.decisions;
    const { data, isShipped } = await dicePrices(lab);
    const players = Object.entries(options.players).map(([name, file]) => (
      { name, bot: learnedBot(file.default), settings: parseSettings(file.learned.settings) }
    ));
    const [general] = players, usual = freeGameWith(lab.decisions.freeGame);
    const pointsAt = (settings: Settings) => predictSetting(data, settings, measuringCap).points;
    const priceOf = (settings: Settings) => pointsAt(settings) - pointsAt(usual);
    const between = (reference: number, chance: number) => pointsBetween(reference, chance, score);

    const values = valuesFor(usual, players);
    const tries = values.flatMap(({ word, settings, fitting }) =>
      fitting.map((player) => ({ word, settings, player }))
    );
    const [reference] = await play(lab, [[usual, general.bot]], CONFIRMATION, games.confirm);
    const matchOf = ({ settings, player }: (typeof tries)[number]): Match => [settings, player.bot];
    const tried = (await play(lab, tries.map(matchOf), "skill-screen", games.screen))
      .map((played, i) => {
        const chance = chanceIn(played), price = priceOf(tries[i].settings);
        const points = between(chanceIn(reference), chance);
        const capped = played.filter(({ capped }) => capped).length;
        return { ...tries[i], chance, capped, price, points, gap: points - price };
      });
    const screen = [...Map.groupBy(tried, ({ word }) => word).values()]
      .map((all) => all.reduce((best, one) => one.chance > best.chance ? one : best))
      .sort((a, b) => a.gap - b.gap);

    /** The turtle's wins, and its gap if it were all that the learned player had found. */
    async function tryTurtle(settings: Settings) {
      const [played] = await play(lab, [[settings, TURTLE]], CONFIRMATION, games.cause);
      const gap = bootstrap(
        [reference.slice(0, games.cause), played],
        (samples) => samples.map(chanceIn),
      )(([reference, chance]) => between(reference, chance) - priceOf(settings))!;
      return { wins: percentOf(played, isWon), gap };
    }

    /** Nothing is priced against level 3, so the average bot's games there stand for the price. */
    async function gapAmongStrong(settings: Settings, own: Bot): Promise<Estimate> {
      const [here, there] = [settings, usual].map((one): Settings => ({
        ...one,
        opponentLevel: 3,
      }));
      const matches: Match[] = [[there, general.bot], [here, own], [there, AVERAGE], [
        here,
        AVERAGE,
      ]];
      const played = await play(lab, matches, "skill-cause", games.cause);
      return bootstrap(played, (samples) => samples.map(chanceIn))(
        ([a, b, c, d]) => between(a, b) - between(c, d),
      )!;
    }

    const suspects = screen.filter(({ gap }) => gap <= -far / 2).slice(0, options.suspects);
    const confirmed = await play(lab, suspects.map(matchOf), CONFIRMATION, games.confirm);
    const measured = suspects.map(({ word, settings, player, price }, i) => {
      const played = confirmed[i];
      const estimate = bootstrap([reference, played], (samples) => samples.map(chanceIn));
      const ofPoints = (read: (points: number) => number) =>
        estimate(([reference, chance]) => read(between(reference, chance)))!;
      const gap = ofPoints((points) => points - price);
      return {
        word,
        settings,
        player,
        price,
        gap,
        points: ofPoints((points) => points),
        overpaid: ofPoints((points) => (score.base + price) / (score.base + points)),
        wins: percentOf(played, isWon),
        isClamped: chanceIn(played) >= score.mostChance,
        isFar: gap.value <= -far && gap.interval[1] < 0,
        firstWin: played.findIndex(isWon),
      };
    }).sort((a, b) => a.gap.value - b.gap.value);

    const finds = [];
    for (const suspect of measured.filter(({ isFar }) => isFar)) {
      const { word, settings, player, gap, firstWin } = suspect;
      const turtle = await tryTurtle(settings), strong = await gapAmongStrong(settings, player.bot);
      const seed = seedSet(lab.decisions.rootSeed, CONFIRMATION)(firstWin);
      finds.push({
        ...suspect,
        turtle,
        strong,
        cause: causeOf(gap.value, turtle.gap, strong),
        override: Math.round(data.values[word].points + gap.value),
        record: firstWin < 0 ? undefined : recordOf(player, settings, seed),
      });
    }
    return {
      isShipped,
      isGeneralCurrent: makeSettings(general.settings) === makeSettings(usual),
      usualWins: percentOf(reference, isWon),
      verified: await verify(lab, players, options),
      screen,
      suspects: measured,
      finds,
    };
  },
});
