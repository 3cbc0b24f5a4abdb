import { describeLines, type LinesRules } from "../../../lines/variant.ts";
import { translated } from "../../client/settings.ts";

export const linesWords = translated({
  variant: "Variant",
  variants: { three: "Three in a row", four: "Four in a row", five: "Five in a row" },
  fields: { width: "Width", height: "Height", line: "In a row", players: "Players" },
  gravity: "Gravity",
  describe: describeLines,
  howToPlay: ({ line, gravity }: LinesRules) =>
    `Be the first with ${line} in a row: across, down or diagonally.${
      gravity ? " A piece falls to the bottom of its column." : ""
    }`,
  pickCell: "Pick an empty cell.",
  pickColumn: "Pick a column.",
  pressAgain: "Press it again to play there.",
  completes: "which completes a line",
}, {
  variant: "Variant",
  variants: { three: "Tri v rade", four: "Štyri v rade", five: "Päť v rade" },
  fields: { width: "Šírka", height: "Výška", line: "V rade", players: "Hráči" },
  gravity: "Gravitácia",
  describe: ({ width, height, line, gravity, players }) =>
    `${line} v rade na ${width} × ${height}${gravity ? " s gravitáciou" : ""}${
      players > 2 ? `, hráči: ${players}` : ""
    }`,
  howToPlay: ({ line, gravity }) =>
    `Vyhráva, kto má prvý ${line} v rade: vodorovne, zvisle alebo šikmo.${
      gravity ? " Kameň padá na dno svojho stĺpca." : ""
    }`,
  pickCell: "Vyber prázdne políčko.",
  pickColumn: "Vyber stĺpec.",
  pressAgain: "Ďalším stlačením tam zahráš.",
  completes: "čím vzniká celý rad",
});
