import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { formatFen, parseFen, START_FEN } from "../colony/fen.ts";
import { parseMove } from "../colony/move.ts";
import { Negamax } from "../colony/negamax.ts";
import { apply, legalMoves } from "../colony/rules.ts";
import { parseLimits, parsePosition } from "../colony/uai.ts";
import { inLab, readInput } from "../lab/project.ts";
import { TestLab } from "../lab/testing/test_lab.ts";
import type { SweepRow } from "../tools/tuning/measures.ts";

function labWithBoards(): TestLab {
  const lab = new TestLab();
  lab.write("experiments/boards/hex58.txt", readInput("experiments/boards/hex58.txt"));
  lab.write("experiments/boards/Mine.TXT", "grid: square\r\nA...\r\n....\r\n...B\r\n");
  return lab;
}

/** From here, level 2 jumps to and fro unless its guard stops it. */
const CYCLING = "fen x4oo/x3oo1/4oo1/5x1/7/o5x/o5x x 0 6 moves".split(" ");

function startEngine(...flags: string[]) {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", inLab("lib/cli/main.ts"), "uai", ...flags],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const input = child.stdin.getWriter();
  const lines = createInterface({ input: Readable.from(child.stdout) })[Symbol.asyncIterator]();
  return {
    /** Returns the next line that starts so. */
    async ask(text: string, start: string): Promise<string> {
      await input.write(new TextEncoder().encode(`${text}\r\n`));
      for (let next = await lines.next(); !next.done; next = await lines.next()) {
        if (next.value.startsWith(start)) return next.value;
      }
      throw new Error(`The engine ended without "${start}".`);
    },
    async [Symbol.asyncDispose]() {
      await input.close();
      while (!(await lines.next()).done);
      assert.equal((await child.status).code, 0);
    },
  };
}

Deno.test("perft counts a FEN or a designer's board, and names what is wrong with one", async () => {
  using lab = labWithBoards();
  assert.equal(JSON.parse((await lab.lab("perft --depth 4 --json")).out).nodes, 155888);
  const { nodes, moves } = JSON.parse(
    (await lab.lab("perft --board mine --depth 1 --split --json")).out,
  );
  assert.deepEqual([nodes, moves.b2, moves.a3c1], [8, 1, 1]);
  lab.edit("experiments/boards/Mine.TXT", "B", "?");
  const bad = await lab.lab("perft --board mine --depth 1");
  assert.equal(bad.code, 2);
  assert.match(bad.err, /experiments\/boards\/Mine.TXT:4:4: unknown mark "\?"/);
});

Deno.test("the engine plays a whole game against itself, to the rules' end", async () => {
  await using engine = startEngine();
  await engine.ask("uai", "uaiok");
  const words = ["startpos", "moves"];
  while (!parsePosition(words).result) {
    words.push(
      (await engine.ask(`position ${words.join(" ")}\ngo nodes 500`, "bestmove")).slice(9),
    );
  }
  assert.ok(words.length > 20);
  assert.equal(await engine.ask(`position ${words.join(" ")}\ngo`, "bestmove"), "bestmove 0000");
});

Deno.test("the engine listens while it searches, and a search stops when it is told to", async () => {
  await using engine = startEngine();
  await engine.ask("go infinite", "info depth 5");
  await engine.ask("isready", "readyok");
  assert.match(await engine.ask("stop", "bestmove"), /^bestmove [a-g][1-7]/);
  assert.match(
    await engine.ask("go btime 300 wtime 100000000", "bestmove"),
    /^bestmove [a-g][1-7]/,
  );
});

Deno.test("a second go waits its turn, and the engine still hears isready and stop", async () => {
  await using engine = startEngine();
  await engine.ask("go depth 40\nposition startpos moves g2\ngo depth 40\nisready", "readyok");
  assert.match(await engine.ask("stop", "bestmove"), /^bestmove ([ab][67]|[fg][12]|a7..|g1..)$/);
  assert.match(await engine.ask("", "bestmove"), /^bestmove ([ab][12]|[fg][67]|a1..|g7..)$/);
  assert.match(await engine.ask("go movetme 50", "info string"), /skips "movetme"/);
});

Deno.test("a move after the end of the game is refused for that reason", () => {
  const words = "fen x5o/7/7/7/7/7/o5x x 99 1 moves a7a5 a2".split(" ");
  assert.throws(
    () => parsePosition(words),
    /a2 is not legal in .* o 100 1, where the game is over/,
  );
});

