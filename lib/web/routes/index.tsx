// The one route, in Fresh's conventions. It imports nothing from Fresh, so either host can serve
// it.

import { formatBoard } from "../../colony/board_text.ts";
import { DICE_GAME } from "../../dice/game.ts";
import type { JobPlayer } from "../../game/trial.ts";
import { type AnyGame, GAMES, isSubject, type Sources } from "../../games.ts";
import { readBoards, readMissionFiles } from "../../lab/game_files.ts";
import { findRuleFile } from "../../lab/pay_rules.ts";
import { collect, playJobs } from "../../lab/pool/jobs.ts";
import { CACHE_FOLDER, listFolder } from "../../lab/project.ts";
import { findPrices, readScoreData, readSources } from "../../lab/results/score_data.ts";
import { menuMinutesOf } from "../../pay/earnings.ts";
import type { ScoreData } from "../../pay/score_data.ts";
import { withPrices } from "../../tools/calibration/own_prices.ts";
import { botsByGame } from "../bot_games.ts";

export const handler = {
  GET: async () => ({ data: await readSite() }),
};

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Ctext y='14'%3E🎲%3C/text%3E%3C/svg%3E";

/** Paths are relative, so that a static copy works in any folder. */
export default function Page({ data }: { data: Site }) {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Audamir playtest</title>
        <link rel="icon" href={ICON} />
        <link rel="stylesheet" href="assets/style.css" />
        <script type="module" src="assets/app.js"></script>
      </head>
      <body>
        <div id="island" data-site={JSON.stringify(data)}>
          <p>Loading. The game needs JavaScript and a web host: it cannot run from a folder.</p>
        </div>
      </body>
    </html>
  );
}

/** All that the page takes from the lab. It travels inside the page's HTML. */
export interface Site {
  data: ScoreData;
  boards: { name: string; text: string }[];
  /** The text of each file. */
  missions: string[];
  /** For each game, the names of the designer's bots that can play it. */
  bots: Record<string, string[]>;
  /** The name of the designer's pay rule that is in force, if one is. */
  payRule?: string;
  /** For each game, the minutes in menus that the decisions add to a person's timed turns. */
  menuMinutes: Record<string, number>;
  /** For each game, the minutes that the decisions give a person's turn. */
  roundMinutes: Record<string, number>;
  resignAt: number;
}

const pool = (rootSeed: number): JobPlayer => ({
  play(jobs) {
    const threads = navigator.hardwareConcurrency, cache = { folder: CACHE_FOLDER };
    return collect(jobs.length, playJobs(jobs, { rootSeed, threads, cache }));
  },
});

/** A fit takes seconds even from cached games, so a reload under the same decisions reuses it. */
const fits = new Map<string, Promise<Sources>>();

/** The page plays dice, so it never takes the prices of another subject. */
async function readDiceData(sources: Sources): Promise<ScoreData> {
  if (isSubject(DICE_GAME, sources)) return readScoreData();
  const { decisions } = sources, prices = findPrices();
  const fit = () => withPrices(pool(decisions.rootSeed), DICE_GAME, sources);
  const data = (await fits.getOrInsertComputed(JSON.stringify(decisions), fit)).scoreData(
    DICE_GAME.name,
  );
  return { ...data as ScoreData, campaign: { ...decisions.campaign, ...prices && { prices } } };
}

const ONE_TURN = { outcome: "win", rounds: 1, playerTurns: 1, capped: false } as const;

const byGame = (read: (game: AnyGame) => number) =>
  Object.fromEntries(GAMES.map((game) => [game.name, read(game)]));

/** A lab without a campaign still has its other games. */
async function readSite(): Promise<Site> {
  const hasMissions = listFolder("experiments/missions").length > 0;
  const sources = readSources(), data = await readDiceData(sources);
  return {
    data,
    boards: readBoards().map((board) => ({ name: board.name, text: formatBoard(board) })),
    missions: hasMissions ? readMissionFiles().map(({ text }) => text) : [],
    bots: await botsByGame(sources),
    payRule: findRuleFile(data.pay.rule)?.name,
    resignAt: sources.decisions.resignAt,
    menuMinutes: byGame((game) => menuMinutesOf(game, sources)),
    roundMinutes: byGame((game) =>
      game.minutes({ settings: {}, player: game.usualPlayer, sources }, ONE_TURN) -
      menuMinutesOf(game, sources)
    ),
  };
}
