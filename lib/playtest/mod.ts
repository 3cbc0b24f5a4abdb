export { parseHistory } from "./history.ts";
export { fitMinutes, groupsOf } from "./time_model.ts";
export { type TimedGame, timedGameOf } from "./timed_game.ts";
