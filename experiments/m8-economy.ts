import { sum } from "simple-statistics";
import { defineExperiment } from "../lib/lab/experiment.ts";
import {
  type AutopilotGrade,
  decidedFor,
  hoursToBuy,
  perHour,
  type Quest,
  type Realm,
  weeklyQuestCap,
  weekOfQuests,
} from "../lib/pay/mod.ts";
import type { MeanGame } from "./principalities_games.ts";

const GRADES: AutopilotGrade[] = ["weak", "normal", "strong"];
const DAYS = 7;

export default defineExperiment({
  url: import.meta.url,
  question: "How many hours is each purchase, and what do quests pay someone who only clicks?",
  needs: ["m4-pay-by-rounds"],

  measure(lab, { weeklyQuests }: { weeklyQuests: number }) {
    const { economy, pay, time } = lab.decisions;
    const games = lab.read<MeanGame[]>("m4-pay-by-rounds", "mean-games");
    const shares = games.map(({ players }) => decidedFor(players, pay).shareOfPlay);
    const overMix = (key: "score" | "pay" | "rounds") =>
      sum(games.map((game, i) => shares[i] * game[key])) / sum(shares);

    const earners = ([
      ["The designer, by score", "kastgard", economy.realms.kastgard.xpPerHour],
      ["Level 2, by score", "kastgard", perHour(overMix("score"), overMix("rounds"), time)],
      ["Level 2, by rounds", "kastgard", perHour(overMix("pay"), overMix("rounds"), time)],
      ["Colony wins", "rokgard", economy.realms.rokgard.xpPerHour],
    ] as const).map(([name, realm, xpPerHour]) => ({
      name,
      realm,
      xpPerHour,
      gateHours: economy.levelGate / xpPerHour,
      purchases: GRADES.map((grade) => ({
        grade,
        hours: hoursToBuy(realm, grade, xpPerHour, economy),
      })),
    }));

    const week: Quest[] = [...Array(DAYS).fill("daily"), ...Array(weeklyQuests).fill("weekly")];
    const uncapped = { ...economy, quests: { ...economy.quests, weeklyCap: Infinity } };
    const quests = (Object.keys(economy.realms) as Realm[]).map((realm) => ({
      realm,
      weeklyCap: weeklyQuestCap(realm, economy),
      perDay: weekOfQuests(week, realm, economy) / DAYS,
      uncappedPerDay: weekOfQuests(week, realm, uncapped) / DAYS,
    }));
    return { earners, quests };
  },
});
