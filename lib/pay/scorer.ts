// What a game needs beside its score data: a function that scores a win, and cases to test a port by.

import { freeGameIn, ratingOf, scoreWin, stakeIn } from "../game/score.ts";
import { allAt, splitWords } from "../game/settings.ts";
import { type AnySettings, randomMix, valuesIn, withDefaults } from "../game/settings_model.ts";
import { Draws, hash } from "../stats/hash.ts";
import { type GameNames, renameWord } from "./game_names.ts";
import { builtInGameOf, partsOf, type ScoreData, spaceOf } from "./score_data.ts";

const RULES = [
  ...["base", "measuringCap", "onPoints", "hints"],
  ...["exponent", "least", "most"].map((name) => `effort.${name}`),
  ...["most", "normOfTwo", "normOfEight", "fullAt"].map((name) => `quickWin.${name}`),
  ...["normal", "hard", "extreme"].map((name) => `ratings.${name}`),
];

/** The source of one function, which reads the data under the game's names. */
export function scorerSource(data: ScoreData, names: GameNames): string {
  const space = spaceOf(data), usual = allAt(space.table, "default");
  const rename = (word: string) => renameWord(word, names);
  const read = (ours: string) =>
    `data.${names.fields[ours] ?? ours}`.replace(/\.(\d[^.]*)/g, '["$1"]');
  const rules = RULES.map((path) =>
    `  const ${path.replace(/\.(.)/, (_, first) => first.toUpperCase())} = ${
      read(`decisions.${path}`)
    };`
  );
  const players: Record<string, number> = {}, limits: Record<string, number | undefined> = {};
  for (const { word, name, value } of valuesIn(space.table)) {
    const settings = { ...usual, [name]: value };
    if (name === "opponents") players[rename(word)] = stakeIn(space, data, settings).players;
    limits[rename(word)] = space.roundLimit?.(settings);
  }
  const [first, last] = [space.duel?.first, space.duel?.last].map((words) =>
    splitWords(words ?? "")
  );
  const seats = valuesIn(space.table).flatMap(({ word }) => {
    const sign = Number(first.includes(word)) - Number(last.includes(word));
    return sign ? [[rename(word), sign]] : [];
  });
  const sameGame = (builtInGameOf(data)?.sameGame ?? []).map(({ given, becomes }) =>
    `\n    ${JSON.stringify({ given: given.map(rename), becomes: rename(becomes) })},`
  );
  return `function audamirScoreWin(data, settings, win = {}) {
  const values = ${read("values")}, pairs = ${read("pairs")}, baseLength = ${read("baseLength")};
  const firstSeat = ${space.duel ? `${read("firstSeat")} || {}` : "{}"};
${rules.join("\n")}

  const PLAYERS = ${JSON.stringify(players)};
  const ROUND_LIMITS = ${JSON.stringify(limits)};
  // In a duel, these add the terms of the first seat or take them away.
  const DUEL_SEATS = ${JSON.stringify(Object.fromEntries(seats))};
  // With all the given words, a setting plays as another value, and is priced as that.
  const SAME_GAME = [${sameGame.join("")}
  ];

  const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
  // Half up, of the decimal value: 90 * 1.15 is 103.5, and gives 104.
  const round = (value) => Math.floor(Number(value.toPrecision(12)) + 0.5);
  const nameOf = (word) => word.split("=")[0];
  const change = (words, word) => words.map((old) => nameOf(old) === nameOf(word) ? word : old);

  const hasAll = (words, wanted) => wanted.every((word) => words.includes(word));
  const resolve = (words) => SAME_GAME.reduce(
    (now, { given, becomes }) => hasAll(now, given) ? change(now, becomes) : now, words);

  function predict(words) {
    const terms = words.map((word) => values[word]);
    for (const first of words) {
      for (const second of words) {
        const pair = pairs[first + " " + second];
        if (pair) terms.push(pair);
      }
    }
    const seat = words.some((word) => PLAYERS[word] === 2) && words.find((word) => DUEL_SEATS[word]);
    const seatPoints = Object.keys(firstSeat).filter((key) => seat && hasAll(words, key.split(" ")))
      .reduce((sum, key) => sum + DUEL_SEATS[seat] * firstSeat[key].points, 0);
    const limits = words.map((word) => ROUND_LIMITS[word] || measuringCap);
    const length = terms.reduce((sum, term) => sum + term.length, baseLength);
    return {
      points: terms.reduce((sum, term) => sum + term.points, seatPoints),
      rounds: Math.min(Math.exp(length), measuringCap, ...limits),
    };
  }

  // A word is one value of one setting, as "name=value". A setting that is not given has its default.
  const chosen = Object.keys(settings).map((name) => name + "=" + settings[name]);
  const unknown = chosen.find((word) => !values[word]);
  if (unknown) throw new Error("The score data has no price for " + unknown + ".");
  const defaults = Object.keys(values).filter((word) => values[word].default);
  const words = resolve(chosen.reduce(change, defaults));
  const opponents = words.filter((word) => PLAYERS[word]);
  const players = PLAYERS[opponents[0]] || 2;

  // Length is set against the free game's defaults. Principalities is taken to be as long.
  const freeGame = Object.keys(values).filter((word) => values[word].freeGame);
  const usual = predict(resolve(freeGame.concat(opponents).reduce(change, defaults)));
  const isPrincipalities = hasAll(words, opponents.reduce(change, defaults));

  const predicted = predict(words);
  const points = round(Math.max(0, base + predicted.points));
  const rating = points >= ratingsExtreme ? "extreme"
    : points >= ratingsHard ? "hard"
    : points >= ratingsNormal ? "normal"
    : "easy";
  const lengthRatio = isPrincipalities ? 1 : predicted.rounds / usual.rounds;
  const effort = clamp(Math.pow(lengthRatio, effortExponent), effortLeast, effortMost);

  const norm = lengthRatio *
    (quickWinNormOfTwo + (quickWinNormOfEight - quickWinNormOfTwo) * (players - 2) / 6);
  const rounds = win.onPoints || win.rounds == null ? norm : win.rounds;
  const quickWin = 1 + (quickWinMost - 1) * clamp((1 - rounds / norm) / (1 - quickWinFullAt), 0, 1);

  const penalty = (win.onPoints ? onPoints : 1) * (win.usedHints ? hints : 1);
  const score = round(points * effort * quickWin * penalty);
  return { points, rating, expectedRounds: predicted.rounds, effort, quickWin, score };
}`;
}

