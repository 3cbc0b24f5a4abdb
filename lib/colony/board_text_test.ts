import assert from "node:assert/strict";
import { readBoard, readBoards } from "../lab/game_files.ts";
import { formatBoard, parseBoard } from "./board_text.ts";
import { formatFen, parseFen } from "./fen.ts";
import { played, squareBoard } from "./testing/fixtures.ts";

const HEX = "grid: hex\n A . .\n. - . .\n . . B\n";

Deno.test("hex58 is Hexxagon's board", () => {
  const { marks } = readBoard("hex58");
  const placesOf = (mark: string) => marks.flatMap(({ symbol }, i) => symbol === mark ? [i] : []);
  // Counted row by row, as in Erik Jonsson's Hexxagon 1.0.
  assert.deepEqual([..."-AB"].map(placesOf), [[22, 29, 39], [0, 34, 56], [4, 26, 60]]);
  assert.equal(readBoard("hex61").cells.length, 61);
});

Deno.test("on the hex boards, distance on the graph is distance between the centres", () => {
  for (const { cells } of ["hex58", "hex61"].map(readBoard)) {
    for (const { x, y, near, far } of cells) {
      const within = (least: number, most: number) =>
        [...cells.keys()].filter((i) => {
          const distance = Math.hypot(cells[i].x - x, cells[i].y - y);
          return distance > least && distance < most;
        });
      assert.deepEqual([near, far], [within(0, 1.01), within(1.01, 2.01)]);
    }
  }
});

Deno.test("a jump crosses a hole, but not the outside of the board", () => {
  const farOfFirst = (row: string) => parseBoard(`grid: hex\n${row}`, "test").cells[0].far;
  assert.deepEqual([farOfFirst("A - . B"), farOfFirst("A   . B")], [[1], []]);
});

Deno.test("a board reads back from its own text", () => {
  for (const board of [...readBoards(), squareBoard("A..B/D..C", "teams: db, CA")]) {
    assert.deepEqual(parseBoard(formatBoard(board), board.name), board);
  }
});

Deno.test("a board as people save it is the same board", () => {
  for (
    const text of [
      `\uFEFF${HEX}`,
      HEX.replaceAll("\n", " \t\r\n"),
      HEX.replaceAll("\n", "\r"),
      HEX.replaceAll("\n", "\n\n   "),
      HEX.replaceAll(" ", "\u00A0"),
      HEX.toUpperCase(),
      HEX.toLowerCase(),
      `# Note: mine\n${HEX.replace("B", "B # the corner")}`,
    ]
  ) assert.deepEqual(parseBoard(text, "test"), parseBoard(HEX, "test"));
});

Deno.test("a bad board gets its cause and its place", () => {
  const cases: [string, RegExp][] = [
    ["A.B", /needs the line "grid: square"/],
    ["grid: constructor\nA.B", /my.txt:1: unknown grid "constructor"/],
    ["grid: hex\nconstructor: 1", /:2: unknown heading "constructor"/],
    [`${HEX}grid: hex`, /:5: "grid" is given twice/],
    ["grid: hex", /no rows/],
    [HEX.replace("-", "x"), /:3:3: unknown mark "x"/],
    [HEX.replace("\n. -", "\n . -"), /:3:2: this cell is off the hex grid/],
    [HEX.replace("\n A", "\n\tA"), /:2:1: a tab/],
    ["grid: square\nA..\n.B", /:3: this row has 2 marks, but the first has 3/],
    ["grid: square\nA..#\n#...\n..B#", /:2:4: "#" starts a comment.* A hole is "-"/],
    ["grid: square\nA . .\n# . #\n. . B", /:3:1: "#" starts a comment/],
    ["grid: square\nA.C", /seat B has no piece/],
    ["grid: square\nAB--.", /nobody can move/],
    ["grid: square\nteams: AB\nA.B", /:2: give two teams/],
    ["grid: square\nteams: A BC\nA.B", /each of A, B once/],
    [`grid: square\nA...B${"\n.....".repeat(12)}`, /65 cells; the most is 64/],
    [`grid: square\nA.B${"-".repeat(24)}`, /27 marks; the most is 26/],
    [`grid: square${"\n.".repeat(27)}`, /27 rows/],
    [".".repeat(1e6), /over 20000 characters/],
  ];
  for (const [text, message] of cases) {
    assert.throws(() => parseBoard(text, "my", "my.txt"), { name: "InputError", message });
  }
});

Deno.test('"constructor" is no board', () => {
  for (const name of ["constructor", "__proto__", "../decisions.jsonc"]) {
    assert.throws(() => readBoard(name), /There is no board .* Choose from: .*hex58/);
  }
});

Deno.test("a FEN reads back, in each of its spellings", () => {
  const fen = "x5o/7/2-1-2/7/2-1-2/7/o5x o 3 7";
  assert.equal(formatFen(parseFen(fen)), fen);
  assert.equal(formatFen(parseFen(" B5W/7/2-1-2/7/2-1-2/7/w5b  W 3 7\r\n")), fen);
  assert.equal(formatFen(played(parseFen("startpos"), "g2 a1a3")), "x5o/7/7/7/o6/6x/6x x 1 2");
});

Deno.test("a bad FEN gets its cause and its place", () => {
  const cases: [string, RegExp][] = [
    ["", /needs 7 ranks, and has 0/],
    ["x5o/7/7/7/7/o5x x", /needs 7 ranks, and has 6/],
    ["x5o/7/8/7/7/7/o5x x", /rank 5 has 8 cells/],
    ["x5o/7/7/7/7/7/o5k x", /rank 1 has "k"/],
    ["x5o/7/7/7/7/7/o5x", /side to move, x or o, is missing/],
    ["x5o/7/7/7/7/7/o5x constructor", /side to move is "constructor"/],
    ["x5o/7/7/7/7/7/o5x x -1 1", /move clock is "-1"/],
    ["x5o/7/7/7/7/7/o5x x 0 1 moves", /"moves" comes after/],
  ];
  for (const [fen, message] of cases) {
    assert.throws(() => parseFen(fen), { name: "InputError", message });
  }
});
