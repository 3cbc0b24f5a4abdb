import type { AutopilotDecisions } from "../../game/decisions.ts";
import type { Engine } from "../../game/engine.ts";
import { forecast } from "../../game/forecast.ts";
import type { GameRecord } from "../../game/record.ts";
import { replay } from "../../game/replay.ts";
import {
  type ByRole,
  type Entrant,
  lineupOf,
  nextMove,
  ROLES,
  seatBots,
  withExport,
} from "../../game/seating.ts";
import { gameOf } from "../../games.ts";
import { ruleFrom } from "../../pay/rule.ts";
import { analyse } from "../../tools/analysis/analysis.ts";
import { compose } from "../../tools/music/compose.ts";
import { toMidi } from "../../tools/music/midi.ts";
import type { StyleName } from "../../tools/music/styles.ts";
import { loadOwn } from "./own_modules.ts";
import { type PayRequest, receiptFor } from "./receipt.ts";

/** How long a person is kept waiting for the trial games of bots that search. */
const FORECAST_MS = 2500;

/** `own` names the designer's bots that take seats from the built-in ones. */
export interface PageSeating {
  /** A built-in bot. */
  player: string;
  /** What the lab has decided about the bots. */
  data: unknown;
  own?: Partial<ByRole<string>>;
}

interface Table {
  record: GameRecord;
  seating: PageSeating;
}

const reasonOf = (error: unknown) => error instanceof Error ? error.message : String(error);

/** Loads a bot of the designer's. Any error from it begins with its name. */
async function loadBot(engine: Engine, name: string, data: unknown): Promise<Entrant> {
  function blame(error: unknown): never {
    throw new Error(`${name}: ${reasonOf(error)}`);
  }
  const bot = withExport(engine, { file: name, data }, await loadOwn("bots", name).catch(blame));
  function choose(turn: never): unknown {
    try {
      return bot.choose!(turn);
    } catch (error) {
      blame(error);
    }
  }
  return bot.choose ? { ...bot, choose } : bot;
}

async function open({ record, seating: { player, data, own } }: Table) {
  const engine = gameOf(record),
    recording = replay(engine, record),
    lineup = lineupOf(player, data);
  for (const role of ROLES) {
    if (own?.[role]) lineup[role] = await loadBot(engine, own[role], data);
  }
  return { recording, bots: seatBots(engine, lineup)(recording.start) };
}

/** The work that is too slow for the page's own thread, or that may never end. */
const TASKS = {
  analyse: ({ record }: { record: GameRecord }) =>
    analyse(replay(gameOf(record), record), 1, (progress) => reply({ progress })),

  music: ({ record, style }: { record: GameRecord; style: StyleName }) =>
    toMidi(compose(replay(gameOf(record), record), style)),

  async forecast(table: Table & { autopilot: AutopilotDecisions }) {
    const { recording, bots } = await open(table), end = performance.now() + FORECAST_MS;
    return forecast(recording, bots, table.autopilot, () => performance.now() < end);
  },

  async hint(table: Table & { draft: string[] }) {
    const { recording, bots } = await open(table);
    for (const token of table.draft) recording.decide(token);
    return nextMove(recording.engine, bots, recording.state);
  },

  async pay(request: PayRequest) {
    const name = request.site.payRule!, rule = ruleFrom(name, await loadOwn("pay-rules", name));
    return receiptFor(rule, gameOf(request.record), request);
  },

  /** The rest of the turn that is under way. */
  async turn(table: Table) {
    const { recording, bots } = await open(table);
    const { endedTurns, decisions: { length } } = recording;
    while (recording.endedTurns === endedTurns) {
      recording.decide(nextMove(recording.engine, bots, recording.state));
    }
    return recording.decisions.slice(length);
  },
};

export type Tasks = typeof TASKS;

/**
 * A task may send replies with its `progress`, from 0 to 1. Its last has a `result` or a `failure`.
 */
export interface Reply<Result = unknown> {
  progress?: number;
  result?: Result;
  failure?: string;
}

const scope = self as unknown as Worker;
const reply = (message: Reply) => scope.postMessage(message);

scope.onmessage = async ({ data: { task, input } }) => {
  try {
    reply({ result: await TASKS[task as keyof Tasks](input) });
  } catch (error) {
    reply({ failure: reasonOf(error) });
  }
};
