/** Text from a file must not be able to steer the terminal. */
export function plainLine(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

/** The same for a message that may have several lines. */
export function plainLines(message: string): string {
  return message.split("\n").map(plainLine).join("\n");
}

/** One line on standard error. */
export function printProblem(message: string): void {
  console.error(plainLine(message));
}
