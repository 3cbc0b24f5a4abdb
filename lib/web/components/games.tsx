import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { classOf } from "../../game/autopilot.ts";
import { finishOf } from "../../game/receipt.ts";
import type { GameRecord } from "../../game/record.ts";
import { parseRecord } from "../../game/record_text.ts";
import { testerOf } from "../../tools/people/copies.ts";
import { deviceGames, exportAll } from "../client/device_games.ts";
import { type GamesFile, go, listOf, PROGRESS, visit } from "../client/navigation.ts";
import { replayOf, resume, screenOfFile } from "../client/game_screens.ts";
import { language, question, quietly } from "../client/settings.ts";
import { site } from "../client/site.ts";
import type { StoredGame } from "../client/storage.ts";
import { pageOf } from "../games/mod.ts";
import { playWords } from "../messages/play.ts";
import { ProgressCard } from "../progress/card.tsx";
import { deleteGames } from "../progress/ledger.ts";
import { Tabs } from "./fields.tsx";
import { headlineOf, notesOn, worthOf } from "./headline.ts";

/** Older games are listed on request. */
const FIRST_LISTED = 24;

/** It comes a moment late if its game has yet to load. */
function useDescription(record: GameRecord | undefined): string {
  const [description, setDescription] = useState(""), { onlyExported } = playWords.value;
  useEffect(() => {
    (async () => {
      const { engine, describe } = await pageOf(record!);
      return describe(engine.parseStart(record!.start));
    })().then(setDescription, () => setDescription(onlyExported));
  }, [onlyExported]);
  return description;
}

/** A game that the autopilot won is not simply won. */
function titleOf(record: GameRecord | undefined): string {
  const { unreadable, countsAs, countedOnce } = playWords.value;
  if (!record) return unreadable;
  const finish = finishOf(record);
  const kind = finish && classOf(finish.outcome, finish.counters, site.data.pay.autopilot);
  const isLost = kind === "L" && site.data.economy.countsHandedLosses;
  const counts = record.summary.isRepeat ? countedOnce : kind && !isLost && countsAs[kind];
  return [headlineOf(record), counts, ...notesOn(record)].filter(Boolean).join(
    " · ",
  );
}

interface GameButtonProps {
  /** Absent if the game cannot be read. */
  record?: GameRecord;
  date?: Date;
  onOpen(): void;
  children?: ComponentChildren;
}

function GameButton({ record, date, onOpen, children }: GameButtonProps) {
  const locale = language.value === "sk" ? "sk" : "en-GB";
  const when = date?.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <button type="button" onClick={onOpen}>
      <b>{titleOf(record)}</b>
      <small>{[when, record && testerOf(record)?.slice(0, 60)].filter(Boolean).join(" · ")}</small>
      <small class="worth">{record && worthOf(record.summary)}</small>
      <small>{useDescription(record)}</small>
      {children}
    </button>
  );
}

function Rows<Game>({ games, row }: { games: Game[]; row(game: Game, i: number): unknown }) {
  const [listsAll, setListsAll] = useState(false);
  const listed = listsAll ? games : games.slice(0, FIRST_LISTED);
  return (
    <>
      <ul>{listed.map(row)}</ul>
      {listed.length < games.length && (
        <button type="button" onClick={() => setListsAll(true)}>{playWords.value.listOlder}</button>
      )}
    </>
  );
}

function OpenFile() {
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files!;
    // Or else the same file could not be chosen again, once it is mended.
    if (file) go(() => screenOfFile(file)).then(() => input.value = "");
  }
  return (
    <label class="inline">
      {playWords.value.openFile}
      <input type="file" accept=".json" onChange={open} />
    </label>
  );
}

/** The games in an exported file. They open as replays, and do not join the device's. */
function FileGames({ file: { name, texts } }: { file: GamesFile }) {
  const row = (text: string, i: number) => (
    <li key={i}>
      <GameButton
        record={quietly(() => parseRecord(text))}
        onOpen={() => go(() => replayOf(parseRecord(text)))}
      />
    </li>
  );
  return (
    <section class="card games">
      <h2>{playWords.value.gamesInFile(name, texts.length)}</h2>
      <div class="row">
        <OpenFile />
      </div>
      <Rows games={texts} row={row} />
    </section>
  );
}

function askToDelete(games: StoredGame[], text: string): void {
  const { progressStays, delete: yes } = playWords.value;
  question.value = { text: `${text} ${progressStays}`, yes, onYes: () => deleteGames(games) };
}

/** The games that this device keeps. */
function DeviceGames() {
  const text = playWords.value;
  const games = useMemo(() => deviceGames.list(), [deviceGames.version.value]);
  const exported = games.filter(({ isExported }) => isExported);
  const damaged = games.filter(({ record }) => !record).length;

  function row(game: StoredGame) {
    const { key, record, isSaved, isExported } = game;
    return (
      <li key={key}>
        <GameButton
          record={record}
          date={game.date}
          onOpen={() => go(() => resume(game))}
        >
          {!isExported && <small class="due">{isSaved ? text.notExported : text.notSaved}</small>}
        </GameButton>
        <button
          type="button"
          aria-label={text.delete}
          title={text.delete}
          onClick={() => askToDelete([game], text.askToDelete(titleOf(record), isExported))}
        >
          ×
        </button>
      </li>
    );
  }

  return (
    <section class="card games">
      <h2>{text.yourGames}</h2>
      {games.length === 0
        ? <p>{text.noGames}</p>
        : exported.length === games.length
        ? <p>{text.allExported}</p>
        : (
          <p>
            <b class="due">{text.toExport(games.length - exported.length, games.length)}</b>{" "}
            {text.mayBeCleared}
          </p>
        )}
      {damaged > 0 && <p role="alert">{text.damagedGames(damaged)}</p>}
      <div class="row">
        {games.length > 0 && <button type="button" onClick={exportAll}>{text.exportAll}</button>}
        {exported.length > 0 && (
          <button
            type="button"
            onClick={() => askToDelete(exported, text.askToDeleteExported(exported.length))}
          >
            {text.deleteExported}
          </button>
        )}
        <OpenFile />
      </div>
      <Rows games={games} row={row} />
    </section>
  );
}

/** A file's games, or else the device's, with the way to its progress and back. */
export default function Games({ file }: { file?: GamesFile }) {
  if (file) return <FileGames file={file} />;
  const text = playWords.value, isProgress = visit.value!.screen.address === PROGRESS.address;
  return (
    <>
      <Tabs
        label={text.yourGames}
        names={{ games: text.savedGames, progress: text.progress }}
        chosen={isProgress ? "progress" : "games"}
        onChoose={(tab) => go(() => tab === "progress" ? PROGRESS : listOf())}
      />
      {isProgress ? <ProgressCard /> : <DeviceGames />}
    </>
  );
}
