import assert from "node:assert/strict";
import merciful from "../../experiments/bots/merciful.ts";
import { randomSettings } from "../dice/random_settings.ts";
import { makeSettings } from "../dice/settings.ts";
import { findGame, GAMES } from "../games.ts";
import { readSources } from "../lab/results/score_data.ts";
import { dealer } from "./game_trial.ts";
import { nextMove } from "./seating.ts";
import { parseWords } from "./settings.ts";

const sources = readSources();
const seedsTo = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const asks = (bot: string) => ({ ask }) => ask(bot);

function setUp(name: string, words: string, functions = {}, player = undefined) {
  const game = findGame({ game: name }), { engine } = game;
  const settings = parseWords(game.settings(sources), words, game.measuredAt);
  const { trial, params } = game.job({ settings, player: player ?? game.usualPlayer, sources });
  for (const [role, choose] of Object.entries(functions)) {
    params.lineup[role] = { data: params.lineup[role].data, file: "mine", choose };
  }
  const modules = { engine, ...functions };
  return { engine, play: trial.prepare(params, modules), begin: dealer(params, modules) };
}

/** Plays by tokens, as a record is made, and returns them. */
function tokensOf({ engine, begin }, seed: number, before = (_state, _bots) => {}): string[] {
  const { state, bots: seated } = begin(seed), tokens = [];
  const bots = { choose: (state) => nextMove(engine, seated, state) };
  while (!engine.outcome(state) && state.round <= 40) {
    tokens.push(bots.choose(state));
    before(state, bots);
    engine.apply(state, tokens.at(-1));
  }
  return tokens;
}

const SMALL_COLONY = "board=ataxx";

const ALIKE: [game: string, words: string, games: number][] = [
  ["dice", "", 20],
  ["dice", "placement=manual rerolls=3 fog=on terrain=mixed", 20],
  ["dice", "alliance=ally aggression=3 opponentLevel=mixed attackLimit=4 roundLimit=15", 20],
  ...seedsTo(sources.texts("missions").length).map((
    i,
  ) => ["campaign", `mission=${i + 1} threat=2`, 4]),
  ["colony", `${SMALL_COLONY} level=1`, 1],
  ["colony", `${SMALL_COLONY} level=2`, 2],
  ["lines", "", 2],
  ["lines", "variant=three", 10],
  ["lines", "width=5 height=4 line=3 players=3 level=1", 2],
];

for (const { name } of GAMES) {
  Deno.test(`in ${name}, a function that asks a level plays exactly that level's games`, () => {
    const cases = ALIKE.filter(([game]) => game === name);
    assert.ok(cases.length > 0);
    for (const [, words, games] of cases) {
      for (const level of ["level1", "level2", "level3"]) {
        assert.deepEqual(
          seedsTo(games).map(setUp(name, words, { player: asks(level) }).play),
          seedsTo(games).map(setUp(name, words, {}, level).play),
          `${level} on ${words}`,
        );
      }
    }
  });
}

Deno.test("on random settings, functions in every seat play the built-in bots' games", () => {
  for (const seed of seedsTo(36)) {
    const level = 1 + seed % 3, settings = { ...randomSettings(seed), roundLimit: 30 };
    const words = (opponentLevel) => makeSettings({ ...settings, opponentLevel });
    // Reading the whole turn, and offering all of its moves, changes nothing either.
    const thorough = (turn) => (JSON.stringify(turn), turn.ask("level3", turn.moves));
    const functions = { player: thorough, opponents: asks(`level${level}`) };
    assert.deepEqual(
      setUp("dice", words("mixed"), functions).play(seed),
      setUp("dice", words(level), {}, "level3").play(seed),
      words(level),
    );
  }
});

Deno.test("in the board games, a function in the other seats plays the games of its level", () => {
  for (const [name, words] of [["colony", SMALL_COLONY], ["lines", ""]]) {
    for (const [level, other] of [[1, 2], [2, 1]]) {
      assert.deepEqual(
        seedsTo(2).map(
          setUp(name, `${words} level=${other}`, { opponents: asks(`level${level}`) }).play,
        ),
        seedsTo(2).map(setUp(name, `${words} level=${level}`).play),
      );
    }
  }
});

Deno.test("nothing that a bot is shown or told depends on hidden dice, or on the rolls to come", () => {
  let seen, hidden = 0;
  function look(turn) {
    const advice = ["level2", "level3", "stacker", "careful"].map((bot) => turn.ask(bot));
    // Level 1 has whims, which differ with the salt. So does the place of a die behind the front.
    seen = { turn: JSON.stringify(turn), advice, whim: turn.ask("level1") };
    return turn.ask("level3");
  }
  const table = setUp("dice", "fog=on mapSize=large rerolls=1", { player: look, opponents: look });
  for (const seed of seedsTo(2)) {
    tokensOf(table, seed, (state, bots) => {
      const real = seen, { territories } = JSON.parse(real.turn);
      const isInSight = ({ owner, neighbours }) =>
        owner === state.seat || neighbours.some((at) => territories[at].owner === state.seat);
      const other = table.engine.fork(state, state.salt);
      for (const [at, territory] of territories.entries()) {
        assert.equal(territory.dice, isInSight(territory) ? state.dice[at] : null);
        if (territory.dice === null) hidden++, other.dice[at] = 1 + (state.dice[at] + at) % 8;
      }
      // A second fork counts the armies anew.
      bots.choose(table.engine.fork(other, state.salt));
      assert.deepEqual(seen, real);
      bots.choose(table.engine.fork(state, state.salt + 1));
      assert.deepEqual([seen.turn, seen.advice], [real.turn, real.advice]);
    });
  }
  assert.ok(hidden > 1000);
});

