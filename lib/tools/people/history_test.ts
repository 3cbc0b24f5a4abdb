import assert from "node:assert/strict";
import { recordBotGame } from "../../dice/bot_game.ts";
import { SETTINGS } from "../../dice/settings.ts";
import { readHistory } from "../../lab/playtests.ts";
import { settingWords } from "../../setting_names.ts";
import { parseHistory, withoutRepeats } from "./history.ts";
import { fitMinutes, groupsOf, timedGameOf } from "./timed_game.ts";

// These rows are made up to test the reader. They are nobody's games.
function read(text: string) {
  const { games, warnings } = parseHistory(text, "h.csv");
  assert.deepEqual(warnings, []);
  return games.map(({ game }) => [game.rounds, Number(game.minutes.toFixed(6))]);
}

Deno.test("a history reads the same however a spreadsheet saved it", () => {
  const forms = [
    "rounds,minutes\n10,4.5\n20,7",
    "rounds,minutes\r\n10,4.5\n20,7\r\n",
    "\ufeffMoje hry, október\r\n\r\nMinutes;Note; ROUNDS \r\n4,5;a, b;10\r\n;;\r\n7;;20\r\n",
    'sep=,\nrounds,minutes\n10,"4,5",\n20.0,7 min,',
    "Kolá\tMinúty (aktívne)\n10\t0:04:30\nKolá\tMinúty (aktívne)\n20\t7,000",
    "kolá;začiatok;koniec\n10;23. 10. 2026 18:05;23. 10. 2026 18:09:30\n20;30.11.2026 23:58;1.12.2026 0:05",
    "rounds,start,end\n10,2026-10-23T18:05:00Z,2026-10-23T20:09:30+02:00\n20,11/2/2026 11:58 PM,11/3/2026 12:05 AM",
    "Počet kôl;Počet minút (s menu)\n10;4,5\n20;7",
    "rounds;minutes;start;end\n10;4,5;18:00;18:06\n20;7;18:10;18:17",
    "rounds;minutes;start;end\n10;4,5;;\n20;;23:58;0:05",
    "rounds;start;end\n10;46318,75;46318,753125\n20;2/11/2026 23:58;3/11/2026 0:05",
  ];
  for (const form of forms) assert.deepEqual(read(form), [[10, 4.5], [20, 7]], form);
  const [{ game }] = parseHistory(
    "rounds;minutes;útoky;hráči;výhra;device\n9;3;1 200;4;ÁNO;Phone",
    "h.csv",
  ).games;
  assert.deepEqual([game.attacks, game.players, game.won, game.device], [1200, 4, true, "phone"]);
});

Deno.test("what is ambiguous or broken gets its row and column", () => {
  const cases = {
    "turns,time\n1,2": /no row has the headings rounds and minutes/,
    "Title\nrounds,minutes\n\n10,": /row 4, column minutes: it is empty/,
    "rounds,minutes\nten,4": /row 2, column rounds: "ten" is not a number/,
    "rounds,minutes\n1.000,4": /column rounds: "1\.000" could be thousands/,
    "rounds,minutes\n10,12:30": /column minutes: "12:30" could be hours and minutes/,
    "rounds,minutes\n10,4,5": /row 2 has more cells than the header/,
    "rounds,minutes,attacks\n10,4,\n10,4,5,": /row 3 has more cells/,
    "rounds,start,end\n10,31. 2. 2026 18:05,1. 3. 2026 18:09": /column start: .* is not a time/,
    "rounds,start,end\n10,18:05,17:09": /column end: "17:09" is not after the start/,
    "a;b": /in Slovak: kolá, minúty/,
    "9;3\nrounds;minutes\n10;4": /row 1 looks like a game, but is above the header/,
    "rounds;minutes\n10;3:30:00": /"3:30:00" gives 210 minutes for 10 rounds, which is too long/,
    "rounds;minutes\n10;0,0024": /too short/,
    "rounds;minutes (s)\n100;210": /names another unit/,
    "rounds,start,end\n10,18:05Z,18:09": /needs a time zone/,
    "rounds,minutes,Rounds\n1,2,3": /two columns of rounds/,
    'rounds,minutes\n10,"4\n20,7': /row 2: Quoted field unterminated/,
  };
  for (const [text, message] of Object.entries(cases)) {
    assert.throws(() => read(text), { name: "InputError", message }, text);
  }
});

