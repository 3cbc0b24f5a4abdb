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
import { showNumber } from "../client/settings.ts";
import { site } from "../client/site.ts";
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
  const words = progressWords.value, names = words.realms[realm], level = levelOf(xp, economy);
  const [from, to] = [xpOfLevel(level, economy), xpOfLevel(level + 1, economy)];
  return (
    <>
      <h3>
        {names.name} <small>{names.games}</small>
      </h3>
      <p>
        <span>
          <b>{words.level(level)}</b> · {showNumber(xp)} XP
        </span>
        <span>
          {names.coins}: <b>{showNumber(coins)}</b>
        </span>
      </p>
      {to > from && (
        <label>
          <progress value={xp - from} max={to - from} />
          {words.toLevel(showNumber(to - xp), level + 1)}
        </label>
      )}
    </>
  );
}

function Autopilots({ realm, own }: RealmProps) {
  const { economy } = site.data;
  const words = progressWords.value, { prices } = economy.realms[realm];
  return (
    <table>
      <caption>
        {words.shop} <small>{words.price(words.realms[realm].coins)}. {words.preview}</small>
      </caption>
      <tbody>
        {GRADES.map((grade) => {
          const isOpen = canBuy(own, realm, grade, economy);
          const lack = own.xp < economy.levelGate
            ? words.fromLevel(SHOP_LEVEL)
            : words.missing(showNumber(prices[grade] - own.coins));
          return (
            <tr key={grade} class={isOpen ? "reached" : undefined}>
              <th scope="row">{words.grades[grade]}</th>
              <td>{showNumber(prices[grade])}</td>
              <td>{isOpen ? `✓ ${words.couldBuy}` : lack}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Quests({ realm, own }: RealmProps) {
  const { economy } = site.data;
  const words = progressWords.value, log = logOn(own.quests, dayOf(new Date()));
  const quests = progressOf(log, economy), cap = weeklyQuestCap(realm, economy);
  if (quests.length === 0) return null;
  return (
    <>
      <table>
        <caption>{words.quests}</caption>
        <tbody>
          {quests.map(({ quest, count, goal, reached }) => (
            <tr key={quest + count} class={reached === goal ? "reached" : undefined}>
              <th scope="row">{words[quest]}: {words.goals[count](goal)}</th>
              <td>{reached}/{goal}</td>
              <td>
                {reached === goal
                  ? "✓"
                  : `+${showNumber(questPay(quest, realm, log.paidThisWeek, economy))}`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {words.paidThisWeek(showNumber(log.paidThisWeek), showNumber(cap))}{" "}
        {log.streak > 0 && words.questStreak(log.streak)}
      </small>
    </>
  );
}

/** What the device's games would have earned in Audamir. It only shows: nothing is bought or locked. */
export function ProgressCard() {
  const words = progressWords.value, { achievements } = site.data.decisions;
  const games = useMemo(paidGames, [deviceGames.version.value]);
  const career = careerOf(games, site.data.economy);
  const totals = [
    [words.games, showNumber(career.games)],
    [words.wins, showNumber(career.wins)],
    [words.streak, showNumber(career.streak)],
    [words.bestScore, showNumber(Math.max(0, ...Object.values(career.bestScores)))],
    [words.ironDice, showNumber(keptIronDice())],
    [
      words.achievements(achievements.map((score) => showNumber(score)).join(" / ")),
      `${achievementsFrom(games).length}/${achievements.length}`,
    ],
  ];
  return (
    <section class="card progress">
      <p class="hint">{words.about}</p>
      <dl>
        {totals.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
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
