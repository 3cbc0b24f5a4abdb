import { useEffect, useState } from "preact/hooks";
import { messages, notice } from "./settings.ts";
import type { Tasks } from "./worker.ts";

/** A worker that does one task, for as many inputs as it is sent. */
export function startWorker<Task extends keyof Tasks>(
  task: Task,
  onResult: (result: ReturnType<Tasks[Task]>) => void,
) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onResult(data);
  worker.onerror = () => notice.value = messages.value.notLoaded;
  return {
    send: (input: Parameters<Tasks[Task]>[0]) => worker.postMessage({ task, input }),
    stop: () => worker.terminate(),
  };
}

/** Runs a task in a worker whenever `key` changes. The worker stops when nobody waits for it any more. */
export function useWorker<Task extends keyof Tasks>(
  task: Task,
  input: () => Parameters<Tasks[Task]>[0],
  key: unknown,
) {
  const [result, setResult] = useState<ReturnType<Tasks[Task]>>();
  useEffect(() => {
    setResult(undefined);
    const { send, stop } = startWorker(task, setResult);
    send(input());
    return stop;
  }, [key]);
  return result;
}
