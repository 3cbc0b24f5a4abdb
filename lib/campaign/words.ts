/** A stretch of a mission file, and where it starts. Lines and columns count from 1. */
export interface Word {
  text: string;
  line: number;
  column: number;
}

/** A mistake at a place in the file. `parseMission` adds the file's name. */
export class Mistake extends Error {
  constructor(readonly at: Word, message: string) {
    super(message);
  }
}

/** Each stretch that fits the pattern, with its place. */
export function wordsIn({ text, line, column }: Word, pattern = /[^\s,]+/g): Word[] {
  return [...text.matchAll(pattern)].map((match) => ({
    text: match[0],
    line,
    column: column + match.index,
  }));
}

export function quote({ text }: Word): string {
  return JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);
}

export function choiceIn<Choice extends string>(
  word: Word,
  what: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((choice) => choice.toLowerCase() === word.text.toLowerCase());
  if (choice) return choice;
  throw new Mistake(word, `unknown ${what} ${quote(word)}. Choose from: ${choices.join(", ")}`);
}

export interface Range {
  least: number;
  most: number;
  allowsFractions?: boolean;
  /** May follow the number. */
  unit?: string;
}

/** Reads a number in a range. `1,5` is read as 1.5, but `1,500` is refused as ambiguous. */
export function numberIn(word: Word, what: string, range: Range): number {
  const { least, most, allowsFractions, unit = "" } = range;
  const text = word.text.replace(new RegExp(`\\s*${unit}$`), "").replace(/^[−–]/, "-")
    .replace(/,(?=\d\d?$)/, ".");
  const isNumber = (allowsFractions ? /^[+-]?(\d+\.?\d*|\.\d+)$/ : /^[+-]?\d+$/).test(text);
  if (isNumber && +text >= least && +text <= most) return +text;
  const kind = allowsFractions ? "number" : "whole number";
  throw new Mistake(word, `${what} must be a ${kind} from ${least} to ${most}, not ${quote(word)}`);
}
