import { resolve } from "node:path";
import { Option } from "commander";
import { requireSteps } from "../game/engine.ts";
import { InputError } from "../input_error.ts";
import { assertLoaded, readCatalogue } from "../lab/catalogue.ts";
import { findStale } from "../lab/freshness/staleness.ts";
import { createBot } from "../lab/new_bot.ts";
import { createLab } from "../lab/new_lab.ts";
import { createRule } from "../lab/new_rule.ts";
import { findUnmerged, readSummary } from "../lab/results/summary.ts";
import { createExperiment } from "../lab/scaffold.ts";
import { formatNumber } from "../report/format.ts";
import { userFolder } from "./files.ts";
import type { LabCommand } from "./options.ts";
import { printMergeStep, printStale } from "./run.ts";
import { type GameFlags, gameIn } from "./scenario.ts";
import { holdSignals, printColumns, TYPED_COMMAND } from "./terminal.ts";

async function list({ json }: { json?: boolean }): Promise<void> {
  const catalogue = await readCatalogue();
  assertLoaded(catalogue, catalogue.keys());
  const stale = findStale(catalogue.keys());
  const experiments = [...catalogue].map(([name, { question, needs }]) => ({
    name,
    question,
    needs,
    trials: findUnmerged(name) ? null : readSummary(name)?.trials ?? null,
    stale: stale.find(({ experiment }) => experiment === name)?.reasons ?? [],
  }));
  if (json) return console.log(JSON.stringify(experiments));
  printColumns([
    ["Experiment", "Trials", "Question"],
    ...experiments.map(({ name, trials, question }) => [
      name,
      trials !== null ? formatNumber(trials) : findUnmerged(name) ? "conflict" : "not run",
      question,
    ]),
  ]);
  if (stale.length > 0) console.log();
  printStale(stale);
  printMergeStep(stale);
}

async function startBot(name: string, flags: GameFlags): Promise<void> {
  const game = await gameIn(flags);
  requireSteps(game.engine, "seat a bot of yours");
  const path = createBot(name, game);
  const where = flags.game ? ` --game ${game.name}` : "";
  console.log(`Wrote a working bot in ${path}. docs/your-bot.md says what its turn has.`);
  console.log(`Try it with: ${TYPED_COMMAND} measure${where} --player ${name} --games 200`);
}

function startRule(name: string): void {
  console.log(
    `Wrote the designer's own pay rule in ${createRule(name)}. docs/pay.md says what a rule sees.`,
  );
  console.log(`Try it with: ${TYPED_COMMAND} pay --rounds 12 --rule ${name}`);
}

function create(
  name: string,
  flags: GameFlags & { bot?: boolean; rule?: boolean },
): void | Promise<void> {
  if (flags.bot) return startBot(name, flags);
  if (flags.rule) return startRule(name);
  if (flags.game !== undefined) {
    throw new InputError(
      "--game goes with --bot. To measure and score a game, make it the subject: see docs/your-game.md.",
    );
  }
  const [module, notebook] = createExperiment(name);
  console.log(`Wrote a working example about the handicap. To make it yours, change`);
  console.log(`  the question in ${module}\n  the variants in ${notebook}`);
  console.log(`Run it with: ${TYPED_COMMAND} run ${name}`);
}

export function addExperimentCommands(program: LabCommand): void {
  program.command("list")
    .description("list the experiments, with their questions and sizes, and which are out of date")
    .jsonOption()
    .example("list")
    .action(list);
  program.command("new")
    .description("write a working experiment and notebook, a bot or a pay rule, to start from")
    .argument("<name>", "small letters, digits and hyphens")
    .option("--bot", "write a bot, in place of an experiment")
    .addOption(
      new Option("--rule", "write a copy of the designer's pay rule").conflicts(["bot", "game"]),
    )
    .option("--game <NAME>", "the bot's game, by default the lab's subject")
    .example("new fog-price")
    .action(create);
}

function init(name: string): void {
  if (name.trim() === "") throw new InputError("Name a folder, such as my-lab, or . for this one.");
  holdSignals();
  const folder = resolve(userFolder(), name);
  createLab(folder, name);
  console.log(`Made a lab in ${folder}. Go there, and try: ${TYPED_COMMAND} run m1`);
  console.log("Before you edit it, commit it. An upgrade finds your edits from that commit:");
  console.log('  git init && git add . && git commit -m "Start a lab"');
}

export function addInitCommand(program: LabCommand): void {
  program.command("init")
    .description("make a lab of your own: the rules, experiments, notebooks and results")
    .argument("<folder>", "where to put the lab; no file that is already there is overwritten")
    .example("init my-lab")
    .action(init);
}
