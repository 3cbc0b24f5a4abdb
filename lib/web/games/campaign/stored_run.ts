import { useEffect } from "preact/hooks";
import * as z from "zod/mini";
import { BONUS_NAMES, formatBonuses, parseBonuses } from "../../../campaign/bonuses.ts";
import { TRAIT_NAMES } from "../../../campaign/boss.ts";
import { parseMission } from "../../../campaign/mission_file.ts";
import { type Campaign, DIFFICULTIES, MOST_THREAT } from "../../../campaign/rules.ts";
import type { Run } from "../../../campaign/run.ts";
import { UNLIMITED } from "../../../dice/setup.ts";
import { type GameRecord, recordSchema } from "../../../game/record.ts";
import { InputError } from "../../../input_error.ts";
import { attempt } from "../../client/attempt.ts";
import { RUN_KEY } from "../../client/storage.ts";

const FORMAT = "audamir-lab-run";
const VERSION = 1;

/**
 * A campaign with its missions as text. A run carries its own, so that no edit of the lab reaches
 * it.
 */
export type CampaignTexts = Omit<Campaign, "missions"> & { missions: string[] };

export interface StoredRun {
  run: Run;
  campaign: CampaignTexts;
  /**
   * The try under way, once it has been opened. It is stored in one text with the attempts, so both
   * change or neither.
   */
  record?: GameRecord;
}

const count = z.int().check(z.minimum(0));
const threat = count.check(z.maximum(MOST_THREAT));

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  run: z.object({
    seed: count,
    salt: count,
    threat,
    iron: z.optional(z.object({ difficulty: z.enum(DIFFICULTIES), bank: count })),
    stage: z.enum(["ready", "playing", "offer", "finished", "ended"]),
    won: count,
    wonByBot: z.number().check(z.minimum(0)),
    tries: count,
    bonuses: z.partialRecord(z.enum(BONUS_NAMES), count),
    earned: z.object({ xp: count, gold: count }),
  }),
  campaign: z.object({
    missions: z.array(z.string()).check(z.minLength(1)),
    // A trait that is newer than the run gets a price that no boss can pay, so the run never meets
    // it.
    prices: z.record(z.enum(TRAIT_NAMES), z._default(z.number(), UNLIMITED)),
    rules: z.object({
      iron: z.object({
        attempts: count,
        firstChapterRefill: count,
        refill: count,
        difficulties: z.record(z.enum(DIFFICULTIES), z.object({ threat, multiplier: z.number() })),
      }),
    }),
  }),
  record: z.optional(recordSchema),
}).check(
  z.refine(
    ({ run, campaign }) => run.won < campaign.missions.length + Number(run.stage === "finished"),
    {
      path: ["run", "won"],
    },
  ),
);

export function campaignOf(texts: CampaignTexts): Campaign {
  return {
    ...texts,
    missions: texts.missions.map((text, i) => parseMission(text, `Mission ${i + 1}`)),
  };
}

function parseRun(text: string): StoredRun {
  const json = JSON.parse(text);
  if (json?.version > VERSION) {
    throw new InputError(
      `It has the newer format ${json.version}, and this page reads ${VERSION}.`,
    );
  }
  const { data, error } = schema.safeParse(json);
  if (error) {
    throw new InputError(`It is damaged at ${error.issues[0].path.join(".") || "its root"}.`);
  }
  // Both throw for what the engine would not take.
  parseBonuses(formatBonuses(data.run.bonuses));
  campaignOf(data.campaign);
  return data;
}

/** The device's one run, as a tab last saw it. A tab that is behind cannot write. */
export class RunSlot {
  readonly #storage: Storage;
  #seen: string | null;

  constructor(storage: Storage) {
    this.#storage = storage;
    this.#seen = storage.getItem(RUN_KEY);
  }

  get isBehind(): boolean {
    return this.#storage.getItem(RUN_KEY) !== this.#seen;
  }

  /** Throws if the run cannot be read. */
  read(): StoredRun | undefined {
    return this.#seen === null ? undefined : parseRun(this.#seen);
  }

  /** The try under way, if it has been opened. The run around it need not be readable. */
  get openTry(): GameRecord | undefined {
    const record = attempt(() => JSON.parse(this.#seen!).record);
    return record?.summary ? record : undefined;
  }

  /**
   * Stores a run, or removes it. It returns false if this tab is behind, and throws if storage is
   * full.
   */
  write(stored: StoredRun | undefined): boolean {
    if (this.isBehind) return false;
    const text = stored ? JSON.stringify({ format: FORMAT, version: VERSION, ...stored }) : null;
    if (text === null) this.#storage.removeItem(RUN_KEY);
    else this.#storage.setItem(RUN_KEY, text);
    this.#seen = text;
    return true;
  }
}

/** Acts when another tab has changed the run. */
export function useOtherTabs(slot: RunSlot | undefined, onChange: () => void): void {
  useEffect(() => {
    const check = () => slot?.isBehind && onChange();
    addEventListener("storage", check);
    return () => removeEventListener("storage", check);
  }, [slot]);
}
