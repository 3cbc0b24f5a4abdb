// Hashes of what games read of a lab, part by part, so that an edit outdates only what read that part.

import type { Sources } from "../../games.ts";
import { resultJson } from "../../report/serialise.ts";
import { sha256 } from "../sha256.ts";
import type { Hashes } from "./hashes.ts";

/** A hunt is given its rule, so it does not matter which one is in force. */
const withoutRule = (pay: unknown) => ({ ...Object(pay), rule: undefined });

function valueOf(sources: Sources, part: string): unknown {
  const [kind, name] = part.split(".");
  if (kind === "texts") return sources.texts(name).map(({ name, text }) => [name, text]);
  if (kind === "prices") return sources.prices();
  if (kind === "scoreData") {
    const data = sources.scoreData();
    return { ...data, pay: withoutRule(Object(data).pay) };
  }
  const decision = Reflect.get(sources.decisions, name);
  return name === "pay" ? withoutRule(decision) : decision;
}

/** A part is `scoreData`, `prices`, `texts.FOLDER` or `decisions.SECTION`. */
export function hashSource(sources: Sources, part: string): string {
  return sha256(resultJson([valueOf(sources, part)]));
}

/** The same sources, which add to `read` the hash of each part when it is first asked for. */
export function watchSources(sources: Sources, read: Hashes): Sources {
  function note<Value>(part: string, value: Value): Value {
    read[part] ??= hashSource(sources, part);
    return value;
  }
  return {
    ...sources,
    decisions: new Proxy(sources.decisions, {
      get: (all, name: keyof Sources["decisions"]) =>
        Object.hasOwn(all, name) ? note(`decisions.${name}`, all[name]) : all[name],
    }),
    texts: (folder) => note(`texts.${folder}`, sources.texts(folder)),
    prices: () => note("prices", sources.prices()),
    scoreData: (game) => note("scoreData", sources.scoreData(game)),
  };
}
