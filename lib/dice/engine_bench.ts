// Each benchmark plays the same number of attacks, with a new map for every game, so a ratio of
// times is a ratio of time per attack.

import { BOTS } from "./bots/bot.ts";
import { playOut, tableMaker } from "./play.ts";
import { parseSettings } from "./settings.ts";
import { PlainGame, plainLevel2 } from "./testing/plain_rules.ts";

const ATTACKS = 100_000;

function playAttacks(playGame: (seed: number) => number): void {
  for (let seed = 0, attacks = 0; attacks < ATTACKS; seed++) attacks += playGame(seed);
}

function engine(words: string): () => void {
  const tableFor = tableMaker(parseSettings(words), { player: BOTS.level2 });
  return () => playAttacks((seed) => playOut(tableFor(seed), 400).attacks);
}

function plainRules(): () => void {
  const settings = parseSettings("");
  const tableFor = tableMaker(settings, { player: BOTS.level2 });
  return () =>
    playAttacks((seed) => {
      const { setup, salt } = tableFor(seed).state;
      const game = new PlainGame(settings, setup, salt);
      let attacks = 0;
      while (!game.result && game.teamLand(setup.player) > 0) {
        const move = plainLevel2(game);
        if (move !== "e") attacks++;
        game.play(move);
      }
      return attacks;
    });
}

Deno.bench("engine", { group: "default settings" }, engine(""));
Deno.bench(
  "plain rules",
  { group: "default settings", baseline: true, n: 3, warmup: 1 },
  plainRules(),
);

for (const size of ["medium", "small", "large", "huge"]) {
  Deno.bench(size, { group: "map size", baseline: size === "medium" }, engine(`mapSize=${size}`));
}

for (const words of ["opponentLevel=2", "opponentLevel=3", "placement=manual", "terrain=mixed"]) {
  Deno.bench(
    words,
    { group: "costly settings", baseline: words === "opponentLevel=2" },
    engine(words),
  );
}
