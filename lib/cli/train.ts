import { Option } from "commander";
import { requireSteps } from "../game/engine.ts";
import { findBotFile } from "../game/function_bots.ts";
import type { Weights } from "../game/learning.ts";
import { formatWords } from "../game/settings.ts";
import type { JobPlayer } from "../game/trial.ts";
import { type AnyGame, GAMES, type Sources } from "../games.ts";
import { InputError } from "../input_error.ts";
import { newBotPath } from "../lab/new_bot.ts";
import { collect, playJobs, type PoolOptions, type Progress } from "../lab/pool/jobs.ts";
import { importUserModule } from "../lab/pool/user_code.ts";
import { inLab, replaceFile, SCRATCH } from "../lab/project.ts";
import { formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { formatBotFile } from "../tools/train/bot_file.ts";
import { type Aim, AIMS, train, type Training } from "../tools/train/train.ts";
import { MEASURES } from "../tools/tuning/measures.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { pricedFor } from "./prices.ts";
import { ProgressBar } from "./progress_bar.ts";
import {
  describeScenario,
  gameCommand,
  type GameFlags,
  gameIn,
  opponentsOption,
  readScenario,
  ruleOption,
} from "./scenario.ts";
import { formatIfKnown, printColumns, printProblem } from "./terminal.ts";

interface Flags extends GameFlags, PoolOptions {
  measure: Aim;
  games: number;
  confirm: number;
  from?: string;
  save?: string;
  force?: boolean;
  json?: boolean;
}

/** A training without `--save` is written here, so that it is not lost. */
const UNSAVED = `${SCRATCH}/train/learned.ts`;

/** The bar follows the generations, so it takes only notices from the pool. No game is played twice. */
function trainingPool(bar: ProgressBar, rootSeed: number, { threads, queue }: Flags): JobPlayer {
  const onProgress = (progress: Progress) => progress.notice ? bar.update(progress) : undefined;
  const options = { rootSeed, threads, queue, onProgress };
  return { play: (jobs) => collect(jobs.length, playJobs(jobs, options)) };
}

async function weightsOf(typed: string, game: AnyGame, sources: Sources): Promise<Weights> {
  const file = findBotFile(game.bots, sources, typed), name = file?.name ?? typed;
  const { exported } = file ? await importUserModule(file, "bot") : {};
  if (exported && typeof exported === "object") return exported as Weights;
  throw new InputError(`${name} has no weights. --from takes a player that train saved.`);
}

/** A search on few games can follow their luck, and end clearly below where it began. */
function gotWorse({ untrained: { estimate: before }, learned: { estimate: after } }: Training) {
  return before !== undefined && after !== undefined && after.interval[1] < before.interval[0];
}

function printResults({ rival, untrained, learned }: Training, label: string): void {
  printColumns([
    ["Player", label, `Against ${rival.name}`, "Capped, so lost"],
    ...[rival, untrained, learned].map((
      { name, estimate, difference, capped },
    ) => [
      name,
      formatIfKnown(estimate),
      name === rival.name ? "" : formatIfKnown(difference),
      formatNumber(capped),
    ]),
  ]);
}

async function learn(words: string[], flags: Flags): Promise<void> {
  const game = await gameIn(flags);
  const { measure, games, confirm: confirmations, save, force } = flags;
  if (!game.learning) {
    requireSteps(game.engine, "train a player for it");
    const names = GAMES.filter(({ learning }) => learning).map(({ name }) => name).join(", ");
    throw new InputError(
      `No player can be trained for ${game.name}. Choose from ${names}, or a game of yours whose ` +
        "file gives features(state, move).",
    );
  }
  const usual = { settings: game.measuredAt, player: game.usualPlayer };
  const scenario = await pricedFor(game, readScenario(game, words, flags, usual), flags);
  const { settings, opponents, sources } = scenario, seed = sources.decisions.rootSeed;
  const wanted = save === undefined ? UNSAVED : newBotPath(save, { mayExist: force });
  const from = flags.from === undefined ? undefined : await weightsOf(flags.from, game, sources);

  using bar = new ProgressBar("train");
  const training = await train(trainingPool(bar, seed, flags), game, scenario, {
    measure,
    games,
    from,
    confirmations,
    onGeneration: ({ done, total }) => bar.update({ done, total, cached: 0 }),
  });

  const { rival, learned, habits } = training, { label } = MEASURES[measure];
  const isWorse = gotWorse(training), path = isWorse ? UNSAVED : wanted;
  const origin = {
    game: game.name,
    settings: formatWords(game.settings(sources), settings),
    opponents,
    measure,
    rule: measure === "pay-per-hour" ? sources.decisions.pay.rule : undefined,
    from: flags.from,
    games,
    seed,
  };
  const title = describeScenario(game, { ...scenario, player: "Learned" });
  const result = `${label}: ${formatIfKnown(learned.estimate)}, and ${rival.name} ${
    formatIfKnown(rival.estimate)
  }.`;
  const summary = [`${title}.`, result, ...habits];
  replaceFile(path, formatBotFile(summary, origin, training, game.learning.weights(scenario)));
  if (isWorse) {
    printProblem(
      `error: Training made the bot worse, so it is kept only in ${path}. Train on more --games.`,
    );
    Deno.exitCode = 1;
  }
  if (flags.json) return console.log(resultJson({ ...origin, ...training, file: inLab(path) }));

  console.log(`${title}, from ${formatNumber(games)} games.`);
  console.log(`Confirmed on ${formatNumber(confirmations)} new games each, 95% intervals:\n`);
  printResults(training, label);
  if (habits.length > 0) console.log(`\n${habits.join("\n")}`);
  if (isWorse) return;
  console.log(
    save === undefined
      ? `\nTo keep it, move ${path} to experiments/bots/, or train with --save NAME.`
      : `\nSaved as ${path}. Use it with --player ${save}.`,
  );
}

export function addTrainCommand(program: LabCommand): void {
  gameCommand(program, "train", "train a bot for one mix of settings, or one mission")
    .option("--save <NAME>", "keep it as a bot in experiments/bots/")
    .option("--force", "replace a bot of that name")
    .option("--from <BOT>", "start from a bot that you trained earlier")
    .addOption(
      new Option("--measure <M>", "what the bot tries to maximise").choices(AIMS).default(AIMS[0]),
    )
    .option("--games <N>", "games to learn from", wholeNumber("--games", 100, 100_000_000), 200_000)
    .option(
      "--confirm <N>",
      "new games on which to test the result",
      wholeNumber("--confirm", 16, 100_000),
      4000,
    )
    .addOption(opponentsOption())
    .addOption(ruleOption())
    .seedOption()
    .poolOptions()
    .jsonOption()
    .example("train move=half --save halver")
    .action(learn);
}
