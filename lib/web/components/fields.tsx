import { useState } from "preact/hooks";
import { isSeed } from "../client/address.ts";
import { tester } from "../client/preferences.ts";
import { messages } from "../messages/mod.ts";

interface SelectProps<Option> {
  name: string;
  label: string;
  options: readonly Option[];
  nameOf?(option: Option): string;
  chosen: Option;
  onChoose(option: NoInfer<Option>): void;
  class?: string;
}

export function Select<Option extends string | number>(
  { name, label, options, nameOf = String, chosen, onChoose, class: style }: SelectProps<Option>,
) {
  return (
    <label class={style}>
      {label}
      <select
        name={name}
        value={chosen}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex])}
      >
        {options.map((option) => <option key={option} value={option}>{nameOf(option)}</option>)}
      </select>
    </label>
  );
}

export function TesterField() {
  return (
    <label>
      {messages.tester}
      <input
        maxLength={60}
        value={tester.value}
        onInput={({ currentTarget }) => tester.value = currentTarget.value}
      />
    </label>
  );
}

interface TabsProps<Option extends string> {
  label: string;
  /** Each option's name, in the order shown. */
  names: Record<Option, string>;
  chosen: Option | undefined;
  onChoose(option: NoInfer<Option>): void;
}

/** A row of buttons, one of which may be pressed. */
export function Tabs<Option extends string>({ label, names, chosen, onChoose }: TabsProps<Option>) {
  return (
    <div class="tabs" role="group" aria-label={label}>
      {(Object.keys(names) as Option[]).map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {names[option]}
        </button>
      ))}
    </div>
  );
}

/** The map number. While it is not valid, its form does not start a game. */
export function SeedField({ seed, onChoose }: { seed: number; onChoose(seed: number): void }) {
  const [typed, setTyped] = useState({ value: `${seed}`, seed });
  if (typed.seed !== seed) setTyped({ value: `${seed}`, seed });
  const problem = isSeed(typed.value) ? "" : messages.badSeed;
  function type(value: string): void {
    setTyped({ value, seed: isSeed(value) ? Number(value) : seed });
    if (isSeed(value)) onChoose(Number(value));
  }
  return (
    <label>
      {messages.seed}
      <input
        ref={(input) => input?.setCustomValidity(problem)}
        inputMode="numeric"
        value={typed.value}
        aria-invalid={problem !== ""}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {problem && <small class="due" role="alert">{problem}</small>}
    </label>
  );
}

/** Some figures side by side, each under its label. */
export function Figures({ figures, class: style }: { figures: string[][]; class?: string }) {
  return (
    <dl class={style}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