Deno.test("a bot's random numbers are even, never repeat, and do not foretell its rolls", () => {
  const draws = [], wins = [0, 0], rolls = [0, 0], chances = [0, 0];
  let last;
  function choose({ ask, random }) {
    const draw = random(), move = ask("level2");
    draws.push(draw, random());
    last = { ...move, half: Number(draw < 0.5) };
    return move;
  }
  const table = setUp("dice", "placement=manual", { player: choose, opponents: choose });
  for (const seed of seedsTo(10)) {
    tokensOf(table, seed, (state) => {
      if (last.kind !== "attack") return;
      const after = table.engine.fork(state, state.salt);
      table.engine.apply(after, last.token);
      rolls[last.half]++, chances[last.half] += last.chance;
      wins[last.half] += Number(after.owners[last.to] === state.seat);
    });
  }
  assert.ok(new Set(draws).size > draws.length - 3 && draws.every((draw) => draw >= 0 && draw < 1));
  assert.ok(Math.abs(rolls[0] - rolls[1]) < 4 * Math.sqrt(rolls[0] + rolls[1]));
  for (const half of [0, 1]) {
    assert.ok(Math.abs(wins[half] - chances[half]) < 2 * Math.sqrt(rolls[half]));
  }
});

/** Overwrites all that can be reached from a value. */
function spoil(value): void {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys({ ...value, ...value.toJSON?.() })) {
    spoil(value[key]);
    Reflect.set(value, key, 1);
  }
}

for (const { name } of GAMES) {
  const words = { dice: "placement=manual rerolls=1 terrain=mixed", colony: SMALL_COLONY }[name] ??
    "";

  Deno.test(`in ${name}, a bot cannot alter the game through its turn`, () => {
    const vandal = (turn) => (spoil(turn), turn.ask("level1"));
    assert.deepEqual(
      seedsTo(2).map(setUp(name, words, { player: vandal }).play),
      seedsTo(2).map(setUp(name, words, {}, "level1").play),
    );
  });

  Deno.test(`in ${name}, a turn has the legal moves, and a recorded game is the measured one`, () => {
    let offered;
    function choose({ moves, random, ask, seat, seats }) {
      offered = moves.map(({ token }) => token);
      assert.ok(moves.includes(ask("level1")) && !seats[seat].isEnemy);
      return random() < 0.3 ? { ...moves[Math.floor(random() * moves.length)] } : ask("level1");
    }
    const table = setUp(name, words, { player: choose, opponents: choose }), games = new Set();
    for (const seed of seedsTo(3)) {
      let last;
      const tokens = tokensOf(table, seed, (state) => {
        assert.deepEqual(offered, table.engine.moves(last = state));
      });
      games.add(tokens.join());
      const outcome = table.engine.outcome(last), facts = table.play(seed);
      if (outcome) assert.deepEqual([outcome, last.round], [facts.outcome, facts.rounds]);
    }
    assert.equal(games.size, 3);
  });
}

Deno.test("a bot that is asked among some moves keeps to them", () => {
  let narrowed = 0;
  function choose({ moves, ask }) {
    const usual = ask("level3"), others = moves.filter((move) => move !== usual);
    if (usual.kind === "end" || others.length === 0) return usual;
    narrowed++;
    assert.ok(others.includes(ask("level3", others)));
    assert.equal(ask("level3", [usual]), usual);
    return ask("level3");
  }
  const words = "placement=manual rerolls=3";
  assert.deepEqual(
    seedsTo(5).map(setUp("dice", words, { player: choose }).play),
    seedsTo(5).map(setUp("dice", words, {}, "level3").play),
  );
  assert.ok(narrowed > 100);
  const jumper = ({ moves, ask }) => {
    const some = moves.slice(-3), move = ask("greedy", some);
    return assert.ok(some.includes(move)), move;
  };
  setUp("colony", SMALL_COLONY, { player: jumper }).play(1);
});

Deno.test("the example never attacks the weakest enemy while there is a stronger one", () => {
  let move, attacks = 0;
  const table = setUp("dice", "", { player: (turn) => move = merciful(turn) });
  for (const seed of seedsTo(10)) {
    tokensOf(table, seed, ({ seat, setup, territories, owners }) => {
      if (seat !== setup.player || move.kind !== "attack") return;
      const lands = territories.filter((land, other) => land > 0 && other !== seat);
      const least = Math.min(...lands);
      assert.ok(territories[owners[move.to]] > least || least === Math.max(...lands));
      attacks++;
    });
  }
  assert.ok(attacks > 100);
});

Deno.test("what is not a move is named", () => {
  const cases = [
    [() => {}, /in round 1, mine returned nothing/],
    [() => Promise.reject(new Error("late")), /returned a promise/],
    [
      () => ({ token: "a0-0" }),
      /returned \{"token":"a0-0"\}, which is not one of the moves.* a\d+-\d+, /,
    ],
    [({ moves }) => ({ ...moves[0], to: 99 }), /"to":99.*not one of the moves/],
    [({ moves }) => moves[0].token, /returned "a\d+-\d+", which is not one/],
    [({ ask }) => ask, /returned a function/],
    [({ ask }) => ask("level9"), /ask\("level9"\): Unknown bot "level9". Choose from: level1/],
    [({ ask }) => ask("level2", []), /one or more of the moves/],
    [({ ask }) => ask("level2", [undefined]), /Its list has nothing/],
  ];
  for (const [player, message] of cases) {
    assert.throws(() => setUp("dice", "startOrder=first", { player }).play(1), message);
  }
});
