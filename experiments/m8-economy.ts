import { defineExperiment } from "../lib/lab/experiment.ts";
import {
  type AutopilotGrade,
  hoursToBuy,
  type Quest,
  type Realm,
  weeklyQuestCap,
  weekOfQuests,
} from "../lib/pay/mod.ts";
import type { ColonyHours } from "./colony_hours.ts";
import { usualDiceHour } from "./usual_mix.ts";

const GRADES: AutopilotGrade[] = ["weak", "normal", "strong"];
const DAYS = 7;

export default defineExperiment({
  url: import.meta.url,
  question: "How many hours is each purchase, and what do quests pay someone who only clicks?",
  needs: ["m4-pay-by-rounds", "colony"],

  measure(lab, { weeklyQuests }: { weeklyQuests: number }) {
    const { economy } = lab.decisions;
    const colony = lab.read<ColonyHours>("colony", "rates");
    const earners = ([
      ["The designer, by score", "kastgard", economy.realms.kastgard.xpPerHour],
      ["Level 2, by score", "kastgard", usualDiceHour(lab, "score")],
      ["Level 2, by rounds", "kastgard", usualDiceHour(lab, "pay")],
      ["Colony, as priced", "rokgard", economy.realms.rokgard.xpPerHour],
      ["Colony wins", "rokgard", colony.wins.value],
      ["Level 2, in Colony", "rokgard", colony.average.value],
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
