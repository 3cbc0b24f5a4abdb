// What people's filed games say of each tester: the profile that plays like them, and their pay.

import { sum } from "simple-statistics";
import { isWon } from "../../lib/game/facts.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import type { Subject } from "../../lib/lab/subject.ts";
import { ruleIn } from "../../lib/pay/earnings.ts";
import { normalEstimate, proportion, scale } from "../../lib/stats/estimate.ts";
import { seedSet } from "../../lib/stats/hash.ts";
import {
  minutesPerRound,
  mixFor,
  profileLine,
  profileName,
  type RatedBot,
} from "../../lib/tools/people/proposal.ts";
import { LEAST_GAMES, type TimedGame } from "../../lib/tools/people/timed_game.ts";
import { hourIn, type PaidGame, payInTurn } from "./profile_games.ts";
import { playAs, playersOf, standardCount, usualMix } from "../../lib/lab/profiles.ts";

/** A person's standard game, with its result. */
export type FiledGame = TimedGame & { players: number; won: boolean };

/** The least share of a profile's games that each bot plays with a number of players. */
const LEAST_SHARE = 0.1;

const byPerson = (games: FiledGame[]) => Map.groupBy(games, ({ person = "tester" }) => person);

/**
 * Each tester's games under the rule in force, as one career with the decided menus. The starts are
 * not filed, so a rule that asks for a start chance gets that of a new start on the same settings.
 */
export async function payFiled(lab: Lab, subject: Subject, games: FiledGame[]) {
  const { time, rootSeed } = lab.decisions, seedAt = seedSet(rootSeed, "filed");
  const standard = new Map(usualMix(subject).map(({ players, settings }) => [players, settings]));
  const people = [...byPerson(games)];
  const careers = people.map(([, own]) =>
    own.map(({ players, won, rounds, attacks, minutes }, i) => ({
      settings: standard.get(players)!,
      minutes: time.minutesPerGame + minutes,
      game: {
        outcome: won ? "win" as const : "loss" as const,
        rounds,
        playerTurns: rounds,
        // A rule may pay by actions, so a history without attacks has as many as its time allows.
        playerAttacks: attacks ?? Math.round(minutes / lab.decisions.freeGameTime.minutesPerAttack),
        capped: false,
        seed: seedAt(i),
      },
    }))
  );
  const paid = await payInTurn(lab, subject, careers, await ruleIn(subject.sources));
  return new Map(people.map(([person], i) => [person, paid[i]]));
}

/** The bots of the profiles, and those that a hunt seats, each on the tester's numbers of players. */
async function ladderFor(lab: Lab, subject: Subject, games: FiledGame[]): Promise<RatedBot[]> {
  const { bots, skippedBots = [] } = subject.game, rungs = [];
  const named = playersOf(subject).flatMap(({ bots, missing }) => missing ? [] : Object.keys(bots));
  for (const bot of new Set([...named, ...bots.filter((bot) => !skippedBots.includes(bot))])) {
    const parts = [];
    for (const kind of usualMix(subject)) {
      const weight = games.filter(({ players }) => players === kind.players).length / games.length;
      if (weight === 0) continue;
      const own = { ...kind, share: Math.max(kind.share, LEAST_SHARE) };
      const played = await playAs(
        lab,
        subject,
        { bots: { [bot]: 1 } },
        [own],
        standardCount(subject),
      );
      parts.push(
        scale(proportion(played.filter(({ game }) => isWon(game)).length, played.length), weight),
      );
    }
    const wins = normalEstimate(
      sum(parts.map(({ value }) => value)),
      Math.hypot(...parts.map(({ standardError }) => standardError)),
      sum(parts.map(({ sampleSize }) => sampleSize)),
    );
    rungs.push({ bot, wins });
  }
  return rungs;
}

/** For each tester with enough games. Placing dice by hand changes both wins and pace, so it is left out. */
export async function proposeProfiles(
  lab: Lab,
  subject: Subject,
  games: FiledGame[],
  paid: Map<string, PaidGame[]>,
) {
  const { time, profiles } = lab.decisions, usual = subject.standard().placement;
  const plain = games.filter(({ placement = usual }) => placement === usual);
  const taken = Object.keys(profiles), proposals = [];
  for (const [person, own] of byPerson(plain)) {
    if (own.length < LEAST_GAMES) continue;
    const wins = proportion(own.filter(({ won }) => won).length, own.length);
    const mix = mixFor(wins, await ladderFor(lab, subject, own)), pace = minutesPerRound(own);
    const name = profileName(person, taken);
    taken.push(name);
    proposals.push({
      person,
      wins: scale(wins, 100),
      pace,
      ...mix,
      hour: hourIn(paid.get(person)!),
      line: profileLine(name, {
        bots: mix.bots,
        pace: { minutesPerGame: time.minutesPerGame, minutesPerRound: +pace.value.toPrecision(3) },
        minutesPerDay: profiles.average.minutesPerDay,
      }),
    });
  }
  return proposals;
}
