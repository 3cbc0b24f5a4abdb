import { whyNoSteps } from "../lib/game/engine.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { confirmingGames, Finds, huntedGames, usualContext } from "../lib/lab/finds.ts";
import { findRuleFile, payRuleNames, readPayRule } from "../lib/lab/pay_rules.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { measureYardstick } from "../lib/lab/yardstick.ts";
import type { Estimate } from "../lib/stats/estimate.ts";
import { quotient } from "../lib/stats/rare.ts";
import { confirm, type Confirmation } from "../lib/tools/hunt/confirm.ts";
import { bestOnEachClock } from "../lib/tools/hunt/hunt.ts";
import { honestPay, type HonestSamples } from "./support/honest_pay.ts";

/**
 * The most that a farm may earn, in yardsticks, for a real `hour` and for an `action`. And the most
 * that any profile's `honest` hour in Principalities may move, in percent.
 */
export interface Targets {
  hour: number;
  action: number;
  honest: number;
}

interface Options extends HonestSamples {
  /** That confirm a farm: for the `subject`, and by the name of each other game. */
  games: Record<string, number>;
  targets: Targets;
}

interface Judged {
  worst: { hour?: Estimate; action?: Estimate };
  /** In percent: the largest move of a profile's hour in Principalities, and in the free game. */
  moves: { standard: number; free: number };
  oldProfile: number;
}

/**
 * The frontier is the rules that no other beats both on its worst hour and on its cost to honest
 * players, the cheapest first. Of the rules that meet every target with their whole intervals, and
 * pay an old profile as a new one, the cheapest is recommended.
 */
export function judge<Rule extends Judged>(rules: Rule[], targets: Targets) {
  const cost = ({ moves }: Rule) => moves.standard + moves.free, frontier: Rule[] = [];
  const hourOf = (rule?: Rule) => rule?.worst.hour?.value ?? Infinity;
  const ranked = rules.toSorted((a, b) => cost(a) - cost(b) || hourOf(a) - hourOf(b));
  for (const rule of ranked) if (hourOf(rule) < hourOf(frontier.at(-1))) frontier.push(rule);
  const meets = ({ worst: { hour, action }, moves, oldProfile }: Rule) =>
    hour && action && hour.interval[1] <= targets.hour && action.interval[1] <= targets.action &&
    moves.standard <= targets.honest && oldProfile === 100;
  return { frontier, recommended: ranked.find(meets) };
}

/** On a small sample, one lucky win can top a list, so a figure counts only if it is surely over 0. */
function highest<Find>(
  finds: Find[],
  read: (find: Find) => Estimate | undefined,
): Find | undefined {
  return finds.filter((find) => (read(find)?.interval[0] ?? 0) > 0)
    .sort((a, b) => read(b)!.value - read(a)!.value)[0];
}

export default defineExperiment({
  url: import.meta.url,
  question: "Which pay rule stops the farming, at the least cost to honest players?",
  needs: ["length-ridge", "campaign"],
  work: { games: 300_000, least: 25_000 },

  async measure(lab, { games, targets, ...samples }: Options) {
    const subject = await readSubject(lab), { sources } = subject;
    // The worst farm of the other games alone would say nothing of a rule.
    const noHunt = whyNoSteps(subject.game.engine, "hunt in it");
    const hunted = noHunt ? [] : await huntedGames(sources);
    const yardstick = await measureYardstick(lab, subject);
    const payRules = [];
    for (const name of payRuleNames()) payRules.push(await readPayRule(name));
    const costs = await honestPay(lab, subject, samples, payRules);

    const rules = [], hunts = new Finds();
    for (const [i, { name }] of payRules.entries()) {
      const finds: (Confirmation & { game: string })[] = [];
      for (const game of hunted) {
        const context = await usualContext(lab, game, sources, name);
        const candidates = await hunts.of(context);
        // A short day wins through its quests, so the best plans with a usual day are confirmed too.
        const usualDay = candidates.filter(({ minutesPerDay }) => !minutesPerDay);
        const best = new Set([candidates, usualDay].flatMap(bestOnEachClock));
        const confirmed = await confirm(
          context,
          [...best],
          confirmingGames(context, games),
          yardstick,
        );
        finds.push(...confirmed.map((find) => ({ ...find, game: game.name })));
      }
      const farms = {
        hour: highest(finds, ({ multiple }) => multiple),
        action: highest(finds, ({ actionMultiple }) => actionMultiple),
        withoutQuests: highest(finds, ({ withoutQuests }) => withoutQuests),
      };
      const { changes, oldProfile } = costs[i];
      const largestMove = (mode: string) =>
        Math.max(
          0,
          ...changes.filter((change) => change.mode === mode)
            .flatMap(({ xp, coins, withoutQuests }) => [xp, coins, withoutQuests])
            .map((change) => Math.abs(change?.value ?? 0)),
        );
      rules.push({
        name,
        file: findRuleFile(name)?.path,
        farms,
        worst: {
          hour: farms.hour?.multiple,
          action: farms.action?.actionMultiple,
          withoutQuests: quotient(farms.withoutQuests?.withoutQuests, yardstick.withoutQuests),
        },
        changes,
        oldProfile,
        moves: { standard: largestMove("standard"), free: largestMove("free") },
      });
    }
    const unsavedFinds = hunts.unsaved;
    return { subject, noHunt, yardstick, rules, unsavedFinds, ...judge(rules, targets) };
  },
});
