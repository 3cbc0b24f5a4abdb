import { type GameRecord, makeLink, makeRecord } from "../../record/mod.ts";

export function linkTo(record: GameRecord): string {
  return makeLink(record, location.origin + location.pathname);
}

/** One record as it is, or several as a JSON list. `lab playtests add` reads both. */
export function download(records: GameRecord[]): void {
  const isOne = records.length === 1;
  const text = isOne ? makeRecord(records[0]) : `[\n${records.map(makeRecord).join(",\n")}\n]`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: isOne ? "game.dwr.json" : "audamir-games.json",
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
