// Whole careers to test a port of the payer on. The games are made up, and are paid as a record is.

import { CAMPAIGN } from "../../campaign/engine.ts";
import { isInTable, pricingBot } from "../../game/tariff.ts";
import type { Finish } from "../../game/receipt.ts";
import { parseWords } from "../../game/settings.ts";
import { type AnySettings, valuesIn } from "../../game/settings_model.ts";
import { type AnyGame, GAMES, type Sources, vocabularyOf } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { Draws, hash } from "../../stats/hash.ts";
import { addGame, type Career, NEW_CAREER } from "../career.ts";
import { ruleIn } from "../earnings.ts";
import { firstReceipt } from "../first_receipt.ts";
import { type GameNames, renameSettings } from "../game_names.ts";
import { FIRST_DAY } from "../ledger.ts";
import type { PayRule } from "../rule.ts";
import type { ReportedGame } from "./payer.ts";

const GAMES_EACH = 60;

/** Percentages of a career's games, and the seconds of a turn. */
const USUAL = { won: 60, free: 0, others: 0, repeated: 0, helped: 0, pace: 30, gamesADay: 8 };

/** Each career leans on another part of the formulas, or of what a rule may see. */
const CAREERS: Record<string, Partial<typeof USUAL>> = {
  "standard games": {},
  "free games": { free: 50 },
  "board games and missions": { others: 100 },
  "the autopilot and hints": { helped: 80, others: 30 },
  "repeated seeds": { repeated: 50, others: 20 },
  "quick wins all day": { won: 95, pace: 2, gamesADay: 100, others: 30 },
  "one game a day": { won: 80, pace: 5, gamesADay: 1, others: 30 },
};

/** A game's defaults, perhaps with one value changed, and the start that they give. */
function drawStart(
  game: AnyGame,
  isChanged: boolean,
  seed: number,
  draws: Draws,
  sources: Sources,
) {
  const table = game.settings(sources), changes = valuesIn(table);
  for (;;) {
    const usual = game.score ? changes.filter(({ name }) => name === "opponents") : changes;
    const change = draws.pick(isChanged ? changes : usual);
    const settings = parseWords(table, change?.word ?? "");
    try {
      return { settings, start: game.start(settings, seed, sources) };
    } catch (error) {
      // Some values do not go with the defaults.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

async function careerCases(subject: AnyGame, sources: Sources, names: GameNames, place: number) {
  const habits = { ...USUAL, ...Object.values(CAREERS)[place] }, draws = new Draws(hash(place, 2));
  const happens = (percent: number) => draws.below(100) < percent;
  const others = GAMES.filter((game) => !game.score), { pay, economy } = sources.decisions;
  const rule = await ruleIn(sources), cases = [];
  let career: Career = NEW_CAREER;
  for (let i = 0; i < GAMES_EACH; i++) {
    const game = happens(habits.others) ? draws.pick(others)! : subject, { engine } = game;
    const seed = happens(habits.repeated) ? 1 + draws.below(5) : 100 + draws.below(1e9);
    const { settings, start } = drawStart(game, happens(habits.free), seed, draws, sources);
    const outcome = happens(habits.won) ? "win" : happens(80) ? "loss" : "draw";
    const playerTurns = 1 + draws.below(30),
      upTo = (most: number) => happens(habits.helped / 2) ? 1 + draws.below(most) : 0;
    const botTurns = upTo(10), sharedTurns = upTo(playerTurns), hints = upTo(playerTurns);
    const handedBack = sharedTurns > 0, rounds = playerTurns + botTurns, onPoints = happens(5);
    const perTurn = engine.isAttack ? draws.below(9) : 0, attacks = perTurn * rounds;
    const ownAttacks = perTurn * (playerTurns - sharedTurns);
    const seconds = 10 + habits.pace * playerTurns,
      day = FIRST_DAY + Math.floor(i / habits.gamesADay);
    const counters = { playerTurns, botTurns, sharedTurns, isOneStretch: !handedBack };
    const noted = { ownAttacks, realSeconds: seconds, day, usedHints: hints > 0 };
    const finish: Finish = { outcome, rounds, onPoints, attacks, counters, ...noted };

    // The case must tell the port every start chance that is read, and the minutes that the rule saw.
    const startWins: Record<string, number> = {};
    let minutes = 0;
    const noting: PayRule = (played, career) => {
      const startChance = (bot: string) => {
        startWins[bot] = Math.round(played.startChance(bot) * pay.startChance.rollouts);
        return played.startChance(bot);
      };
      if (game.score && !isInTable(vocabularyOf(game, sources).space, settings, pay)) {
        startChance(pricingBot(engine, pay));
      }
      minutes = played.minutes;
      return rule.pay({ ...played, startChance }, career);
    };
    const payRule = () => Promise.resolve({ name: rule.name, pay: noting });
    const record = { start, hints: Array<number>(hints).fill(0) };
    const receipt = await firstReceipt(game, record, finish, { ...sources, payRule }, career);
    const reported: ReportedGame = {
      game: game.name,
      settings: game.score
        ? renameSettings(settings, game.settings(sources), names)
        : receipt.settings as AnySettings,
      seed: start.seed as number,
      outcome,
      onPoints,
      rounds,
      attacks,
      playerTurns,
      botTurns,
      sharedTurns,
      handedBack,
      actions: receipt.paid.actions!,
      hints,
      seconds,
      minutes,
      day,
      ...game.score && { startWins },
      ...engine.name === CAMPAIGN.name && { mission: CAMPAIGN.parseStart(start).mission.pay },
    };
    const { xp, coins, reason } = receipt.paid;
    const { quests, career: after } = addGame(career, receipt.paid, economy);
    career = after;
    cases.push({ game: reported, expected: { xp, coins, quests, class: receipt.class, reason } });
  }
  return cases;
}

/** Each career starts with a new player, and its games are paid in order under the rule in force. */
export async function payCases(subject: AnyGame, sources: Sources, names: GameNames) {
  const careers = [];
  for (const [place, name] of Object.keys(CAREERS).entries()) {
    careers.push({ name, games: await careerCases(subject, sources, names, place) });
  }
  return careers;
}
