import { useEffect, useState } from "preact/hooks";
import { chosenOpponents } from "../client/own_bots.ts";
import { lazy } from "./lazy.tsx";
import type { QuoteProps } from "./quote.tsx";

const Quote = lazy(() => import("./quote.tsx"));

/** Pricing a start plays trial games, so it waits until the choices are at rest. */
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
