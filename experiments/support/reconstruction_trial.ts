import { type Bot, lineupMaker, type Players } from "../../lib/dice/bots/bot.ts";
import { compileSettings } from "../../lib/dice/compile.ts";
import { scatter } from "../../lib/dice/deal.ts";
import { type GameFacts, playOut, playTurn } from "../../lib/dice/play.ts";
import { startGame } from "../../lib/dice/rules.ts";
import { parseSettings, resolveSettings } from "../../lib/dice/settings.ts";
import { saltOf, type Setup } from "../../lib/dice/setup.ts";
import type { Trial } from "../../lib/game/trial.ts";
import { Draws, hash, hashText, toIndex } from "../../lib/stats/hash.ts";

/** The hidden parameters that are no setting, and hold in every game. */
export interface Engine {
  /** The least chance at which level 2 attacks. */
  threshold: number;
  /** The percentage of its turns in which level 2 weighs what an attack exposes, as level 3 does. */
  wariness: number;
  /** The percentage of their extra dice that later seats get. */
  seatDice: number;
}

export interface ReconstructionParams extends Engine, Players {
  words: string;
  measuringCap: number;
}

/** Deals each later seat's dice again, with this percentage of its lead over the first seat. */
export function scaleSeatDice(setup: Setup, percent: number, draws: Draws): void {
  const { owners, dice, seats, settings } = setup, territories = [...owners.keys()];
  const lands = seats.map((_, seat) => territories.filter((at) => owners[at] === seat));
  const spares = lands.map((land) => land.reduce((spare, at) => spare + dice[at] - 1, 0));
  for (let seat = 1; seat < seats.length; seat++) {
    const lead = Math.floor(((spares[seat] - spares[0]) * percent + draws.below(100)) / 100);
    for (const at of lands[seat]) dice[at] = 1;
    scatter(dice, lands[seat], spares[0] + lead, settings.maxDice, draws);
  }
}

/** One game of dice under other hidden parameters. Under the plain ones, it is the game of `diceGame`. */
const reconstructionTrial: Trial<ReconstructionParams, GameFacts> = {
  url: import.meta.url,
  chunkSize: 100,
  prepare({ words, threshold, wariness, seatDice, measuringCap, ...players }) {
    const settings = resolveSettings(parseSettings(words));
    const setupFor = compileSettings(settings), lineupFor = lineupMaker(settings, players);
    // Only level 2 judges by growth, in whichever seat and however it places.
    const withJudgement = (bot: Bot, judgement: Bot["judgement"]) =>
      bot.judgement === "growth" ? { ...bot, judgement, threshold } : bot;

    return (seed) => {
      const setup = setupFor(seed), moods = hashText(seed, "wariness");
      if (seatDice !== 100) scaleSeatDice(setup, seatDice, new Draws(hashText(seed, "seat dice")));
      const bots = lineupFor(setup, seed).map((bot) => withJudgement(bot, "growth"));
      const wary = bots.map((bot) => withJudgement(bot, "exposure"));
      const table = { state: startGame(setup, saltOf(seed)), bots };
      return playOut(table, measuringCap, (state, bot, view) => {
        const isWary = toIndex(hash(hash(moods, state.round), state.seat), 100) < wariness;
        return playTurn(state, isWary ? wary[state.seat] : bot, view);
      });
    };
  },
};

export default reconstructionTrial;
