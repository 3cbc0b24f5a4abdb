/** A mistake in what the user typed or saved. It is shown as one message, without a stack trace. */
export class InputError extends Error {
  override name = "InputError";
}
