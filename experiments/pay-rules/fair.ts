import type { Career, Pay, PlayedGame } from "../../lib/mod.ts";
import ownPlay from "./own-play.ts";

/** Enough for one very hard win, or for two weekly quests on one day. */
const FULL_PURSE = 2000;

/** About a third above what the designer earns in Principalities, on each of the two clocks. */
const PER_MINUTE = 11, PER_ACTION = 1.4;

/**
 * For players: "A win pays for the moves that you chose yourself, once for each map, and is only as
 * hard as a good player finds it. XP, coins and quests are each paid from a purse of 2,000, which
 * every game refills by 1.4 for each of your moves, and by at most 11 a minute."
 *
 * Lost games refill the purses too, so the losses on a hard setting save up for its rare win.
 */
export default function pay(game: PlayedGame, career: Career): Pay {
  const due = ownPlay(game, career), notes: Record<string, number> = {}, empty: string[] = [];
  const ownActions = Math.max(0, game.actions - game.hints);
  const refill = Math.min(PER_ACTION * ownActions, PER_MINUTE * game.seconds / 60);

  function draw(purse: string, amount: number): number {
    const held = Math.min(FULL_PURSE, (career.notes[purse] ?? FULL_PURSE) + refill);
    const paid = Math.min(Math.round(amount), Math.floor(held));
    notes[purse] = held - paid;
    if (paid < Math.round(amount)) empty.push(purse);
    return paid;
  }
  const xp = draw("XP", due.xp), coins = draw("coins", due.coins);
  const quests = draw("quests", due.quests === false ? 0 : game.quests);
  const shortfall = empty.length > 0 &&
    `Your purse for ${empty.join(" and ")} is empty. It refills as you play.`;
  const reason = [due.reason, shortfall].filter(Boolean).join(" ");
  return { xp, coins, quests: due.quests ?? quests, reason, notes };
}
