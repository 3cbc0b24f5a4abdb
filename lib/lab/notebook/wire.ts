// Jupyter's wire protocol, version 5.3: as much as a client that only executes code needs.

import { createHmac } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Dealer, Subscriber } from "zeromq";

const DELIMITER = "<IDS|MSG>";
const LONGEST_POLL_MS = 20;

export interface KernelMessage {
  type: string;
  content: Record<string, unknown>;
}

export function encode({ type, content }: KernelMessage, key: string): string[] {
  const header = {
    msg_id: crypto.randomUUID(),
    msg_type: type,
    session: "lab",
    username: "lab",
    date: new Date().toISOString(),
    version: "5.3",
  };
  const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
  return [DELIMITER, createHmac("sha256", key).update(parts.join("")).digest("hex"), ...parts];
}

/** The next message, or `undefined` once the socket is closed. */
export async function receive(socket: Dealer | Subscriber): Promise<KernelMessage | undefined> {
  // Under Deno, a `receive` that has to wait never returns, so this polls: often at first, then less.
  for (let polls = 0; !socket.closed && !socket.readable; polls++) {
    await pause(Math.min(1 + polls / 4, LONGEST_POLL_MS));
  }
  if (socket.closed) return undefined;
  const frames = (await socket.receive()).map(String);
  const [header, , , content] = frames.slice(frames.indexOf(DELIMITER) + 2);
  return { type: JSON.parse(header).msg_type, content: JSON.parse(content) };
}
