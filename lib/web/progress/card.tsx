import { useMemo } from "preact/hooks";
import { careerOf, type RealmCareer } from "../../pay/career.ts";
import {
  canBuy,
  GRADES,
  levelOf,
  questPay,
  type Realm,
  SHOP_LEVEL,
  weeklyQuestCap,
  xpOfLevel,
} from "../../pay/economy.ts";
import { logOn, progressOf } from "../../pay/quests.ts";
import { deviceGames } from "../client/device_games.ts";
import { site } from "../client/site.ts";
import { Figures } from "../components/fields.tsx";
import { formatNumber } from "../messages/mod.ts";
import { achievementsFrom } from "./achievements.ts";
import { keptIronDice } from "./iron_dice.ts";
import { dayOf, paidGames } from "./ledger.ts";
import { progressWords } from "./words.ts";

interface RealmProps {
  realm: Realm;
  own: RealmCareer;
}

function Level({ realm, own: { xp, coins } }: RealmProps) {
  const { economy } = site.data;
  const names = progressWords.realms[realm], level = levelOf(xp, economy);
  const [from, to] = [xpOfLevel(level, economy), xpOfLevel(level + 1, economy)];
  return (
    <>
      <h3>
        {names.name} <small>{names.games}</small>
      </h3>
      <p>
        <span>
          <b>{progressWords.level(level)}</b> · {formatNumber(xp)} XP
        </span>
        <span>
          {names.coins}: <b>{formatNumber(coins)}</b>
        </span>
      </p>
      {to > from && (
        <label>
          <progress value={xp - from} max={to - from} />
          {progressWords.toLevel(formatNumber(to - xp), level + 1)}
        </label>
      )}
    </>
  );
}

function Autopilots({ realm, own }: RealmProps) {
  const { economy } = site.data;
  const { prices } = economy.realms[realm];
  return (
    <table>
      <caption>
        {progressWords.shop}{" "}
        <small>
          {progressWords.price(progressWords.realms[realm].coins)}. {progressWords.preview}
        </small>
      </caption>
      <tbody>
        {GRADES.map((grade) => {
          const isOpen = canBuy(own, realm, grade, economy);
          const lack = own.xp < economy.levelGate
            ? progressWords.fromLevel(SHOP_LEVEL)
            : progressWords.missing(formatNumber(prices[grade] - own.coins));
          return (
            <tr key={grade} class={isOpen ? "reached" : undefined}>
              <th scope="row">{progressWords.grades[grade]}</th>
              <td>{formatNumber(prices[grade])}</td>
              <td>{isOpen ? `✓ ${progressWords.couldBuy}` : lack}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Quests({ realm, own }: RealmProps) {
  const { economy } = site.data;
  const log = logOn(own.quests, dayOf(new Date()));
  const quests = progressOf(log, economy), cap = weeklyQuestCap(realm, economy);
  if (quests.length === 0) return null;
  return (
    <>
      <table>
        <caption>{progressWords.quests}</caption>
        <tbody>
          {quests.map(({ quest, count, goal, reached }) => (
            <tr key={quest + count} class={reached === goal ? "reached" : undefined}>
              <th scope="row">{progressWords[quest]}: {progressWords.goals[count](goal)}</th>
              <td>{reached}/{goal}</td>
              <td>
                {reached === goal
                  ? "✓"
                  : `+${formatNumber(questPay(quest, realm, log.paidThisWeek, economy))}`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {progressWords.paidThisWeek(formatNumber(log.paidThisWeek), formatNumber(cap))}{" "}
        {log.streak > 0 && progressWords.questStreak(log.streak)}
      </small>
    </>
  );
}

/**
 * What the device's games would have earned in Audamir. It only shows: nothing is bought or locked.
 */
export function ProgressCard() {
  const { achievements } = site.data.decisions;
  const games = useMemo(paidGames, [deviceGames.version.value]);
  const career = careerOf(games, site.data.economy);
  const totals = [
    [progressWords.games, formatNumber(career.games)],
    [progressWords.wins, formatNumber(career.wins)],
    [progressWords.streak, formatNumber(career.streak)],
    [progressWords.bestScore, formatNumber(Math.max(0, ...Object.values(career.bestScores)))],
    [progressWords.ironDice, formatNumber(keptIronDice())],
    [
      progressWords.achievements(achievements.map((score) => formatNumber(score)).join(" / ")),
      `${achievementsFrom(games).length}/${achievements.length}`,
    ],
  ];
  return (
    <section class="card progress">
      <p class="hint">{progressWords.about}</p>
      <Figures figures={totals} />
      <div class="realms">
        {(Object.entries(career.realms) as [Realm, RealmCareer][]).map(([realm, own]) => (
          <div key={realm} data-realm={realm}>
            {[Level, Autopilots, Quests].map((Part, i) => <Part key={i} realm={realm} own={own} />)}
          </div>
        ))}
      </div>
    </section>
  );
}
