import { translated } from "../../messages/mod.ts";

export const boardWords = translated({
  seatName: (seat: number) => ["first", "second", "third", "fourth", "fifth", "sixth"][seat],
  levelName: (level: number) => `level ${level}`,
  empty: "empty",
  lastMoves: "Last moves",
  passes: "no move, so the turn passes",
  keys: "By keyboard: arrows move on the board, and Enter or Space presses a cell.",
  pressAgain: "Press it again to play there.",
}, {
  seatName: (seat) => ["prvý", "druhý", "tretí", "štvrtý", "piaty", "šiesty"][seat],
  levelName: (level) => `úroveň ${level}`,
  empty: "prázdne",
  lastMoves: "Posledné ťahy",
  passes: "niet ťahu, preto sa vynecháva",
  keys: "Klávesnicou: šípky sa pohybujú po doske, Enter alebo medzerník stlačí políčko.",
  pressAgain: "Ďalším stlačením tam zahráš.",
});
