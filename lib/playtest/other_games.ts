import { DICE } from "../record/dice.ts";
import { type GameRecord, PERSON } from "../record/record.ts";
import { byCodeUnit } from "../text/serialise.ts";
import { personOf } from "./comparison.ts";

/** People's board games and missions. They are counted by game, opponents' level and person. */
export function otherResults(records: GameRecord[]) {
  const played = records.filter(({ game, hands }) =>
    game !== DICE.name && hands.some(({ by }) => by === PERSON)
  );
  const levelOf = ({ start }: GameRecord) =>
    typeof start.level === "number" ? start.level : undefined;
  const groups = Map.groupBy(
    played,
    (record) => [record.game, levelOf(record), personOf(record).toLowerCase()].join("\n"),
  );
  return [...groups].sort(([a], [b]) => byCodeUnit(a, b)).map(([, all]) => {
    const own = all.filter(({ hands }) => hands.every(({ by }) => by === PERSON));
    const count = (outcome?: string) =>
      own.filter(({ summary }) => summary.outcome === outcome).length;
    return {
      game: all[0].game,
      level: levelOf(all[0]),
      person: personOf(all[0]),
      wins: count("win"),
      draws: count("draw"),
      losses: count("loss"),
      unfinished: count(undefined),
      handedOver: all.length - own.length,
    };
  });
}
