// Pig, the folk game of one die, as an example of a game from outside. See docs/your-game.md.

let BOTS;

export default {
  scripts: ["pig/engine.js", "pig/bots.js"],
  settings: {
    opponents: [2, 1, 3, 4],
    goal: [100, 50, 200],
    sides: [6, 4, 10],
    headStart: [0, -20, 20],
    rivals: ["steady", "timid", "racer"],
  },
  bots: ["steady", "timid", "racer"],

  start({ settings, script }) {
    BOTS = script("BOTS");
    return new (script("Pig"))(settings);
  },
  turn: ({ round, seat, player }) => ({ round, seat, player }),
  moves: (game) => game.gathered > 0 ? ["roll", "hold"] : ["roll"],
  apply: (game, move) => move === "roll" ? game.roll() : game.hold(),
  choose: (game, bot = game.rivals) => game.gathered > 0 && BOTS[bot](game) ? "hold" : "roll",
  outcome: ({ winner, player }) => winner === null ? undefined : winner === player ? "win" : "loss",

  // The rest is optional.
  clone: (game) => game.copy(),
  redeal() {}, // Pig hides nothing.
  standings: (game) => game.scores,
  endTurn: "hold",
  view: ({ scores, gathered, goal }) => ({ scores: [...scores], gathered, goal }),
  facts: (game) => ({ busts: game.busts[game.player] }),
  features({ scores, seat, gathered, goal }, move) {
    const best = Math.max(...scores.filter((_, other) => other !== seat));
    if (move === "roll") return {};
    return { holding: 1, gathered, lead: scores[seat] - best, rivalIsClose: best / goal > 0.75 };
  },
};
