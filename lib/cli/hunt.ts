import { join } from "node:path";
import { Option } from "commander";
import { requireSteps, whyNoSteps } from "../game/engine.ts";
import { makeRecord } from "../game/record_text.ts";
import { splitWords } from "../game/settings.ts";
import { GAMES, isSubject } from "../games.ts";
import { InputError } from "../input_error.ts";
import { Finds, FINDS_PATH, huntedGames, sizingOf, usualContext } from "../lab/finds.ts";
import { findGameName, readGame } from "../lab/outside/games.ts";
import { payRuleNames } from "../lab/pay_rules.ts";
import type { PoolOptions } from "../lab/pool/jobs.ts";
import { ROOT, SCRATCH } from "../lab/project.ts";
import { readSources } from "../lab/results/score_data.ts";
import { writeFiles } from "../lab/results/store.ts";
import { Subject } from "../lab/subject.ts";
import { measureYardstick } from "../lab/yardstick.ts";
import { formatNumber } from "../report/format.ts";
import { resultJson } from "../report/serialise.ts";
import { type Confirmation, followUp } from "../tools/hunt/confirm.ts";
import {
  type Candidate,
  refusedValues,
  search,
  USUAL_SEARCH,
  usualGames,
} from "../tools/hunt/hunt.ts";
import { huntContext } from "../tools/hunt/plan.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { commandPool } from "./pool.ts";
import { pricedSources } from "./prices.ts";
import {
  describeScenario,
  gameCommand,
  type GameFlags,
  gameIn,
  readScenario,
  ruleOption,
} from "./scenario.ts";
import { formatIfKnown, printColumns } from "./terminal.ts";

interface Flags extends GameFlags, PoolOptions {
  steps: number;
  finds: number;
  train?: number;
  games?: number;
  save?: boolean;
  json?: boolean;
}

async function huntToSave(words: string[], flags: Flags): Promise<void> {
  if (words.length > 0) {
    throw new InputError(`--save gives every rule the same search. Leave out ${words[0]}.`);
  }
  const sources = readSources(), hunted = await huntedGames(sources);
  const named = flags.game && findGameName(flags.game), games = [];
  if (named && !hunted.some(({ name }) => name === named)) {
    const names = hunted.map(({ name }) => name).join(", ");
    throw new InputError(
      `The notebooks confirm the finds of ${names}. Make ${named} the subject, or leave out --save.`,
    );
  }
  for (const game of hunted.filter(({ name }) => !named || name === named)) {
    const reason = whyNoSteps(game.engine, "hunt in it");
    if (reason) console.log(`${reason}.`);
    else games.push(game);
  }
  const pool = commandPool("hunt", sources.decisions.rootSeed, flags);
  // All code is loaded and hashed first, so that an edit during the hunt outdates its finds.
  const contexts = [];
  const priced = flags.game ? await pricedSources(games[0], sources, flags) : sources;
  for (const rule of flags.rule ? [flags.rule] : payRuleNames()) {
    for (const game of games) contexts.push(await usualContext(pool, game, priced, rule));
  }
  const finds = new Finds();
  for (const context of contexts.filter((context) => !finds.current(context))) {
    await finds.of(context, { afresh: true });
    finds.save();
    console.log(`Hunted ${context.game.name} under ${context.rule.name}.`);
  }
  console.log(`The finds are in ${FINDS_PATH}. Run the lab to confirm them.`);
}

const COLUMNS = [
  "",
  "Scope",
  "Times, an hour",
  "Times, an action",
  "XP an hour",
  "Coins an hour",
  "Wins (%)",
  "Strategy",
];

function printFinds(finds: (Candidate & Confirmation)[]): void {
  const rows = finds.map(({ scope, words, ...find }, i) => [
    `${i + 1}`,
    scope + (find.isBound ? " *" : ""),
    formatIfKnown(find.multiple),
    formatIfKnown(find.actionMultiple),
    ...[find.hour, find.coinsPerHour, find.winRate]
      .map((one) => one ? formatNumber(one.value, 0) : ""),
    scope === "hiding losses"
      ? `${words}; statistics show ${formatIfKnown(find.shownWinRate)}% wins`
      : words,
  ]);
  printColumns([COLUMNS, ...rows]);
  if (finds.some(({ isBound }) => isBound)) {
    console.log("\n* The rule's own limit sets this figure. It is a bound, and no discovery.");
  }
}

