// The messages for a trial that failed: whose code it was, on which seed, and at which line.

import { basename, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../input_error.ts";
import { isText } from "../../game/trial.ts";
import type { Failure, Task } from "./worker.ts";

export const ROOT_URL = new URL("../../../", import.meta.url).href;
const MOST_FRAMES = 3;
const MOST_PARAMETERS_SHOWN = 400;

export const STATE_ADVICE = "A game must follow from its parameters and seed alone, so keep no " +
  "state from one game to the next.";

/** As the designer would type it in the lab's folder. */
export const pathOfUrl = (url: string) =>
  relative(fileURLToPath(ROOT_URL), fileURLToPath(url)).replaceAll(sep, "/");

/** The URLs of the designer's games and bots in a task. A fault is theirs, and not that of the trial. */
export const userModulesOf = ({ handed }: Task) =>
  Object.values(handed).filter((url) => url.startsWith(`${ROOT_URL}experiments/`) && !isText(url));

export function nameOfTrial(task: Pick<Task, "trialUrl"> | Task): string {
  const paths = "handed" in task ? new Set(userModulesOf(task).map(pathOfUrl)) : new Set();
  return [...paths].join(" or ") || `The trial ${basename(task.trialUrl)}`;
}

/** It uses `Error.isError`, since an error from a game's scripts is no instance of this thread's `Error`. */
export const describeThrown = (thrown: unknown) =>
  Error.isError(thrown) ? `${thrown}`.replace(/^Error: /, "") : Deno.inspect(thrown);

/** The lines of a stack that lie outside the library. */
export function placesIn(stack = ""): string {
  // A stack trace may show the spaces and accents that are escaped in a URL.
  const escaped = (url: string) => url.startsWith(ROOT_URL) ? url : encodeURI(url);
  const frames = [...stack.matchAll(/^ +at .*?(file:.+?)(?:#text)?(:\d+):\d+\)?$/gm)];
  return frames.map(([, url, line]) => pathOfUrl(escaped(url)) + line)
    .filter((place) => !place.startsWith("lib/")).slice(0, MOST_FRAMES)
    .map((place) => `\n  at ${place}`).join("");
}

/** `fault` is a sentence without its subject. The parameters are added, so that the game can be found. */
export function userError(task: Task, fault: string): InputError {
  const isShown = userModulesOf(task).length > 0 && task.params !== "null" &&
    task.params.length <= MOST_PARAMETERS_SHOWN;
  return new InputError(`${nameOfTrial(task)} ${fault}${isShown ? `\n  with ${task.params}` : ""}`);
}

/** The error for what a trial threw. If the designer's code threw it, the library's lines are left out. */
export function errorFromFailure(task: Task, { step, cause, stack = cause }: Failure): Error {
  if (userModulesOf(task).length > 0) {
    return userError(task, `failed ${step}: ${cause}${placesIn(stack)}`);
  }
  return new Error(`${nameOfTrial(task)} failed ${step}: ${stack}`);
}
