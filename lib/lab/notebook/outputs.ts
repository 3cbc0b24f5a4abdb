import type { Output } from "./ipynb.ts";
import { type Message, TAG } from "./protocol.ts";
import type { KernelMessage } from "./wire.ts";

const OUTPUT_TYPES = ["stream", "display_data", "execute_result"];

/** Turns a kernel's messages into cells' outputs, as Jupyter's messaging protocol lays down. */
export class Outputs {
  #ofCell: Output[] = [];
  #clearsBeforeNext = false;
  /** An id may be shown several times, and updated from any later cell. */
  readonly #byDisplayId = new Map<string, Output[]>();

  /** `onMessage` gets what the notebook told the runner. */
  constructor(readonly onMessage: (message: Message) => void) {}

  /** The next cell's outputs, which fill as messages are added. */
  startCell(): Output[] {
    this.#clearsBeforeNext = false;
    return this.#ofCell = [];
  }

  add({ type, content }: KernelMessage): void {
    const isClear = type === "clear_output";
    if (isClear && content.wait) this.#clearsBeforeNext = true;
    else if (isClear || this.#clearsBeforeNext && OUTPUT_TYPES.includes(type)) {
      this.#ofCell.length = 0;
      this.#clearsBeforeNext = false;
    }
    if (type === "stream") this.#addText(String(content.name), [content.text].flat().join(""));
    else if (/display_data$|^execute_result$/.test(type)) this.#addDisplay(type, content);
  }

  /** The kernel cuts a stream into pieces at random, so they are joined again. */
  #addText(name: string, text: string): void {
    const last = this.#ofCell.at(-1);
    if (last?.name === name) last.text += text;
    else this.#ofCell.push({ output_type: "stream", name, text });
  }

  #addDisplay(type: string, { data, metadata: tagged, transient }: Record<string, unknown>): void {
    const { [TAG]: message, ...metadata } = (tagged ?? {}) as { [TAG]?: Message };
    if (message) this.onMessage(message);
    if (message?.kind === "progress") return;
    const displayId = (transient as { display_id?: string } | undefined)?.display_id;
    const shown = displayId ? this.#byDisplayId.getOrInsert(displayId, []) : [];
    for (const output of shown) Object.assign(output, { data, metadata });
    if (type === "update_display_data") return;
    const output = { output_type: type, data, metadata };
    this.#ofCell.push(output);
    shown.push(output);
  }
}
