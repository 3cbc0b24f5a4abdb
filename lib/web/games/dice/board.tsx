import { useMemo } from "preact/hooks";
import { mapGeometry } from "../../../dice/map/geometry.ts";
import type { Point } from "../../../dice/map/lattice.ts";
import type { Roll } from "../../../dice/rolls.ts";
import type { GameState } from "../../../dice/state.ts";
import { Frame } from "../../components/frame.tsx";
import { formatChance, messages } from "../../messages/mod.ts";
import { type Mark, withSites } from "./marks.tsx";
import { nameOf, styleOf } from "./seats.tsx";

interface BoardProps {
  state: GameState;
  /** As the viewer may see them: 0 is hidden. */
  dice?: ArrayLike<number>;
  roll?: Roll;
  marks?: Mark[];
  /** What a hint or a replay points at: one territory, or an attack's source and target. */
  pointed?: number[];
  selected?: number;
  /** The territories that can be pressed, each with its odds if it is a target. */
  choices?: Map<number, number | undefined>;
  onPress?(territory: number): void;
}

const UNIT = 100;
const SHORE = 22;

/** Where a territory's icons go, around its badge: enough for every site, a goal and a fort. */
const SLOTS = ["27,-22", "-27,-22", "0,-37", "35,6", "-35,6"];

const at = ([x, y]: Point) => `${Math.round(x * UNIT)},${Math.round(y * UNIT)}`;
const pathOf = (points: Point[]) => `M${points.map(at).join("L")}`;

/** An outline drawn inward, which leaves the border itself to rivers. */
const inset = ({ centre: [x, y], outline }: { centre: Point; outline: Point[] }) =>
  outline.map(([px, py]): Point => [x + 0.78 * (px - x), y + 0.78 * (py - y)]);

/** From the edge of one badge to the edge of another. */
function Arrow({ from: [x, y], to: [toX, toY] }: { from: Point; to: Point }) {
  const tip = Math.hypot(toX - x, toY - y) * UNIT - 26;
  const angle = Math.atan2(toY - y, toX - x) * 180 / Math.PI;
  return (
    <path
      d={`M26,-6H${tip - 24}v-12l24,18l-24,18v-12H26z`}
      transform={`translate(${at([x, y])}) rotate(${angle})`}
      class="arrow"
    />
  );
}

export function Board(
  { state, dice = state.dice, roll, marks = [], pointed = [], selected, choices, onPress }:
    BoardProps,
) {
  const { map, owners, setup } = state;
  const { bounds: { left, top, right, bottom }, territories, rivers } = useMemo(
    () => mapGeometry(map),
    [map],
  );
  const box = [
    left * UNIT - SHORE,
    top * UNIT - SHORE,
    (right - left) * UNIT + 2 * SHORE,
    (bottom - top) * UNIT + 2 * SHORE,
  ];
  const outlineOf = (territory: number) => `${pathOf(territories[territory].outline)}z`;
  const icons = withSites(marks, state);
  const marksOf = (territory: number) =>
    icons.filter(({ territories }) => territories.includes(territory));
  const goals = marks.filter(({ style }) => style === "aim").flatMap(({ territories }) =>
    territories
  );
  const press = (territory: number) => choices?.has(territory) && onPress?.(territory);

  function land(territory: number) {
    const odds = choices?.get(territory), isOpen = choices?.has(territory) ?? false;
    const label = [
      messages.territory(territory, nameOf(owners[territory], setup), dice[territory]),
      ...marksOf(territory).map(({ name }) => name),
      ...pointed.includes(territory) ? [messages.marked] : [],
      ...odds === undefined ? [] : [formatChance(odds)],
    ].join(", ");
    return (
      <path
        key={territory}
        d={outlineOf(territory)}
        fill={styleOf(owners[territory], setup).colour}
        class={isOpen ? "land open" : "land"}
        data-territory={territory}
        data-at={`${territories[territory].centre}`}
        role={onPress ? "button" : "img"}
        aria-label={label}
        aria-disabled={onPress && !isOpen}
        aria-pressed={onPress && territory === selected}
        tabindex={onPress && (isOpen ? 0 : -1)}
        onClick={() => press(territory)}
        onKeyDown={(event) =>
          (event.key === "Enter" || event.key === " ") &&
          (event.preventDefault(), press(territory))}
      />
    );
  }

  /**
   * A territory's badge, icons and odds. They may reach over its border, and a press on them still
   * means this territory.
   */
  function markers({ centre }: { centre: Point }, territory: number) {
    const odds = choices?.get(territory), isOpen = choices?.has(territory);
    return (
      <g
        key={territory}
        class={isOpen ? "markers open" : "markers"}
        transform={`translate(${at(centre)})`}
        onClick={() => press(territory)}
      >
        <path
          d={styleOf(owners[territory], setup).badge}
          class={isOpen && odds === undefined ? "badge ready" : "badge"}
        />
        <text class="count" y="10">{dice[territory] || "?"}</text>
        {marksOf(territory).map((mark, slot) => (
          <path
            key={mark.icon}
            d={mark.icon}
            class={mark.style}
            transform={`translate(${SLOTS[slot]}) scale(1.2)`}
          />
        ))}
        {odds !== undefined && (
          <g class="odds">
            <rect x="-29" y="16" width="58" height="23" rx="11" />
            <text y="35">{formatChance(odds)}</text>
          </g>
        )}
      </g>
    );
  }

  const centreOf = (territory: number) => territories[territory].centre;
  const goalPath = goals.map((goal) => `${pathOf(inset(territories[goal]))}z`).join("");
  return (
    <Frame size={onPress && box.slice(2).map((length) => length / UNIT)}>
      <svg viewBox={box.join(" ")} role="group" aria-label={messages.map}>
        <path d={territories.map((_, territory) => outlineOf(territory)).join("")} class="shore" />
        {territories.map((_, territory) => land(territory))}
        <g class="overlay" aria-hidden="true">
          <path d={goalPath} class="goal-edge" />
          <path d={goalPath} class="goal" />
          <path d={rivers.map(pathOf).join("")} class="river-bank" />
          <path d={rivers.map(pathOf).join("")} class="river" />
          <path d={map.portals.map((ends) => pathOf(ends.map(centreOf))).join("")} class="portal" />
          {roll && (
            <path
              key={roll.decision}
              d={outlineOf(roll.from) + outlineOf(roll.to)}
              class="fought"
            />
          )}
          {pointed.length > 0 && <path d={pointed.map(outlineOf).join("")} class="pointed" />}
          {selected !== undefined && <path d={outlineOf(selected)} class="selected" />}
          {territories.map(markers)}
          {pointed.length === 2 && <Arrow from={centreOf(pointed[0])} to={centreOf(pointed[1])} />}
        </g>
      </svg>
    </Frame>
  );
}
