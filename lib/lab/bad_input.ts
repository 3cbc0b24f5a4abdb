import { InputError } from "../input_error.ts";

/** The result of `work` or, if that throws `InputError`, what `recover` makes of its message. */
export function catchBadInput<Result, Fallback>(
  work: () => Result,
  recover: (message: string) => Fallback,
): Result | Fallback {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return recover(error.message);
    throw error;
  }
}
