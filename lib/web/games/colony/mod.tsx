import { formatBoard } from "../../../colony/board_text.ts";
import { COLONY, type ColonyStart, type RecordedColony } from "../../../colony/engine.ts";
import { formatMove, isJump, type Move, PASS, sourceOf, targetOf } from "../../../colony/move.ts";
import { isLegal, legalMoves, MOVE_CAP, startGame } from "../../../colony/rules.ts";
import {
  type ColonySettings,
  colonySettings,
  colonySetup,
  findBoard,
} from "../../../colony/settings.ts";
import { EMPTY } from "../../../colony/state.ts";
import { site } from "../../client/site.ts";
import { nameAt, pieceOf } from "../../components/players.tsx";
import { messages, translated } from "../../messages/mod.ts";
import { boardPage } from "../boards/page.tsx";
import type { BoardGame, PendingMove } from "../boards/session.ts";
import { boardWords } from "../boards/words.ts";
import type { PageGame } from "../page_game.ts";

const colonyWords = translated({
  howToPlay:
    `Copy a piece to an empty neighbour, or jump two cells. Enemy pieces next to where it lands become yours. Most pieces wins, when nobody can move or after ${MOVE_CAP} moves.`,
  isOut: "Your side has no piece left.",
  pickPiece: "Pick a piece, or a dotted cell to copy to.",
  pickCell: "A dot is a copy, and a ring a jump.",
  copy: "copy",
  jump: "jump",
  picked: "picked",
  copied: (to: string) => `copy to ${to}`,
  jumped: (from: string, to: string) => `jump from ${from} to ${to}`,
  took: (pieces: number) => `${pieces} taken`,
  causes: {
    eliminated: "No rival is left.",
    blocked: "Nobody can move.",
    filled: "The last side that can move gets the empty cells.",
    cap: "The limit of moves is reached.",
    clock: "The move clock has run out.",
  },
  noBoards: "This lab has no boards. Add one to experiments/boards.",
}, {
  howToPlay:
    `Skopíruj kameň na prázdne susedné políčko, alebo skoč o dve. Súperove kamene vedľa cieľa budú tvoje. Vyhráva, kto ich má najviac, keď nikto nemá ťah alebo po ${MOVE_CAP} ťahoch.`,
  isOut: "Tvojej strane nezostal žiadny kameň.",
  pickPiece: "Vyber kameň, alebo políčko s bodkou na kópiu.",
  pickCell: "Bodka je kópia, krúžok je skok.",
  copy: "kópia",
  jump: "skok",
  picked: "vybraný",
  copied: (to) => `kópia na ${to}`,
  jumped: (from, to) => `skok z ${from} na ${to}`,
  took: (pieces) => `získané: ${pieces}`,
  causes: {
    eliminated: "Nezostal žiadny súper.",
    blocked: "Nikto nemá ťah.",
    filled: "Prázdne políčka dostáva posledná strana, ktorá má ťah.",
    cap: "Limit ťahov je vyčerpaný.",
    clock: "Počítadlo ťahov vypršalo.",
  },
  noBoards: "Toto laboratórium nemá dosky. Pridaj nejakú do experiments/boards.",
});

const playersOf = ({ player, board: { teams } }: RecordedColony) => ({ player, teams });

/** The pieces that can move, and the moves of the picked one by target. A copy needs no pick. */
function choicesOf(state: RecordedColony, pending?: PendingMove) {
  const moves = pending ? legalMoves(state) : [], picked = pending?.picked;
  const piecesFor = (move: Move) =>
    isJump(move)
      ? [sourceOf(move)]
      : state.board.cells[targetOf(move)].near.filter((cell) => state.owners[cell] === state.seat);
  const offered = moves.filter((move) =>
    picked === undefined ? !isJump(move) : piecesFor(move).includes(picked)
  );
  return {
    sources: new Set(moves.flatMap(piecesFor)),
    targets: new Map(offered.map((move) => [targetOf(move), move])),
  };
}

const COLONY_BOARD: BoardGame<ColonyStart, RecordedColony> = {
  engine: COLONY,
  settings: () => colonySettings(site.boards),
  start(settings: ColonySettings, seed) {
    const { boards } = site;
    // Where a seat is walled in from the start, fill would end the game before its first move.
    const isOver = startGame(findBoard(boards, settings.board), { fill: true }).result;
    const setup = colonySetup(isOver ? { ...settings, fill: "off" } : settings, boards);
    return COLONY.startOn(setup, seed);
  },
  describe: ({ board }) => `${messages.games.colony} · ${board.name}`,
  botData: () => site.data.colonyLevels,
  players: playersOf,
  pieces: ({ pieces }) => pieces,
  howToPlay({ fill }) {
    const { howToPlay, causes } = colonyWords;
    return fill ? `${howToPlay} ${causes.filled}` : howToPlay;
  },
  whyEnded({ result, player, pieces, board: { teams } }) {
    const isIn = teams.some((team, seat) => team === teams[player] && pieces[seat] > 0);
    return result && isIn ? colonyWords.causes[result.cause] : colonyWords.isOut;
  },
  isEdited: ({ board }) =>
    !site.boards.some(({ name, text }) => name === board.name && text === formatBoard(board)),
  prompt: (_, { picked }) => colonyWords[picked === undefined ? "pickPiece" : "pickCell"],
  forcedPass: (state) => isLegal(state, PASS) ? formatMove(PASS, state.board) : undefined,

  picture(state, pending) {
    const { board: { grid, cells }, owners, last } = state, players = playersOf(state);
    const { sources, targets } = choicesOf(state, pending);
    const touched = last && last.move !== PASS ? [sourceOf(last.move), targetOf(last.move)] : [];
    return {
      tiles: grid,
      cells: cells.map(({ name, x, y }, id) => {
        const owner = owners[id], move = targets.get(id);
        const role = move === undefined
          ? id === pending?.picked && "picked"
          : isJump(move)
          ? "jump"
          : "copy";
        const holder = owner === EMPTY ? boardWords.empty : nameAt(owner, players);
        return {
          id,
          x,
          y,
          name,
          label: role ? `${holder}, ${colonyWords[role]}` : holder,
          piece: owner === EMPTY ? undefined : pieceOf(owner, players),
          marks: [
            role,
            (sources.has(id) || targets.has(id)) && "open",
            touched.includes(id) && "last",
          ],
        };
      }),
    };
  },

  press(state, pending, cell) {
    const { sources, targets } = choicesOf(state, pending);
    if (targets.has(cell)) return formatMove(targets.get(cell)!, state.board);
    return sources.has(cell) && cell !== pending.picked ? { picked: cell } : {};
  },

  news({ last, board: { cells }, result }) {
    const { seat, move, flipped } = last!;
    if (move === PASS) return { seat, text: boardWords.passes };
    const from = cells[sourceOf(move)].name, to = cells[targetOf(move)].name;
    const text = (isJump(move) ? colonyWords.jumped(from, to) : colonyWords.copied(to)) +
      (flipped.length > 0 ? `, ${colonyWords.took(flipped.length)}` : "");
    return { seat, text: result ? `${text}. ${colonyWords.causes[result.cause]}` : text };
  },
};

const SCREENS = boardPage(COLONY_BOARD);

export const COLONY_PAGE: PageGame = {
  ...SCREENS,
  Setup: (props) =>
    site.boards.length > 0
      ? <SCREENS.Setup {...props} />
      : <p class="card">{colonyWords.noBoards}</p>,
};
