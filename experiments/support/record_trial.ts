import { recordBotGame } from "../../lib/dice/bot_game.ts";
import { DICE } from "../../lib/dice/engine.ts";
import { randomSettings, type Settings } from "../../lib/dice/mod.ts";
import { eventsOf, walk } from "../../lib/game/events.ts";
import { makeLink, makeRecord, parseRecord } from "../../lib/game/record_text.ts";
import { replay } from "../../lib/game/replay.ts";
import { hash } from "../../lib/stats/hash.ts";
import type { Trial } from "../../lib/trials/mod.ts";

export interface RecordFacts {
  bytes: number;
  linkLength: number;
  rolls: number;
  playerDecisions: number;
}

/** Records a game, sends it through a link, and replays it. One that does not verify fails the run. */
const recordTrial: Trial<{ usual: Settings; isMix: boolean; measuringCap: number }, RecordFacts> = {
  url: import.meta.url,
  chunkSize: 25,
  prepare: ({ usual, isMix, measuringCap }) => (seed) => {
    const settings = isMix ? randomSettings(hash(seed, -1), usual) : usual;
    const record = recordBotGame(settings, { seed, cap: measuringCap });
    const link = makeLink(record);
    const recording = replay(DICE, parseRecord(link));
    return {
      bytes: makeRecord(record).length,
      linkLength: link.length,
      rolls: eventsOf(recording).length,
      playerDecisions: walk(recording).reduce(
        (sum, [{ seat, setup }]) => sum + Number(seat === setup.player),
        0,
      ),
    };
  },
};

export default recordTrial;
