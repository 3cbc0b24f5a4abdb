import { useMemo } from "preact/hooks";
import type { GameRecord } from "../../game/record.ts";
import { afterGame, type Career, careerOf } from "../../pay/career.ts";
import { levelOf, realmOf } from "../../pay/economy.ts";
import { logOn, progressOf } from "../../pay/quests.ts";
import { site } from "../client/site.ts";
import { formatNumber } from "../messages/mod.ts";
import { playWords } from "../messages/play.ts";
import { achievementsFrom } from "./achievements.ts";
import { paidGamesUpTo } from "./ledger.ts";
import { progressWords } from "./words.ts";

/** What a paid game did to the career beyond its own pay: quests, a level and achievements. */
export function Gains({ record }: { record: GameRecord }) {
  const { economy } = site.data;
  const games = useMemo(() => paidGamesUpTo(record), []), paid = games.at(-1);
  if (!paid) return null;
  const earlier = games.slice(0, -1), before = careerOf(earlier, economy);
  const after = afterGame(before, paid, economy);
  const realm = realmOf(paid.game, economy),
    [was, is] = [before.realms[realm], after.realms[realm]];

  const questsIn = ({ realms }: Career) =>
    progressOf(logOn(realms[realm].quests, paid.day ?? 0), economy)
      .filter(({ reached, goal }) => reached === goal)
      .map(({ quest, count, goal }) =>
        `${progressWords[quest]}: ${progressWords.goals[count](goal)}`
      );
  const gained = <Item,>(old: Item[], now: Item[]) => now.filter((item) => !old.includes(item));

  const quests = gained(questsIn(before), questsIn(after)), level = levelOf(is.xp, economy);
  const reward = formatNumber(is.quests.paid - was.quests.paid),
    total = formatNumber(is.xp - was.xp);
  const lines = [
    paid.quests === false && paid.outcome === "win" && playWords.noQuest,
    quests.length > 0 && progressWords.questsDone(quests.join("; "), reward, total),
    level > levelOf(was.xp, economy) &&
    progressWords.newLevel(level, progressWords.realms[realm].name),
    ...gained(achievementsFrom(earlier), achievementsFrom(games)).map((score) =>
      progressWords.newAchievement(formatNumber(score))
    ),
  ].filter(Boolean);
  return lines.length > 0
    ? <ul class="gains">{lines.map((line, i) => <li key={i}>{line}</li>)}</ul>
    : null;
}