Deno.test("a row is a game, whatever its numbers resemble", () => {
  const cases: Record<string, number[]> = {
    "rounds,minutes\n10,4\n20,7\n30,11\n9,3": [4, 7, 11, 3],
    "rounds,minutes\n35,13\n10,4\n20,7\n5,2": [13, 4, 7, 2],
    "rounds,minutes,attacks\n10,3,25\n12,4,75": [3, 4],
    "rounds,minutes,attacks,note\n10,3,40,close\n12,4,50": [3, 4],
    "rounds,minutes,note\n10,3,average\n12,4,total rout": [3, 4],
    "rounds,minutes,players\n10,3.0,5\n12,4,5": [3, 4],
    "rounds;minutes;players\n10;3;5\n12;4;5": [3, 4],
    "rounds,minutes,won\n10,3,1\n12,4,0": [3, 4],
    "rounds,minutes,game\n10,3,01\n12,4,02": [3, 4],
    "rounds,minutes,note\n10,3,2\n12,4,close": [3, 4],
    "minutes,rounds\n3,10\n4,12": [3, 4],
  };
  for (const [text, minutes] of Object.entries(cases)) {
    assert.deepEqual(read(text).map((game) => game[1]), minutes, text);
  }
});

Deno.test("a labelled total is skipped, and named", () => {
  const cases = {
    "rounds,minutes\n10,4\nTotal,4": "Total",
    "rounds,minutes\n10,4\n10,4,Sum (October)": "Sum (October)",
    "deň;kolá;minúty\npiatok;10;4\nSpolu: ;10;4": "Spolu:",
    "deň;kolá;minúty\npiatok;10;4\n;Priemer;4,0": "Priemer",
  };
  for (const [text, label] of Object.entries(cases)) {
    assert.deepEqual(read(text), [[10, 4]], text);
    assert.deepEqual(parseHistory(text, "h.csv").totals, [{ row: 3, label }]);
  }
});

Deno.test("a game is a repeat only if it has the same start, with a date", () => {
  const join = (...texts: string[]) =>
    withoutRepeats(
      texts.map((text, i) => parseHistory(`rounds;minutes;start;won\n${text}`, `${i}`)),
    );
  const first = "10;4;2026-10-23 18:00:20";
  for (const start of ["23. 10. 2026 18:00", "10/23/2026 6:00 PM", "46318,75"]) {
    const { games, repeats } = join(first, `10;4;${start};yes`);
    assert.deepEqual([games.map(({ won }) => won), [...repeats[1]]], [[true], [["0", 1]]], start);
  }
  const distinct = [[first, "10;4;2026-10-24 18:00"], ["10;4;18:00", "10;4;18:00"], ["9;4", "9;4"]];
  for (const texts of distinct) assert.equal(join(...texts).games.length, 2, `${texts}`);
  const { games, warnings } = join(first, "11;4;2026-10-23 18:00");
  assert.deepEqual([games.length, warnings.length], [2, 1]);
});

Deno.test("a start is recognised in another export, however its date is written", () => {
  const gamesIn = (...starts: string[]) =>
    withoutRepeats(
      starts.map((start) => parseHistory(`rounds;minutes;start\n9;3;${start} 18:05`, start)),
    ).games.length;
  const dates = [
    "10/3/2026",
    "3/10/2026",
    "3 Oct 2026",
    "03-Oct-26",
    "October 3, 2026",
    "3. októbra 2026",
  ];
  for (const date of dates) assert.equal(gamesIn("2026-10-03", date), 1, date);
  assert.equal(gamesIn("10/3/2026", "3/10/2026"), 2);
  assert.equal(gamesIn("3 May 2026", "3 Mar 2026"), 2);
});

Deno.test("two people who start in the same minute keep their own results", () => {
  const outcomesOf = (...rows: string[]) =>
    withoutRepeats([parseHistory(
      ["start;rounds;tester;result", ...rows.map((row) => `1.10.2026 18:00;9;${row}`)].join("\n"),
      "h.csv",
    )]).outcomes.map(({ person, won }) => `${person} ${won}`);
  assert.deepEqual(outcomesOf("Ann;win", "Bob;win", "Ann;win"), ["ann true", "bob true"]);
  assert.deepEqual(outcomesOf(";win", "Bob;loss"), ["h.csv true", "bob false"]);
});

Deno.test("a history may reach each of its limits", () => {
  const historyOf = (games: number) => `Title\nrounds,minutes\n${"9,3\n".repeat(games)}Total,3\n`;
  assert.equal(parseHistory(historyOf(100_000), "h.csv").games.length, 100_000);
  assert.throws(() => parseHistory(historyOf(100_001), "h.csv"), /limit of 100,000 games/);
  assert.deepEqual(read(`${"Title\n".repeat(100)}rounds,minutes\n35,0.35\n9,50\n200,1000`), [
    [35, 0.35],
    [9, 50],
    [200, 1000],
  ]);
});

