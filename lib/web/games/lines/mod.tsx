import { numbersFrom } from "../../../game/settings.ts";
import { LINES, type LinesStart } from "../../../lines/engine.ts";
import { linesToken, NOBODY } from "../../../lines/mod.ts";
import { leastSideFor, linesDiscount } from "../../../lines/pay.ts";
import type { LinesState } from "../../../lines/rules.ts";
import { LINES_SETTINGS, type LinesSettings, linesSetup } from "../../../lines/settings.ts";
import { describeLines, type LinesRules } from "../../../lines/variant.ts";
import { site } from "../../client/site.ts";
import { nameAt, pieceOf } from "../../components/players.tsx";
import { formatNumber, translated } from "../../messages/mod.ts";
import { boardPage } from "../boards/page.tsx";
import type { BoardGame } from "../boards/session.ts";
import { boardWords } from "../boards/words.ts";
import type { PageGame } from "../page_game.ts";

const linesWords = translated({
  describe: describeLines,
  howToPlay: ({ line, gravity }: LinesRules) =>
    `Be the first with ${line} in a row: across, down or diagonally.${
      gravity ? " A piece falls to the bottom of its column." : ""
    }`,
  pickCell: "Pick an empty cell.",
  pickColumn: "Pick a column.",
  completes: "which completes a line",
  hasLine: (name: string) => `The first whole line: ${name}.`,
  isFull: "The board is full, and nobody has a line.",
  paysLess: (factor: string, side?: number) =>
    `It pays ×${factor}, since ${
      side
        ? `the board is too small. Full pay needs ${side} × ${side}`
        : "with this line and these players the result is all but known, on a board of any size"
    }.`,
}, {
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
  completes: "čím vzniká celý rad",
  hasLine: (name) => `Prvý celý rad: ${name}.`,
  isFull: "Doska je plná a nikto nemá celý rad.",
  paysLess: (factor, side) =>
    `Platí ×${factor}, lebo ${
      side
        ? `doska je primalá. Plná odmena vyžaduje ${side} × ${side}`
        : "pri takom rade a počte hráčov je výsledok takmer daný, na akejkoľvek doske"
    }.`,
});

const playersOf = ({ player, rules }: LinesState) => ({
  player,
  teams: numbersFrom(0, rules.players - 1),
});

const LINES_BOARD: BoardGame<LinesStart, LinesState> = {
  engine: LINES,
  settings: () => LINES_SETTINGS,
  start: (settings: LinesSettings, seed) => LINES.startOn(linesSetup(settings), seed),
  describe: (start) => linesWords.describe(start),
  players: playersOf,
  discount(rules) {
    const decided = site.data.pay.linesDiscount, factor = linesDiscount(rules, decided);
    const reason = linesWords.paysLess(formatNumber(factor, 2), leastSideFor(rules, decided));
    return { factor, ...factor < 1 && { reason } };
  },
  whyEnded: (state) =>
    state.winner === NOBODY
      ? linesWords.isFull
      : linesWords.hasLine(nameAt(state.winner, playersOf(state))),
  howToPlay: (rules) => linesWords.howToPlay(rules),
  prompt: ({ rules }) => linesWords[rules.gravity ? "pickColumn" : "pickCell"],

  picture(state, pending) {
    const { rules, owners, moves } = state, seats = playersOf(state);
    const winning = state.winningCells(), replies = moves.slice(1 - rules.players);
    const cells = Array.from(owners, (owner, id) => ({
      id,
      x: id % rules.width,
      y: -Math.floor(id / rules.width),
      name: linesToken(rules, id),
      label: owner === NOBODY ? boardWords.empty : nameAt(owner, seats),
      piece: owner === NOBODY ? undefined : pieceOf(owner, seats),
      marks: [
        pending && (rules.gravity ? state.landing(id) !== undefined : state.canPlay(id)) && "open",
        pending && rules.gravity && state.canPlay(id) && "landing",
        replies.includes(id) && "last",
        winning.includes(id) && "winning",
      ],
    }));
    return { tiles: "square", cells: cells.sort((a, b) => a.y - b.y) };
  },

  press(state, _, pressed) {
    const cell = state.landing(pressed);
    return cell === undefined ? {} : linesToken(state.rules, cell);
  },

  news({ rules, owners, moves, winner }) {
    const cell = moves.at(-1)!, token = linesToken(rules, cell);
    return {
      seat: owners[cell],
      text: winner === NOBODY ? token : `${token}, ${linesWords.completes}`,
    };
  },
};

export const LINES_PAGE: PageGame = boardPage(LINES_BOARD);
