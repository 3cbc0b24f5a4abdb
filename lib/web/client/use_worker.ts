import { useEffect, useState } from "preact/hooks";
import { messages, notice } from "./settings.ts";
import type { Tasks } from "./worker.ts";

/** Runs a task in a worker whenever `key` changes. The worker stops when nobody waits for it any more. */
export function useWorker<Task extends keyof Tasks>(
  task: Task,
  input: () => Parameters<Tasks[Task]>[0],
  key: unknown,
) {
  const [result, setResult] = useState<ReturnType<Tasks[Task]>>();
  useEffect(() => {
    setResult(undefined);
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => setResult(data);
    worker.onerror = () => notice.value = messages.value.notLoaded;
    worker.postMessage({ task, input: input() });
    return () => worker.terminate();
  }, [key]);
  return result;
}
