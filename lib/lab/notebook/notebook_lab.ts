import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Job } from "../../game/trial.ts";
import type { Chart } from "../../report/charts/chart.ts";
import {
  checkPublishedIds,
  compare,
  comparisonTable,
  countByStanding,
} from "../../report/figures/comparison.ts";
import type { Figure } from "../../report/figures/figure.ts";
import { type Published, publishedNumber, untuned } from "../../report/figures/published.ts";
import type { Reason } from "../../report/figures/reasons.ts";
import type { Advice, Claim } from "../../report/finding.ts";
import { md } from "../../report/markdown.ts";
import { linedJson, storedNumber } from "../../report/serialise.ts";
import type { Sheet } from "../../report/sheet.ts";
import { type Row, tableToCsv, tableToMarkdown } from "../../report/table.ts";
import type { GameRow, RoundRow } from "../../tools/rows.ts";
import { readTextFile } from "../disk.ts";
import {
  type Experiment,
  type Lab,
  nameOf,
  type SubjectInfo,
  Unmeasurable,
} from "../experiment.ts";
import { type Chunk, collect, playJobs } from "../pool/jobs.ts";
import { assertLab, CACHE_FOLDER, inLab, readDecisions, readPublished } from "../project.ts";
import { toBytes } from "../results/store.ts";
import { PUBLISHED_PAGE_PATH, resultPath, type Summary, SUMMARY_FILE } from "../results/summary.ts";
import { type Display, displayOfChart } from "./chart_display.ts";
import { findingOf, formatFinding } from "./findings.ts";
import { progressDisplay } from "./progress_display.ts";
import { type Message, OPTIONS_VARIABLE, QUICK_DIVISOR, type RunOptions, TAG } from "./protocol.ts";
import type { RoundOptions, RowOptions } from "./rows.ts";
import { currentUsage } from "./usage.ts";

/**
 * Deno's kernel reports a cell as done before its outputs have been sent, and JupyterLab would then lose
 * the last ones. So each output waits this long there. The lab's own runner needs no such wait.
 */
const JUPYTER_DRAIN_MS = 50;

/** Longer tables are cut in the notebook, and whole in their CSV file. */
const MOST_ROWS_SHOWN = 120;

/** The last digits of such a number may differ between processors, so a digest of games rounds it. */
const LONG_DECIMAL = /\d+\.\d{7,}(e-?\d+)?/g;

/** The experiment of a notebook that has no module yet, and so is only run by hand. */
const DRAFT: Experiment = { url: "draft.ts", question: "", measure() {} };

/** Rows need every game's code, which takes longer to load than all the rest of this module. */
const loadRows = () => import("./rows.ts");

const filesMessage = (files: [name: string, content: string | Uint8Array][]): Message => ({
  kind: "files",
  files: files.map(([name, content]) => ({ name, base64: toBytes(content).toBase64() })),
});

/**
 * A notebook's handle on the lab. Publishing only shows a tagged output, so working in JupyterLab
 * changes no result: `lab run` is what turns those outputs into files.
 */
export class NotebookLab implements Lab {
  readonly decisions = readDecisions();
  readonly #experiment: Experiment;
  readonly #run: RunOptions | null = JSON.parse(Deno.env.get(OPTIONS_VARIABLE) ?? "null");
  #isOtherGame = false;

  constructor(experiment: Experiment) {
    assertLab();
    this.#experiment = experiment;
  }

