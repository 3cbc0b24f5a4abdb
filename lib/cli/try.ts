import { Option } from "commander";
import { type Edit, isInForce, singleEdits } from "../decisions/edits.ts";
import { parseDecisions } from "../decisions/parse.ts";
import { splitWords } from "../game/settings.ts";
import { InputError } from "../input_error.ts";
import { findExperiment, readCatalogue } from "../lab/catalogue.ts";
import { findStale } from "../lab/freshness/staleness.ts";
import { findGameName } from "../lab/outside/games.ts";
import { findRuleFile } from "../lab/pay_rules.ts";
import type { PoolOptions } from "../lab/pool/jobs.ts";
import { DECISIONS_PATH, decisionsWith, readDecisions } from "../lab/project.ts";
import { packageOf } from "../lab/results/package.ts";
import { INDEX_PATH, readSummaries, type Summary } from "../lab/results/summary.ts";
import type { Report } from "../lab/runner.ts";
import { oneLine } from "../report/finding.ts";
import { type ListedFinding, listFindings } from "../report/finding_list.ts";
import { unescapeMarkdown } from "../report/markdown.ts";
import { reviewChanges } from "../tools/review/changes.ts";
import { findingChanges } from "../tools/review/findings.ts";
import { addReviewOptions, type ReviewFlags, showReview, whysOf } from "./diff.ts";
import type { LabCommand } from "./options.ts";
import { printAboveBars, ProgressBar } from "./progress_bar.ts";
import { asTyped } from "./terminal.ts";

interface Flags extends PoolOptions, ReviewFlags {
  only?: string[];
  quick?: boolean;
  write?: boolean;
  save?: boolean;
}

/** Its value is JSON, or else text. */
function parseEdit(word: string): Edit[] {
  const [, name, text] = word.match(/^([^=]*)=(.*)$/s)!;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = text;
  }
  return singleEdits({ [name.trim()]: value });
}

function findingsNamed(word: string, listed: ListedFinding[]): ListedFinding[] {
  if (listed.length === 0) {
    throw new InputError(`${INDEX_PATH} lists no finding. To try a decision, write NAME=VALUE.`);
  }
  if (word === "all") {
    if (packageOf(listed).length > 0) return listed;
    throw new InputError("No finding has a remedy that the lab can try.");
  }
  const finding = listed.find(({ number, key }) => [`${number}`, key].includes(word));
  if (finding?.edits) return [finding];
  if (finding) {
    const advice = finding.command
      ? `Edit ${finding.edit}: ${finding.remedy}`
      : finding.remedy ?? "";
    throw new InputError(
      `Finding ${word} has no remedy that the lab can try. ${unescapeMarkdown(advice)}`.trim(),
    );
  }
  const choices = listed.map(({ number, key }) => `${number} (${key})`).join(", ");
  throw new InputError(
    `"${word}" is no finding. Write a decision as NAME=VALUE, or choose from: all, ${choices}.`,
  );
}

/** A decision that is given by name holds against any remedy. */
function editsIn(words: string[], findings: ListedFinding[]): Edit[] {
  const nameOf = ({ path }: Edit) => path.join("."), decisions = readDecisions();
  const given = Map.groupBy(words.flatMap(parseEdit), nameOf);
  for (const [name, alike] of given) {
    const values = [...new Set(alike.map(({ value }) => JSON.stringify(value ?? null)))];
    if (values.length === 1) continue;
    throw new InputError(`${name} is given twice, as ${values.join(" and as ")}. Keep one.`);
  }
  const edits = [
    ...packageOf(findings).filter((edit) => !given.has(nameOf(edit))),
    ...given.values().map(([edit]) => edit),
  ].filter((edit) => !isInForce(decisions, edit));
  if (edits.length > 0) return edits;
  throw new InputError(`That would change nothing in ${DECISIONS_PATH}.`);
}

