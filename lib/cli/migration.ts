import { migrate } from "../decisions/migration.ts";
import { InputError } from "../input_error.ts";
import { fileProblem } from "../lab/disk.ts";
import { DECISIONS_PATH, editInput, readDecisions, readInput } from "../lab/project.ts";
import { printProblem } from "./terminal.ts";

/**
 * The decisions that an older file lacks. If the file has a mistake, the command that reads it will
 * say so.
 */
function findMissing(): string[] | undefined {
  try {
    const saved = readInput(DECISIONS_PATH), { text, added } = migrate(saved);
    return text !== saved && readDecisions() ? added : undefined;
  } catch (error) {
    if (error instanceof InputError || fileProblem(error)) return undefined;
    throw error;
  }
}

/** Saves the migrated file. If that fails, returns the reason. */
function save(): string | undefined {
  try {
    editInput(DECISIONS_PATH, (text) => migrate(text).text);
  } catch (error) {
    const problem = fileProblem(error);
    if (!problem) throw error;
    return problem;
  }
}

/**
 * Brings an older lab's decisions up to date, and says so. It runs before a command starts anything,
 * and two commands at once would write the same bytes.
 */
export function migrateDecisions({ mayWrite }: { mayWrite: boolean }): void {
  const missing = findMissing();
  if (!missing) return;
  const obstacle = mayWrite ? save() : "any other command saves it.";
  const names = missing.join(", ") || "a new edition number";
  printProblem(
    `${DECISIONS_PATH} is from an older lab. ` +
      (obstacle ? `It is read with ${names} added, but not saved: ${obstacle}` : `Added ${names}.`),
  );
}
