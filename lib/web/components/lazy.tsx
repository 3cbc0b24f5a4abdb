import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { messages } from "../messages/mod.ts";

/** A component that loads when it is first drawn. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
) {
  const loaded = signal<FunctionComponent<Props>>(() => null);
  const Missing = () => <p class="card" role="alert">{messages.notLoaded}</p>;
  return (props: Props) => {
    useEffect(
      () => void load().then((part) => loaded.value = part.default, () => loaded.value = Missing),
      [],
    );
    return <loaded.value {...props} />;
  };
}
