import type { Career, Pay, PlayedGame } from "../../lib/mod.ts";
import ownPlay from "./own-play.ts";

/** Enough for one very hard win, or for two weekly quests on one day. */
const FULL_PURSE = 2000;

/** The designer's profile earns about 8.5 a minute and 0.8 an action in Principalities. */
const PER_MINUTE = 10, PER_ACTION = 1.3;

/**
 * Pays as `own-play` does, out of three purses: for XP, for coins and for quests. `docs/pay.md` has
 * the two sentences for players.
 *
 * Lost games refill the purses too, so the losses on a hard setting save up for its rare win.
 */
export default function pay(game: PlayedGame, career: Career): Pay {
  const due = ownPlay(game, career), notes: Record<string, number> = {}, empty: string[] = [];
  const ownActions = Math.max(0, game.actions - game.hints);
  const refill = Math.min(PER_ACTION * ownActions, PER_MINUTE * game.seconds / 60);

  function draw(purse: string, amount: number, extra = 0) {
    const poured = (career.notes[purse] ?? FULL_PURSE) + refill + extra;
    const held = Math.min(FULL_PURSE, poured), wanted = Math.round(amount);
    const paid = Math.min(wanted, Math.floor(held));
    notes[purse] = held - paid;
    if (paid < wanted) empty.push(purse);
    return { paid, spilled: poured - held };
  }
  const xp = draw("XP", due.xp), coins = draw("coins", due.coins);
  // A beginner seldom wins and lives on quests, so those also get what the other two purses spill.
  const spilled = Math.min(xp.spilled, coins.spilled);
  const quests = draw("quests", due.quests === false ? 0 : game.quests, spilled);

  const shortfall = empty.length > 0 &&
    `Your purse for ${empty.join(" and ")} is empty. It refills as you play.`;
  const reason = [due.reason, shortfall].filter(Boolean).join(" ");
  return { xp: xp.paid, coins: coins.paid, quests: due.quests ?? quests.paid, reason, notes };
}
