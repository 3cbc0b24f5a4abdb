import { basename } from "node:path";
import { escapeMarkdown } from "../../report/markdown.ts";
import { byCodeUnit, linedJson } from "../../report/serialise.ts";
import { notebookPath } from "../catalogue.ts";
import type { LockEntry } from "../freshness/lock.ts";
import { type Execution, NotebookError } from "../notebook/execute.ts";
import { formatNotebook } from "../notebook/ipynb.ts";
import type { Message } from "../notebook/protocol.ts";
import { sha256 } from "../sha256.ts";
import { type Files, toBytes } from "./store.ts";
import { resultPath, type Summary, SUMMARY_FILE } from "./summary.ts";

/** One run of a notebook. */
export interface NotebookResult {
  made: Files;
  entry: LockEntry;
  advice: string[];
}

const FILE_NAME = /^[a-z0-9]+([-_][a-z0-9]+)*\.(csv|svg|json|dwr\.json|mid)$/;

/** Beyond these, GitHub shows a diff slowly or not at all. */
const MOST_KILOBYTES = { svg: 100, ipynb: 500 };

function refuse(experiment: string, problem: string): never {
  throw new NotebookError(`${notebookPath(experiment)} ${problem}.`);
}

function assertSmall(experiment: string, path: string, content: Uint8Array): void {
  const kilobytes = Math.ceil(content.length / 1000);
  for (const [extension, most] of Object.entries(MOST_KILOBYTES)) {
    if (!path.endsWith(extension) || kilobytes <= most) continue;
    refuse(experiment, `makes ${path} ${kilobytes} kB, over ${most}. Bin the data before drawing`);
  }
}

/** Figures and findings need ids of their own, and a finding that is shown needs its chart. */
function assertSound(experiment: string, { figures, findings = [] }: Summary, files: Files): void {
  for (const [id, alike] of Map.groupBy(figures, (figure) => figure.id)) {
    if (alike.length > 1) refuse(experiment, `publishes the figure ${id} twice`);
  }
  for (const [id, alike] of Map.groupBy(findings, (finding) => finding.id)) {
    // A finding with a command has no id of its own.
    if (alike[0].command || /^[a-z][a-z0-9-]*$/.test(id ?? "") && alike.length === 1) continue;
    refuse(experiment, `has a finding with the id "${id}". Give each its own, such as slow-start`);
  }
  for (const { chart, state } of findings) {
    if (state === "fixed" || files.has(resultPath(experiment, `${chart}.svg`))) continue;
    refuse(experiment, `has a finding with the chart "${chart}", which it does not publish`);
  }
}

/** Turns what a notebook published into its files, the executed notebook among them. */
export function collectResults(
  experiment: string,
  messages: Message[],
  { notebook, usage, unmeasurable }: Execution,
  dataRead: string[],
): Files {
  const files: Files = new Map();
  const decisions = Object.entries(usage.decisions).sort(([a], [b]) => byCodeUnit(a, b));
  const summary: Summary = {
    experiment,
    unmeasurable,
    // These three are set later. Listing them here fixes their place in the file.
    answer: undefined,
    headline: undefined,
    findings: undefined,
    trials: 0,
    games: sha256(usage.games.toSorted().join()),
    read: { subject: usage.subject, decisions: Object.fromEntries(decisions), files: dataRead },
    files: [],
    figures: [],
  };

  function addFile(name: string, content: string | Uint8Array): void {
    if (!FILE_NAME.test(name)) {
      refuse(experiment, `publishes "${name}". Use small letters, digits and hyphens in a name`);
    }
    if (files.has(resultPath(experiment, name))) refuse(experiment, `publishes ${name} twice`);
    files.set(resultPath(experiment, name), toBytes(content));
  }

  for (const message of messages) {
    if (message.kind === "answer") summary.answer = message.markdown;
    else if (message.kind === "finding") (summary.findings ??= []).push(message.finding);
    else if (message.kind === "figures") {
      summary.figures.push(...message.figures);
      for (const reason of message.reasons) (summary.reasons ??= []).push(reason);
    } else if (message.kind === "files") {
      for (const { name, base64 } of message.files) addFile(name, Uint8Array.fromBase64(base64));
    } else if (message.kind === "chart") {
      addFile(message.file, message.svg);
      if (message.headline || !summary.headline) {
        summary.headline = { file: message.file, title: message.title };
      }
    } else if (message.progress.done === message.progress.total) {
      summary.trials += message.progress.total;
    }
  }

  if (unmeasurable !== undefined) {
    // What it concluded on the way may rest on the cells that did not run.
    summary.answer = escapeMarkdown(unmeasurable);
    summary.findings = undefined;
  }
  assertSound(experiment, summary, files);
  summary.files = [...files.keys()].map((path) => basename(path)).sort();
  addFile(SUMMARY_FILE, linedJson(summary));
  files.set(notebookPath(experiment), toBytes(formatNotebook(notebook)));
  for (const [path, content] of files) assertSmall(experiment, path, content);
  // Files are saved in reverse order, so the summary is replaced only once all that it lists is in place.
  const path = resultPath(experiment, SUMMARY_FILE);
  return new Map([[path, files.get(path)!], ...files]);
}
