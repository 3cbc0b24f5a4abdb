// What a function bot costs. Within a group all play the same games, so times compare as they are.

import type { Turn } from "../dice/turn.ts";
import { findGame } from "../games.ts";
import { readSources } from "../lab/results/score_data.ts";
import gameTrial from "./game_trial.ts";
import { type Role, ROLES } from "./seating.ts";
import { parseWords } from "./settings.ts";

const sources = readSources();

function benchGame(name: string, games: number, parts: string[]): void {
  const game = findGame({ game: name }), player = game.usualPlayer;
  const settings = parseWords(game.settings(sources), "", game.measuredAt);
  const { params } = game.job({ settings, player, sources }), modules = { engine: game.engine };
  function add(label: string, play: (seed: number) => unknown, baseline = false): void {
    Deno.bench(label, { group: name, baseline, warmup: 20, n: 20 }, () => {
      for (let seed = 0; seed < games; seed++) play(seed);
    });
  }
  function reading(parts: string[], roles: readonly Role[]) {
    const choose = (
      turn: Turn,
    ) => (parts.forEach((part) => Reflect.get(turn, part)), turn.ask("level2"));
    const lineup = { ...params.lineup };
    for (const role of roles) lineup[role] = { ...lineup[role], choose };
    return gameTrial.prepare({ ...params, lineup }, modules) as (seed: number) => unknown;
  }

  add("built-in bots", reading([], []), true);
  add("the player asks", reading([], ["player"]));
  add("the player reads its moves, and asks", reading(["moves"], ["player"]));
  add("the player reads the board too", reading(parts, ["player"]));
  if (name === "dice") add("every seat asks", reading([], ROLES));
}

benchGame("dice", 200, ["moves", "seats", "territories"]);
benchGame("colony", 2, ["moves", "seats", "cells"]);
benchGame("lines", 10, ["moves", "seats", "cells"]);
