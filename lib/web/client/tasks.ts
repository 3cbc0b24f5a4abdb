// Runs the tasks of `worker.ts` without blocking the page.

import { useEffect, useState } from "preact/hooks";
import { USUAL_PATIENCE } from "../../game/trial.ts";
import { playWords } from "../messages/play.ts";
import type { Reply, Tasks } from "./worker.ts";

type Input<Task extends keyof Tasks> = Parameters<Tasks[Task]>[0];
export type ReplyTo<Task extends keyof Tasks> = Reply<Awaited<ReturnType<Tasks[Task]>>>;

/** The worker that finished last. The next task takes it, since a new one is slow to start. */
let spare: Worker | undefined;

/**
 * Starts a task, and returns a function that stops it. `modules` names the designer's bots or pay
 * rule that it runs. They may never answer, so such a task has a time limit.
 */
export function startTask<Task extends keyof Tasks>(
  task: Task,
  input: Input<Task>,
  onReply: (reply: ReplyTo<Task>) => void,
  ...modules: (string | undefined)[]
): () => void {
  const worker = spare ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  spare = undefined;
  const names = [...new Set(modules)].filter(Boolean).join(", ");
  const giveUp = () => finish({ failure: `${names}: ${playWords.noAnswer(USUAL_PATIENCE)}` });
  const timer = names ? setTimeout(giveUp, 1000 * USUAL_PATIENCE) : undefined;
  let isRunning = true;

  function stop(): void {
    if (isRunning) worker.terminate();
    isRunning = false;
    clearTimeout(timer);
  }
  function finish(reply: ReplyTo<Task>): void {
    if (!isRunning) return;
    // No worker is kept after a failure, so that Try again loads the designer's file anew.
    spare?.terminate();
    spare = reply.failure === undefined ? worker : undefined;
    isRunning = !spare;
    stop();
    onReply(reply);
  }
  worker.onmessage = ({ data }) => "progress" in data ? onReply(data) : finish(data);
  worker.onerror = ({ message }) => finish({ failure: message ?? playWords.notLoaded });
  worker.postMessage({ task, input });
  return stop;
}

/**
 * The latest answer of some work, which starts anew whenever `key` changes. `start` returns a
 * function that stops the work. An answer for an earlier key is never given.
 */
export function useAnswer<Answer>(
  key: unknown,
  start: (onAnswer: (answer: Answer) => void) => (() => void) | void,
): Answer | undefined {
  const [latest, setLatest] = useState<{ key: unknown; answer: Answer }>();
  useEffect(() => start((answer) => setLatest({ key, answer })), [key]);
  return latest?.key === key ? latest?.answer : undefined;
}
