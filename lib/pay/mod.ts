export { freeGameTime, minutesFor, perHour } from "./time.ts";
