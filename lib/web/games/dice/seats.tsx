import { NEUTRAL, type Setup } from "../../../dice/setup.ts";
import type { GameState } from "../../../dice/state.ts";
import { incomeOf } from "../../../dice/view.ts";
import { Emblem, nameAt, type SeatStyle, styleOfSeat } from "../../components/players.tsx";
import { messages } from "../../messages/mod.ts";

const UNOWNED: SeatStyle = { colour: "#e9e4d8", badge: "" };

export function styleOf(owner: number, { player, seats }: Setup): SeatStyle {
  return owner === NEUTRAL ? UNOWNED : styleOfSeat(owner, player, seats.length);
}

export function nameOf(owner: number, setup: Setup): string {
  return owner === NEUTRAL ? messages.unowned : nameAt(owner, setup);
}

/** Each seat's land, income and stock, in the order of play. */
export function Seats({ state }: { state: GameState }) {
  const { setup, territories, stocks, rerollsLeft } = state;
  const hasRerolls = setup.seats.some(({ rerolls }) => rerolls > 0);
  return (
    <table class="seats card">
      <thead>
        <tr>
          {[
            messages.seat,
            messages.land,
            messages.income,
            messages.stock,
            ...hasRerolls ? [messages.settings.rerolls] : [],
          ].map((heading) => <th key={heading}>{heading}</th>)}
        </tr>
      </thead>
      <tbody>
        {setup.seats.map((_, seat) => (
          <tr
            key={seat}
            class={territories[seat] === 0 ? "out" : ""}
            aria-current={seat === state.seat && !state.result && state.isTeamIn(setup.player)}
          >
            <th scope="row">
              <Emblem {...styleOf(seat, setup)} /> {nameOf(seat, setup)}
            </th>
            <td>{territories[seat]}</td>
            <td>+{incomeOf(state, seat)}</td>
            <td>{stocks[seat]}</td>
            {hasRerolls && <td>{rerollsLeft[seat]}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