Deno.test("minutes that conflict with the clock are used, with a warning", () => {
  const text = "rounds;minutes;start;end\n10;9;18:00;18:04\n10;4;18:00;18:40\n10;5;18:00;17:00";
  const { games, warnings } = parseHistory(text, "h.csv");
  assert.deepEqual(games.map(({ game }) => game.minutes), [9, 4, 5]);
  assert.match(
    warnings.join("\n"),
    /row 2 gives 9 minutes, but 4 .*\n.*row 3 gives 4 minutes, but 40 .*\n.*row 4, column end/,
  );
});

Deno.test("a game during which the clocks may have changed counts, but is not timed", () => {
  const rowOf = (rounds: number, start: string, end: string) => {
    const text = `rounds;won;start;end\n${rounds};yes;${start};${end}`;
    const { games: [{ game, outcome }], warnings } = parseHistory(text, "h.csv");
    assert.equal(outcome.won, true);
    return game.minutes ?? warnings.join();
  };
  const unsure = [
    // Europe skips an hour, and then repeats one. New York skips one three weeks earlier.
    [20, "29. 3. 2026 1:50", "29. 3. 2026 3:05"],
    [5, "29. 3. 2026 1:58", "29. 3. 2026 3:01"],
    [20, "25. 10. 2026 2:50", "25. 10. 2026 2:05"],
    [90, "25. 10. 2026 2:10", "25. 10. 2026 2:20"],
    [20, "3/8/2026 1:50 AM", "3/8/2026 3:05 AM"],
    [20, "1:50", "3:05"],
    [20, "23:50", "1:05"],
    [20, "2:50", "2:05"],
    [90, "2:10", "2:20"],
  ];
  for (const row of unsure) assert.match(rowOf(...row), /row 2 is not timed: the clocks/, `${row}`);
  const sure = [
    [15, 20, "2026-03-29 01:50+01:00", "2026-03-29 03:05+02:00"],
    [15, 20, "25. 10. 2026 2:50+02:00", "25. 10. 2026 2:05+01:00"],
    [75, 20, "21. 6. 2026 1:50", "21. 6. 2026 3:05"],
    [15, 20, "29. 3. 2026 1:30", "29. 3. 2026 1:45"],
    [75, 20, "18:50", "20:05"],
    [10, 20, "2:10", "2:20"],
    [15, 20, "1:35", "1:50"],
    // An hour more would be too long for five rounds.
    [3, 5, "25. 10. 2026 2:10", "25. 10. 2026 2:13"],
  ];
  for (const [minutes, ...row] of sure) assert.equal(rowOf(...row), minutes, `${row}`);
});

Deno.test("the fit matches a worked case, and too little to fit is said", () => {
  const games = [2, 4, 5, 4, 5].map((minutes, i) => ({
    rounds: i + 1,
    minutes,
    device: i < 2 ? "phone" : "desktop",
  }));
  const line = fitMinutes(games, "rounds");
  assert.ok(typeof line !== "string");
  const { intercept, slope, r2 } = line;
  assert.deepEqual(
    [intercept.value, slope.value, r2, slope.standardError].map((n) => n.toFixed(3)),
    ["2.200", "0.600", "0.600", "0.283"],
  );
  // Student's t for three degrees of freedom is 3.18.
  assert.ok(Math.abs((slope.interval[1] - slope.value) / slope.standardError - 3.18) < 0.03);
  assert.match(`${fitMinutes(games, "attacks")}`, /too few games to fit: 0 with attacks/);
  assert.match(
    `${fitMinutes(games.map((game) => ({ ...game, rounds: 9 })), "rounds")}`,
    /same number of rounds/,
  );
  assert.deepEqual(groupsOf(games).map(({ name }) => name), [
    "all",
    "device=phone",
    "device=desktop",
  ]);
});

