// The set-up of a game on cells, and what else the page needs of such a game.

import { useMemo } from "preact/hooks";
import { boardSettingsIn } from "../../../game/boards.ts";
import { allAt, type Value } from "../../../game/settings.ts";
import { addressWith, seedIn, settingsIn, useChoice } from "../../client/address.ts";
import { attempt } from "../../client/attempt.ts";
import { Select, Tabs, TesterField } from "../../components/fields.tsx";
import { SeatRow } from "../../components/players.tsx";
import { StartControls } from "../../components/start.tsx";
import { messages } from "../../messages/mod.ts";
import type { PageGame, SetupProps } from "../page_game.ts";
import { Cells } from "./cells.tsx";
import type { BoardGame, BoardSession, BoardStart } from "./session.ts";
import { boardWords } from "./words.ts";

type Settings = Record<string, Value>;

/** A person begins against the weakest bots. */
const FIRST_LEVEL = 1;

/** The settings that a start holds, in the words and the order of the game's table. */
function settingsOf(game: BoardGame, start: BoardStart): Settings {
  const held: Settings = { ...boardSettingsIn(start), seat: start.player + 1 };
  const names = Object.keys(game.settings()).filter((name) => name in held);
  return Object.fromEntries(names.map((name) => [name, held[name]]));
}

function addressOf(game: BoardGame, start: BoardStart): string {
  return addressWith({ game: game.engine.name, ...settingsOf(game, start), seed: start.seed });
}

function nameOf(setting: string, value: Value): string {
  const { grades, values } = messages;
  if (setting === "level") return `${value} · ${grades[`level${value as BoardStart["level"]}`]}`;
  if (setting === "seat") return boardWords.seatName(Number(value) - 1);
  // A board's name is the designer's own word.
  return setting === "board" ? `${value}` : values[value] ?? `${value}`;
}

/**
 * A form from the game's table of settings. It offers each value that makes a game with the others.
 */
function BoardSetup(
  { game, address, onStart }: SetupProps & { game: BoardGame },
) {
  const table = game.settings();

  function choiceOf(settings: Settings, seed: number) {
    const stored = game.start({ ...allAt(table, "default"), ...settings }, seed);
    return { stored, start: game.engine.parseStart(stored) };
  }
  const [{ stored, start }, setChoice] = useChoice(
    address,
    (query) => choiceOf(settingsIn(query, table, { level: FIRST_LEVEL }), seedIn(query)),
    ({ start }) => addressOf(game, start),
  );
  const chosen = settingsOf(game, start), state = game.engine.start(start);

  /** At a smaller table, the player may have to take another seat. */
  const choiceIfValid = (settings: Settings) =>
    attempt(() => choiceOf(settings, start.seed)) ??
      attempt(() => choiceOf({ ...settings, seat: 1 }, start.seed));
  const fields = useMemo(() =>
    Object.keys(chosen).map((name) => ({
      name,
      options: table[name].values.filter((value) => {
        const choice = choiceIfValid({ ...chosen, [name]: value });
        return choice && settingsOf(game, choice.start)[name] === value;
      }),
    })), [start]);

  // A variant sets several of the fields at once.
  const variants = table.variant?.values.map(String) ?? [];
  const ofVariant = (variant: string) =>
    choiceIfValid({ variant, level: chosen.level, seat: chosen.seat })!;
  const picture = game.picture(state), players = game.players(state);
  // For the example of a win, the seats fill half of the board.
  const rounds = Math.ceil(picture.cells.length / players.teams.length / 2);
  const discount = game.discount?.(start).reason;
  return (
    <div class="table">
      <Cells {...picture} />
      <form class="panel" onSubmit={(event) => (event.preventDefault(), onStart(stored))}>
        {variants.length > 0 && (
          <Tabs
            label={messages.settings.variant}
            names={Object.fromEntries(variants.map((name) => [name, nameOf("variant", name)]))}
            chosen={variants.find((name) =>
              addressOf(game, ofVariant(name).start) === addressOf(game, start)
            )}
            onChoose={(name) => setChoice(ofVariant(name))}
          />
        )}
        <SeatRow players={players} />
        <StartControls start={stored} rounds={rounds} />
        <div class="card fields">
          {fields.map(({ name, options }) => (
            <Select
              key={name}
              name={name}
              label={messages.settings[name] ?? table[name].meaning}
              options={options}
              nameOf={(value) => nameOf(name, value)}
              chosen={chosen[name]}
              onChoose={(value) => setChoice(choiceIfValid({ ...chosen, [name]: value })!)}
            />
          ))}
          <TesterField />
          {discount && <p class="due">{discount}</p>}
        </div>
        <div class="card hint">
          <p>{game.howToPlay(start)}</p>
          <p>{boardWords.keys}</p>
        </div>
      </form>
    </div>
  );
}

/** The screens of a game on cells. */
export function boardPage(game: BoardGame): PageGame<BoardStart, unknown, BoardSession> {
  return {
    engine: game.engine,
    addressOf: (start) => addressOf(game, start),
    describe: (start) => `${game.describe(start)} · ${boardWords.levelName(start.level)}`,
    Setup: (props) => <BoardSetup game={game} {...props} />,
    loadScreens: async () => (await import("./screens.tsx")).screensOf(game),
  };
}
