import type { Engine, Position, SeatedBot } from "../../lib/game/engine.ts";
import type { PlayedFacts } from "../../lib/game/facts.ts";
import { dealer, type GameParams } from "../../lib/game/game_trial.ts";
import { playOut, playTurn } from "../../lib/game/play.ts";
import type { Trial } from "../../lib/game/trial.ts";

export interface StretchParams extends GameParams {
  /** In one turn of the player's. */
  mostAttacks: number;
}

/** The same bot for one turn, which ends after so many attacks, as soon as the rules allow. */
function heldBack(engine: Engine, bot: SeatedBot<Position>, most: number): SeatedBot<Position> {
  const endTurn = engine.endTurn!;
  let attacks = 0;
  return {
    choose(state) {
      if (attacks >= most && engine.moves(state).includes(endTurn)) return endTurn;
      const move = bot.choose(state);
      if (engine.isAttack!(move)) attacks++;
      return move;
    },
  };
}

/** Plays any game that has an `endTurn`, with a limit on the player's attacks. */
const stretchTrial: Trial<StretchParams, PlayedFacts> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare(params, modules) {
    const deal = dealer(params, modules);
    return (seed) => {
      const { engine, state, bots } = deal(seed);
      const player: SeatedBot<Position> = {
        choose: (state) => bots.player.choose(state),
        playTurn: (state) =>
          playTurn(engine, state, heldBack(engine, bots.player, params.mostAttacks)),
      };
      return playOut({ engine, state, bots: { ...bots, player } }, params.cap);
    };
  },
};

export default stretchTrial;
