// The subject is the game that the measurements are about. Experiments get its settings and jobs here.

import { DICE } from "../dice/engine.ts";
import { botsKnownIn, settingsKnownIn } from "../game/known_words.ts";
import { parseWords, splitWords } from "../game/settings.ts";
import {
  type AnySettings,
  type FittedModel,
  playersIn,
  type SettingsSpace,
  valuesIn,
} from "../game/settings_model.ts";
import type { AnyGame, AnyScenario, Sources } from "../games.ts";
import { settled } from "../pay/earnings.ts";
import { assembleScoreData, gameOfData } from "../pay/score_data.ts";
import type { Lab } from "./experiment.ts";
import { readGame } from "./outside/games.ts";
import { FIT_EXPERIMENT, readSources } from "./results/score_data.ts";

export const RECONSTRUCTION = DICE.name;

/** The settings that a game's free games start from. A decided word that the game lacks is left out. */
export function freeGameOf(game: AnyGame, sources: Sources): AnySettings {
  const { defaults } = sources.decisions.freeGame;
  return settingsKnownIn(game.settings(sources), defaults, game.measuredAt);
}

export class Subject {
  readonly game: AnyGame;
  readonly sources: Sources;
  readonly space: SettingsSpace;
  /** In rising order. A game without the setting `opponents` is taken for a duel. */
  readonly playerCounts: number[];

  constructor(game: AnyGame, sources: Sources) {
    this.game = game;
    this.sources = sources;
    this.space = game.space ?? { table: game.settings(sources) };
    const counts = (this.space.table.opponents?.values ?? [1]).map((opponents) =>
      playersIn({ opponents })
    );
    this.playerCounts = [...new Set(counts)].sort((a, b) => a - b);
  }

  /** Whether it is our own dice game. What a notebook says of how we guessed its rules holds only then. */
  get isReconstruction(): boolean {
    return this.game.name === RECONSTRUCTION;
  }

  /** The defaults, with any number of players: in Audamir, Principalities. */
  standard(players?: number): AnySettings {
    const { table } = this.space, usual = parseWords(table, "", this.game.measuredAt);
    const opponents = table.opponents?.values.find((opponents) =>
      playersIn({ opponents }) === players
    );
    return opponents === undefined ? usual : { ...usual, opponents };
  }

  /** Of the numbers of players that the game allows, the nearest to this one. */
  nearest(players: number): number {
    const distance = (count: number) => Math.abs(count - players);
    return this.playerCounts.reduce((a, b) => distance(b) < distance(a) ? b : a);
  }

  get freeGame(): AnySettings {
    return freeGameOf(this.game, this.sources);
  }

  /** The bots whose games price a free game. */
  get freeGameBots(): string[] {
    return botsKnownIn(this.game, this.sources.decisions.freeGame.bots);
  }

  /** The free game with these words or, if the game lacks one of them, why there is none. */
  freeGameWith(words: string): { settings: AnySettings } | { missing: string } {
    const known = valuesIn(this.space.table).map(({ word }) => word);
    const lacking = splitWords(words).find((word) => !known.includes(word));
    if (lacking) return { missing: `${this.game.name} has no ${lacking} in its settings` };
    return { settings: parseWords(this.space.table, words, this.freeGame) };
  }

  /** The decided share of a sample, but no less than what an estimate needs. */
  sized(count: number, least = 2): number {
    const { sample } = this.sources.decisions.subject;
    return Math.max(Math.min(least, count), Math.round(count * sample));
  }

  /** Unless told otherwise, its average player has the player's seat. */
  scenario(settings: AnySettings, overrides: Partial<AnyScenario> = {}): AnyScenario {
    return { settings, player: this.game.usualPlayer, sources: this.sources, ...overrides };
  }

  /** `count` is not scaled by the decided sample, so pass it through `sized` first. */
  job(settings: AnySettings, seeds: string, count: number, overrides?: Partial<AnyScenario>) {
    return { ...this.game.job(this.scenario(settings, overrides)), seeds, count };
  }
}

/** What the games read, from this run's results. A mission with a boss needs `campaign` too. */
export function labSources(lab: Lab): Sources {
  return settled({
    ...readSources(),
    decisions: lab.decisions,
    scoreData(game = lab.decisions.subject.game) {
      if (game !== lab.decisions.subject.game) return undefined;
      const model = lab.read<FittedModel>(FIT_EXPERIMENT, "model");
      return gameOfData(model) === game ? assembleScoreData(model, lab.decisions) : undefined;
    },
    prices: () => lab.read("campaign", "prices"),
  });
}

export async function readSubject(lab: Lab): Promise<Subject> {
  const subject = new Subject(await readGame(lab.decisions.subject.game), labSources(lab));
  lab.describes?.({ game: subject.game.name, isReconstruction: subject.isReconstruction });
  return subject;
}
