import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { classOf } from "../../game/autopilot.ts";
import { finishOf } from "../../game/receipt.ts";
import type { GameRecord } from "../../game/record.ts";
import { parseRecord } from "../../game/record_text.ts";
import { testerOf } from "../../tools/people/copies.ts";
import { attempt } from "../client/attempt.ts";
import { deviceGames } from "../client/device_games.ts";
import { exportAll } from "../client/export.ts";
import { replayOf, resume, screenOfFile } from "../client/game_screens.ts";
import { type GamesFile, listOf, navigate, PROGRESS, shownScreen } from "../client/navigation.ts";
import { notice, question } from "../client/notices.ts";
import { site } from "../client/site.ts";
import type { StoredGame } from "../client/storage.ts";
import { pageOf } from "../games/mod.ts";
import { playWords } from "../messages/play.ts";
import { ProgressCard } from "../progress/card.tsx";
import { deleteGames } from "../progress/ledger.ts";
import { restore } from "../progress/restore.ts";
import { Tabs } from "./fields.tsx";
import { formatEarnings, headlineOf, notesOn } from "./headline.ts";

/** Older games are listed on request. */
const FIRST_LISTED = 24;

/** A game's settings in words. They come a moment late if that game's code has yet to load. */
function useDescription(record: GameRecord | undefined): string {
  const [description, setDescription] = useState(""), { onlyExported } = playWords;
  useEffect(() => {
    (async () => {
      const { engine, describe } = await pageOf(record!);
      return describe(engine.parseStart(record!.start));
    })().then(setDescription, () => setDescription(onlyExported));
  }, [onlyExported]);
  return description;
}

/** A game's result, and how it counts if the autopilot played a part of it. */
function titleOf(record: GameRecord | undefined): string {
  const { unreadable, countsAs, countedOnce } = playWords;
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
  const when = date?.toLocaleString(playWords.locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <button type="button" onClick={onOpen}>
      <b>{titleOf(record)}</b>
      <small>{[when, record && testerOf(record)?.slice(0, 60)].filter(Boolean).join(" · ")}</small>
      <small class="worth">{record && formatEarnings(record.summary)}</small>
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
        <button type="button" onClick={() => setListsAll(true)}>{playWords.listOlder}</button>
      )}
    </>
  );
}

function OpenFile() {
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files!;
    // The input is cleared so that the same file can be chosen again.
    if (file) navigate(() => screenOfFile(file)).then(() => input.value = "");
  }
  return (
    <label class="inline">
      {playWords.openFile}
      <input type="file" accept=".json" onChange={open} />
    </label>
  );
}

/** The games in an exported file. They open as replays, and join the device's only on Restore. */
function FileGames({ file, file: { name, texts, progress } }: { file: GamesFile }) {
  function restoreFile() {
    notice.value = restore(file) ? playWords.restored : playWords.restoredWithoutRun;
    return PROGRESS;
  }
  const row = (text: string, i: number) => (
    <li key={i}>
      <GameButton
        record={attempt(() => parseRecord(text))}
        onOpen={() => navigate(() => replayOf(parseRecord(text)))}
      />
    </li>
  );
  return (
    <section class="card games">
      <h2>{playWords.gamesInFile(name, texts.length)}</h2>
      {progress && <p>{playWords.canRestore}</p>}
      <div class="row">
        {progress && (
          <button type="button" onClick={() => navigate(restoreFile)}>{playWords.restore}</button>
        )}
        <OpenFile />
      </div>
      <Rows games={texts} row={row} />
    </section>
  );
}

function askToDelete(games: StoredGame[], text: string): void {
  const { progressStays, delete: yes } = playWords;
  question.value = { text: `${text} ${progressStays}`, yes, onYes: () => deleteGames(games) };
}

/** The games that this device keeps. */
function DeviceGames() {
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
          onOpen={() => navigate(() => resume(game))}
        >
          {!isExported && (
            <small class="due">{isSaved ? playWords.notExported : playWords.notSaved}</small>
          )}
        </GameButton>
        <button
          type="button"
          aria-label={playWords.delete}
          title={playWords.delete}
          onClick={() => askToDelete([game], playWords.askToDelete(titleOf(record), isExported))}
        >
          ×
        </button>
      </li>
    );
  }

  return (
    <section class="card games">
      <h2>{playWords.yourGames}</h2>
      {games.length === 0
        ? <p>{playWords.noGames}</p>
        : exported.length === games.length
        ? <p>{playWords.allExported}</p>
        : (
          <p>
            <b class="due">{playWords.toExport(games.length - exported.length, games.length)}</b>
            {" "}
            {playWords.mayBeCleared}
          </p>
        )}
      {damaged > 0 && <p role="alert">{playWords.damagedGames(damaged)}</p>}
      <div class="row">
        <button type="button" onClick={exportAll}>{playWords.exportAll}</button>
        {exported.length > 0 && (
          <button
            type="button"
            onClick={() => askToDelete(exported, playWords.askToDeleteExported(exported.length))}
          >
            {playWords.deleteExported}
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
  const isProgress = shownScreen.value!.screen.address === PROGRESS.address;
  return (
    <>
      <Tabs
        label={playWords.yourGames}
        names={{ games: playWords.savedGames, progress: playWords.progress }}
        chosen={isProgress ? "progress" : "games"}
        onChoose={(tab) => navigate(() => tab === "progress" ? PROGRESS : listOf())}
      />
      {isProgress ? <ProgressCard /> : <DeviceGames />}
    </>
  );
}
