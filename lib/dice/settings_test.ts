import assert from "node:assert/strict";
import { BOTS } from "./bots/bot.ts";
import { DICE_SPACE } from "./named_settings.ts";
import { playOut, tableMaker } from "./play.ts";
import {
  DEFAULT_SETTINGS,
  makeSettings,
  parseAllSettings,
  parseSettings,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
  settingsWith,
} from "./settings.ts";
import { forAnyGame, tallyGames } from "./testing/fixtures.ts";

Deno.test("a setting that stored words lack has its original value, whatever the default", () => {
  const released = "opponents=3 opponentLevel=2 aggression=0 alliance=none handicap=0 " +
    "mapSize=medium tiles=hex shape=continent startOrder=random startDice=3 " +
    "startLayout=scattered neutral=0 maxDice=8 reinforce=region placement=random stock=64 " +
    "move=all defenderBonus=0 ties=defender attackLimit=none rerolls=0 peace=0 fog=off " +
    "terrain=none roundLimit=none";
  assert.deepEqual(parseAllSettings(""), parseAllSettings(released));
});

Deno.test("settings survive being written and read", async () => {
  await forAnyGame(
    200,
    (settings) => assert.deepEqual(parseSettings(makeSettings(settings)), { ...settings }),
  );
});

Deno.test("settings are read as people type them", () => {
  const expected = { ...DEFAULT_SETTINGS, mapSize: "huge", handicap: 1 };
  for (const text of ["mapSize=huge handicap=1", " MAPSIZE = Huge,  handicap=+1 "]) {
    assert.deepEqual(parseSettings(text), expected);
  }
});

Deno.test("a mistake in settings names its place and the choices", () => {
  const cases = {
    "mapSzie=huge": /Unknown setting "mapSzie"\. Choose from: opponents, .*mapSize/,
    "mapSize=vast": /Bad value "vast" for mapSize\. Choose from: small, medium, large, huge\./,
    "opponents=": /Bad value "" for opponents/,
    "fog": /Write fog=VALUE, with a value from: off, on/,
    "peace=2 peace=5": /peace is set twice, to 2 and to 5/,
    "constructor=1": /Unknown setting/,
  };
  for (const [text, message] of Object.entries(cases)) {
    assert.throws(() => parseSettings(text), { name: "InputError", message });
  }
  assert.throws(() => settingsWith({ opponents: 9 as 7 }), /Bad value "9" for opponents/);
});

// What each rule does is tested in `rules_test.ts`, and each start in `compile_test.ts`.
Deno.test("with all else at its default, any two values of a setting play different games", () => {
  const maker = (name: SettingName, value: unknown) =>
    tableMaker(settingsWith({ ...DICE_SPACE.needs?.[name], [name]: value }), {
      player: BOTS.level2,
    });
  for (const name of SETTING_NAMES) {
    const values: readonly unknown[] = SETTINGS[name].values;
    for (const [i, one] of values.entries()) {
      for (const other of values.slice(i + 1)) {
        const makers = [maker(name, one), maker(name, other)];
        const differs = (seed: number) =>
          new Set(makers.map((make) => JSON.stringify(playOut(make(seed), 400)))).size === 2;
        assert.ok(Array(20_000).keys().some(differs), `${name}: ${one} plays like ${other}`);
      }
    }
  }
});

Deno.test("settings that favour one side move the player's wins that way", () => {
  // The closer two rungs are, the more games it takes to tell them apart.
  const fromEasiest = [
    [600, ["handicap=2", "handicap=1", "", "handicap=-1", "handicap=-2"]],
    [1500, ["opponentLevel=1", "", "opponentLevel=3"]],
    [2000, ["opponentLevel=1", "opponentLevel=mixed", "opponentLevel=3"]],
    [200, ["alliance=ally", "alliance=pairs", "", "alliance=against"]],
    [500, ["spread", "sharpen", "stack"].map((way) => `placement=manual opponentPlacement=${way}`)],
    [1000, ["", "aggression=1"]],
    [4000, ["aggression=1", "aggression=2"]],
    [1000, ["aggression=2", "aggression=3", "aggression=4"]],
  ];
  for (const [games, ladder] of fromEasiest) {
    const wins = ladder.map((settings) => tallyGames(settings, games).wins);
    assert.ok(wins.every((count, i) => i === 0 || count < wins[i - 1]), `${ladder}: ${wins}`);
  }
});
