/** One line on standard error. Text from a file must not be able to steer the terminal. */
export function printProblem(message: string): void {
  console.error(message.replace(/\p{Cc}/gu, " "));
}

/** The same for a message that may have several lines. */
export function plainLines(message: string): string {
  return message.replace(/[^\P{Cc}\n]/gu, " ");
}
