export { minutesFor, perHour } from "./time.ts";
