import { defineExperiment } from "../lib/lab/experiment.ts";
import type { Subject } from "../lib/lab/subject.ts";
import type { TimedGame } from "../lib/tools/people/timed_game.ts";
import type { MeanGame } from "./support/standard_games.ts";
import { type FiledGame, payFiled, proposeProfiles } from "./support/tester_profiles.ts";

export default defineExperiment({
  url: import.meta.url,
  question: "How long does a round take a person, and how much do the conclusions depend on it?",
  needs: ["length-ridge", "m4-pay-by-rounds"],

  async measure(lab, { subject, games }: { subject: Subject; games: TimedGame[] }) {
    const meanGames = lab.read<MeanGame[]>("m4-pay-by-rounds", "mean-games");
    // A person's game is priced as the subject's standard game, if that can have as many players.
    const filed = games.filter((game): game is FiledGame =>
      meanGames.some(({ players }) => players === game.players) && game.won !== undefined &&
      !game.isFreeGame
    );
    const paid = await payFiled(lab, subject, filed);
    return {
      meanGames,
      filed,
      /** Under the rule in force, with the menus among their minutes. */
      paid: [...paid.values()].flat(),
      proposals: await proposeProfiles(lab, subject, filed, paid),
    };
  },
});
