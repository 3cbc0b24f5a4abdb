import type { PoolOptions } from "../lab/pool/jobs.ts";
import { type LabCommand, queueOption, threadsOption } from "./options.ts";
import { printProblem } from "./terminal.ts";

async function work({ queue, threads }: Required<PoolOptions>): Promise<void> {
  // Loaded on demand, so that other commands do not wait for BullMQ.
  const { serveQueue } = await import("../lab/pool/queue/queue_worker.ts");
  await serveQueue(queue, threads, printProblem);
}

export function addWorkerCommand(program: LabCommand): void {
  program.command("worker")
    .description("play the games that other machines put on a queue")
    .addOption(queueOption("the Redis server that holds the queue").makeOptionMandatory())
    .addOption(threadsOption())
    .example("worker --queue redis://192.168.1.20:6379")
    .action(work);
}
