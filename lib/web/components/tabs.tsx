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
          value={option}
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {names[option]}
        </button>
      ))}
    </div>
  );
}
