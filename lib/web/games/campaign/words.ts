import type { CampaignRules } from "../../../campaign/rules.ts";
import { translated } from "../../messages/mod.ts";

type IronRules = CampaignRules["iron"];

export const campaignWords = translated({
  modes: { run: "A whole run", mission: "One mission" },
  unavailable:
    "The campaign needs files in experiments/missions, and prices from: deno task lab run campaign",
  mission: "Mission",
  threat: "Threat",
  threatTerms:
    "Threat gives the opponents more dice, at the start and in every turn. You get companions and more pay.",
  noBonus: "none",
  typical: "Typical bonuses",
  otherRolls: "Other rolls and boss",

  goals: {
    conquer: () => "Put every opponent out",
    capital: () => "Take the capital",
    survive: () => "Survive to the end",
    hold: (from: number) =>
      `Hold every marked place at once${
        from > 1 ? `, at the end of round ${from} or later` : " at the end of a round"
      }`,
    share: (percent: number) => `Own ${percent}% of the map`,
  },
  limit: (rounds: number, goal: string) =>
    (goal === "survive"
      ? `You win if you have any land when round ${rounds} ends.`
      : `If the goal is not met when round ${rounds} ends, you lose.`) +
    (goal === "conquer" ? "" : " Putting every opponent out also wins."),
  marks: (bonus: number) => ({
    capital: { name: "capital", meaning: "take it to win" },
    place: { name: "goal", meaning: "a place to hold" },
    fort: { name: "fort", meaning: `+${bonus} in defence, while the boss holds it` },
  }),
  boss: "Boss",
  level: "level",
  inAll: (seats: number): string => seats > 1 ? "Each, in all" : "In all",
  fractions: "A fraction is an average: +0.5 is one die in every second turn.",
  gold: "Gold dice",

  kind: "Kind of run",
  kinds: { plain: "Plain", iron: "Iron", steel: "Steel", adamant: "Adamant" },
  plainRun:
    "Try each mission as often as you like. After each win you take one of the bonuses on offer.",
  ironRun: (rules: IronRules, threat: number, multiplier: number) =>
    `Attempts at the start: ${rules.attempts}. After the first mission each try costs one, won or lost. A win adds ${rules.firstChapterRefill} in the first chapter, and ${rules.refill} after it. Threat is ${threat}, and the attempts left at the end pay iron dice ×${multiplier}.`,
  startRun: "Start the run",
  attempts: "Attempts",
  ironDice: "Iron dice",
  pickBonus: "Take a bonus",
  begin: (isPaid: boolean): string => isPaid ? "Start, for one attempt" : "Start the mission",
  goOn: "Go on with the try",
  giveUp: "Give the try up",
  restart: "Restart",
  askToRestart: (left: number) =>
    `This attempt is paid for, and will be lost. Starting again costs another, which leaves ${left}. Restart?`,
  stakes: (isIron: boolean, isPaid: boolean) =>
    `Any win moves the run on.${
      isIron ? " The autopilot's share comes off the iron dice too." : ""
    }${isPaid ? " A loss spends the attempt, whoever plays." : ""}`,
  consequence: {
    won: (mission: number) => `The run goes on to mission ${mission}.`,
    spent: (left: number) => `The attempt is spent. Attempts left: ${left}.`,
    free: "You can try again, at no cost.",
    finished: "That was the last mission, so the run is won.",
    ended: "That was the last attempt, so the run has ended.",
  },
  noLink:
    "A link would give away the rolls of this paid try. Note the round, and report the problem once the try has ended.",
  backToRun: "On with the run",
  seeRun: "See the run",
  discard: "Discard the run",
  newRun: "New run",
  endings: { finished: "Every mission is won", ended: "The attempts have run out" },
  askToLose: (isLast: boolean) =>
    `This attempt is paid for, and will be lost.${
      isLast ? " It is the last, so the run ends." : ""
    } Give it up?`,
  askToGiveUp: "This try will count as lost, and cannot be played on. Give it up?",
  askToDiscard: "The run will be lost for good, with its bonuses and attempts. Discard it?",
  editedSince: "The missions were edited after this run began. It keeps its own copy of them.",
  movedOn: "The run went on in another tab. This is how it stands now.",
  notSaved: "A run cannot go on unsaved, so it stays where it was.",
  begunAgain: "The try cannot be replayed under the present rules, so it begins again, at no cost.",
  unreadable: "The stored run cannot be read, and is left as it is.",
}, {
  modes: { run: "Celá výprava", mission: "Jedna misia" },
  unavailable:
    "Kampaň potrebuje súbory v experiments/missions a ceny z: deno task lab run campaign",
  mission: "Misia",
  threat: "Hrozba",
  threatTerms:
    "Hrozba dáva súperom viac kociek, na začiatku aj v každom ťahu. Ty dostaneš spoločníkov a vyššiu odmenu.",
  noBonus: "bez",
  typical: "Bežné bonusy",
  otherRolls: "Iné hody a boss",

  goals: {
    conquer: () => "Vyraď všetkých súperov",
    capital: () => "Dobi hlavné mesto",
    survive: () => "Preži do konca",
    hold: (from) =>
      `Drž všetky označené miesta naraz na konci ${
        from > 1 ? `${from}. alebo neskoršieho ` : ""
      }kola`,
    share: (percent) => `Ovládni ${percent} % mapy`,
  },
  limit: (rounds, goal) =>
    (goal === "survive"
      ? `Vyhráš, ak máš na konci ${rounds}. kola aspoň jedno územie.`
      : `Ak cieľ nie je splnený do konca ${rounds}. kola, prehráš.`) +
    (goal === "conquer" ? "" : " Vyhráš aj vyradením všetkých súperov."),
  marks: (bonus) => ({
    capital: { name: "hlavné mesto", meaning: "jeho dobytím vyhráš" },
    place: { name: "cieľ", meaning: "miesto, ktoré treba držať" },
    fort: { name: "pevnosť", meaning: `+${bonus} v obrane, kým ju drží boss` },
  }),
  boss: "Boss",
  level: "úroveň",
  inAll: (seats) => seats > 1 ? "Každý spolu" : "Spolu",
  fractions: "Zlomok je priemer: +0,5 je jedna kocka v každom druhom ťahu.",
  gold: "Zlaté kocky",

  kind: "Druh výpravy",
  kinds: { plain: "Bežná", iron: "Železná", steel: "Oceľová", adamant: "Adamant" },
  plainRun:
    "Každú misiu môžeš skúšať, koľkokrát chceš. Po každej výhre si vyberieš jeden z ponúknutých bonusov.",
  ironRun: (rules, threat, multiplier) =>
    `Pokusy na začiatku: ${rules.attempts}. Po prvej misii stojí každý štart jeden, aj vyhratý. Výhra pridá ${rules.firstChapterRefill} v prvej kapitole a ${rules.refill} po nej. Hrozba je ${threat} a zvyšné pokusy na konci platia železné kocky ×${multiplier}.`,
  startRun: "Začať výpravu",
  attempts: "Pokusy",
  ironDice: "Železné kocky",
  pickBonus: "Vyber si bonus",
  begin: (isPaid) => isPaid ? "Začať za jeden pokus" : "Začať misiu",
  goOn: "Pokračovať v pokuse",
  giveUp: "Vzdať pokus",
  restart: "Začať odznova",
  askToRestart: (left) =>
    `Tento pokus je zaplatený a prepadne. Nový štart stojí ďalší, takže zostane ${left}. Začať odznova?`,
  stakes: (isIron, isPaid) =>
    `Každá výhra posunie výpravu ďalej.${
      isIron ? " Podiel autopilota sa odráta aj zo železných kociek." : ""
    }${isPaid ? " Prehra minie pokus, nech hrá ktokoľvek." : ""}`,
  consequence: {
    won: (mission) => `Výprava pokračuje ${mission}. misiou.`,
    spent: (left) => `Pokus je minutý. Zostávajúce pokusy: ${left}.`,
    free: "Môžeš to skúsiť znova, zadarmo.",
    finished: "Bola to posledná misia, takže výprava je vyhratá.",
    ended: "Bol to posledný pokus, takže výprava sa skončila.",
  },
  noLink:
    "Odkaz by prezradil hody tohto zaplateného pokusu. Zapamätaj si kolo a problém nahlás, keď sa pokus skončí.",
  backToRun: "Ďalej vo výprave",
  seeRun: "Pozrieť výpravu",
  discard: "Zahodiť výpravu",
  newRun: "Nová výprava",
  endings: { finished: "Všetky misie sú vyhraté", ended: "Pokusy sa minuli" },
  askToLose: (isLast) =>
    `Tento pokus je zaplatený a prepadne.${
      isLast ? " Je posledný, takže výprava skončí." : ""
    } Vzdať ho?`,
  askToGiveUp: "Tento pokus sa bude rátať ako prehra a nebude sa dať dohrať. Vzdať ho?",
  askToDiscard: "Výprava sa navždy stratí, aj s bonusmi a pokusmi. Zahodiť ju?",
  editedSince: "Misie sa od začiatku tejto výpravy zmenili. Výprava si drží ich vlastnú kópiu.",
  movedOn: "Výprava pokračovala v inej karte. Takto vyzerá teraz.",
  notSaved: "Výprava sa bez ukladania hrať nedá, preto zostáva, kde bola.",
  begunAgain: "Pokus sa podľa terajších pravidiel nedá prehrať, preto začína odznova a zadarmo.",
  unreadable: "Uložená výprava sa nedá prečítať a zostáva nedotknutá.",
});
