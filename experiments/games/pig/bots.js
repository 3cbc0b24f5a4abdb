// deno-lint-ignore-file no-unused-vars -- Classic scripts share their top-level names.

/** Beyond this, one more roll loses more than it gains, on average. With six sides it is 20. */
function breakEven(game) {
  return game.sides * (game.sides + 1) / 2 - BUST;
}

/** Each says whether it holds. */
const BOTS = {
  timid: (game) => game.gathered >= breakEven(game) / 2,
  steady: (game) => game.gathered >= breakEven(game),
  // Dares more when behind, and never holds once a rival is about to win.
  racer(game) {
    const best = Math.max(...game.scores.filter((_, seat) => seat !== game.seat));
    const behind = best - game.scores[game.seat];
    return best < game.goal - breakEven(game) && game.gathered >= breakEven(game) + behind / 8;
  },
};
