import { useEffect, useMemo, useState } from "preact/hooks";
import { isPrincipalities, principalities } from "../../dice/principalities.ts";
import {
  makeSettings,
  parseSettings,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
} from "../../dice/settings.ts";
import { diceSeenBy } from "../../dice/seat_view.ts";
import { dailyChallenge } from "../../pay/daily.ts";
import { DICE, diceStart } from "../../record/mod.ts";
import { effortFactor, ratingOf, stakeOf } from "../../score/score.ts";
import type { ScoreData } from "../../score/score_data.ts";
import { type Choice, isSeed, makeAddress, randomSeed } from "../client/address.ts";
import { messages, showNumber, tester } from "../client/settings.ts";
import { Board } from "./board.tsx";

const MODES = ["principalities", "free", "daily"] as const;

const today = () => dailyChallenge(new Date().toISOString().slice(0, 10));

export function describeSettings(words: string): string {
  const { settings, values, defaults } = messages.value;
  const described = words.split(" ").filter(Boolean).map((word) => word.split("="))
    .map(([name, value]) =>
      `${settings[name as SettingName] ?? name}: ${Reflect.get(values, value) ?? value}`
    );
  return described.join(" · ") || defaults;
}

interface SetupProps {
  data: ScoreData;
  initial: Choice;
  onStart(choice: Choice): void;
}

export function Setup({ data, initial, onStart }: SetupProps) {
  const text = messages.value;
  const [choice, setChoice] = useState(initial);
  const [mode, setMode] = useState<(typeof MODES)[number]>(
    makeAddress(initial) === makeAddress(today())
      ? "daily"
      : isPrincipalities(initial.settings)
      ? "principalities"
      : "free",
  );
  const { settings, seed } = choice;
  useEffect(() => history.replaceState(null, "", makeAddress(choice)), [choice]);
  const preview = useMemo(() => DICE.begin(DICE.parseStart(diceStart(settings, seed))), [choice]);
  const { points, expectedRounds, lengthRatio } = stakeOf(settings, data);

  function chooseMode(next: typeof mode): void {
    setMode(next);
    if (next === "daily") setChoice(today());
    else if (next === "principalities") {
      setChoice({ seed, settings: principalities(settings.opponents + 1) });
    }
  }

  function field(name: SettingName) {
    const choose = (value: string) =>
      setChoice({
        seed,
        settings: { ...settings, [name]: parseSettings(`${name}=${value}`)[name] },
      });
    return (
      <label key={name}>
        {text.settings[name]}
        <select
          name={name}
          value={settings[name]}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {SETTINGS[name].values.map((value) => (
            <option key={value} value={value}>
              {Reflect.get(text.values, value) ?? value}{" "}
              ({text.points(showNumber(data.values[`${name}=${value}`].points, 0, "exceptZero"))})
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <div class="table">
      <Board state={preview} dice={diceSeenBy(preview, preview.setup.player)} />
      <form class="panel" onSubmit={(event) => (event.preventDefault(), onStart(choice))}>
        <div class="tabs" role="group" aria-label={text.mode}>
          {MODES.map((option) => (
            <button
              key={option}
              type="button"
              aria-pressed={option === mode}
              onClick={() => chooseMode(option)}
            >
              {text.modes[option]}
            </button>
          ))}
        </div>
        <dl class="card stake">
          <div>
            <dt>{text.ratings[ratingOf(points, data.decisions.ratings)]}</dt>
            <dd>{text.points(showNumber(points))}</dd>
          </div>
          <div>
            <dt>{text.expectedRounds}</dt>
            <dd>{showNumber(expectedRounds)}</dd>
          </div>
          <div>
            <dt>{text.effort}</dt>
            <dd>×{showNumber(effortFactor(lengthRatio, data.decisions.effort), 2)}</dd>
          </div>
        </dl>
        <button type="submit" class="primary">{text.start}</button>
        <div class="card fields">
          {mode === "daily" ? <p>{describeSettings(makeSettings(settings))}</p> : (
            <>
              {(mode === "free" ? SETTING_NAMES : ["opponents" as const]).map(field)}
              <label>
                {text.seed}
                <input
                  inputMode="numeric"
                  value={seed}
                  onChange={({ currentTarget: { value } }) =>
                    setChoice({ settings, seed: isSeed(value.trim()) ? Number(value) : seed })}
                />
              </label>
              <button type="button" onClick={() => setChoice({ settings, seed: randomSeed() })}>
                {text.anotherMap}
              </button>
            </>
          )}
          <label>
            {text.tester}
            <input
              maxLength={60}
              value={tester.value}
              onInput={({ currentTarget }) => tester.value = currentTarget.value}
            />
          </label>
        </div>
      </form>
    </div>
  );
}
