import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { makeFen } from "../colony/fen.ts";
import { parseLimits, parsePosition } from "../colony/uai.ts";
import { inLab, readInput } from "../lab/project.ts";
import { TestLab } from "../lab/testing/test_lab.ts";

function labWithBoards(): TestLab {
  const lab = new TestLab();
  lab.write("experiments/boards/hex58.txt", readInput("experiments/boards/hex58.txt"));
  lab.write("experiments/boards/Mine.TXT", "grid: square\r\nA...\r\n....\r\n...B\r\n");
  return lab;
}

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

Deno.test("a copy may name its source, and x has Black's clock", () => {
  const after = (move: string) => makeFen(parsePosition(["startpos", "moves", move]));
  assert.equal(after("g1g2"), after("g2"));
  const timeOf = (seat: number) =>
    parseLimits("btime 3000 wtime 6000 winc 100".split(" "), seat, 1).milliseconds;
  assert.deepEqual([0, 1].map(timeOf), [100, 250]);
});

Deno.test("tune solves for a level of Colony, and pay explains its record", async () => {
  using lab = labWithBoards();
  const tuned = await lab.lab(
    "tune --vary colony.levels.level1.slip=0..1 --target 15..35 --write --json",
  );
  const { status, value } = JSON.parse(tuned.out);
  assert.ok(status === "met" && value < 0.4);
  assert.ok(lab.read("experiments/decisions.jsonc").includes(`"slip": ${value},`));
  const mixed = await lab.lab("sweep --vary colony.levels.level1.slip=0,1 --vary handicap");
  assert.match(mixed.err, /one level of Colony/);

  lab.write("game.json", (await lab.lab("record --game colony level=1 --player level3")).out);
  const { moves, full, xp } = JSON.parse((await lab.lab("pay --record game.json --json")).out);
  assert.deepEqual([full, xp], [Math.round(moves / 4), 0]);
  assert.match((await lab.lab("pay --record game.json")).out, /Level +×0.5 +against level 1/);
});
