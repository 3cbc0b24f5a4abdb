import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { InputError } from "../../input_error.ts";
import { escapeMarkdown } from "../../report/markdown.ts";
import { fileProblem } from "../disk.ts";
import { inLab } from "../project.ts";
import { type Usage, USAGE_KEY } from "./usage.ts";
import type { Cell, Notebook } from "./ipynb.ts";
import { Kernel } from "./kernel.ts";
import { Outputs } from "./outputs.ts";
import { type Message, OPTIONS_VARIABLE, type RunOptions } from "./protocol.ts";

/** A notebook did not run to its end. The message says where and why. */
export class NotebookError extends Error {
  override name = "NotebookError";
}

function describeError({ ename, evalue, traceback }: Record<string, unknown>): string {
  const trace = Array.isArray(traceback) ? traceback.join("\n") : "";
  return trace.includes(String(evalue)) ? trace : `${ename}: ${evalue}\n${trace}`.trim();
}

/** The error's message, if it is a mistake of the user's, which needs no stack trace. */
function badInputIn({ ename, evalue }: Record<string, unknown>): string | undefined {
  return ename === "InputError" ? String(evalue) : fileProblem(new Error(String(evalue)));
}

/** The kernel does not say what is wrong with code that it cannot parse. The formatter does. */
function findSyntaxError(code: string): string {
  const options = { input: code, encoding: "utf8", env: { NO_COLOR: "1" } } as const;
  return spawnSync(Deno.execPath(), ["fmt", "--ext", "ts", "-"], options).stderr.trim();
}

export interface Execution {
  notebook: Notebook;
  usage: Usage;
  /** Deno's log of what the kernel opened. */
  auditLog: string;
  /** Why the notebook ended early, if a cell threw `Unmeasurable`. */
  unmeasurable?: string;
}

const USAGE = `globalThis[Symbol.for(${JSON.stringify(USAGE_KEY)})]`;

/** Runs every cell in a new kernel, since one that has run before keeps its modules. */
export async function executeNotebook(
  notebook: Notebook,
  path: string,
  options: RunOptions,
  onMessage: (message: Message) => void,
  signal: AbortSignal,
): Promise<Execution> {
  const auditFile = join(options.staging, `audit-${crypto.randomUUID()}.jsonl`);
  const env = { [OPTIONS_VARIABLE]: JSON.stringify(options), DENO_AUDIT_PERMISSIONS: auditFile };
  await using kernel = await Kernel.start(inLab("notebooks"), env, signal);
  // Another Deno that the kernel starts would inherit the log's name, and empty the log.
  await kernel.evaluate(`Deno.env.delete("DENO_AUDIT_PERMISSIONS") ?? null`);
  await kernel.evaluate(`${USAGE} = { decisions: {}, games: [], advice: [] }`);
  const cells: Cell[] = [], gathered = new Outputs(onMessage);
  let unmeasurable: string | undefined;
  for (const [index, cell] of notebook.cells.entries()) {
    if (cell.cell_type !== "code" || unmeasurable !== undefined) {
      cells.push(cell.cell_type === "code" ? { ...cell, outputs: [] } : cell);
      continue;
    }
    const outputs = gathered.startCell(), errors: Record<string, unknown>[] = [];
    let failure: string | undefined;
    try {
      const reply = await kernel.execute(cell.source, (message) => {
        if (message.type === "error") errors.push(message.content);
        else gathered.add(message);
      });
      // A syntax error shows only in the reply, and a failed display only in the outputs.
      if (errors.length > 0) failure = describeError(errors[0]);
      else if (reply.status !== "ok") {
        failure = findSyntaxError(cell.source) || describeError(reply);
      }
    } catch (error) {
      failure = (error as Error).message;
    }
    const place = `${path}, cell ${index + 1}`, badInput = errors.map(badInputIn).at(-1);
    if (errors[0]?.ename === "Unmeasurable") {
      unmeasurable = String(errors[0].evalue);
      const data = { "text/markdown": `**Not measured.** ${escapeMarkdown(unmeasurable)}` };
      outputs.push({ output_type: "display_data", data, metadata: {} });
    } else if (badInput) throw new InputError(`${place}: ${badInput}`);
    else if (failure) {
      throw new NotebookError(`${place} (${cell.source.trim().split("\n")[0]}):\n${failure}`);
    }
    cells.push({ ...cell, outputs });
  }
  const usage = await kernel.evaluate(USAGE) as Usage;
  const auditLog = Deno.readTextFileSync(auditFile);
  return { notebook: { ...notebook, cells }, usage, auditLog, unmeasurable };
}
