import { hash } from "node:crypto";

/** The first so many hexadecimal digits of the content's SHA-256. */
export const sha256 = (content: string | Uint8Array, digits = 12) =>
  hash("sha256", content).slice(0, digits);
