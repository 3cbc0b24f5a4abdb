import { type Effects, LARGE_STACK, SMALL_STACK } from "../../../campaign/effects.ts";
import { formatNumber, translated } from "../../messages/mod.ts";

type Phrases = Record<keyof Effects, (amount: string) => string>;

const phrases = translated<Phrases>({
  startDice: (amount) => `starting dice +${amount}`,
  income: (amount) => `dice a turn +${amount}`,
  rerolls: (amount) => `rerolls of a lost attack +${amount}`,
  frontPercent: (amount) => `${amount}% of new dice go to the front`,
  regroup: (amount) => `moves up to ${amount} of the inland dice to the front each turn`,
  edge: (amount) => `+${amount} in every attack`,
  aim: (amount) => `+${amount} in attacks on ${LARGE_STACK} dice or more`,
  guard: (amount) => `+${amount} in every defence`,
  armour: (amount) => `+${amount} in defence with up to ${SMALL_STACK} dice`,
  forts: (amount) => `forts that defend like towers: ${amount}`,
  loot: (amount) => `dice for a turn's first conquest +${amount}`,
  plunder: (amount) => `a turn's first conquest steals ${amount} from the largest enemy stack`,
  spared: (amount) => `a failed attack spares up to ${amount} more of its dice`,
  lootsAlways: () => "every further conquest loots too",
  plundersAlways: () => "every further conquest steals too",
  retreatsFreely: () => "a failed attack may cost nothing",
}, {
  startDice: (amount) => `kocky na začiatku +${amount}`,
  income: (amount) => `kocky za ťah +${amount}`,
  rerolls: (amount) => `prehodenia prehratého útoku +${amount}`,
  frontPercent: (amount) => `${amount} % nových kociek ide na hranicu`,
  regroup: (amount) => `každý ťah presunie kocky z vnútrozemia na hranicu, najviac ${amount}`,
  edge: (amount) => `+${amount} v každom útoku`,
  aim: (amount) => `+${amount} v útoku na stoh od ${LARGE_STACK} kociek`,
  guard: (amount) => `+${amount} v každej obrane`,
  armour: (amount) => `+${amount} v obrane stohu do ${SMALL_STACK} kociek`,
  forts: (amount) => `pevnosti, ktoré bránia ako veže: ${amount}`,
  loot: (amount) => `kocky za prvé dobytie v ťahu +${amount}`,
  plunder: (amount) => `prvé dobytie v ťahu ukradne ${amount} z najväčšieho súperovho stohu`,
  spared: (amount) => `neúspešný útok ušetrí kocky navyše, najviac ${amount}`,
  lootsAlways: () => "korisť nesie aj každé ďalšie dobytie",
  plundersAlways: () => "kradne aj každé ďalšie dobytie",
  retreatsFreely: () => "neúspešný útok nemusí stáť nič",
});

/** A fraction of a starting die is one more or none. Any other is an average over the turns. */
function formatAmount(name: string, amount: number): string {
  return name === "startDice" && amount % 1 > 0
    ? `${Math.floor(amount)}–${Math.ceil(amount)}`
    : formatNumber(amount, 2);
}

/** What a bonus, a companion, a trait or a whole seat has, from its own numbers. */
export function describeEffects(effects: Partial<Effects>): string {
  return Object.entries(effects).filter(([, amount]) => amount !== 0)
    .map(([name, amount]) => phrases[name as keyof Effects](formatAmount(name, amount)))
    .join(", ").replaceAll("+-", "−");
}
