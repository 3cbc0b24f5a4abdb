import { useLayoutEffect } from "preact/hooks";
import { chosenOpponents } from "../client/address.ts";
import { shownScreen } from "../client/navigation.ts";
import { notice } from "../client/notices.ts";
import { site } from "../client/site.ts";
import { messages } from "../messages/mod.ts";
import { Select } from "./fields.tsx";

interface FieldProps {
  label: string;
  /** A name that is not one of the designer's bots means the built-in bots. */
  chosen: string;
  /** The name is empty for the built-in bots. */
  onChoose(name: string): void;
}

/** The designer's bots that can play the game that is shown. */
const botNames = () => site.bots[shownScreen.value!.game.engine.name];

/** A choice among the designer's bots, if there are any. */
export function OwnBotField({ label, chosen, onChoose }: FieldProps) {
  const names = botNames();
  return names.length === 0 ? null : (
    <Select
      name="bot"
      class="inline"
      label={label}
      options={["", ...names]}
      nameOf={(name) => name || messages.builtIn}
      chosen={names.includes(chosen) ? chosen : ""}
      onChoose={onChoose}
    />
  );
}

export function OpponentsField() {
  const chosen = chosenOpponents.value;
  useLayoutEffect(() => {
    if (!chosen || botNames().includes(chosen)) return;
    notice.value = messages.noSuchBot(chosen);
    chosenOpponents.value = "";
  }, [chosen]);
  return (
    <>
      <OwnBotField
        label={messages.opponentsBot}
        chosen={chosen}
        onChoose={(name) => chosenOpponents.value = name}
      />
      {chosen && <p class="card no-price" role="status">{messages.hasNoPrice(chosen)}</p>}
    </>
  );
}
