import { Draws, hash, toIndex } from "../stats/hash.ts";
import { deal } from "./deal.ts";
import { mapMaker } from "./map/generate.ts";
import { OddsTable } from "./odds.ts";
import { resolveSettings, type Settings } from "./settings.ts";
import { lastTeamStanding, Purpose, type SeatRules, type Setup, UNLIMITED } from "./setup.ts";

const limit = (value: number | "none") => value === "none" ? UNLIMITED : value;

export function seatRules(settings: Settings, extraDice: number): SeatRules {
  return {
    maxDice: settings.maxDice,
    reinforce: settings.reinforce,
    extraDice,
    placement: settings.placement,
    stockLimit: settings.stock,
    movesHalf: settings.move === "half",
    defenderBonus: settings.defenderBonus,
    attackLimit: limit(settings.attackLimit),
    rerolls: settings.rerolls,
    powers: undefined,
  };
}

/**
 * The team of each seat. Partners sit half the table apart, and in an odd number of pairs one
 * opponent stays alone.
 */
function assignTeams(alliance: Settings["alliance"], seats: number, player: number): number[] {
  const half = Math.floor(seats / 2);
  const pairs = { none: 0, against: 0, ally: 1, pairs: half }[alliance];
  const teams: number[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const afterPlayer = (seat - player + seats) % seats;
    const isPartner = afterPlayer >= half && afterPlayer < half + pairs;
    if (alliance === "against" && seat !== player) teams.push((player + 1) % seats);
    else teams.push(isPartner ? (seat - half + seats) % seats : seat);
  }
  return teams;
}

function playerSeat(startOrder: Settings["startOrder"], seats: number, seed: number): number {
  if (startOrder === "random") return toIndex(hash(seed, Purpose.seating), seats);
  return startOrder === "first" ? 0 : seats - 1;
}

/** Turns settings into the function from a seed to that game's set-up. */
export function compileSettings(chosen: Settings, resignAt = 0): (seed: number) => Setup {
  const settings = resolveSettings(chosen);
  const seats = settings.opponents + 1;
  const mapFor = mapMaker(settings);
  const odds = OddsTable.for(settings.ties);
  const playerRules = seatRules(settings, settings.handicap);
  const opponentRules = seatRules(settings, 0);

  return (seed) => {
    const map = mapFor(seed);
    const { owners, dice } = deal(settings, map, new Draws(hash(seed, Purpose.deal)));
    const player = playerSeat(settings.startOrder, seats, seed);
    const teams = assignTeams(settings.alliance, seats, player);
    return {
      settings,
      map,
      owners,
      dice,
      seats: teams.map((_, seat) => seat === player ? playerRules : opponentRules),
      teams,
      player,
      goal: lastTeamStanding,
      odds,
      neutralBonus: settings.defenderBonus,
      peaceRounds: settings.peace,
      roundLimit: limit(settings.roundLimit),
      fog: settings.fog === "on",
      resignAt,
    };
  };
}
