import { Command, Option } from "commander";
import { MAX_SEED } from "../decisions/schema.ts";
import { describeLimits, type SettingsTable } from "../game/settings.ts";
import { InputError } from "../input_error.ts";
import { parseAddress } from "../lab/pool/queue/address.ts";
import { formatNumber } from "../report/format.ts";
import { TYPED_COMMAND } from "./terminal.ts";

const MOST_THREADS = 256;

/** Returns a parser for a whole number in a range. Thousands may be set apart by `,` or `_`. */
export function wholeNumber(name: string, least: number, most: number): (text: string) => number {
  return (text) => {
    const isDigits = /^(\d+|\d{1,3}([,_]\d{3})+|\d+e\d+)$/.test(text);
    const value = isDigits ? Number(text.replace(/[,_]/g, "")) : NaN;
    if (value >= least && value <= most) return value;
    const range = `${formatNumber(least)} to ${formatNumber(most)}`;
    throw new InputError(`Bad value "${text}" for ${name}. Choose a whole number from ${range}.`);
  };
}

export function threadsOption(): Option {
  return new Option("--threads <N>", "worker threads")
    .argParser(wholeNumber("--threads", 1, MOST_THREADS))
    .default(navigator.hardwareConcurrency, "one for each core");
}

export function queueOption(description = "play on the workers of this Redis server"): Option {
  return new Option("--queue <URL>", description).argParser((url) => (parseAddress(url), url));
}

/** A command, with a method for each option that many of the lab's commands share. */
export class LabCommand extends Command {
  /** Commander calls this to make each subcommand. */
  override createCommand(name?: string): LabCommand {
    return new LabCommand(name);
  }

  seedOption(
    description = "the seed from which all games follow (default: the decision rootSeed)",
  ): this {
    return this.option("--seed <S>", description, wholeNumber("--seed", 0, MAX_SEED));
  }

  /** Where the games are played: `--threads` and `--queue`. */
  poolOptions(): this {
    return this.addOption(threadsOption()).addOption(queueOption());
  }

  jsonOption(): this {
    return this.option("--json", "print one JSON value");
  }

  example(words: string): this {
    return this.addHelpText("after", `\nExample:\n  ${TYPED_COMMAND} ${words}`);
  }
}

export function settingsHelp(table: SettingsTable, ofGame = ""): string {
  const width = Math.max(...Object.keys(table).map((name) => name.length)) + 2;
  const lines = Object.entries(table).map(([name, { meaning, values, limits, default: usual }]) => {
    const listed = (values.includes(usual) ? values : [usual, ...values])
      .map((value) => value === usual ? `[${value}]` : value).join(" ");
    return `  ${name.padEnd(width)}${meaning}: ${listed}${
      limits ? `, or ${describeLimits(limits)}` : ""
    }`;
  });
  return `\nSettings${ofGame}, with the default in brackets:\n${lines.join("\n")}`;
}

/** Refuses an option that is given two values, unless its parser takes the earlier ones too. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (option.variadic || option.parseArg?.length === 2 && !option.argChoices) continue;
    let first: unknown;
    command.on(`option:${option.name()}`, (value: unknown) => {
      if ((first ??= value) === value) return;
      throw new InputError(`${option.long} is given twice, as ${first} and as ${value}. Keep one.`);
    });
  }
  command.commands.forEach(refuseRepeats);
}
