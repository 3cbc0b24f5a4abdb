import { settingWords } from "../../setting_names.ts";

export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;

export const ENGLISH = {
  locale: "en-GB",
  playtest: "playtest",
  otherLanguage: "Slovensky",
  newGame: "New game",
  leave: "Leave",
  dismiss: "Dismiss",
  cancel: "Cancel",
  cannotOpen: "That cannot be opened.",
  /** The library's messages are English. Other languages go by an error's `kind` or `cause`. */
  explain: ({ message }: Error & { kind?: string }) => message,
  leftOut: (words: string, reason: string) => `Left out of the address: ${words}. ${reason}`,
  noSuchGame: (name: string) => `This page has no game "${name}". It may be from a newer lab.`,
  badSeed: "A map number is a whole number from 0 to 4294967295.",
  storageFull: (effect: string) =>
    `This device's storage is full or blocked. ${effect} Export your games, then delete some to make room.`,
  unsavedGames: (games: number) => `Unsaved games, which last only as long as this tab: ${games}.`,
  notLoaded: "A part of the page did not load. Reload it.",

  game: "Game",
  games: { dice: "Dice", campaign: "Campaign", colony: "Colony", lines: "Lines" },
  mode: "Kind of game",
  modes: { principalities: "Principalities", free: "Free game", daily: "Daily challenge" },
  ratings: { easy: "Easy", normal: "Normal", hard: "Hard", extreme: "Extreme" },
  points: (points: string) => `${points} pts`,
  expectedRounds: "Rounds to win",
  effort: "Effort",
  seed: "Map number",
  anotherMap: "Another map",
  tester: "Your name (optional)",
  start: "Start the game",
  defaults: "Default settings",
  ...settingWords(0),

  map: "Map",
  dragMap: "Drag to see the rest.",
  wholeMap: "Whole map",
  enlarge: "Enlarge",
  board: "Board",
  legend: {
    barracks: (dice: number) => `dice a turn +${dice}`,
    towers: (bonus: number) => `+${bonus} in defence`,
    vaults: (dice: number) => `${dice} dice for the first conqueror`,
    rivers: (bonus: number) => `+${bonus} in defence against an attack across`,
    portals: "neighbours at a distance",
  },
  you: "You",
  ally: "ally",
  allies: (teams: string) => `Allies, who win together and never attack each other: ${teams}.`,
  marked: "marked",
  noLimit: "no limit",
  unowned: "Unowned",
  territory: (number: number, owner: string, dice: number) =>
    `Territory ${number}, ${owner}, dice: ${dice || "hidden"}`,
  seat: "Seat",
  land: "Land",
  income: "Income",
  stock: "Stock",
  grades: { level1: "Weak", level2: "Normal", level3: "Strong" },

  gamesButton: "Your games",
  exportAll: "Export all",
  notUtf8: "The file is not UTF-8 text. Save it as UTF-8.",

  opponentsBot: "The opponents' bot",
  builtIn: "built-in",
  against: (bot: string) => `against ${bot}`,
  hasNoPrice: (bot: string) =>
    `A game against ${bot} earns no score or pay, since prices are measured against the built-in opponents.`,
  noSuchBot: (bot: string) =>
    `This page has no bot “${bot}” for this game, so the built-in opponents play.`,
};

export type Messages = typeof ENGLISH;
