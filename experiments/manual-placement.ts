import { calibrationPlayers, freeGameWith } from "../lib/dice/free_game.ts";
import { BOTS, NAMED_SETTINGS, PLACEMENT_STYLES } from "../lib/dice/mod.ts";
import { wordsOf } from "../lib/dice/named_settings.ts";
import { defineExperiment, type Lab } from "../lib/lab/experiment.ts";
import { bootstrap } from "../lib/stats/mod.ts";
import { chanceIn, pointsOf } from "../lib/tools/calibration/difficulty.ts";
import { Tally } from "../lib/trials/mod.ts";
import { playVariants } from "./support/variant_games.ts";

interface Options {
  /** For each pairing of styles and each player. */
  games: number;
  /** For each variant of the long setting. */
  longGames: number;
  /** For each triple of its changes. */
  searchGames: number;
}

export const playFreeGames: typeof playVariants = (lab, variants, seeds, count) =>
  playVariants(lab, variants, seeds, count, lab.decisions.freeGame.defaults);

/** Each style of the player against each style of the opponents, priced against random placement. */
async function compareStyles(lab: Lab, games: number) {
  const judges = calibrationPlayers(lab.decisions.freeGame);
  const pairings = PLACEMENT_STYLES.flatMap((theirs) =>
    PLACEMENT_STYLES.map((ours) => ({ ours, theirs }))
  );
  const samples = await playFreeGames(
    lab,
    [
      ...judges.map((player) => ({ words: "", player })),
      ...pairings.flatMap(({ ours, theirs }) =>
        judges.map((player) => ({
          words: "placement=manual",
          player: { ...player, placement: ours },
          opponents: { placement: theirs },
        }))
      ),
    ],
    "placement-styles",
    games,
  );
  const players = judges.length;
  const ofPairing = <Item>(items: Item[], i: number) =>
    items.slice((i + 1) * players, (i + 2) * players);
  const estimate = bootstrap(
    samples,
    (resampled) => resampled.map((games) => chanceIn(new Tally(games))),
  );
  return pairings.map((pairing, i) => ({
    ...pairing,
    tally: new Tally(ofPairing(samples, i)[0]),
    points: estimate((chances) =>
      pointsOf(ofPairing(chances, i), {
        referenceChances: chances.slice(0, players),
        scale: lab.decisions.score,
      })
    )!,
  }));
}

/** Finds the three changes that give the longest wins, and measures them again on new seeds. */
async function findLongTriple(lab: Lab, { longGames, searchGames }: Options) {
  const usual = wordsOf(freeGameWith(lab.decisions.freeGame));
  const changes = NAMED_SETTINGS.long.split(" ").filter((word) => !usual.includes(word));
  const triples = changes.flatMap((a, i) =>
    changes.slice(i + 1).flatMap((b, j) => changes.slice(i + j + 2).map((c) => [a, b, c]))
  );
  const byGoodPlayer = (words: string[]) => ({ words: words.join(" "), player: BOTS.level3 });
  const lengths = (await playFreeGames(lab, triples.map(byGoodPlayer), "long-search", searchGames))
    .map((games) => new Tally(games).winRounds).map((wins) =>
      wins.total > 0 ? wins.smoothQuantile(0.5) : 0
    );
  const triple = triples[lengths.indexOf(Math.max(...lengths))];

  const variants = [
    { name: "The defaults", words: [] },
    ...triple.map((word) => ({ name: word, words: [word] })),
    { name: "All three", words: triple },
    { name: "The others", words: changes.filter((word) => !triple.includes(word)) },
    { name: "The long setting", words: changes },
  ];
  const played = await playFreeGames(
    lab,
    variants.map(({ words }) => byGoodPlayer(words)),
    "long",
    longGames,
  );
  return { triple, causes: variants.map(({ name }, i) => ({ name, tally: new Tally(played[i]) })) };
}

export default defineExperiment({
  url: import.meta.url,
  question: "What is placing one's own dice worth, and what once the opponents answer it?",

  async measure(lab, options: Options) {
    const styles = await compareStyles(lab, options.games);
    const { triple, causes } = await findLongTriple(lab, options);
    const manual = `${NAMED_SETTINGS.long} placement=manual`;
    const [random, stacker, amongStackers] = (await playFreeGames(
      lab,
      [
        { words: NAMED_SETTINGS.long, player: BOTS.level2 },
        { words: manual, player: BOTS.stacker },
        { words: `${manual} opponentPlacement=stack`, player: BOTS.stacker },
      ],
      "long",
      options.longGames,
    )).map((games) => new Tally(games));
    return {
      styles,
      triple,
      causes,
      long: { good: causes.at(-1)!.tally, random, stacker, amongStackers },
    };
  },
});