  play<Params, Facts>(jobs: Job<Params, Facts>[]): Promise<Facts[][]> {
    return collect(jobs.length, this.#chunksOf(jobs));
  }

  async fold<Params, Facts>(
    jobs: Job<Params, Facts>[],
    add: (facts: Facts, job: number) => void,
  ): Promise<void> {
    for await (const { job, facts } of this.#chunksOf(jobs)) {
      for (const fact of facts) add(fact, job);
    }
  }

  /** A row for each game, with its seed, settings and facts. */
  async rows(options: RowOptions): Promise<GameRow[]> {
    return (await loadRows()).playRows(this, options);
  }

  /** A row for each round and seat of the same games. `rollouts` adds the player's win chance. */
  async rounds(options: RoundOptions): Promise<RoundRow[]> {
    return (await loadRows()).playRounds(this, options);
  }

  read<Data>(experiment: string, name: string): Data {
    if (this.#experiment !== DRAFT && !this.#experiment.needs?.includes(experiment)) {
      throw new Error(`To read ${experiment}, add it to the needs of ${nameOf(this.#experiment)}.`);
    }
    const data = this.#findResult<Data>(experiment, `${name}.json`);
    if (data !== undefined) return data;
    const { unmeasurable, read } = this.#findResult<Summary>(experiment, SUMMARY_FILE) ?? {};
    if (!unmeasurable) throw new Error(`${experiment} has published no data named ${name}.`);
    if (read?.subject) this.describes(read.subject);
    throw new Unmeasurable(unmeasurable);
  }

  describes(subject: SubjectInfo): void {
    this.#isOtherGame = !subject.isReconstruction;
    const usage = currentUsage();
    if (usage) usage.subject = subject;
  }

  /** A number from `published.csv`, to quote. Of a range, say which end. */
  published(id: string, end?: "low" | "high"): number {
    return publishedNumber(readPublished(), id, end);
  }

  /** Shows Markdown, usually written with `md`. */
  async text(markdown: string): Promise<void> {
    await this.#show(markdown);
  }

  /** Shows the short answer to the experiment's question. Its first sentence goes to the front page. */
  async answer(markdown: string): Promise<void> {
    await this.#show(markdown, { kind: "answer", markdown });
  }

  /** Puts a fault of the game on the front page, until the figures show that it is fixed. */
  async finding(claim: Claim | Advice): Promise<void> {
    const finding = findingOf(claim, this.decisions);
    if (finding) await this.#show(formatFinding(finding), { kind: "finding", finding });
  }

  /** Publishes `NAME.svg`. The front page links to the headline chart, or else the first. */
  async chart(name: string, chart: Chart, { headline = false } = {}): Promise<void> {
    const { title, svg } = chart.beside?.(this.#ownPublished()) ?? chart;
    const file = `${name}.svg`;
    await this.#show(displayOfChart({ title, svg }), { kind: "chart", file, title, svg, headline });
  }

  /** Publishes `NAME.csv`. With `show: false` the notebook only names the file. */
  async table(name: string, rows: Row[], { show = true } = {}): Promise<void> {
    const file = `${name}.csv`;
    const shown = show ? rows.slice(0, MOST_ROWS_SHOWN) : [];
    const link = this.#linkTo(file);
    const markdown = [
      ...shown.length > 0 ? [tableToMarkdown(shown)] : [],
      ...shown.length < rows.length ? [`${md`All ${rows.length} rows are in`} ${link}.`] : [],
    ].join("\n\n");
    await this.#show(markdown, filesMessage([[file, tableToCsv(rows)]]));
  }

  /** Publishes `NAME.json`, for the experiments that need this one to `read`. */
  data(name: string, data: unknown): Promise<void> {
    return this.file(`${name}.json`, toBytes(linedJson(data)));
  }

  /** Publishes a file as it is. */
  file(name: string, bytes: Uint8Array): Promise<void> {
    return this.files([[name, bytes]]);
  }

  /** Publishes several files, and links to them in one sentence. */
  async files(named: [name: string, bytes: Uint8Array][]): Promise<void> {
    if (named.length === 0) return;
    const links = named.map(([name]) => this.#linkTo(name)).join(", ");
    await this.#show(`Published as ${links}.`, filesMessage(named));
  }

  /** Publishes every reported number as `figures.json`, and compares with the published ones. */
  async figures(
    reported: (Figure | Pick<Sheet<unknown>, "figures">)[],
    options: { reasons?: Reason[] } = {},
  ): Promise<void> {
    // The reasons explain why the reconstruction differs from a published figure, so they fit no other game.
    const isOtherGame = this.#isOtherGame, reasons = isOtherGame ? [] : options.reasons ?? [];
    const name = nameOf(this.#experiment), published = this.#ownPublished();
    const ids = published.map(({ id }) => id);
    const figures = reported.flatMap((item) => "figures" in item ? item.figures(ids) : item);
    const lacking = checkPublishedIds(name, figures, published, reasons, { isOtherGame });
    const comparisons = compare(name, figures, published, reasons);
    const markdown = comparisons.length === 0
      ? md`Figures recorded: ${figures.length}. The designer published none to compare with.`
      : `${
        countByStanding(comparisons)
      } [What these mean](../${PUBLISHED_PAGE_PATH}#verdicts).\n\n` +
        comparisonTable(comparisons);
    const note = lacking.length > 0
      ? `\n\n${md`published.csv has no row for ${lacking.join(", ")}.`}`
      : "";
    await this.#show(markdown + note, { kind: "figures", figures, reasons });
  }

  /** A result that this run has just made, or else the saved one. */
  #findResult<Data>(experiment: string, name: string): Data | undefined {
    const path = resultPath(experiment, name), staging = this.#run?.staging;
    const hasJustRun = staging && existsSync(join(staging, resultPath(experiment, "")));
    const file = hasJustRun ? join(staging, path) : inLab(path);
    return existsSync(file) ? JSON.parse(readTextFile(file, path)) : undefined;
  }

  #ownPublished(): Published[] {
    const rows = readPublished().filter(({ notebook }) => notebook === nameOf(this.#experiment));
    return this.#isOtherGame ? rows.map(untuned) : rows;
  }

  async *#chunksOf<Params, Facts>(jobs: Job<Params, Facts>[]): AsyncGenerator<Chunk<Facts>> {
    const shorten = (job: Job<Params, Facts>) => ({
      ...job,
      count: Math.ceil(job.count / QUICK_DIVISOR),
    });
    const chunks = playJobs(this.#run?.quick ? jobs.map(shorten) : jobs, {
      rootSeed: this.decisions.rootSeed,
      threads: navigator.hardwareConcurrency,
      hub: this.#run?.hub,
      cache: { folder: CACHE_FOLDER, notBefore: this.#run?.notBefore },
      verifiesCache: this.#run?.verifiesCache,
      onProgress: progressDisplay(this.#run !== null),
    });
    const digest = createHash("sha256");
    for await (const chunk of chunks) {
      digest.update(chunk.json.replace(LONG_DECIMAL, (text) => `${storedNumber(+text)}`));
      yield chunk;
    }
    currentUsage()?.games.push(digest.digest("hex"));
  }

  #linkTo(file: string): string {
    if (this.#experiment === DRAFT) return md`${file} once this notebook has an experiment`;
    return `[${md`${file}`}](../${resultPath(nameOf(this.#experiment), file)})`;
  }

  /** Shows Markdown or another display. Under the runner, the message travels with it. */
  async #show(shown: string | Display, message?: Message): Promise<void> {
    const data = typeof shown === "string" ? { "text/markdown": shown } : shown;
    const metadata = message && this.#run ? { [TAG]: message } : {};
    await Deno.jupyter.broadcast("display_data", { data, metadata });
    if (!this.#run) await pause(JUPYTER_DRAIN_MS);
  }
}

/** The first thing that a notebook calls. One that `lab run` is to publish names its experiment. */
export function openLab(experiment: Experiment = DRAFT): NotebookLab {
  return new NotebookLab(experiment);
}
