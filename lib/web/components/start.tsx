import { useEffect, useState } from "preact/hooks";
import { chosenOpponents } from "../client/address.ts";
import { messages } from "../messages/mod.ts";
import { lazy } from "./lazy.tsx";
import { OpponentsField } from "./own_bots.tsx";
import type { QuoteProps } from "./quote.tsx";

const Quote = lazy(() => import("./quote.tsx"));

/**
 * Pricing a start plays trial games, so it waits until the person has stopped choosing for this
 * long.
 */
const REST_MS = 400;

/** What a win from a set-up would pay now. Against a bot of the designer's, that is nothing. */
export function StartQuote(props: QuoteProps) {
  const key = JSON.stringify(props), [restingKey, setRestingKey] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setRestingKey(key), REST_MS);
    return () => clearTimeout(timer);
  }, [key]);
  if (chosenOpponents.value) return null;
  return <p class="quote" role="status">{key === restingKey && <Quote {...props} />}</p>;
}

/**
 * The button that starts a game from a set-up, what a win would pay, and the choice of opponents.
 */
export function StartControls({ onClick, ...quote }: QuoteProps & { onClick?(): void }) {
  return (
    <>
      <button type="submit" class="primary" onClick={onClick}>{messages.start}</button>
      <StartQuote {...quote} />
      <OpponentsField />
    </>
  );
}
