import { settingWords } from "../../setting_names.ts";
import type { Messages } from "./english.ts";

/** Slovak has one form for 1, one for 2 to 4, and one for the rest. */
export const count = (number: number, one: string, few: string, many: string) =>
  `${number} ${number === 1 ? one : number >= 2 && number <= 4 ? few : many}`;

const REASONS: Record<string, string> = {
  cutOff: "Odkaz nie je celý. Skopíruj ho až po koniec.",
  newer: "Záznam je z novšieho laboratória.",
  tooLarge: "Záznam je príliš veľký.",
  outdated: "Hra sa hrala podľa inej verzie pravidiel a podľa týchto sa nedá prehrať.",
  diverged: "Ťahy v zázname nevedú k jeho hre. Niečo sa v ňom zmenilo.",
  wrong: "Údaje v zázname nezodpovedajú jeho ťahom.",
};

export const SLOVAK: Messages = {
  locale: "sk",
  playtest: "testovacia hra",
  otherLanguage: "English",
  newGame: "Nová hra",
  leave: "Odísť",
  dismiss: "Zavrieť",
  cancel: "Zrušiť",
  cannotOpen: "Toto sa nedá otvoriť.",
  explain: ({ kind, cause }) =>
    REASONS[`${kind ?? cause}`] ??
      "Odkaz alebo súbor je poškodený, alebo nie je z tohto laboratória.",
  leftOut: (words) =>
    `Z adresy sa vynechalo: ${words}. Hra takú hodnotu nemá, alebo sa nehodí k ostatným.`,
  noSuchGame: (name) => `Táto stránka nemá hru „${name}“. Možno je z novšieho laboratória.`,
  badSeed: "Číslo mapy je celé číslo od 0 do 4294967295.",
  storageFull: (effect) =>
    `Úložisko zariadenia je plné alebo zablokované. ${effect} Exportuj svoje hry a potom niektoré vymaž, aby sa uvoľnilo miesto.`,
  unsavedGames: (games) => `Neuložené hry, ktoré zaniknú so zatvorením tejto karty: ${games}.`,
  notLoaded: "Časť stránky sa nenačítala. Obnov ju.",

  game: "Hra",
  games: { dice: "Kocky", campaign: "Kampaň", colony: "Kolónia", lines: "Piškvorky" },
  mode: "Druh hry",
  modes: { principalities: "Kniežatstvá", free: "Voľná hra", daily: "Denná výzva" },
  ratings: { easy: "Ľahká", normal: "Normálna", hard: "Ťažká", extreme: "Extrémna" },
  points: (points) => `${points} b.`,
  expectedRounds: "Kolá do výhry",
  effort: "Námaha",
  seed: "Číslo mapy",
  anotherMap: "Iná mapa",
  tester: "Tvoje meno (nepovinné)",
  start: "Začať hru",
  defaults: "Predvolené nastavenia",
  ...settingWords(1),

  map: "Mapa",
  dragMap: "Mapa sa dá potiahnuť.",
  wholeMap: "Celá mapa",
  enlarge: "Zväčšiť",
  board: "Doska",
  legend: {
    barracks: (dice) => `kocky za ťah +${dice}`,
    towers: (bonus) => `+${bonus} v obrane`,
    vaults: (dice) => `kocky pre prvého dobyvateľa +${dice}`,
    rivers: (bonus) => `+${bonus} v obrane proti útoku cez ne`,
    portals: "susedia na diaľku",
  },
  you: "Ty",
  ally: "spojenec",
  allies: (teams) => `Spojenci, ktorí vyhrávajú spolu a neútočia na seba: ${teams}.`,
  marked: "označené",
  noLimit: "bez limitu",
  unowned: "Voľné",
  territory: (number, owner, dice) => `Územie ${number}, ${owner}, kocky: ${dice || "skryté"}`,
  seat: "Hráč",
  land: "Územia",
  income: "Posily",
  stock: "Zásoba",
  grades: { level1: "Slabý", level2: "Normálny", level3: "Silný" },

  gamesButton: "Tvoje hry",
  exportAll: "Exportovať všetky",
  notUtf8: "Súbor nie je text v kódovaní UTF-8. Ulož ho ako UTF-8.",

  opponentsBot: "Za súperov hrá",
  builtIn: "vstavaný bot",
  against: (bot) => `proti botovi ${bot}`,
  hasNoPrice: (bot) =>
    `Hra proti botovi ${bot} nedáva skóre ani odmenu, lebo ceny sú merané proti vstavaným súperom.`,
  noSuchBot: (bot) => `Táto stránka nemá bota „${bot}“ pre túto hru, preto hrajú vstavaní súperi.`,
};