/** The lab's own answers: for the defaults, each value alone, and so many random free games. */
export function scorerCases(data: ScoreData, names: GameNames, mixes: number) {
  const space = spaceOf(data), usual = allAt(space.table, "default");
  const freeGame = freeGameIn(space, data), around = withDefaults(space.table, freeGame);
  const list: AnySettings[] = [
    usual,
    ...Object.values(data.values).some((value) => value.freeGame) ? [freeGame] : [],
    ...valuesIn(space.table).filter(({ isDefault }) => !isDefault)
      .map(({ name, value }) => ({ ...usual, ...space.needs?.[name], [name]: value })),
    ...Array.from({ length: mixes }, (_, i) => randomMix(around, hash(i, 0))),
  ];
  return list.map((settings, i) => {
    const stake = stakeIn(space, data, settings), { points, expectedRounds } = stake;
    const draws = new Draws(hash(i, 1)), limit = space.roundLimit?.(settings);
    // Up to three times the expected length, which passes the norm of a quick win.
    const rounds = Math.min(1 + draws.below(Math.ceil(3 * expectedRounds)), limit ?? Infinity);
    const win = { rounds, onPoints: rounds === limit, usedHints: draws.below(4) === 0 };
    const { effort, quickWin, score } = scoreWin(stake, win, data.decisions);
    const rating = ratingOf(points, data.decisions.ratings);
    const words = Object.keys(settings).filter((name) => settings[name] !== usual[name])
      .map((name) => renameWord(`${name}=${settings[name]}`, names));
    return {
      settings: Object.fromEntries(words.map(partsOf)),
      win,
      expected: { points, rating, expectedRounds, effort, quickWin, score },
    };
  });
}
