import { seatLetter } from "../../game/facts.ts";
import { messages } from "../messages/mod.ts";

/** The seats of a game: which is the player's, and who is allied. */
export interface Players {
  player: number;
  /** The team of each seat. */
  teams: number[];
}

export function nameAt(seat: number, { player, teams }: Players): string {
  const { you, ally } = messages;
  if (seat === player) return you;
  return seatLetter(seat) + (teams[seat] === teams[player] ? ` (${ally})` : "");
}

/** A sentence on who is allied. It is empty where each seat plays for itself. */
export function describeAlliances({ player, teams }: Players): string {
  const { you, allies } = messages;
  const alliances = [...Map.groupBy(teams.keys(), (seat) => teams[seat]).values()]
    .filter((seats) => seats.length > 1)
    .map((seats) => seats.map((seat) => seat === player ? you : seatLetter(seat)).join(" + "));
  return alliances.length > 0 ? allies(alliances.join(", ")) : "";
}

/** An owner's colour, and the shape of its badge or piece, around the origin. */
export interface SeatStyle {
  colour: string;
  badge: string;
}

/** The player's comes first. The order keeps the colours of small games furthest apart. */
export const SEAT_STYLES: SeatStyle[] = [
  { colour: "#2f7fd0", badge: "M-26,0a26,26 0 1 0 52,0a26,26 0 1 0 -52,0z" },
  { colour: "#f5c84b", badge: "M-23,-23h46v46h-46z" },
  { colour: "#b5402a", badge: "M0,-33L33,0L0,33L-33,0z" },
  { colour: "#8fd3c0", badge: "M0,-38L35,22L-35,22z" },
  { colour: "#3b2a7a", badge: "M-15,-26h30L30,0L15,26h-30L-30,0z" },
  { colour: "#c08ab0", badge: "M0,38L35,-22L-35,-22z" },
  { colour: "#12302a", badge: "M-14,-29h28v15h15v28h-15v15h-28v-15h-15v-28h15z" },
  { colour: "#a39a45", badge: "M-25,-25h50v28Q25,22 0,33Q-25,22 -25,3z" },
];

export function styleOfSeat(seat: number, player: number, seats: number): SeatStyle {
  return SEAT_STYLES[(seat - player + seats) % seats];
}

export function Emblem({ colour, badge }: SeatStyle) {
  return (
    <svg class="emblem" viewBox="-42 -42 84 84" aria-hidden="true">
      <path d={badge} fill={colour} />
    </svg>
  );
}

/**
 * A seat's piece. Anyone can tell two colours apart, but from three seats up each also has a shape.
 */
export function pieceOf(seat: number, { player, teams: { length } }: Players): SeatStyle {
  const look = styleOfSeat(seat, player, length);
  return length > 2 ? look : { ...look, badge: SEAT_STYLES[0].badge };
}

/** The seats in the order of play, with their pieces where those count. */
export function SeatRow(
  { players, toMove, pieces }: { players: Players; toMove?: number; pieces?: number[] },
) {
  const alliances = describeAlliances(players);
  return (
    <ul class="card seat-row">
      {players.teams.map((_, seat) => (
        <li key={seat} aria-current={seat === toMove} class={pieces?.[seat] === 0 ? "out" : ""}>
          <Emblem {...pieceOf(seat, players)} /> {nameAt(seat, players)}
          {pieces && <b>{pieces[seat]}</b>}
        </li>
      ))}
      {alliances && <li class="hint">{alliances}</li>}
    </ul>
  );
}
