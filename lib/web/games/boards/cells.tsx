import { useState } from "preact/hooks";
import { messages } from "../../client/settings.ts";
import type { Look } from "../../components/looks.ts";
import { cellToward } from "./cell_keys.ts";

/** A cell as it is drawn. Neighbouring centres are one unit apart, and y points down. */
export interface ShownCell {
  id: number;
  x: number;
  y: number;
  name: string;
  /** What a screen reader says after the name. */
  label: string;
  piece?: Look;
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

/** A board of cells. It is one stop for Tab, and the arrow keys move within it. */
export function Cells({ tiles, cells, onPress }: Picture & { onPress?(cell: number): void }) {
  const [focused, setFocused] = useState<number>();
  const open = cells.filter(({ marks }) => marks.includes("open"));
  const entry = focused ?? (open[open.length >> 1] ?? cells[0]).id;
  const [[left, width], [top, height]] = (["x", "y"] as const).map((axis) => {
    const places = cells.map((cell) => cell[axis] * UNIT), least = Math.min(...places);
    return [least - MARGIN, Math.max(...places) - least + 2 * MARGIN];
  });

  function onKey(event: KeyboardEvent, cell: ShownCell): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cellToward(cells, cell, event.key);
    if (next) {
      const board = (event.currentTarget as SVGElement).ownerSVGElement!;
      board.querySelector<SVGElement>(`[data-cell="${next.id}"]`)!.focus();
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) onPress!(cell.id);
    event.preventDefault();
  }

  function draw(cell: ShownCell) {
    const { id, x, y, name, label, piece, marks } = cell;
    return (
      <g
        key={id}
        class={["cell", ...marks.filter(Boolean)].join(" ")}
        transform={`translate(${Math.round(x * UNIT)},${Math.round(y * UNIT)})`}
        data-cell={id}
        role={onPress ? "button" : "img"}
        aria-label={`${name}, ${label}`}
        {...onPress && {
          tabindex: id === entry ? 0 : -1,
          "aria-disabled": !marks.includes("open"),
          onFocus: () => setFocused(id),
          onClick: () => onPress(id),
          onKeyDown: (event: KeyboardEvent) => onKey(event, cell),
        }}
      >
        <path class="tile" d={TILES[tiles]} />
        {!piece && <text class="name" y="36">{name}</text>}
        {piece && <path key={piece.colour} class="piece" d={piece.badge} fill={piece.colour} />}
        <circle class="dot" r="9" />
      </g>
    );
  }

  return (
    <div class="felt">
      <svg
        viewBox={[left, top, width, height].join(" ")}
        role="group"
        aria-label={messages.value.board}
        style={{ maxWidth: 1.3 * width }}
      >
        {cells.map(draw)}
      </svg>
    </div>
  );
}
