// The findings as the front page tells them, and as the README quotes them.

import { Buffer } from "node:buffer";
import {
  commandBlock,
  describeCost,
  describeRemedy,
  editWords,
  EVIDENCE,
  GROUPS,
} from "../../report/finding.ts";
import type { ListedFinding } from "../../report/finding_list.ts";
import { escapeMarkdown, markdownTable } from "../../report/markdown.ts";
import { notebookPath } from "../catalogue.ts";
import { packageOf, type PackageOutcome } from "./package.ts";
import { INDEX_PATH } from "./summary.ts";

export const OWN_GAMES = "the lab's own games";

const NOTHING = "No notebook finds anything wrong with the game.";

export const notebookLink = (name: string) => `[${name}](../${notebookPath(name)})`;

const linkTo = ({ number }: ListedFinding, page = "") => `[${number}](${page}#finding-${number})`;
const listOf = (words: string[]) => new Intl.ListFormat("en-GB").format(words);
const marked = ({ state, title }: Pick<ListedFinding, "state" | "title">) =>
  state === "uncertain" ? `_Uncertain:_ ${title}` : title;

/** Adds its game to each title, for a lab whose subject is a game of the designer's. */
export function withGames(findings: ListedFinding[]): ListedFinding[] {
  return findings.map((finding) => {
    const game = finding.game ? escapeMarkdown(finding.game) : OWN_GAMES;
    return { ...finding, title: `In ${game}: ${finding.title}` };
  });
}

function remedyCell({ edits, edit }: ListedFinding): string {
  const names = edits ? Object.keys(edits) : edit ? [edit] : [];
  return names.map((name) => `\`${name}\``).join(", ") || "None known";
}

const affected = ({ profiles }: ListedFinding) =>
  profiles ? listOf(profiles.map(escapeMarkdown)) : "anyone";

function tableOf(findings: ListedFinding[]): string[] {
  const { title, cost } = GROUPS[findings[0].group];
  const rows = findings.map((finding) => [
    linkTo(finding),
    marked(finding),
    describeCost(finding),
    affected(finding),
    finding.restsOn ? EVIDENCE[finding.restsOn] : "",
    remedyCell(finding),
  ]);
  const header = ["", "Worst first", cost, "Affects", "Rests on", "Remedy"];
  return [`## ${title}`, markdownTable(header, rows, [true, false, true])];
}

function outcomeOf({ left, brokenLimits }: PackageOutcome, findings: ListedFinding[]): string[] {
  const listed = new Map(findings.map((finding) => [finding.key, finding]));
  const fixed = findings.filter(({ key }) => !left.some((one) => one.key === key));
  const lines = [
    ...left.map((one) => {
      const known = listed.get(one.key);
      return `- ${known ? `Finding ${linkTo(known)}` : "**A new finding**"}: ${marked(one)}`;
    }),
    ...brokenLimits.map((message) => `- **A broken limit**: ${escapeMarkdown(message)}`),
  ];
  const count =
    `When the lab was run with all these changes, ${fixed.length} of the ${findings.length} findings went away`;
  return lines.length === 0
    ? [`${count}, none came, and no limit broke.`]
    : [`${count}. These remained or appeared:`, lines.join("\n")];
}

function packageSection(findings: ListedFinding[], outcome?: PackageOutcome): string[] {
  const edits = packageOf(findings);
  if (edits.length === 0) return [];
  const words = edits.flatMap(({ path, value }) => editWords({ [path.join(".")]: value ?? null }));
  return [
    "## All remedies together",
    words.map((word) => `- ${escapeMarkdown(word)}`).join("\n"),
    ...outcome ? outcomeOf(outcome, findings) : [
      "Which findings would remain is not known, since these changes have not been tried together on the " +
      "lab as it is now. " +
      "Add `--save` to the command below, and the answer appears here.",
    ],
    commandBlock("try all"),
  ];
}

function sectionOf(finding: ListedFinding): string[] {
  const { number, experiment, state, title, restsOn, basis, chart } = finding;
  const notes = [
    ...state === "uncertain" ? ["There were too few games to tell whether this is a fault."] : [],
    ...restsOn ? [`It rests on ${EVIDENCE[restsOn]}${basis ? ` (${basis})` : ""}.`] : [],
    `See ${notebookLink(experiment)}.`,
  ];
  return [
    `### Finding ${number}`,
    `**${title}** ${notes.join(" ")}`,
    `![The chart of finding ${number}](${experiment}/${chart}.svg)`,
    describeRemedy(finding, number),
  ];
}

const byGroup = (findings: ListedFinding[]) => [
  ...Map.groupBy(findings, ({ group }) => group).values(),
];

/** The paragraphs of the front page. */
export function findingsPart(findings: ListedFinding[], outcome?: PackageOutcome): string[] {
  if (findings.length === 0) return [NOTHING];
  return [
    "Each row below is a **finding**: something that is off by more than the decision `tolerance`. It " +
    "stays listed until the games show that it is surely within that. **Affects** names the kinds of " +
    "player concerned. **Rests on** says what the evidence depends on, and findings that depend on our " +
    "own guesses come last in their group. **Remedy** names the decisions to change. " +
    "`deno task lab try NUMBER` shows what that would do, and changes no file. " +
    "[The glossary](../docs/glossary.md) explains other words.",
    ...byGroup(findings).flatMap(tableOf),
    ...packageSection(findings, outcome),
    "## Each finding",
    ...findings.flatMap(sectionOf),
  ];
}

/** What a run writes in the README. */
export const FINDINGS_TABLE = /(?<=<!-- findings[^>]*-->)[^]*?(?=<!-- end of findings -->)/;

/** A README with the first finding of each group between its two marks, if it has them. */
export function quoteFindings(readme: Buffer, findings: ListedFinding[]): Buffer {
  const rows = byGroup(findings).map(([first]) => [
    linkTo(first, INDEX_PATH),
    GROUPS[first.group].title,
    marked(first),
    remedyCell(first),
  ]);
  const table = rows.length === 0
    ? NOTHING
    : markdownTable(["", "Group", "Its top finding", "Remedy"], rows, [true]);
  // The formatter would pad the cells, and the next run would undo that.
  const quoted = Buffer.from(`\n\n<!-- deno-fmt-ignore -->\n${table}\n\n`).toString("latin1");
  // Byte by byte, so that the user's own text stays as it is in any encoding.
  return Buffer.from(readme.toString("latin1").replace(FINDINGS_TABLE, () => quoted), "latin1");
}
