import { InputError } from "../input_error.ts";
import {
  type Board,
  buildBoard,
  EMPTY_MARK,
  type Grid,
  HOLE_MARK,
  type Mark,
  SEAT_MARKS,
} from "./board.ts";
import { MOST_CELLS } from "./cell_set.ts";

/** The most rows, and the most marks in a row. A place in a row is named by one letter. */
const MOST_ACROSS = 26;
const MOST_CHARACTERS = 20_000;

/** `line` and `column` count from 1. */
type Refuse = (problem: string, line?: number, column?: number) => never;

interface Line {
  number: number;
  text: string;
}

/** Refuses a "#" that was meant as a wall, since as a comment it would silently cut the row short. */
function withoutComment(text: string, number: number, refuse: Refuse): string {
  const start = text.indexOf("#");
  if (start < 0) return text;
  if (/^[-.#A-F\s]*$/.test(text) && text.includes(EMPTY_MARK)) {
    refuse(`"#" starts a comment, and this one is only cells. A hole is "-"`, number, start + 1);
  }
  return text.slice(0, start);
}

function readHeadings(lines: Line[], refuse: Refuse): Map<string, Line> {
  const headings = new Map<string, Line>();
  for (const { number, text } of lines) {
    const [key, ...rest] = text.toLowerCase().split(":").map((part) => part.trim());
    if (key !== "grid" && key !== "teams") {
      refuse(`unknown heading "${key.slice(0, 20)}". Choose from: grid, teams`, number);
    }
    if (headings.has(key)) refuse(`"${key}" is given twice`, number);
    headings.set(key, { number, text: rest.join(":") });
  }
  return headings;
}

function readMarks(rows: Line[], grid: Grid, refuse: Refuse): Mark[] {
  if (rows.length === 0) refuse("it has no rows of cells");
  if (rows.length > MOST_ACROSS) refuse(`it has ${rows.length} rows; the most is ${MOST_ACROSS}`);
  const firstColumn = rows[0].text.search(/\S/);
  const widthOf = ({ text }: Line) => text.replace(/\s/g, "").length;

  const marks = rows.flatMap((line, row) => {
    const { number, text } = line, width = widthOf(line);
    if (grid === "hex" && text.includes("\t")) {
      refuse("a tab hides where the cells stand. Use spaces", number, text.indexOf("\t") + 1);
    }
    const found = Array.from(text.matchAll(/\S/gu), ({ 0: typed, index }, place) => {
      const symbol = typed.toUpperCase();
      if (![EMPTY_MARK, HOLE_MARK, ...SEAT_MARKS].includes(symbol)) {
        const choices = `"${EMPTY_MARK}" for a cell, "${HOLE_MARK}" for a hole, A to F for pieces`;
        refuse(`unknown mark ${JSON.stringify(typed)}. Use ${choices}`, number, index + 1);
      }
      if (grid === "hex" && (index - firstColumn + row) % 2 !== 0) {
        const rule = "Put a space between cells, and shift each row by one against the row above";
        refuse(`this cell is off the hex grid. ${rule}`, number, index + 1);
      }
      return { row, column: grid === "hex" ? index : place, symbol };
    });
    if (width > MOST_ACROSS) {
      refuse(`this row has ${width} marks; the most is ${MOST_ACROSS}`, number);
    }
    if (grid === "square" && width !== widthOf(rows[0])) {
      refuse(`this row has ${width} marks, but the first has ${widthOf(rows[0])}`, number);
    }
    return found;
  });
  const cells = marks.filter(({ symbol }) => symbol !== HOLE_MARK).length;
  if (cells > MOST_CELLS) refuse(`it has ${cells} cells; the most is ${MOST_CELLS}, holes aside`);
  const margin = Math.min(...marks.map(({ column }) => column));
  return marks.map((mark) => ({ ...mark, column: mark.column - margin }));
}

function readSeats(marks: Mark[], refuse: Refuse): string[] {
  const seats = [...SEAT_MARKS].filter((seat) => marks.some(({ symbol }) => symbol === seat));
  const missing = [...SEAT_MARKS.slice(0, Math.max(2, seats.length))]
    .find((seat) => !seats.includes(seat));
  if (missing) refuse(`seat ${missing} has no piece. A board needs A and B, then C and so on`);
  return seats;
}

function readTeams(heading: Line | undefined, seats: string[], refuse: Refuse): number[] {
  if (!heading) return [...seats.keys()];
  const teams = heading.text.toUpperCase().split(/[\s,]+/).filter(Boolean);
  if (teams.length < 2 || [...teams.join("")].sort().join() !== seats.join()) {
    const all = seats.join(", ");
    refuse(`give two teams or more, like "AC BD", with each of ${all} once`, heading.number);
  }
  return seats.map((seat) => {
    const team = teams.find((members) => members.includes(seat))!;
    return seats.findIndex((other) => team.includes(other));
  });
}

/** Reads a board as a designer draws it. A mistake is reported with its place in `source`. */
export function parseBoard(text: string, name: string, source = `Board ${name}`): Board {
  const refuse: Refuse = (problem, ...place) => {
    throw new InputError(`${[source, ...place].join(":")}: ${problem}.`);
  };
  if (text.length > MOST_CHARACTERS) refuse(`it is over ${MOST_CHARACTERS} characters long`);
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/)
    .map((line, i) => ({ number: i + 1, text: withoutComment(line, i + 1, refuse).trimEnd() }))
    .filter(({ text }) => text !== "");
  const isHeading = ({ text }: Line) => text.includes(":");

  const headings = readHeadings(lines.filter(isHeading), refuse);
  const { text: grid, number } = headings.get("grid") ??
    refuse('it needs the line "grid: square" or "grid: hex"');
  if (grid !== "square" && grid !== "hex") {
    return refuse(`unknown grid "${grid.slice(0, 20)}". Choose from: square, hex`, number);
  }
  const marks = readMarks(lines.filter((line) => !isHeading(line)), grid, refuse);
  const teams = readTeams(headings.get("teams"), readSeats(marks, refuse), refuse);
  const board = buildBoard(name, grid, marks, teams);

  const taken = new Set(board.starts.flat());
  const hasRoom = (cell: number) =>
    [...board.cells[cell].near, ...board.cells[cell].far].some((other) => !taken.has(other));
  if (![...taken].some(hasRoom)) refuse("nobody can move at the start");
  return board;
}

/** The shortest text that reads back as this board. */
export function formatBoard({ grid, marks, teams }: Board): string {
  const rows: string[] = [];
  for (const { row, column, symbol } of marks) {
    rows[row] = (rows[row] ?? "").padEnd(column) + symbol;
  }
  const members = [...new Set(teams)]
    .map((team) => teams.map((other, seat) => other === team ? SEAT_MARKS[seat] : "").join(""));
  const teamLine = members.length < teams.length ? [`teams: ${members.join(" ")}`] : [];
  return [`grid: ${grid}`, ...teamLine, ...rows].join("\n");
}
