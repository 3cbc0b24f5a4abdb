// Where a queue is. Its password is taken out of the command line before anything else reads that,
// and lives only in the environment, so no option, message or file can hold it.

import { InputError } from "../../../input_error.ts";

export const PASSWORD_VARIABLE = "AUDAMIR_LAB_PASSWORD";

/** The password runs to the last `@`, since people do not escape one in it. Without `:` there is none. */
const LOGIN = /(rediss?:\/\/)([^:/]*):(.*)@/is;

/** The word without any password of a Redis URL, which goes to the environment. */
export function takePassword(word: string): string {
  return word.replace(LOGIN, (_, scheme, user, password) => {
    if (password) Deno.env.set(PASSWORD_VARIABLE, unescaped(password));
    return user ? `${scheme}${user}@` : scheme;
  });
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new InputError("The URL of the queue has a % that starts no escape. Write it as %25.");
  }
}

/** How to reach the Redis at a URL. The error does not repeat it: a mistyped one may hold a password. */
export function parseAddress(text: string) {
  const url = URL.parse(text);
  const isPlain = url?.hostname && !url.password && !url.search && !url.hash;
  if (!isPlain || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname)) {
    throw new InputError(
      "Bad value for --queue. Write redis://HOST:PORT, or rediss:// for TLS. " +
        "USER:PASSWORD@ may come before the host, and /DATABASE after the port.",
    );
  }
  const password = Deno.env.get(PASSWORD_VARIABLE);
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    tls: url.protocol === "rediss:" ? {} : undefined,
    ...(url.username || password) && { username: unescaped(url.username) || "default", password },
  };
}

/** How to start a worker for the queue at a URL, ending in a command that a shell takes as it is. */
export function workerAdvice(url: string): string {
  const needs = Deno.env.get(PASSWORD_VARIABLE) ? `, and the password in ${PASSWORD_VARIABLE}` : "";
  const word = /^[\w./@:%-]+$/.test(url) ? url : `'${url.replaceAll("'", `'\\''`)}'`;
  return `In a lab with the same code${needs}, start: deno task lab worker --queue ${word}`;
}
