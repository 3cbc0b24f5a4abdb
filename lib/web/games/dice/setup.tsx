import { useMemo } from "preact/hooks";
import { DICE, diceSetup } from "../../../dice/engine.ts";
import { DICE_SPACE, isPrincipalities, principalities } from "../../../dice/named_settings.ts";
import { dailyChallenge } from "../../../dice/random_settings.ts";
import { stakeOf } from "../../../dice/score/score.ts";
import {
  makeSettings,
  resolveSettings,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
  type Settings,
} from "../../../dice/settings.ts";
import { diceSeenBy } from "../../../dice/view.ts";
import { effortFactor, findUnpriced, freeGameIn, ratingOf } from "../../../game/score.ts";
import { InputError } from "../../../input_error.ts";
import {
  lastAddressOf,
  randomSeed,
  seedIn,
  settingsIn,
  useChoice,
  valueIn,
} from "../../client/address.ts";
import { attempt } from "../../client/attempt.ts";
import { site } from "../../client/site.ts";
import { Figures, SeedField, Select, Tabs, TesterField } from "../../components/fields.tsx";
import { StartControls } from "../../components/start.tsx";
import { formatNumber, formatSigned, messages } from "../../messages/mod.ts";
import type { SetupProps } from "../page_game.ts";
import { Board } from "./board.tsx";
import { describeSetting, describeValue, RulesCard } from "./rules.tsx";

interface Start {
  settings: Settings;
  seed: number;
}

type Mode = keyof typeof messages.modes;
type Choice = Start & { mode: Mode };

export function formatAddress({ settings, seed }: Start): string {
  return `?${`${makeSettings(settings)} seed=${seed}`.trim().replaceAll(" ", "&")}`;
}

/**
 * Reads `?opponents=1&seed=7`. A person plays for a score, so a value without a price is refused.
 */
function parseAddress(query: URLSearchParams): Choice {
  const game = valueIn(query, "game")?.toLowerCase() ?? DICE.name;
  if (game !== DICE.name) throw new InputError(messages.noSuchGame(game));
  const settings = settingsIn(query, SETTINGS);
  stakeOf(settings, site.data);
  const start = { settings, seed: seedIn(query) };
  return { ...start, mode: valueIn(query, "mode") === "free" ? "free" : modeOf(start) };
}

export function modeOf(start: Start): Mode {
  if (formatAddress(start) === formatAddress(today())) return "daily";
  return isPrincipalities(start.settings) ? "principalities" : "free";
}

/** The address has `mode=free` only where its settings would be taken for another kind of game. */
const addressOfChoice = (choice: Choice) =>
  formatAddress(choice) + (choice.mode === "free" && modeOf(choice) !== "free" ? "&mode=free" : "");

const today = () => dailyChallenge(new Date().toISOString().slice(0, 10));

/** Leaves out what the other settings undo, such as an ally in a duel. */
export function describeSettings(settings: Settings): string {
  const words = makeSettings(resolveSettings(settings)).match(/\S+/g) ?? [];
  const described = words.map((word) => describeSetting(...word.split("=") as [string, string]));
  return described.join(" · ") || messages.defaults;
}

export function Setup({ address, onStart }: SetupProps) {
  const { data } = site;
  const [choice, setChoice] = useChoice(address, parseAddress, addressOfChoice, ({ mode }) => mode);
  const { settings, seed, mode } = choice, played = resolveSettings(settings);
  const change = (part: Partial<Choice>) => setChoice({ ...choice, ...part });
  const start = DICE.startOn(diceSetup(settings, site.resignAt), seed);
  const preview = useMemo(() => DICE.start(DICE.parseStart(start)), [choice]);
  const { points, expectedRounds, lengthRatio } = stakeOf(settings, data);
  const stake = [
    [
      messages.ratings[ratingOf(points, data.decisions.ratings)],
      messages.points(formatNumber(points)),
    ],
    [messages.expectedRounds, formatNumber(expectedRounds)],
    [messages.effort, `×${formatNumber(effortFactor(lengthRatio, data.decisions.effort), 2)}`],
  ];

  // The daily challenge is offered only if today's settings have a price.
  const { daily: _, ...everyDay } = messages.modes;
  const modes = findUnpriced(DICE_SPACE, today().settings, data)
    ? everyDay as typeof messages.modes
    : messages.modes;

  /** Each kind of game comes back as it was left. */
  function chooseMode(mode: Mode): void {
    const left = lastAddressOf(mode);
    const first = mode === "free"
      ? { ...freeGameIn(DICE_SPACE, data), opponents: settings.opponents }
      : principalities(settings.opponents + 1);
    const own = left && attempt(() => parseAddress(new URLSearchParams(left)));
    change({ ...mode === "daily" ? today() : own || { settings: first }, mode });
  }

  function field(name: SettingName) {
    const withValue = (value: unknown) => ({ ...settings, [name]: value });
    // A value's points depend on the other settings, and with some it changes nothing at all.
    const usual = stakeOf(withValue(SETTINGS[name].default), data).points;
    const pointsOf = (value: unknown) =>
      messages.points(formatSigned(stakeOf(withValue(value), data).points - usual));
    return (
      <Select<Settings[SettingName]>
        key={name}
        name={name}
        label={messages.settings[name] ?? SETTINGS[name].meaning}
        options={SETTINGS[name].values.filter((value) =>
          value === played[name] ||
          resolveSettings(withValue(value))[name] === value &&
            !findUnpriced(DICE_SPACE, withValue(value), data)
        )}
        nameOf={(value) => `${describeValue(name, value)} (${pointsOf(value)})`}
        chosen={played[name]}
        onChoose={(value) => change({ settings: { ...settings, [name]: value } })}
      />
    );
  }

  return (
    <div class="table">
      <Board state={preview} dice={diceSeenBy(preview, preview.setup.player)} />
      <form
        class="panel"
        onSubmit={(event) => (event.preventDefault(), onStart(start))}
      >
        <Tabs label={messages.mode} names={modes} chosen={mode} onChoose={chooseMode} />
        <Figures class="card stake" figures={stake} />
        <StartControls start={start} rounds={Math.max(1, Math.round(expectedRounds))} />
        <div class="card fields">
          {mode === "daily" ? <p>{describeSettings(settings)}</p> : (
            <>
              {(mode === "free" ? SETTING_NAMES : ["opponents" as const]).map(field)}
              <SeedField seed={seed} onChoose={(seed) => change({ seed })} />
              <button type="button" onClick={() => change({ seed: randomSeed() })}>
                {messages.anotherMap}
              </button>
            </>
          )}
          <TesterField />
        </div>
        <RulesCard state={preview} />
      </form>
    </div>
  );
}
