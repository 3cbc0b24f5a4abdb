import { useEffect, useState } from "preact/hooks";
import { DEFAULT_SETTINGS } from "../../dice/settings.ts";
import { InputError } from "../../input_error.ts";
import { splitBundle } from "../../playtest/bundle.ts";
import { LINK_MARK } from "../../record/link.ts";
import {
  DICE,
  type DiceRecording,
  diceStart,
  type GameRecord,
  parseRecord,
  PERSON,
  Recording,
  replay,
} from "../../record/mod.ts";
import { MOST_CHARACTERS } from "../../record/record.ts";
import type { ScoreData } from "../../score/score_data.ts";
import { type Choice, parseAddress, randomSeed } from "../client/address.ts";
import { CURRENT_GAME, Session } from "../client/session.ts";
import { language, messages, notice } from "../client/settings.ts";
import { listStored, readStored, type StoredGame } from "../client/storage.ts";
import { Games } from "../components/games.tsx";
import { Play } from "../components/play.tsx";
import { Replay } from "../components/replay.tsx";
import { Setup } from "../components/setup.tsx";

type Screen = { choice: Choice } | { session: Session } | {
  recording: DiceRecording;
  record: GameRecord;
};

/** What goes wrong is told, and the page carries on. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    notice.value = `${messages.value.cannotOpen} ${(error as Error).message}`;
    scrollTo({ top: 0 });
  }
}

/** For storage that the browser has blocked. Saving a game says so. */
function quietly<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const replayOf = (record: GameRecord): Screen => ({ record, recording: replay(DICE, record) });

function resume({ key, record }: StoredGame, data: ScoreData): Screen {
  if (!record) throw new InputError(messages.value.damagedGames(1));
  return { session: new Session(replay(DICE, record), data, key) };
}

/** A link comes first, then this tab's game if it is the one in the address, then the set-up. */
function screenFromAddress(data: ScoreData): Screen {
  const linked = location.hash.startsWith(LINK_MARK) &&
    attempt(() => replayOf(parseRecord(location.hash)));
  if (linked) return linked;
  const choice = attempt(() => parseAddress(location.search)) ??
    { settings: DEFAULT_SETTINGS, seed: randomSeed() };
  const key = quietly(() => sessionStorage.getItem(CURRENT_GAME));
  const stored = key && key in localStorage ? readStored(localStorage, key) : undefined;
  const { settings, seed } = diceStart(choice.settings, choice.seed);
  const isOther = stored?.record &&
    (stored.record.start.settings !== settings || stored.record.start.seed !== seed);
  return stored && !isOther && attempt(() => resume(stored, data)) || { choice };
}

export default function Playtest({ data }: { data: ScoreData }) {
  const text = messages.value;
  const [{ screen, visit }, setVisit] = useState(() => ({
    screen: screenFromAddress(data),
    visit: 0,
  }));

  function show(screen: Screen | undefined): void {
    if (!screen) return;
    if ("choice" in screen) quietly(() => sessionStorage.removeItem(CURRENT_GAME));
    setVisit(({ visit }) => ({ screen, visit: visit + 1 }));
    scrollTo({ top: 0 });
  }

  useEffect(() => {
    function onLink(): void {
      notice.value = "";
      show(screenFromAddress(data));
    }
    addEventListener("hashchange", onLink);
    return () => removeEventListener("hashchange", onLink);
  }, []);
  useEffect(() => void (document.documentElement.lang = language.value), [language.value]);

  function start({ settings, seed }: Choice): void {
    notice.value = "";
    show({ session: new Session(new Recording(DICE, diceStart(settings, seed), PERSON), data) });
  }

  function open(game: StoredGame): void {
    notice.value = "";
    show(attempt(() => game.record?.summary.outcome ? replayOf(game.record) : resume(game, data)));
  }

  async function openFile(file: File): Promise<void> {
    // Enough to pass the limit, if the file does.
    const content = await file.slice(0, 4 * MOST_CHARACTERS).text();
    notice.value = "";
    show(attempt(() => {
      const records = splitBundle(content);
      if (records.length > 1) notice.value = text.firstOfMany(records.length);
      return replayOf(parseRecord(records[0]));
    }));
  }

  function leave(): void {
    const { settings } = "session" in screen
      ? screen.session.recording.start
      : "choice" in screen
      ? screen.choice
      : screen.recording.start;
    show({ choice: { settings, seed: randomSeed() } });
  }

  return (
    <>
      <header>
        <h1>
          Audamir <small>{text.playtest}</small>
        </h1>
        {!("choice" in screen) && <button type="button" onClick={leave}>{text.newGame}</button>}
        <button
          type="button"
          lang={language.value === "sk" ? "en" : "sk"}
          onClick={() => language.value = language.value === "sk" ? "en" : "sk"}
        >
          {text.otherLanguage}
        </button>
      </header>
      <main key={visit}>
        {notice.value && (
          <p class="card notice" role="alert">
            <span>{notice.value}</span>
            <button type="button" onClick={() => notice.value = ""}>{text.dismiss}</button>
          </p>
        )}
        {"choice" in screen && (
          <>
            <Setup data={data} initial={screen.choice} onStart={start} />
            <Games
              games={quietly(() => listStored(localStorage)) ?? []}
              onOpen={open}
              onFile={openFile}
            />
          </>
        )}
        {"session" in screen && (
          <Play
            session={screen.session}
            data={data}
            onReplay={(record) => show(replayOf(record))}
          />
        )}
        {"record" in screen && <Replay {...screen} />}
      </main>
    </>
  );
}
