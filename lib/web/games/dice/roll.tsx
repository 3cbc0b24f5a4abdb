import { type ShownRoll, sumOf } from "../../../dice/faces.ts";
import type { Setup } from "../../../dice/setup.ts";
import { Emblem } from "../../components/players.tsx";
import { formatChance, formatSigned } from "../../messages/mod.ts";
import { playWords } from "../../messages/play.ts";
import { nameOf, styleOf } from "./seats.tsx";

/** For each face, its pips on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 24 24" aria-hidden="true">
      <rect x="1" y="1" width="22" height="22" rx="5" />
      {PIPS[face - 1].map((pip) => (
        <circle key={pip} cx={6.5 + pip % 3 * 5.5} cy={6.5 + Math.floor(pip / 3) * 5.5} r="2.1" />
      ))}
    </svg>
  );
}

/** The last roll, with its dice. */
export function RollCard({ roll, setup, hint }: { roll?: ShownRoll; setup: Setup; hint: string }) {
  if (!roll) return <div class="roll card hint">{hint}</div>;
  // The engine knows only the difference, which is the defender's modifier less the attacker's.
  const edge = setup.seats[roll.seat].powers?.edge(roll.defenceDice) ?? 0;
  const isTie = sumOf(roll.attackFaces) === sumOf(roll.defenceFaces) + roll.bonus;
  const side = (owner: number, faces: number[], bonus: number, isWinner: boolean) => (
    <div class={isWinner ? "side winner" : "side"}>
      <Emblem {...styleOf(owner, setup)} />
      <span class="faces">
        {faces.map((face, i) => <Die key={i} face={face} />)}
        {bonus !== 0 && formatSigned(bonus)}
      </span>
      <b>{sumOf(faces) + bonus}</b>
    </div>
  );
  return (
    <div class="roll card" key={roll.decision}>
      <p>
        {playWords.rolled(
          nameOf(roll.seat, setup),
          nameOf(roll.defender, setup),
          roll.won,
          formatChance(roll.chance),
        )}
        {isTie && ` (${playWords.tie})`}
      </p>
      {side(roll.seat, roll.attackFaces, edge, roll.won)}
      {side(roll.defender, roll.defenceFaces, roll.bonus + edge, !roll.won)}
    </div>
  );
}
