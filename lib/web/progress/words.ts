import { count as some } from "../messages/english.ts";
import { translated } from "../messages/mod.ts";
import { count } from "../messages/slovak.ts";

const ENGLISH = {
  about: "What your finished games would have earned in Audamir. It stays when you delete them.",
  games: "Games",
  wins: "Wins",
  streak: "Wins in a row",
  bestScore: "Best score",
  ironDice: "Iron dice",
  achievements: (scores: string) => `Achievements, for a score of ${scores}`,
  realms: {
    kastgard: { name: "Kastgard", games: "Dice and the campaign", coins: "Gold dice" },
    rokgard: { name: "Rokgard", games: "Colony and Lines", coins: "Golden tokens" },
  },
  level: (level: number) => `Level ${level}`,
  toLevel: (missing: string, level: number) => `${missing} XP more to level ${level}`,
  shop: "Autopilots in the real game's shop",
  preview: "Only a preview: here every autopilot is free, and nothing is bought.",
  price: (coins: string) => `Price in ${coins.toLowerCase()}`,
  grades: { weak: "Weak", normal: "Normal", strong: "Strong" },
  couldBuy: "You could buy it",
  fromLevel: (level: number) => `From level ${level}`,
  missing: (coins: string) => `${coins} to go`,
  questsDone: (quests: string, reward: string, total: string) =>
    `Quest done (${quests}): +${reward} XP and as many coins. That makes ${total} XP in all.`,
  newLevel: (level: number, realm: string) => `You reached level ${level} in ${realm}.`,
  newAchievement: (score: string) => `Achievement: a score of ${score}.`,
  quests: "Quests, in XP and as many coins",
  daily: "Today",
  weekly: "This week",
  goals: {
    games: (goal: number) => `finish ${some(goal, "game")}`,
    wins: (goal: number) => `win ${some(goal, "game")}`,
    days: (goal: number) => `play on ${some(goal, "day")}`,
  },
  paidThisWeek: (paid: string, cap: string) => `Paid this week: ${paid} of at most ${cap}.`,
  questStreak: (days: number) => `Daily quest: ${some(days, "day")} in a row.`,
};

export const progressWords = translated(ENGLISH, {
  about: "Čo by tvoje dohrané hry vyniesli v Audamire. Zostane, aj keď ich vymažeš.",
  games: "Hry",
  wins: "Výhry",
  streak: "Výhry v rade",
  bestScore: "Najlepšie skóre",
  ironDice: "Železné kocky",
  achievements: (scores) => `Úspechy, za skóre ${scores}`,
  realms: {
    kastgard: { name: "Kastgard", games: "Kocky a kampaň", coins: "Zlaté kocky" },
    rokgard: { name: "Rokgard", games: "Kolónia a piškvorky", coins: "Zlaté žetóny" },
  },
  level: (level) => `Úroveň ${level}`,
  toLevel: (missing, level) => `Na úroveň ${level} chýba ${missing} XP`,
  shop: "Autopiloty v obchode skutočnej hry",
  preview: "Len ukážka: tu je každý autopilot zadarmo a nič sa nekupuje.",
  price: (coins) => `Cena (${coins.toLowerCase()})`,
  grades: { weak: "Slabý", normal: "Normálny", strong: "Silný" },
  couldBuy: "Už naň máš",
  fromLevel: (level) => `Od úrovne ${level}`,
  missing: (coins) => `Chýba ${coins}`,
  questsDone: (quests, reward, total) =>
    `Splnená úloha (${quests}): +${reward} XP a rovnako mincí. Spolu je to ${total} XP.`,
  newLevel: (level, realm) => `${realm}: máš úroveň ${level}.`,
  newAchievement: (score) => `Úspech: skóre ${score}.`,
  quests: "Úlohy, za XP a rovnako mincí",
  daily: "Dnes",
  weekly: "Tento týždeň",
  goals: {
    games: (goal) => `dohraj ${count(goal, "hru", "hry", "hier")}`,
    wins: (goal) => `vyhraj ${count(goal, "hru", "hry", "hier")}`,
    days: (goal) => `hraj ${count(goal, "deň", "dni", "dní")}`,
  },
  paidThisWeek: (paid, cap) => `Tento týždeň vyplatené: ${paid}, najviac ${cap}.`,
  questStreak: (days) => `Denná úloha: ${count(days, "deň", "dni", "dní")} v rade.`,
});
