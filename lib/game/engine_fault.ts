import { InputError } from "../input_error.ts";

/** The code of a designer's game has failed. So the move or the record that it was given may be fine. */
export class EngineFault extends InputError {}
