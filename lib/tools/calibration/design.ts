// The terms of a fit, numbered: first the values that differ from a default, then their pairs.

import type { SettingsSpace, SettingValue } from "../../game/settings_model.ts";

/** Which pairs a fit may use: none, those that the designer proposed, or all. */
export type PairChoice = "none" | "proposed" | "all";

/**
 * How much further a value's term may move than a typical pair's. A value is in about a tenth of
 * the mixes and a pair in a hundredth, so there is more evidence for it.
 */
const VALUE_FREEDOM = 3;

/**
 * Added to each value's effect, so that one which does nothing alone may still matter in a pair.
 */
const LEAST_EFFECT = 0.15;

/** What a design is made from. The values are a list, since a job's objects lose their order. */
export interface Plan extends Pick<SettingsSpace, "needs"> {
  values: SettingValue[];
  /** Pairs of settings, such as `mapSize shape`, that get a fit of their own. */
  proposed?: string[];
  /** Pairs of values that get no term, since they are priced in another way. */
  without?: string[];
}

export class Design {
  readonly changes: SettingValue[];
  /** For each change, the number of the one that it needs, or -1. */
  readonly needed: number[];
  readonly termNames: string[];
  readonly pairChoices: PairChoice[];
  readonly #pairs: number[][];
  readonly #changeByWord: Map<string, number>;
  readonly #termByPair: Map<number, number>;

  constructor(readonly plan: Plan) {
    const { values, needs, proposed = [], without = [] } = plan;
    const changes = this.changes = values.filter(({ isDefault }) => !isDefault);
    const needed = this.needed = changes.map((change) =>
      changes.findIndex(({ name, value }) => needs?.[change.name]?.[name] === value)
    );
    // A value never comes without the one that it needs, so their pair would only repeat it.
    const isPair = (i: number, j: number) =>
      changes[i].name !== changes[j].name && needed[i] !== j && needed[j] !== i &&
      !without.includes(`${changes[i].word} ${changes[j].word}`);
    const pairs = this.#pairs = changes.flatMap((_, i) =>
      changes.flatMap((_, j) => j > i && isPair(i, j) ? [[i, j]] : [])
    );
    this.termNames = [
      ...changes.map(({ word }) => word),
      ...pairs.map(([i, j]) => `${changes[i].word} ${changes[j].word}`),
    ];
    this.pairChoices = proposed.length > 0 ? ["none", "proposed", "all"] : ["none", "all"];
    this.#changeByWord = new Map(changes.map(({ word }, i) => [word, i]));
    this.#termByPair = new Map(
      pairs.map(([i, j], pair) => [i * changes.length + j, changes.length + pair]),
    );
  }

  /** The numbers of the changed values among a setting's words. */
  changesIn(words: string[]): number[] {
    return words.flatMap((word) => this.#changeByWord.get(word) ?? []);
  }

  /** The numbers of these changes, followed by the numbers of all their pairs. */
  withPairs(changes: number[]): number[] {
    const terms = [...changes];
    changes.forEach((i, at) => {
      for (const j of changes.slice(at + 1)) {
        const term = this.#termByPair.get(i * this.changes.length + j);
        if (term !== undefined) terms.push(term);
      }
    });
    return terms;
  }

  /** Values start from their effects alone, and pairs from nothing. */
  priorOf(effects: number[]): number[] {
    return [...effects, ...this.#pairs.map(() => 0)];
  }

  /**
   * How far each term may move from its prior. Strong values interact strongly, so a pair's freedom
   * grows with the product of its two effects.
   */
  freedomOf(effects: number[], choice: PairChoice): number[] {
    const sizes = this.#pairs.map(([i, j]) =>
      (Math.abs(effects[i]) + LEAST_EFFECT) * (Math.abs(effects[j]) + LEAST_EFFECT)
    );
    const typical = Math.sqrt(sizes.reduce((sum, size) => sum + size * size, 0) / sizes.length);
    const isFree = (pair: number[]) =>
      choice === "all" ||
      choice === "proposed" &&
        this.plan.proposed!.includes(pair.map((i) => this.changes[i].name).join(" "));
    return [
      ...effects.map(() => VALUE_FREEDOM),
      ...this.#pairs.map((pair, i) => isFree(pair) ? sizes[i] / typical : 0),
    ];
  }
}
