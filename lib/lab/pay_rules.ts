import { createContext, Script } from "node:vm";
import { USUAL_PATIENCE } from "../game/trial.ts";
import { InputError } from "../input_error.ts";
import { BY_ROUNDS, type NamedRule, ruleFrom, RULES_FOLDER } from "../pay/rule.ts";
import { listModules, refuseSkipped } from "./project.ts";

/** The designer's own comes first. */
export function payRuleNames(): string[] {
  return [...new Set([BY_ROUNDS.name, ...listModules(RULES_FOLDER).map(({ name }) => name)])];
}

/** The file of a rule, by its name in any case or its path. The designer's own has none. */
export function findRuleFile(text: string): ReturnType<typeof listModules>[number] | undefined {
  const name = text.trim().toLowerCase().replace(/^.*[\\/]|\.[jt]s$/g, "");
  const [file, second] = listModules(RULES_FOLDER).filter((file) => file.name === name);
  if (second) throw new InputError(`${file.path} and ${second.path} have one name. Keep one.`);
  if (name === BY_ROUNDS.name && file) {
    throw new InputError(`The lab uses the name ${name} itself. Rename ${file.path}.`);
  }
  if (file || name === BY_ROUNDS.name) return file;
  refuseSkipped(RULES_FOLDER, text);
  const choices = payRuleNames().join(", ");
  throw new InputError(`${RULES_FOLDER} has no pay rule "${text}". Choose from: ${choices}.`);
}

function refuse(name: string): never {
  throw new Error(`it uses ${name}, so the same game would not always pay the same.`);
}

/** A given date is no look at the clock. */
const DATE_WITHOUT_CLOCK = new Proxy(Date, {
  get: (date, key) => key === "now" ? () => refuse("Date.now") : Reflect.get(date, key),
  apply: () => refuse("Date()"),
  construct: (date, args, newTarget) =>
    args.length > 0 ? Reflect.construct(date, args, newTarget) : refuse("new Date()"),
});

/** A rule runs on the main thread, where only a script's timeout can stop a loop. */
export function watched(rule: NamedRule, seconds = USUAL_PATIENCE): NamedRule {
  const scope = createContext(), script = new Script("work()");
  let isWatching = false, hang: InputError | undefined;
  return {
    ...rule,
    watch(work, games) {
      if (isWatching) return work();
      // A caller that guessed a price goes on to its next claim, and must not wait for each.
      if (hang) throw hang;
      const { random } = Math, { Date } = globalThis;
      Math.random = () => refuse("Math.random");
      globalThis.Date = DATE_WITHOUT_CLOCK;
      isWatching = true;
      try {
        scope.work = work;
        // A millisecond more for each game, so that no sample is too large.
        return script.runInContext(scope, { timeout: Math.ceil(1000 * seconds) + games });
      } catch (error) {
        if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
        throw hang = new InputError(
          `The pay rule ${rule.name} gave no answer in ${seconds} seconds.`,
        );
      } finally {
        Math.random = random;
        globalThis.Date = Date;
        isWatching = false;
      }
    },
  };
}

export async function readPayRule(name: string): Promise<NamedRule> {
  const file = findRuleFile(name);
  if (!file) return BY_ROUNDS;
  const module = await import(file.url).catch((error) => {
    throw new InputError(`${file.path} cannot be loaded. ${error.message}`);
  });
  return watched(ruleFrom(file.name, module.default));
}
