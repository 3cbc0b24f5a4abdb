import { VAULT_HAUL } from "../../../dice/battle.ts";
import { BARRACKS, RIVER_BONUS, TOWER, TOWER_BONUS, VAULT } from "../../../dice/map/game_map.ts";
import type { GameState } from "../../../dice/state.ts";
import { messages } from "../../messages/mod.ts";

/** Something that a map draws on or between some territories, and its line in the legend. */
export interface Mark {
  name: string;
  meaning: string;
  icon: string;
  /** Its class in the style sheet. An `aim` is a mission's goal, and is also outlined. */
  style: "site" | "aim" | "river" | "portal";
  territories: number[];
}

const SITES = [
  [BARRACKS, "barracks", 1, "M-11,8L0,-10L11,8z"],
  [TOWER, "towers", TOWER_BONUS, "M-8,9v-18h4v4h2v-4h4v4h2v-4h4v18z"],
  [VAULT, "vaults", VAULT_HAUL, "M-10,-3L-5,-9h10L10,-3L0,10z"],
] as const;
const LINE = "M-12,0h26";

/** A mission's marks and then the sites, as far as the map has any. An emptied vault is gone. */
export function withSites(marks: Mark[], { map, taken }: GameState): Mark[] {
  const { values, legend } = messages;
  const sites = SITES.map(([site, name, amount, icon]): Mark => ({
    name: values[name],
    meaning: legend[name](amount),
    icon,
    style: "site",
    territories: map.sites.toArray(site).filter((at) => !(site === VAULT && taken[at])),
  }));
  return [...marks, ...sites].filter(({ territories }) => territories.length > 0);
}

/** What the map's icons and lines mean, as items of a list. */
export function Legend({ marks, state }: { marks: Mark[]; state: GameState }) {
  const { values, legend } = messages, { acrossRiver, portals } = state.map;
  const line = (name: string, meaning: string, style: string) => [
    { name, meaning, style, icon: LINE },
  ];
  return [
    ...withSites(marks, state),
    ...acrossRiver ? line(values.rivers, legend.rivers(RIVER_BONUS), "river") : [],
    ...portals.length > 0 ? line(values.portals, legend.portals, "portal") : [],
  ].map(({ name, meaning, icon, style }) => (
    <li key={name} class="legend">
      <svg viewBox="-13 -13 26 26" aria-hidden="true">
        <path d={icon} class={style} />
      </svg>
      <b>{name}</b>: {meaning}
    </li>
  ));
}