Deno.test("the engine passes with 0000, and makes no move after a bad position", async () => {
  await using engine = startEngine("--bot", "level1");
  const stuck = "position fen 7/7/7/7/ooooooo/ooooooo/xxxxxxx x 0 1";
  assert.equal(await engine.ask(`${stuck}\ngo`, "bestmove"), "bestmove 0000");
  assert.match(await engine.ask(`${stuck} moves 0000\ngo`, "bestmove"), /4$|5$/);
  assert.match(await engine.ask("position startpos moves d4", "info string"), /d4 is not legal/);
  assert.equal(await engine.ask("go", "bestmove"), "bestmove 0000");
  assert.match(await engine.ask("constructor", "info string"), /Unknown command/);
});

Deno.test("the engine keeps a margin under movetime", () => {
  const timeOf = (movetime: number) => parseLimits(["movetime", `${movetime}`], 0, 1).milliseconds;
  assert.deepEqual([1000, 100, 20].map(timeOf), [880, 70, 5]);
});

Deno.test("given only a FEN for each move, level 1 slips on some moves of a game and not on others", async () => {
  await using engine = startEngine("--bot", "level1");
  let mixed = 0;
  for (let game = 0; game < 10; game++) {
    await engine.ask("uainewgame\nisready", "readyok");
    const state = parseFen(START_FEN), kinds = new Set<string>();
    while (!state.result) {
      const text = (await engine.ask(`position fen ${formatFen(state)}\ngo`, "bestmove")).slice(9);
      const move = parseMove(text.replace("0000", "pass"), state.board);
      const negamax = new Negamax(state);
      const lossAt = (depth: number) =>
        Math.max(...legalMoves(state).map((other) => negamax.valueOf(other, depth))) -
        negamax.valueOf(move, depth);
      // Noise explains a loss of two pieces at most.
      if (lossAt(2) > 2) kinds.add("slipped");
      if (lossAt(1) > 2) kinds.add("looked");
      apply(state, move);
    }
    if (kinds.size === 2) mixed++;
  }
  assert.ok(mixed >= 3, `${mixed}`);
});

Deno.test("given only a FEN for each move, a bot still avoids a third repetition", async () => {
  await using engine = startEngine("--bot", "level2");
  async function play(send: (moves: string[]) => string): Promise<string[]> {
    await engine.ask("uainewgame\nisready", "readyok");
    const moves: string[] = [];
    while (!parsePosition([...CYCLING, ...moves]).result) {
      moves.push((await engine.ask(`position ${send(moves)}\ngo`, "bestmove")).slice(9));
    }
    return moves;
  }
  const fenAfter = (moves: string[]) => `fen ${formatFen(parsePosition([...CYCLING, ...moves]))}`;
  const told = await play((moves) => [...CYCLING, ...moves].join(" "));
  assert.deepEqual(await play(fenAfter), told);
  // An engine that forgets the game at each move goes round until the move clock ends it.
  const forgetful = await play((moves) => `startpos\nuainewgame\nposition ${fenAfter(moves)}`);
  const endOf = (moves: string[]) => parsePosition([...CYCLING, ...moves]).result!.cause;
  assert.deepEqual([endOf(told), endOf(forgetful)], ["blocked", "clock"]);
});

Deno.test("a copy may name its source, and x has Black's clock", () => {
  const after = (move: string) => formatFen(parsePosition(["startpos", "moves", move]));
  assert.equal(after("g1g2"), after("g2"));
  const timeOf = (seat: number) =>
    parseLimits("btime 3000 wtime 6000 winc 100".split(" "), seat, 1).milliseconds;
  assert.deepEqual([0, 1].map(timeOf), [100, 250]);
});

Deno.test("seeds vary a recorded game of the higher levels, and a sweep counts one game once", async () => {
  using lab = labWithBoards();
  const turnsOf = async (seed: number) =>
    JSON.parse((await lab.lab(`record --game colony --player level2 --seed ${seed}`)).out).turns;
  assert.notDeepEqual(await turnsOf(1), await turnsOf(2));

  lab.write("experiments/boards/corridor.txt", "grid: square\nA.B\n");
  const { out } = await lab.lab(
    "sweep board=corridor --vary colony.levels.level2.nodes=100,200 --games 200 --json",
  );
  assert.deepEqual(JSON.parse(out).rows.map((row: SweepRow) => row.estimate!.sampleSize), [1, 1]);
});

Deno.test("a sweep of Colony takes no dice setting, and pay explains its record", async () => {
  using lab = labWithBoards();
  const mixed = await lab.lab("sweep --vary colony.levels.level1.slip=0,1 --vary handicap");
  assert.match(mixed.err, /Unknown parameter "handicap"\. Choose from: board, fill/);

  lab.write("game.json", (await lab.lab("record --game colony level=1 --player level3")).out);
  const { moves, full, xp } = JSON.parse((await lab.lab("pay --record game.json --json")).out);
  assert.deepEqual([full, xp], [Math.round(moves / 4), 0]);
  assert.match((await lab.lab("pay --record game.json")).out, /Level +×0.5 +against level 1/);
});
