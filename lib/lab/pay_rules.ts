import { InputError } from "../input_error.ts";
import { BY_ROUNDS, type NamedRule, ruleFrom, RULES_FOLDER } from "../pay/rule.ts";
import { guardRule } from "./pool/guarded_rule.ts";
import { importUserModule } from "./pool/user_code.ts";
import { listModules, refuseSkipped } from "./project.ts";

/** The built-in rule, `rounds`, comes first. */
export function payRuleNames(): string[] {
  return [...new Set([BY_ROUNDS.name, ...listModules(RULES_FOLDER).map(({ name }) => name)])];
}

/** The file of a rule, by its name in any case or its path. The built-in rule has none. */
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

/** By URL. A process imports a module only once. */
const loaded = new Map<string, NamedRule>();

export async function readPayRule(name: string): Promise<NamedRule> {
  const file = findRuleFile(name);
  if (!file) return BY_ROUNDS;
  if (!loaded.has(file.url)) {
    const module = await importUserModule(file, "payRule");
    loaded.getOrInsert(
      file.url,
      guardRule(ruleFrom(file.name, module.exported, file.path), module),
    );
  }
  return loaded.get(file.url)!;
}
