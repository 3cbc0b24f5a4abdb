import { useEffect, useState } from "preact/hooks";
import { telling } from "./failures.ts";

/** What a set-up has chosen. It comes from the address, and the address follows it. */
export function useChoice<Choice>(
  address: string,
  parse: (query: URLSearchParams) => Choice,
  make: (choice: Choice) => string,
) {
  const [choice, setChoice] = useState(() =>
    telling(() => parse(new URLSearchParams(address))) ?? parse(new URLSearchParams())
  );
  useEffect(() => history.replaceState(null, "", make(choice)), [choice]);
  return [choice, setChoice] as const;
}
