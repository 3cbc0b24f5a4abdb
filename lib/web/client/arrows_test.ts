import assert from "node:assert/strict";
import { readBoards } from "../../lab/game_files.ts";
import { cellToward } from "./arrows.ts";

Deno.test("the arrow keys lead from any cell to every other, on every board", () => {
  const boards = readBoards();
  assert(boards.length > 0);
  for (const { name, cells } of boards) {
    for (const first of cells) {
      const reached = new Set([first]);
      for (const cell of reached) {
        for (const way of ["Left", "Right", "Up", "Down"]) {
          reached.add(cellToward(cells, cell, `Arrow${way}`)!);
        }
      }
      assert.equal(reached.size, cells.length, name);
    }
  }
});

Deno.test("up and down keep their course between hexagons", () => {
  const { cells } = readBoards().find(({ name }) => name === "hex61")!;
  let cell = cells[2];
  for (let step = 0; step < 8; step++) cell = cellToward(cells, cell, "ArrowDown")!;
  assert.equal(cell.name, "c1");
});
