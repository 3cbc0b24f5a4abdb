import { mean } from "simple-statistics";
import { whyNoSteps } from "../lib/game/engine.ts";
import { parseWords } from "../lib/game/settings.ts";
import { valuesIn } from "../lib/game/settings_model.ts";
import type { AnyGame, AnyScenario } from "../lib/games.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readGame } from "../lib/lab/outside/games.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { type Measure, playScenarios, type Sample } from "../lib/tools/tuning/measures.ts";

/** Some games to measure. `weight` multiplies the size of their samples. */
export interface Case {
  game: AnyGame;
  scenario: AnyScenario;
  weight: number;
}

/** Fewer games than this give no interval worth showing. */
const FEWEST_GAMES = 8;

export default defineExperiment({
  url: import.meta.url,
  question: "Does a game stay open to its end?",
  needs: ["length-ridge"],
  work: { games: 400_000, least: 90_000 },

  /** Gives the cases and the way to play them. The notebook decides what is asked of each. */
  async measure(lab, { boards }: { boards: Record<string, string> }) {
    const subject = await readSubject(lab), { game, sources, space } = subject;
    const noSteps = whyNoSteps(game.engine, "look into its games");
    if (noSteps) throw new Unmeasurable(`${noSteps}.`);

    /** A sample of each case, on the same seeds. However slow the subject, it has `least` games. */
    async function play(
      measure: string | Measure,
      cases: Case[],
      seeds: string,
      games: number,
      least = FEWEST_GAMES,
    ) {
      const samples = new Map<Case, Sample>();
      for (const alike of Map.groupBy(cases, (one) => `${one.game.name} ${one.weight}`).values()) {
        const [{ game, weight }] = alike,
          wanted = Math.max(FEWEST_GAMES, Math.round(weight * games));
        const played = await playScenarios(
          { game, measure, poolFor: () => lab },
          alike.map(({ scenario }) => scenario),
          { seeds, count: game === subject.game ? subject.sized(wanted, least) : wanted },
        );
        alike.forEach((one, i) => samples.set(one, played[i]));
      }
      return cases.map((one) => samples.get(one)!);
    }

    const usual = { game, scenario: subject.scenario(subject.standard()), weight: 1 };
    const changed = valuesIn(space.table)
      .filter(({ name, isDefault }) => !isDefault && name !== "opponents")
      .map(({ word, name, value }) => {
        const settings = { ...subject.standard(), ...space.needs?.[name], [name]: value };
        return { ...usual, word, scenario: subject.scenario(settings) };
      });
    const [first, ...pilots] = await play("rounds", [usual, ...changed], "flow-length", 24);
    const workOf = ({ games }: Sample) =>
      mean(games.map(({ attacks, rounds }) => attacks || rounds));
    const values = changed.map((one, i) => ({
      ...one,
      // Long games get half the sample, or a quarter, so that they do not take up the whole run.
      weight: 2 ** -Math.max(0, Math.round(Math.log2(workOf(pilots[i]) / workOf(first)))),
      capped: mean(pilots[i].games.map(({ capped }) => Number(capped))),
    }));

    return {
      subject,
      play,
      usual,
      values,
      // With more players, more games are needed for as many wins.
      counts: subject.playerCounts.map((players) => (
        {
          game,
          players,
          scenario: subject.scenario(subject.standard(players)),
          weight: players / 4,
        }
      )),
      boards: await Promise.all(
        Object.entries(boards).filter(([name]) => name !== game.name).map(async ([name, words]) => {
          const game = await readGame(name);
          const settings = parseWords(game.settings(sources), words, game.measuredAt);
          return { game, scenario: { settings, player: game.usualPlayer, sources }, weight: 1 };
        }),
      ),
    };
  },
});
