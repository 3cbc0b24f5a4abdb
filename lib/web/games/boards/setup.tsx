import { useMemo } from "preact/hooks";
import { allAt, type Value } from "../../../game/settings.ts";
import { addressWith, seedIn, settingsIn, useChoice } from "../../client/address.ts";
import { messages, quietly } from "../../client/settings.ts";
import { SeatRow } from "../../components/company.tsx";
import { Select, Tabs, TesterField } from "../../components/fields.tsx";
import { OpponentsField } from "../../components/own_bots.tsx";
import { StartQuote } from "../../components/start_quote.tsx";
import type { SetupProps } from "../page_game.ts";
import { Cells } from "./cells.tsx";
import type { BoardGame, Seating } from "./session.ts";
import { boardWords } from "./words.ts";

type Settings = Record<string, Value>;

/** A person begins against the weakest bots. */
const FIRST_LEVEL = 1;

/** The settings that a start holds, in the words and the order of the game's table. */
function settingsOf(game: BoardGame, start: Seating): Settings {
  const held: Record<string, Value | boolean | { name: string }> = {
    ...start,
    seat: start.player + 1,
  };
  const wordOf = (value: typeof held[string]) =>
    typeof value === "boolean"
      ? value ? "on" : "off"
      : typeof value === "object"
      ? value.name
      : value;
  const names = Object.keys(game.settings()).filter((name) => name in held);
  return Object.fromEntries(names.map((name) => [name, wordOf(held[name])]));
}

export function addressOf(game: BoardGame, start: Seating): string {
  return addressWith({ game: game.engine.name, ...settingsOf(game, start), seed: start.seed });
}

function nameOf(setting: string, value: Value): string {
  const { grades, values } = messages.value;
  if (setting === "level") return `${value} · ${grades[`level${value as Seating["level"]}`]}`;
  if (setting === "seat") return boardWords.value.seatName(Number(value) - 1);
  // A board's name is the designer's own word.
  return setting === "board" ? `${value}` : values[value] ?? `${value}`;
}

/** A form from the game's table of settings. It offers each value that makes a game with the others. */
export function BoardSetup(
  { game, address, onStart }: SetupProps & { game: BoardGame },
) {
  const text = messages.value, words = boardWords.value, table = game.settings();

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
  const attempt = (settings: Settings) =>
    quietly(() => choiceOf(settings, start.seed)) ??
      quietly(() => choiceOf({ ...settings, seat: 1 }, start.seed));
  const fields = useMemo(() =>
    Object.keys(chosen).map((name) => ({
      name,
      options: table[name].values.filter((value) => {
        const choice = attempt({ ...chosen, [name]: value });
        return choice && settingsOf(game, choice.start)[name] === value;
      }),
    })), [start]);

  // A variant sets several of the fields at once.
  const variants = table.variant?.values.map(String) ?? [];
  const ofVariant = (variant: string) =>
    attempt({ variant, level: chosen.level, seat: chosen.seat })!;
  const picture = game.picture(state), company = game.company(state);
  // For the example of a win, the seats fill half of the board.
  const rounds = Math.ceil(picture.cells.length / company.teams.length / 2);
  const discount = game.discount?.(start).reason;
  return (
    <div class="table">
      <Cells {...picture} />
      <form class="panel" onSubmit={(event) => (event.preventDefault(), onStart(stored))}>
        {variants.length > 0 && (
          <Tabs
            label={text.settings.variant}
            names={Object.fromEntries(variants.map((name) => [name, nameOf("variant", name)]))}
            chosen={variants.find((name) =>
              addressOf(game, ofVariant(name).start) === addressOf(game, start)
            )}
            onChoose={(name) => setChoice(ofVariant(name))}
          />
        )}
        <SeatRow company={company} />
        <button type="submit" class="primary">{text.start}</button>
        <StartQuote start={stored} rounds={rounds} />
        <OpponentsField engine={game.engine} />
        <div class="card fields">
          {fields.map(({ name, options }) => (
            <Select
              key={name}
              name={name}
              label={text.settings[name] ?? table[name].meaning}
              options={options}
              nameOf={(value) => nameOf(name, value)}
              chosen={chosen[name]}
              onChoose={(value) => setChoice(attempt({ ...chosen, [name]: value })!)}
            />
          ))}
          <TesterField />
          {discount && <p class="due">{discount}</p>}
        </div>
        <div class="card hint">
          <p>{game.howToPlay(start)}</p>
          <p>{words.keys}</p>
        </div>
      </form>
    </div>
  );
}