async function huntOnce(words: string[], flags: Flags): Promise<void> {
  const game = await gameIn(flags);
  requireSteps(game.engine, "hunt in it");
  const { steps, finds: simpleFinds, train: training } = flags;
  const typed = readScenario(game, words, flags, { settings: game.measuredAt });
  const scenario = { ...typed, sources: await pricedSources(game, typed.sources, flags) };
  const pool = commandPool("hunt", scenario.sources.decisions.rootSeed, flags);
  const context = await huntContext(pool, game, scenario, {
    sized: sizingOf(game, scenario.sources),
  });
  const rule = context.rule.name, games = flags.games ?? usualGames(context);
  const named = splitWords(words.join(" ").toLowerCase()).map((word) => word.split("=")[0]);
  const held = Object.keys(scenario.settings).filter((name) => named.includes(name.toLowerCase()));
  // The lab's own games share the subject's economy. Any other game is measured against itself.
  const { sources } = context.scenario;
  const standard = GAMES.includes(game) ? await readGame(sources.decisions.subject.game) : game;
  const yardstick = await measureYardstick(pool, new Subject(standard, sources));
  const candidates = await search(context, { steps, held, simpleFinds, training });
  const found = await followUp(context, candidates, games, yardstick);
  const refused = refusedValues(context, held);

  const prefix = `${SCRATCH}/hunt/${isSubject(game, sources) ? "" : `${game.name}-`}${rule}`;
  const pathOf = (i: number) => `${prefix}-${i + 1}.dwr.json`;
  writeFiles(new Map(found.map(({ record }, i) => [pathOf(i), makeRecord(record)])), ROOT);
  if (flags.json) {
    const finds = found.map(({ promise: _, ...find }, i) => ({
      ...find,
      record: join(ROOT, pathOf(i)),
    }));
    return console.log(resultJson({ rule, yardstick, finds, refused }));
  }
  console.log(
    `The search starts from ${describeScenario(game, scenario)}. The pay rule is "${rule}".\n` +
      `The yardstick is ${yardstick.words}, in ${standard.name}: ` +
      `${formatIfKnown(yardstick.hour)} XP an hour, and ${
        formatIfKnown(yardstick.perAction)
      } an action.\n` +
      `Confirmed on ${formatNumber(games)} new games each, with quests and 95% intervals:\n`,
  );
  printFinds(found);
  if (refused.length > 0) {
    console.log(`\nNot playable beside honest play's other settings: ${refused.join(" ")}.`);
  }
  console.log(`\nEach has a game to replay, such as ${pathOf(0)}.`);
}

export function addHuntCommand(program: LabCommand): void {
  const { simpleFinds, steps, training, games } = USUAL_SEARCH;
  const usually = (count: number) => `(default: ${count}, times subject.sample for the subject)`;
  gameCommand(program, "hunt", "search settings, styles and tricks for the most pay")
    .addOption(ruleOption())
    .option(
      "--finds <N>",
      "how many farms that change only one setting to list",
      wholeNumber("--finds", 0, 8),
      simpleFinds,
    )
    .option(
      "--steps <N>",
      "steps in the search that combines the best farms",
      wholeNumber("--steps", 0, 50),
      steps,
    )
    .option(
      "--train <N>",
      `games to train a player ${usually(training)}`,
      wholeNumber("--train", 0, 1e7),
    )
    .option(
      "--games <N>",
      `games to confirm each find ${usually(games)}`,
      wholeNumber("--games", 16, 100_000),
    )
    .addOption(
      new Option(
        "--save",
        "update experiments/pay-finds.jsonc, for every game and rule or those that you name",
      )
        .conflicts(["finds", "steps", "train", "games", "seed", "freeGame", "json"]),
    )
    .seedOption()
    .poolOptions()
    .jsonOption()
    .example("hunt --rule fair --game lines")
    .action((words, flags: Flags) => (flags.save ? huntToSave : huntOnce)(words, flags));
}