Deno.test("only a person's timed record counts, also under older rules", () => {
  const untimed = recordBotGame({}, { seed: 1 });
  const bots = { ...untimed, seconds: [60, 30], summary: { ...untimed.summary, seconds: 90 } };
  const { turns } = bots.hands[0];
  const persons = { ...bots, hands: [{ by: "person", turns }] };
  assert.match(`${timedGameOf(bots)}`, /a bot played/);
  assert.match(`${timedGameOf({ ...untimed, hands: persons.hands })}`, /not timed/);
  const game = {
    rounds: turns,
    minutes: 1.5,
    attacks: bots.summary.attacks,
    players: 4,
    won: bots.summary.outcome === "win",
    device: undefined,
    placement: "random",
  };
  assert.deepEqual(timedGameOf(persons), game);
  assert.deepEqual(timedGameOf({ ...persons, start: { settings: "dragons=3 placement=random" } }), {
    ...game,
    players: undefined,
  });
});

const outcomesIn = (text: string) => {
  const { games, mistakes, gaps } = readHistory(text, "h.csv");
  return { outcomes: games.map(({ outcome }) => outcome), problems: [...mistakes, ...gaps] };
};

Deno.test("settings and outcomes read the same in English and Slovak", () => {
  const forms = [
    "rounds,minutes,won,opponents,mapSize,placement,fog,handicap,neutral,attackLimit\n9,3,yes,2,huge,manual,on,-1,25,none",
    "Rounds,Result,Players,Map size,Placement,Fog,Your extra dice,Unowned land (%),attack_limit\n9,Victory,3,Huge,by hand,TRUE,−1,25%,off",
    "Kolá;Výsledok;Počet súperov;Veľkosť mapy;Rozmiestnenie;Hmla;Handicap;Voľné územia;Útoky za ťah\n9;Vyhral;2,0;Obrovská;ručné;áno;-1,00;25 %;bez",
  ];
  const settings = {
    opponents: 2,
    mapSize: "huge",
    placement: "manual",
    fog: "on",
    handicap: -1,
    neutral: 25,
    attackLimit: "none",
  };
  for (const form of forms) {
    const outcomes = [{ person: undefined, settings, won: true }];
    assert.deepEqual(outcomesIn(form), { outcomes, problems: [] }, form);
  }
});

Deno.test("each value is read by each of its names", () => {
  for (const { settings, values } of [settingWords(0), settingWords(1)]) {
    for (const [name, setting] of Object.entries(SETTINGS)) {
      const rows = setting.values.map((value) => `9;1;${values[value] ?? value}`);
      const { outcomes } = outcomesIn([`rounds;won;${settings[name]}`, ...rows].join("\n"));
      assert.deepEqual(outcomes.map((row) => row.settings[name]), setting.values);
    }
  }
});

Deno.test("a setting that cannot be read is named, and its game is still timed", () => {
  const cases = {
    "placement\n9,3,1,manaul": /row 2, column placement: "manaul" .* from: random, border, manual/,
    "attackLimit\n9,3,1,0": /column attackLimit: "0" is none of its values/,
    "fog\n9,3,1,": /row 2, column fog: it is empty/,
    "fog\n9,3,,on": /row 2, column won: it is empty/,
    "players,opponents\n9,3,1,4,4": /row 2 gives opponents as 4 and as 3/,
    "fog,Hmla\n9,3,1,on,nie": /row 2 gives fog as on and as off/,
  };
  for (const [rest, message] of Object.entries(cases)) {
    const text = `rounds,minutes,won,${rest}`, { outcomes, problems } = outcomesIn(text);
    assert.deepEqual(outcomes, [undefined]);
    assert.match(problems.join(), message);
    assert.equal(readHistory(text, "h.csv").games[0].game.minutes, 3);
  }
  assert.deepEqual(read("rounds,minutes,result\n9,3,3:1"), [[9, 3]]);
});

Deno.test("a history that names nobody is one person's, as are its later exports", () => {
  const [first, second] = ["9;1;1.10.2026 18:00", "8;0;2.10.2026 18:00"];
  const { outcomes } = withoutRepeats([
    `rounds;won;start\n${first}`,
    `rounds;won;start;fog\n${first};on\n${second};off`,
    "rounds;won;hráč\n7;1;Žofia\n6;0; zofia\n5;0;",
  ].map((text, i) => readHistory(text, `${i}.csv`)));
  assert.deepEqual(outcomes.map(({ person, settings }) => [person, settings.fog]), [
    ["0.csv", "on"],
    ["0.csv", "off"],
    ["zofia", undefined],
    ["zofia", undefined],
    ["2.csv", undefined],
  ]);
});

Deno.test("a game on other settings is not taken for Principalities", () => {
  const text = "rounds,minutes,players,won,mapSize\n9,3,2,1,medium\n9,3,2,1,huge";
  const { games } = readHistory(text, "h.csv");
  assert.deepEqual(games.map(({ game }) => game.isFreeGame), [undefined, true]);
});
