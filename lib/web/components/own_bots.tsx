import { useLayoutEffect } from "preact/hooks";
import type { Engine } from "../../game/engine.ts";
import { chosenOpponents } from "../client/own_bots.ts";
import { messages, notice } from "../client/settings.ts";
import { site } from "../client/site.ts";
import { Select } from "./fields.tsx";

interface FieldProps {
  engine: Engine<unknown, unknown>;
  label: string;
  /** Any other name than one of the designer's stands for the built-in bots. */
  chosen: string;
  /** With an empty name for the built-in bots. */
  onChoose(name: string): void;
}

const namesFor = (engine: FieldProps["engine"]) => site.bots[engine.name];

/** A choice among the designer's bots, if there are any. */
export function OwnBotField({ engine, label, chosen, onChoose }: FieldProps) {
  const names = namesFor(engine);
  return names.length === 0 ? null : (
    <Select
      name="bot"
      class="inline"
      label={label}
      options={["", ...names]}
      nameOf={(name) => name || messages.value.builtIn}
      chosen={names.includes(chosen) ? chosen : ""}
      onChoose={onChoose}
    />
  );
}

export function OpponentsField({ engine }: Pick<FieldProps, "engine">) {
  const text = messages.value, chosen = chosenOpponents.value;
  useLayoutEffect(() => {
    if (!chosen || namesFor(engine).includes(chosen)) return;
    notice.value = text.noSuchBot(chosen);
    chosenOpponents.value = "";
  }, [chosen]);
  return (
    <>
      <OwnBotField
        engine={engine}
        label={text.opponentsBot}
        chosen={chosen}
        onChoose={(name) => chosenOpponents.value = name}
      />
      {chosen && <p class="card no-price" role="status">{text.hasNoPrice(chosen)}</p>}
    </>
  );
}
