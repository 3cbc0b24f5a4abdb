import { ORIGINAL_SETTINGS, SETTING_NAMES, type SettingName } from "../../../dice/settings.ts";
import { lastTeamStanding, UNLIMITED } from "../../../dice/setup.ts";
import type { GameState } from "../../../dice/state.ts";
import { describeAlliances } from "../../components/players.tsx";
import { messages, translated } from "../../messages/mod.ts";
import { Legend, type Mark } from "./marks.tsx";

const ruleWords = translated({
  title: "Rules",
  fog: "Fog hides the dice on land that does not touch yours.",
  peace: (rounds: number) => `Until round ${rounds} ends, only unowned land can be attacked.`,
  limit: (rounds: number) =>
    `After round ${rounds} the side with the most land wins on points, for a part of the score and pay. A tie is a draw.`,
  resignation: "The opponents resign once you have far more dice than they do.",
  resigned: "The opponents resigned.",
  isOut: "Your side has no land left.",
  noRival: "No opponent has land left.",
  onPoints: (own: number, other: number) =>
    `The rounds ran out, so land decided: ${own} for your side, ${other} for its best rival.`,
  goalMet: "The goal is met.",
  goalMissed: "The rounds ran out before the goal was met.",
}, {
  title: "Pravidlá",
  fog: "Hmla skrýva kocky na územiach, ktoré nesusedia s tvojimi.",
  peace: (rounds) => `Do konca ${rounds}. kola sa dá útočiť len na voľné územia.`,
  limit: (rounds) =>
    `Po ${rounds}. kole vyhráva na body strana s najväčším počtom území, za časť skóre a odmeny. Rovnosť je remíza.`,
  resignation: "Súperi sa vzdajú, keď budeš mať oveľa viac kociek než oni.",
  resigned: "Súperi sa vzdali.",
  isOut: "Tvojej strane nezostalo žiadne územie.",
  noRival: "Súperom nezostalo žiadne územie.",
  onPoints: (own, other) =>
    `Kolá sa minuli, preto rozhodli územia: tvoja strana ${own}, najlepší súper ${other}.`,
  goalMet: "Cieľ je splnený.",
  goalMissed: "Kolá sa minuli skôr, než bol cieľ splnený.",
});

/** These are always listed. Any other setting is listed only where it changes the game. */
const BASICS: SettingName[] = ["reinforce", "maxDice", "stock", "ties"];

/** These have their own sentences. */
const EXPLAINED: SettingName[] = ["alliance", "fog", "peace", "roundLimit", "terrain"];

export function describeValue(name: string, value: string | number): string {
  const { values, noLimit } = messages;
  return value === "none" && name.endsWith("Limit") ? noLimit : values[value] ?? `${value}`;
}

export const describeSetting = (name: string, value: string | number) =>
  `${messages.settings[name] ?? name}:\u00a0${describeValue(name, value)}`;

/** The rules of this very game, read from the set-up that the engine plays by. */
export function RulesCard(
  { state, marks = [] }: { state: GameState; marks?: Mark[] },
) {
  const { setup, setup: { settings, fog, peaceRounds, roundLimit, goal } } = state;
  const told = SETTING_NAMES.filter((name) =>
    BASICS.includes(name) || !EXPLAINED.includes(name) && settings[name] !== ORIGINAL_SETTINGS[name]
  );
  const sentences = [
    describeAlliances(setup),
    fog && ruleWords.fog,
    peaceRounds > 0 && ruleWords.peace(peaceRounds),
    goal === lastTeamStanding && roundLimit < UNLIMITED && ruleWords.limit(roundLimit),
    Boolean(setup.resignAt) && ruleWords.resignation,
    told.map((name) => describeSetting(name, settings[name])).join(" · "),
  ];
  return (
    <section class="card rules">
      <h3>{ruleWords.title}</h3>
      <ul>
        <Legend marks={marks} state={state} />
        {sentences.map((sentence) => sentence && <li key={sentence}>{sentence}</li>)}
      </ul>
    </section>
  );
}

/** A sentence on why a game on the dice engine is over. */
export function whyEnded(state: GameState): string {
  const { setup: { teams, player }, result, territories } = state;
  if (!result || !state.isTeamIn(player)) return ruleWords.isOut;
  if (state.teamsLeft === 1) return ruleWords.noRival;
  if (!result.onPoints && state.setup.resignAt) return ruleWords.resigned;
  if (!result.onPoints) {
    return result.leaders.includes(player) ? ruleWords.goalMet : ruleWords.goalMissed;
  }
  const landOf = (team: number) =>
    teams.reduce((sum, own, seat) => own === team ? sum + territories[seat] : sum, 0);
  const rivals = teams.filter((team) => team !== teams[player]);
  return ruleWords.onPoints(landOf(teams[player]), Math.max(...rivals.map(landOf)));
}
