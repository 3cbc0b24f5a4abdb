import assert from "node:assert/strict";
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
} from "culori";
import { SEAT_STYLES } from "./players.tsx";

const SIGHTS = {
  full: (colour: string) => colour,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

Deno.test("owners differ by shape, and by colour under every colour blindness", () => {
  assert.equal(new Set(SEAT_STYLES.map(({ badge }) => badge)).size, 8);
  const difference = differenceCiede2000();
  for (const [sight, see] of Object.entries(SIGHTS)) {
    SEAT_STYLES.forEach(({ colour }, seat) => {
      for (const other of SEAT_STYLES.slice(0, seat)) {
        const apart = difference(see(colour), see(other.colour));
        assert(apart >= (seat < 4 ? 20 : 10), `${sight}: ${colour}, ${other.colour}: ${apart}`);
      }
    });
  }
});
