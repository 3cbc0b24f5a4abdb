import { quantile, sum } from "simple-statistics";
import { whyNoSteps } from "../lib/game/engine.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { confirmingGames, huntedGames, leadsOf, usualGround } from "../lib/lab/finds.ts";
import { findRuleFile, payRuleNames, readPayRule } from "../lib/lab/pay_rules.ts";
import { readSubject } from "../lib/lab/subject.ts";
import type { Estimate } from "../lib/stats/estimate.ts";
import { confirm, type Lead } from "../lib/tools/hunt/hunt.ts";
import type { Ground } from "../lib/tools/hunt/plan.ts";
import { asAutopilot } from "../lib/tools/hunt/strategy.ts";
import { honestPay, type HonestSamples } from "./support/honest_pay.ts";
import { quotient } from "./support/profile_games.ts";

interface Options extends HonestSamples {
  /** That confirm an exploit: for the `subject`, and by the name of each other game. */
  games: Record<string, number>;
  yardstickGames: number;
  /** The most that an exploit may earn, in yardsticks, and that honest hours may move, in percent. */
  targets: Targets;
}

interface Targets {
  exploit: number;
  usualMix: number;
  freeSettings: number;
}

type Standing = Record<keyof Targets, number>;

/** How far honest pay moves, as a share of what the nearer target allows. */
const costOf = ({ usualMix, freeSettings }: Standing, targets: Targets) =>
  Math.max(usualMix / targets.usualMix, freeSettings / targets.freeSettings);

/**
 * The frontier is the rules that no other beats on both counts, the cheapest first. Of those that
 * meet every target, the exploit's whole interval included, the cheapest is recommended.
 *
 * A rule that reads the clock is left out. The hunt divides by the very minutes that such a rule pays
 * for, so its figure is the rule's own cap, and says nothing of a player whose real time is shorter.
 */
export function judge<
  Rule extends { standing: Standing; exploit?: Estimate; readsClock?: boolean },
>(
  rules: Rule[],
  targets: Targets,
) {
  const cost = ({ standing }: Rule) => costOf(standing, targets), frontier: Rule[] = [];
  const ranked = rules.filter(({ readsClock }) => !readsClock).sort((a, b) =>
    cost(a) - cost(b) || a.standing.exploit - b.standing.exploit
  );
  for (const rule of ranked) {
    if (rule.standing.exploit < (frontier.at(-1)?.standing.exploit ?? Infinity)) {
      frontier.push(rule);
    }
  }
  const meets = (rule: Rule) =>
    (rule.exploit?.interval[1] ?? rule.standing.exploit) <= targets.exploit && cost(rule) <= 1;
  return { frontier, recommended: frontier.find(meets) };
}

/**
 * The most promising lead, confirmed. On a small sample, one lucky win can make a promise, so the next
 * leads are tried until one has an hour that is known to within half. The best sure one is taken.
 */
async function bestFarm(ground: Ground, leads: Lead[], games: number) {
  const sure = [];
  for (const lead of leads.toSorted((a, b) => b.promise - a.promise)) {
    const [{ words, hour }] = await confirm(ground, [lead], games);
    if (!hour || hour.interval[0] <= 0) continue;
    sure.push({ game: ground.game.name, lead, words, hour });
    if (hour.interval[0] > hour.value / 2) break;
  }
  return sure.sort((a, b) => b.hour.value - a.hour.value).slice(0, 1);
}

/** The subject's autopilot, as a good player in a hurry on the defaults. */
async function yardstickOn(ground: Ground, games: number) {
  const plan = { strategy: asAutopilot(ground, ground.honest), pace: ground.game.paces?.at(-1) };
  return (await confirm(ground, [plan], ground.sized(games, 200)))[0].hour;
}

export default defineExperiment({
  url: import.meta.url,
  question: "Which pay rule stops the farming, at the least cost to honest players?",
  needs: ["length-ridge", "campaign"],
  work: { games: 470_000, least: 33_000 },

  async measure(lab, { games, yardstickGames, targets, ...samples }: Options) {
    const subject = await readSubject(lab), { sources } = subject;
    const today = await readPayRule(lab.decisions.pay.rule);
    // The worst exploit of the other games alone would say nothing of a rule.
    const noHunt = whyNoSteps(subject.game.engine, "hunt in it");
    const hunted = noHunt ? [] : await huntedGames(sources);
    const groundsUnder = (rule: string) =>
      Promise.all(hunted.map((game) => usualGround(lab, game, sources, rule)));
    const knownFarms: Lead[][] = [];
    for (const ground of await groundsUnder(today.name)) {
      const farms = await bestFarm(ground, await leadsOf(ground), confirmingGames(ground, games));
      knownFarms.push(farms.map(({ lead }) => lead));
    }
    const honest = await honestPay(lab, subject, today, samples);

    const rules = [];
    for (const name of payRuleNames()) {
      const grounds = await groundsUnder(name), found = [];
      for (const [i, ground] of grounds.entries()) {
        // Every rule also meets today's worst farm, in case its own hunt missed that.
        for (const leads of [await leadsOf(ground), knownFarms[i]]) {
          found.push(...await bestFarm(ground, leads, confirmingGames(ground, games)));
        }
      }
      const worst = found.sort((a, b) => b.hour.value - a.hour.value).at(0);
      const yardstick = noHunt ? undefined : await yardstickOn(grounds[0], yardstickGames);
      const exploit = quotient(worst?.hour, yardstick);

      const costs = await honest.under(await readPayRule(name)),
        { usualMix, freeGame, free } = costs;
      const moves = free.map(({ change }) => Math.abs(change));
      const nineInTen = moves.length > 0 ? quantile(moves, 0.9) : 0;
      rules.push({
        name,
        file: findRuleFile(name)?.path,
        worst,
        yardstick,
        exploit,
        ...costs,
        nineInTen,
        within: 100 * sum(moves.map((move) => Number(move <= targets.freeSettings))) /
          Math.max(1, moves.length),
        standing: {
          exploit: exploit?.value ?? Infinity,
          usualMix: Math.abs(usualMix.worst?.value ?? Infinity),
          freeSettings: Math.max(nineInTen, Math.abs(freeGame.worst?.value ?? 0)),
        },
      });
    }
    return {
      subject,
      noHunt,
      samples: honest.drawn,
      rules,
      today: rules.find(({ name }) => name === today.name)!,
      ...judge(rules, targets),
    };
  },
});
