import { epithetOf } from "../../../campaign/boss.ts";
import { progressOf } from "../../../campaign/goal.ts";
import { BOSS, markedPlaces, type Mission, PLAYER } from "../../../campaign/mission.ts";
import type { SeatPowers } from "../../../campaign/seat_powers.ts";
import { type Loadout, sourcesOf } from "../../../campaign/table.ts";
import { TOWER_BONUS } from "../../../dice/map/game_map.ts";
import type { GameState } from "../../../dice/state.ts";
import { Emblem } from "../../components/players.tsx";
import type { Mark } from "../dice/marks.tsx";
import { nameOf, styleOf } from "../dice/seats.tsx";
import { describeEffects } from "./effect_words.ts";
import { localName } from "./names.ts";
import { campaignWords } from "./words.ts";

const ICONS = {
  capital: "M-11,8v-16l6,7L0,-11l5,10l6,-7v16z",
  place: "M-8,11v-22h18l-5,6l5,6h-14v10z",
  fort: "M-9,-9h18v9Q9,7 0,11Q-9,7 -9,0z",
};

/** The goal's places, and the forts that the boss still holds. */
export function marksOf(mission: Mission, { setup, owners }: GameState): Mark[] {
  const { forts } = setup.seats[BOSS].powers as SeatPowers;
  const mark = (kind: keyof typeof ICONS, territories: number[]): Mark => ({
    ...campaignWords.marks(TOWER_BONUS)[kind],
    icon: ICONS[kind],
    style: kind === "fort" ? "site" : "aim",
    territories,
  });
  return [
    mark(mission.goal.kind === "capital" ? "capital" : "place", markedPlaces(mission)),
    mark("fort", forts.filter((fort) => owners[fort] === BOSS)),
  ];
}

/** The goal, and how far the player is. Before a mission begins, also its story. */
export function GoalCard(
  { mission, state, isAhead }: { mission: Mission; state: GameState; isAhead?: boolean },
) {
  const { goal } = mission,
    { have, need } = progressOf(mission, state);
  const amount = goal.kind === "hold" ? goal.fromRound : goal.kind === "share" ? goal.percent : 0;
  return (
    <section class="card goal-card">
      <h2>{localName(mission.name)}</h2>
      {isAhead && <p class="hint">{localName(mission.chapter)}</p>}
      {isAhead && mission.idea && (
        <p>
          <i>{localName(mission.idea)}</i>
        </p>
      )}
      <label>
        <span>
          {campaignWords.goals[goal.kind](amount)} <b>{have}/{need}</b>
        </span>
        <progress value={have} max={need} />
      </label>
      {isAhead && <p class="hint">{campaignWords.limit(mission.rounds, goal.kind)}</p>}
    </section>
  );
}

/** Each side's bonuses, companions and traits, and the extra dice that they add up to. */
export function LoadoutCard(
  { mission, loadout, state: { setup } }: { mission: Mission; loadout: Loadout; state: GameState },
) {
  const epithet = epithetOf(loadout.traits);
  const effectsOf = (seat: number) => (setup.seats[seat].powers as SeatPowers).effects;
  const isBoss = (seat: number) => seat === BOSS && mission.boss;
  const sides = Map.groupBy(
    setup.seats.keys(),
    (seat) => seat === PLAYER || isBoss(seat) ? seat : "others",
  );

  function side(seats: number[]) {
    const [seat] = seats, { startDice, income } = effectsOf(seat);
    const sources = sourcesOf(mission, seat, loadout)
      .filter(({ effects }) => describeEffects(effects));
    const hasSum = sources.filter(({ effects }) => effects.startDice || effects.income).length > 1;
    return (sources.length > 0 || seat !== PLAYER) && (
      <div key={seat}>
        <h3>
          {seats.map((seat) => <Emblem key={seat} {...styleOf(seat, setup)} />)}{" "}
          {isBoss(seat) && `${campaignWords.boss} `}
          {seats.map((seat) => nameOf(seat, setup)).join(", ")}
          {isBoss(seat) && epithet && `, ${localName(epithet)}`} {seat !== PLAYER && (
            <small>
              · {campaignWords.level} {seats.map((seat) => mission.opponents[seat - 1]).join(", ")}
            </small>
          )}
        </h3>
        {hasSum && (
          <p>
            <b>{campaignWords.inAll(seats.length)}: {describeEffects({ startDice, income })}</b>
          </p>
        )}
        <ul>
          {sources.map(({ name, tier, effects }) => (
            <li key={name}>{localName(name, tier)}: {describeEffects(effects)}</li>
          ))}
        </ul>
      </div>
    );
  }

  const hasFractions = setup.seats.some((_, seat) =>
    Object.values(effectsOf(seat)).some((amount) => amount % 1 !== 0)
  );
  return (
    <section class="card rules loadout">
      {[...sides.values()].map(side)}
      {hasFractions && <p class="hint">{campaignWords.fractions}</p>}
    </section>
  );
}
