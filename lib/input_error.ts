/** A mistake in what the user typed or saved. It is shown as one message, without a stack trace. */
export class InputError extends Error {
  override name = "InputError";
}

/**
 * Thrown by an experiment that has nothing to measure on the lab's subject, with the reason. Its
 * notebook ends there, and its figures count as missing.
 */
export class Unmeasurable extends InputError {
  override name = "Unmeasurable";
}
