import { type Bot, BOTS, LEVELS } from "../dice/bots/bot.ts";
import { seatRules } from "../dice/compile.ts";
import { scatter } from "../dice/deal.ts";
import { OddsTable } from "../dice/odds.ts";
import type { Table } from "../dice/play.ts";
import { startGame } from "../dice/rules.ts";
import { Purpose, saltOf } from "../dice/setup.ts";
import type { GameState } from "../dice/state.ts";
import { copyOf } from "../dice/zeros.ts";
import { Draws, hash } from "../stats/hash.ts";
import { BONUS_NAMES, BONUSES, type Bonuses, effectOfBonus } from "./bonuses.ts";
import { type TraitName, TRAITS } from "./boss.ts";
import { combine, type Effects } from "./effects.ts";
import { goalOf, luresOf } from "./goal.ts";
import { BOSS, mapOf, type Mission, MISSION_SETTINGS, PLAYER } from "./mission.ts";
import { COMPANIONS, companionsAt, opponentsDiceAt } from "./rules.ts";
import { SeatPowers } from "./seat_powers.ts";

/** What both sides bring to a mission. */
export interface Loadout {
  bonuses: Bonuses;
  threat: number;
  /** The boss's traits. */
  traits: TraitName[];
  /** More effects for the player, to try out one that is in no bonus. */
  extra?: Partial<Effects>;
}

/** One thing that gives a seat effects. */
export interface Source {
  name: string;
  /** The tier of a bonus, or the level of Threat. */
  tier?: number;
  effects: Partial<Effects>;
}

/** All that a seat has beyond the rules of the dice game. The page's briefing lists the same. */
export function sourcesOf(mission: Mission, seat: number, loadout: Loadout): Source[] {
  const { bonuses, threat, traits, extra } = loadout;
  if (seat === PLAYER) {
    return [
      ...BONUS_NAMES.filter((name) => bonuses[name])
        .map((name) => ({
          name: BONUSES[name].name,
          tier: bonuses[name],
          effects: effectOfBonus(name, bonuses[name]!),
        })),
      ...companionsAt(threat).map((name) => COMPANIONS[name]),
      ...extra ? [{ name: "Extra", effects: extra }] : [],
    ];
  }
  const share = opponentsDiceAt(threat, mission.opponents.length);
  return [
    { name: "Mission", effects: { income: mission.pressure } },
    { name: "Threat", tier: threat, effects: { startDice: share, income: share } },
    ...seat === BOSS ? traits.map((name) => TRAITS[name]) : [],
  ];
}

/** Returns the function that starts a mission on the dice engine. The seed decides every roll. */
export function missionStarter(mission: Mission): (loadout: Loadout, seed: number) => GameState {
  const { tiles, opponents, areAllied } = mission;
  const map = mapOf(tiles), goal = goalOf(mission), lures = luresOf(mission, map);
  const owners = Int32Array.from(tiles, ({ owner }) => owner);
  const pictured = Int32Array.from(tiles, ({ dice }) => dice);
  const teams = [PLAYER, ...opponents.map((_, i) => areAllied ? BOSS : i + 1)];
  const lands = teams.map((_, seat) =>
    [...tiles.keys()].filter((at) => owners[at] === seat).sort((a, b) => pictured[b] - pictured[a])
  );

  return (loadout, seed) => {
    const dice = copyOf(pictured), draws = new Draws(hash(seed, Purpose.deal));
    const phases = teams.map(() => draws.below(1000) / 1000);
    const seats = lands.map((land, seat) => {
      const effects = combine(sourcesOf(mission, seat, loadout).map(({ effects }) => effects));
      const rules = seatRules(MISSION_SETTINGS, 0);
      rules.rerolls += effects.rerolls;
      rules.powers = new SeatPowers(
        effects,
        land.slice(0, effects.forts),
        lures[seat],
        phases[seat],
      );
      const open = land.filter((own) => dice[own] < rules.maxDice);
      scatter(dice, open, Math.floor(effects.startDice + phases[seat]), rules.maxDice, draws);
      return rules;
    });
    return startGame({
      settings: MISSION_SETTINGS,
      map,
      owners,
      dice,
      seats,
      teams,
      player: PLAYER,
      goal,
      odds: OddsTable.for(MISSION_SETTINGS.ties),
      neutralBonus: MISSION_SETTINGS.defenderBonus,
      peaceRounds: MISSION_SETTINGS.peace,
      roundLimit: mission.rounds,
      fog: mission.fog,
    }, saltOf(seed));
  };
}

/**
 * The bot of each seat. Where the goal is to survive, `careful` stands in for level 3, which would
 * rather wipe everyone out.
 */
export function missionBots({ goal, opponents }: Mission, player: Bot): Table["bots"] {
  const isCareful = goal.kind === "survive" && player === BOTS.level3;
  return [isCareful ? BOTS.careful : player, ...opponents.map((level) => LEVELS[level - 1])];
}
