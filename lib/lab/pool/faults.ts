// How the pool words a trial's fault: whose it is, on which seed, and at which line.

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

/** A game or a bot that the job hands in from `experiments/`. The trial around it is only its host. */
export const userModulesOf = ({ handed }: Task) =>
  Object.values(handed).filter((url) => url.startsWith(`${ROOT_URL}experiments/`) && !isText(url));

export function nameOfTrial(task: Pick<Task, "trialUrl"> | Task): string {
  const guests = "handed" in task ? new Set(userModulesOf(task).map(pathOfUrl)) : new Set();
  return [...guests].join(" or ") || `The trial ${basename(task.trialUrl)}`;
}

/** The lines of a stack that lie outside the library. */
export function placesIn(stack = ""): string {
  // A stack may spell out the spaces and accents that a URL escapes.
  const escaped = (url: string) => url.startsWith(ROOT_URL) ? url : encodeURI(url);
  const frames = [...stack.matchAll(/^ +at .*?(file:.+?)(?:#text)?(:\d+):\d+\)?$/gm)];
  return frames.map(([, url, line]) => pathOfUrl(escaped(url)) + line)
    .filter((place) => !place.startsWith("lib/")).slice(0, MOST_FRAMES)
    .map((place) => `\n  at ${place}`).join("");
}

/** `fault` goes on from the trial's name. With its seed, the parameters tell which game it was. */
export function userError(task: Task, fault: string): InputError {
  const isShown = userModulesOf(task).length > 0 && task.params !== "null" &&
    task.params.length <= MOST_PARAMETERS_SHOWN;
  return new InputError(`${nameOfTrial(task)} ${fault}${isShown ? `\n  with ${task.params}` : ""}`);
}

/** What a trial threw. Of a guest's fault, the library's own lines would only be noise. */
export function errorFromFailure(task: Task, { step, cause, stack = cause }: Failure): Error {
  if (userModulesOf(task).length > 0) {
    return userError(task, `failed ${step}: ${cause}${placesIn(stack)}`);
  }
  return new Error(`${nameOfTrial(task)} failed ${step}: ${stack}`);
}
