import { whyNoSteps } from "../lib/game/engine.ts";
import { playersIn } from "../lib/game/settings_model.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readSubject, type Subject } from "../lib/lab/subject.ts";
import auditTrial from "./support/brier_audit_trial.ts";
import forecastTrial from "./support/brier_forecast_trial.ts";

interface Options {
  games: number;
  rollouts: number;
  /** For each of up to two bots other than the average player. */
  otherGames: number;
  /** For the average player and one other. */
  auditedGames: number;
  /** The standard error to which a roll is measured again, in win chance. */
  auditError: number;
  /** In win chance: a swing that must be found. */
  largeSwing: number;
}

const SAMPLES = ["first", "second"];

/**
 * Resampling fewer than a `group` of games would understate the error. An audited game costs a
 * hundred others, so a sample that gives fewer than `audited` has no audit.
 */
export const LEAST_GAMES = { sample: 20, group: 10, audited: 3 };

/** A forecast's own noise adds to the Brier score: a sixteenth, at this many rollouts. */
const LEAST_ROLLOUTS = 16;

/** The two bots that the game lists nearest to its average player, in its order. */
function otherPlayersOf({ game: { bots, usualPlayer } }: Subject): string[] {
  const distance = (bot: string) => Math.abs(bots.indexOf(bot) - bots.indexOf(usualPlayer));
  const nearest = bots.filter((bot) => bot !== usualPlayer)
    .sort((a, b) => distance(a) - distance(b)).slice(0, 2);
  return bots.filter((bot) => nearest.includes(bot));
}

/** What a job needs to seat a bot in the standard game, with each number of players. */
function tablesOf(subject: Subject, player: string) {
  const counts = subject.space.table.opponents?.values.map((opponents) => playersIn({ opponents }));
  const tables = (counts ?? subject.playerCounts).map((players) => {
    const { params } = subject.game.job(subject.scenario(subject.standard(players), { player }));
    return { ...params, players };
  });
  return { tables };
}

export default defineExperiment({
  url: import.meta.url,
  question: "Can the win chance and the turning points be trusted?",
  work: { games: 500_000, least: 12_000 },

  async measure(lab, options: Options) {
    const { games, otherGames, auditedGames, auditError, largeSwing } = options;
    const subject = await readSubject(lab), { engine, usualPlayer } = subject.game;
    const reason = whyNoSteps(engine, "play on from a position");
    if (reason) throw new Unmeasurable(`${reason}.`);
    const { modules, hasChance } = engine, otherPlayers = otherPlayersOf(subject);

    // The other bot decides unlike the one in the rollouts, as a person would.
    const audited = subject.sized(auditedGames, 0);
    const leastAudited = Math.min(LEAST_GAMES.audited, auditedGames);
    const auditedPlayers = audited < leastAudited ? [] : [usualPlayer, ...otherPlayers.slice(-1)];
    // These come first, since one can take seconds, and at the end of a run would leave cores idle.
    const audits = (await lab.play(auditedPlayers.map((player) => ({
      trial: auditTrial,
      params: { ...tablesOf(subject, player), hasChance, error: auditError, largeSwing },
      modules,
      seeds: `audit-${player}`,
      count: audited,
    })))).flat();

    const rollouts = subject.sized(options.rollouts, LEAST_ROLLOUTS);
    const count = subject.sized(games, LEAST_GAMES.sample);
    const otherCount = subject.sized(otherGames, LEAST_GAMES.group);
    const jobs = [
      ...SAMPLES.map((name) => ({ name, player: usualPlayer, count })),
      ...otherPlayers.map((name) => ({ name, player: name, count: otherCount })),
    ];
    const all = await lab.play(
      jobs.map(({ name, player, count }) => ({
        trial: forecastTrial,
        params: { ...tablesOf(subject, player), rollouts },
        modules,
        seeds: `brier-${name}`,
        count,
      })),
    );
    const samples = all.map((games, i) => ({ name: jobs[i].name, games }));
    return {
      subject,
      rollouts,
      usualGames: samples.slice(0, SAMPLES.length),
      otherGames: samples.slice(SAMPLES.length),
      audits,
      /** The least `subject.sample` at which turning points are audited. */
      auditedFrom: leastAudited / auditedGames,
    };
  },
});
