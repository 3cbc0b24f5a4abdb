import type { Career, Pay, PlayedGame } from "../../lib/mod.ts";

/** A good player's bot. A game that has none of this name is priced as decided. */
const GOOD_BOT = "level3";

/** The part of the decided pay that the person earned unaided. */
function ownPart(game: PlayedGame): number {
  const { attacks, playerTurns, botTurns, actions, hints } = game, turns = playerTurns + botTurns;
  // The formulas have dealt with the turns that the autopilot ended, and let it finish a won game.
  const paidActions = game.class === "F" ? actions : (attacks + turns) * playerTurns / turns;
  return Math.min(1, Math.max(0, actions - hints) / paidActions) || 0;
}

/** A start that a good bot wins one time in three is not worth more than three times the usual pay. */
function earnedPart({ tariff, bots, startChance, scoreData }: PlayedGame): number {
  if (!tariff || !bots.includes(GOOD_BOT)) return 1;
  // A multiplier that Principalities has too is not in doubt, which spares most wins the rollouts.
  const table = Object.values(scoreData().pay.principalities);
  if (table.some(({ multiplier }) => multiplier >= tariff.multiplier)) return 1;
  return Math.min(1, 1 / (startChance(GOOD_BOT) * tariff.multiplier));
}

/** Whether the person chose at least half of the moves, or the autopilot only finished a won game. */
function isOwnGame(game: PlayedGame): boolean {
  const moves = game.class === "F" ? game.actions : game.attacks + game.playerTurns + game.botTurns;
  return 2 * (game.actions - game.hints) >= moves;
}

/**
 * Removes causes of farming, and limits nothing. A win pays for the moves that the person chose, once
 * for each start, and is only as hard as a good bot finds it. `fair` builds on this.
 */
export default function pay(game: PlayedGame, career: Career): Pay & { coins: number } {
  const isPaid = game.decided > 0;
  if (isPaid && career.wonStarts.includes(game.start)) {
    return {
      xp: 0,
      coins: 0,
      quests: false,
      reason: "You have won before with this seed, or with these very moves.",
    };
  }
  const own = isPaid ? ownPart(game) : 1, earned = isPaid ? earnedPart(game) : 1, reasons = [];
  const quests = isOwnGame(game) ? undefined : false;
  if (own < 1) reasons.push("Moves by the autopilot or after a hint are not paid.");
  if (earned < 1) reasons.push("A good player finds this start easier than its multiplier says.");
  if (quests === false) {
    reasons.push("A game counts for quests only if you chose most of its moves.");
  }
  const part = own * earned;
  return { xp: game.decided * part, coins: game.coins * part, quests, reason: reasons.join(" ") };
}
