import { useState } from "preact/hooks";
import { FINGERTIP } from "../../components/frame.tsx";
import type { SeatStyle } from "../../components/players.tsx";
import { messages } from "../../messages/mod.ts";

/** A cell as it is drawn. Neighbouring centres are one unit apart, and y points down. */
export interface ShownCell {
  id: number;
  x: number;
  y: number;
  name: string;
  /** What a screen reader says after the name. */
  label: string;
  piece?: SeatStyle;
  /** Classes in the style sheet. `open` means that it can be pressed. */
  marks: (string | false | undefined)[];
}

export interface Picture {
  tiles: "hex" | "square";
  cells: ShownCell[];
}

const UNIT = 100;
const MARGIN = 72;

const TILES = {
  hex: "M0,-54L47,-27V27L0,54L-47,27V-27z",
  square: "M-47,-47h94v94h-94z",
};

interface CellsProps extends Picture {
  /** A cell that a first tap has aimed at. */
  aimed?: number;
  /** The names of the cells that a hint or a replay points at. */
  pointed?: string[];
  /** `needsAiming` is true for a finger on a small cell. The first tap then only aims. */
  onPress?(cell: number, needsAiming?: boolean): void;
}

const placeOf = ({ x, y }: ShownCell) =>
  `translate(${Math.round(x * UNIT)},${Math.round(y * UNIT)})`;

const needsAiming = ({ currentTarget }: MouseEvent) =>
  matchMedia("(pointer: coarse)").matches &&
  (currentTarget as SVGGElement).getScreenCTM()!.a * UNIT < FINGERTIP;

/** A board of cells. It is one stop for Tab, and the arrow keys move within it. */
export function Cells({ tiles, cells, aimed, pointed, onPress }: CellsProps) {
  const [focused, setFocused] = useState<number>();
  const open = cells.filter(({ marks }) => marks.includes("open"));
  const entry = focused ?? (open[open.length >> 1] ?? cells[0]).id;
  const [[left, width], [top, height]] = (["x", "y"] as const).map((axis) => {
    const places = cells.map((cell) => cell[axis] * UNIT), least = Math.min(...places);
    return [least - MARGIN, Math.max(...places) - least + 2 * MARGIN];
  });

  function onKey(event: KeyboardEvent, cell: ShownCell): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key !== "Enter" && event.key !== " ") return;
    if (!event.repeat) onPress!(cell.id);
    event.preventDefault();
  }

  function draw(cell: ShownCell) {
    const { id, x, y, name, label, piece, marks } = cell;
    return (
      <g
        key={id}
        class={["cell", id === aimed && "picked", ...marks].filter(Boolean).join(" ")}
        transform={placeOf(cell)}
        data-at={`${x},${y}`}
        role={onPress ? "button" : "img"}
        aria-label={`${name}, ${label}`}
        {...onPress && {
          tabindex: id === entry ? 0 : -1,
          "aria-disabled": !marks.includes("open"),
          onFocus: () => setFocused(id),
          onClick: (event: MouseEvent) => onPress(id, needsAiming(event)),
          onKeyDown: (event: KeyboardEvent) => onKey(event, cell),
        }}
      >
        <path class="tile" d={TILES[tiles]} />
        {!piece && !pointed?.includes(name) && <text class="name" y="36">{name}</text>}
        {piece && <path key={piece.colour} class="piece" d={piece.badge} fill={piece.colour} />}
        {pointed?.includes(name) && <path class="pointed" d={TILES[tiles]} />}
        <circle class="dot" r="9" />
      </g>
    );
  }

  return (
    <div class="felt">
      <svg
        viewBox={[left, top, width, height].join(" ")}
        role="group"
        aria-label={messages.board}
        style={{ maxWidth: 1.3 * width }}
      >
        {cells.map(draw)}
        {/* A hint or a replay names these cells in words, so their names are drawn large. */}
        <g class="tags" font-size={Math.max(30, width / 25)} aria-hidden="true">
          {cells.filter(({ name }) => pointed?.includes(name)).map((cell) => (
            <text key={cell.id} transform={placeOf(cell)} y="42">{cell.name}</text>
          ))}
        </g>
      </svg>
    </div>
  );
}
