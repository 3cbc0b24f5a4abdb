import { type CampaignPrices, missionJob, MOST_THREAT } from "../lib/campaign/mod.ts";
import { formatBoard } from "../lib/colony/board_text.ts";
import { fromSeat } from "../lib/tools/match/pairs.ts";
import type { MeasuredGame } from "../lib/game/game.ts";
import { parsePairs, type Value } from "../lib/game/settings.ts";
import { type AnyGame, findGame } from "../lib/games.ts";
import { defineExperiment, type Lab } from "../lib/lab/experiment.ts";
import { readBoard, readMissions } from "../lib/lab/game_files.ts";
import { labSources, readSubject, type Subject } from "../lib/lab/subject.ts";
import type { CareerGame } from "../lib/pay/career.ts";
import { earningsOf, ruleIn } from "../lib/pay/earnings.ts";
import type { NamedRule } from "../lib/pay/rule.ts";
import { seedSet } from "../lib/stats/hash.ts";
import colonyCycles from "./support/colony_cycles_trial.ts";
import { outcomeOf } from "./support/colony_hours.ts";
import { paidProfiles } from "./support/profile_games.ts";
import { usualMix } from "../lib/lab/profiles.ts";
import type { Habit } from "./support/simulated_careers.ts";

interface Options {
  /** Of the subject for each number of players, for each mission, and of Colony. */
  games: { standard: number; mission: number; colony: number };
  board: string;
}

interface Sample {
  settings: Record<string, Value>;
  seeds: string;
  games: Omit<MeasuredGame, "seed">[];
}

/** Each sample's games, timed and paid as every tool does it. */
async function decksOf(lab: Lab, game: AnyGame, samples: Sample[], sources = labSources(lab)) {
  const table = game.settings(sources);
  const claims = samples.map(({ settings, seeds, games }) => {
    const seedAt = seedSet(lab.decisions.rootSeed, seeds), player = game.usualPlayer;
    return {
      scenario: { settings: parsePairs(table, Object.entries(settings)), player, sources },
      games: games.map((one, i) => ({ ...one, seed: seedAt(i) })),
    };
  });
  return (await earningsOf(lab, game, claims)).map((earned, deck) =>
    earned.map((paid, i): CareerGame => (
      { game: game.name, outcome: samples[deck].games[i].outcome, ...paid }
    ))
  );
}

const BY_SCORE: NamedRule = { name: "score", pay: ({ score }) => score! };

/** The floor of a small sample, for each number of players. */
const LEAST_GAMES = 200;

/** The average player's standard games, in the usual mix. */
async function standardHabits(lab: Lab, subject: Subject, count: number) {
  const { game, playerCounts, sources } = subject, seeds = "m4-confirmation";
  const settings = playerCounts.map((players) => subject.standard(players));
  const played = await lab.play(settings.map((one) => subject.job(one, seeds, count)));
  const samples = played.map((games, i) => ({ settings: settings[i], seeds, games }));
  const shares = usualMix(subject).map(({ share }) => share);
  const scored = { ...sources, payRule: () => Promise.resolve(BY_SCORE) };
  return {
    standard: { shares, decks: await decksOf(lab, game, samples) },
    byScore: game.score && { shares, decks: await decksOf(lab, game, samples, scored) },
  };
}

/** For each level of Threat. */
async function campaignHabits(lab: Lab, count: number): Promise<Habit[]> {
  const missions = readMissions();
  const stage = { missions, prices: lab.read<CampaignPrices>("campaign", "prices").traits };
  const habits = [];
  for (let threat = 0; threat <= MOST_THREAT; threat++) {
    const jobs = missions.map((_, i) =>
      missionJob(stage, i, { seeds: "campaign-threat", count }, { threat })
    );
    const samples = (await lab.play(jobs)).map((games, i) => (
      { settings: { mission: i + 1, threat }, seeds: `${jobs[i].seeds}`, games }
    ));
    habits.push({ decks: await decksOf(lab, findGame({ game: "campaign" }), samples) });
  }
  return habits;
}

async function colonyHabit(lab: Lab, board: string, count: number): Promise<Habit> {
  const { level2 } = lab.decisions.colony.levels, seeds = "colony-own";
  const params = { board: formatBoard(readBoard(board)), bots: [level2, level2] };
  const [played] = await lab.play([{ trial: colonyCycles, params, seeds, count }]);
  const games = played.map(({ guarded }, i) => {
    const seat = fromSeat(guarded, i % 2), { moves, capped } = seat;
    return { outcome: outcomeOf(seat), rounds: moves, playerTurns: moves, capped };
  });
  const sample = { settings: { board, level: 2 }, seeds, games };
  return { decks: await decksOf(lab, findGame({ game: "colony" }), [sample]), shares: [1] };
}

export default defineExperiment({
  url: import.meta.url,
  question: "How many hours is each purchase, and what do quests pay someone who only clicks?",
  work: { games: 80_000, least: 1700 },
  // Its careers reuse the games of the last three, which are then in the cache.
  needs: ["length-ridge", "m4-pay-by-rounds", "colony", "campaign"],

  async measure(lab, { games, board }: Options) {
    const subject = await readSubject(lab), game = subject.game.name;
    const habits = {
      ...await standardHabits(lab, subject, subject.sized(games.standard, LEAST_GAMES)),
      campaign: await campaignHabits(lab, games.mission),
      colony: await colonyHabit(lab, board, games.colony),
    };
    const paid = await paidProfiles(lab, subject, await ruleIn(subject.sources));
    const profiles = paid.map(({ games, ...profile }) => {
      const deck = games.map(({ game: { outcome }, xp, minutes }) => ({
        game,
        outcome,
        xp,
        minutes,
      }));
      return { ...profile, habit: { decks: [deck], shares: [1] } };
    });
    return { subject, habits: { ...habits, profiles } };
  },
});
