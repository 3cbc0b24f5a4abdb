import type { Look } from "./looks.ts";

export function Emblem({ colour, badge }: Look) {
  return (
    <svg class="emblem" viewBox="-42 -42 84 84" aria-hidden="true">
      <path d={badge} fill={colour} />
    </svg>
  );
}