/** Two decisions name a file. With `--only`, no notebook may load it, and a typo would be kept. */
function assertFilesExist(edits: Edit[]): void {
  const { pay, subject } = parseDecisions(decisionsWith(edits), DECISIONS_PATH);
  findRuleFile(pay.rule);
  findGameName(subject.game);
}

/** What one notebook has to say, while the others still run. */
function newsOf(name: string, before: Summary | undefined, after: Summary): string[] {
  const [old, now] = [before, after]
    .map((summary) => ({ experiments: new Map(summary ? [[name, summary]] : []) }));
  return [
    ...after.answer && after.answer !== before?.answer
      ? [`${name}: ${unescapeMarkdown(oneLine(after.answer))}`]
      : [],
    ...findingChanges(old, now).filter(({ change }) => change !== "moved")
      .map(({ finding, change, before, after }) => `${finding} ${change}: ${after ?? before}`),
  ].map((line) => `  ${line}`);
}

async function tryChange(words: string[], flags: Flags): Promise<void> {
  const { threads, queue, quick, write, save } = flags;
  const catalogue = await readCatalogue(), summaries = readSummaries(catalogue.keys());
  const listed = listFindings(summaries), isEdit = (word: string) => word.includes("=");
  const findings = words.filter((word) => !isEdit(word))
    .flatMap((word) => findingsNamed(word, listed));
  const edits = editsIn(words.filter(isEdit), findings);
  assertFilesExist(edits);
  const only = flags.only?.map((word) => findExperiment(catalogue, word));
  if (save && words.join() !== "all") throw new InputError("--save goes with: try all --save");
  if (save && findStale(catalogue.keys()).length > 0) {
    throw new InputError("--save needs results that are up to date. First: deno task lab run");
  }

  // Loaded on demand, so that quick commands do not wait for ZeroMQ.
  const { keepTryout, savePackage, tryOut } = await import("../lab/tryout.ts");
  const report: Report = {
    start: (name, note) => new ProgressBar(name, note),
    // A quick run has nothing to be compared with until both sides have been played.
    made: (name, summary) => quick || printAboveBars(...newsOf(name, summaries.get(name), summary)),
  };
  const tryout = await tryOut(catalogue, { edits, only, quick, threads, queue }, report);
  const { before, after, stale, run } = tryout;
  const tried = new Map(findings.map(({ key, number }) => [key, number]));
  const review = reviewChanges(before, after, whysOf(stale), { tried, isQuick: !!quick });
  await showReview(review, { stale }, flags);

  if (write) keepTryout(tryout);
  if (save) await savePackage(catalogue, listed, tryout, report);
  for (const advice of write ? run.advice : []) console.error(asTyped(advice));
  console.error(
    write
      ? `The change is in ${DECISIONS_PATH}, and its results are in ${INDEX_PATH}.`
      : save
      ? `${INDEX_PATH} now says what the package leaves. The decisions are as they were.`
      : `No file was changed.${quick ? "" : " To keep the change, add --write."}`,
  );
  if (write && stale.length > 0) {
    console.error(asTyped("To bring the rest up to date: deno task lab run"));
  }
}

export function addTryCommand(program: LabCommand): void {
  const command = program.command("try")
    .description("review what a change of decisions would do, and change no file")
    .argument(
      "<changes...>",
      "DECISION=VALUE, a finding's number for its remedy, or `all` for every remedy",
    )
    .option(
      "--only <NAMES>",
      "run only these experiments, with commas between them, and what they need",
      (text, earlier: string[] = []) => [...earlier, ...splitWords(text)],
    )
    .option("--quick", "compare on a twentieth of the games")
    .addOption(new Option("--write", "keep the change and its results").conflicts("quick"))
    .addOption(
      new Option("--save", "with `all`, list the findings that remain in results/README.md")
        .conflicts(["quick", "only", "write"]),
    );
  addReviewOptions(command)
    .poolOptions()
    .example("try pay.perRound=6 score.effort.exponent=0.7")
    .action(tryChange);
}
