/** A decision, or a section of them, that older labs' files lack. */
export interface Addition {
  /** The path of the decision that it follows, in the same section. */
  after: string;
  /** One name and its value, with its comments and indentation, and no comma at the end. */
  text: string;
}

/**
 * Oldest first. These values only start an older file off, so they need not follow later changes to
 * `experiments/decisions.jsonc`. Add at the end, and never remove one: a file's edition counts them.
 */
export const ADDITIONS: Addition[] = [
  {
    after: "pay.autopilot",
    text: `
    // A won board game pays perMove × the player's moves × the factor of the opponents' level, and a
    // draw this share of that. The doubling is the only rule against farming the weakest level.
    "board": { "perMove": 0.5, "levelFactors": { "1": 0.5, "2": 1, "3": 2 }, "draw": 0.5 }`,
  },
  {
    after: "pay.board",
    text: `
    // A board of Lines whose result is all but known pays this factor. It is level 1's factor over level
    // 3's, so that no such game pays more a move than a real one against the weakest bot. Full pay needs
    // a line of leastLine, and a shorter side of leastSide, which goes by line + players. A sum that is
    // not listed is never worth playing. The lines notebook checks all this against games.
    "linesDiscount": {
      "factor": 0.25,
      "leastLine": 4,
      "leastSide": { "free": { "7": 10 }, "gravity": { "6": 5, "7": 8, "8": 13 } }
    }`,
  },
  {
    after: "economy",
    text: `
  "colony": {
    "levels": {
      // Noise is in pieces; slip and miss are shares of the moves. Slip is the beginner's error, so it is
      // the one that is tuned, until the greedy player wins 65 to 70%. The colony notebook has the command.
      "level1": { "noise": 3, "slip": 0.645, "miss": 0 },
      // Positions searched for a move. No clock limits a bot, so a game repeats on any machine.
      "level2": { "nodes": 2000 },
      "level3": { "nodes": 100000 }
    },

    // The one human figure: the designer's win of 59 moves took 5.8 minutes. It gives no time for menus
    // apart, so all of it goes to the moves. The colony notebook shows other paces.
    "time": { "secondsPerMove": 5.9, "minutesPerGame": 0 }
  }`,
  },
  {
    after: "colony",
    text: `
  "campaign": {
    // The percent of tries that level 3 should win with typical bonuses. A mission's own file may name a
    // target within its band, and \`lab mission --tune\` sets its pressure to meet it.
    "bands": {
      "mission": { "least": 55, "most": 65 },
      "boss": { "least": 40, "most": 50 },
      "finale": { "least": 35, "most": 45 }
    },

    // What each level of Threat adds to a mission's pay, as a share. So a run pays 495 XP and 3,020
    // gold dice at Threat 0, and about Audamir's 692 and 4,531 at Threat 8.
    "payPerThreat": { "xp": 0.05, "gold": 0.0625 },

    "iron": {
      // The bank at the start, and what a finished mission adds. More would fill the bank and hide skill,
      // and less in the first chapter would end most runs there.
      "attempts": 1,
      "firstChapterRefill": 2,
      "refill": 1,
      // Each attempt that is left at the end pays this many iron dice. The multipliers are the designer's.
      // The Threats are ours, chosen so that those multipliers about make up for a good player's risk.
      "difficulties": {
        "iron": { "threat": 0, "multiplier": 1 },
        "steel": { "threat": 2, "multiplier": 4 },
        "adamant": { "threat": 4, "multiplier": 20 }
      }
    }
  }`,
  },
  {
    after: "limits",
    text: `
  // How many of the lab's additions this file has had. The lab keeps this number.
  "edition": 0`,
  },
  {
    after: "score.achievements",
    text: `
    // The score data keeps this many terms for pairs of values, the strongest first. Fewer are easier
    // to read and to ship. The length-ridge notebook shows what each number costs in accuracy.
    "mostPairs": 250`,
  },
  {
    after: "economy.levelGate",
    text: `
    // Level n takes levelGate × ((n - 1) / 9) to this power. Audamir's own curve is unpublished.
    "levelCurve": 2`,
  },
  {
    after: "economy.quests",
    text: `
    // Each number is one quest in each realm: to finish or win so many games, or to play on so many days.
    // Audamir plans one a day and three a week. What they ask is unpublished, so these goals are ours.
    "questGoals": { "daily": { "wins": 1 }, "weekly": { "games": 15, "wins": 5, "days": 4 } }`,
  },
  {
    after: "freeGameTime",
    text: `
  // The front page of the results lists a finding while its figure is surely off by more than this factor.
  "tolerance": 1.15`,
  },
  {
    after: "pay.linesDiscount",
    text: `
    // The pay rule in force. "rounds" is the formulas above. Any other is a function in
    // experiments/pay-rules/, which gets their XP to keep or to change.
    "rule": "rounds"`,
  },
  {
    after: "measuringCap",
    text: `
  "freeGame": {
    // What a free game starts from, and so what points, lengths and effort are measured from. A setting
    // that is left out is as in Principalities. Audamir's are likely "mapSize=large maxDice=16".
    "defaults": "",
    // The bots whose games give a setting its points and its length. Audamir's fit level 2 alone.
    "bots": ["level2", "level3"]
  }`,
  },
  {
    after: "rootSeed",
    text: `
  // The game that the measurements are about: "dice", which is our reconstruction, or your own from
  // experiments/games/. The sample is the share of its games to play. A slow engine needs less than 1.
  "subject": { "game": "dice", "sample": 1 }`,
  },
  {
    after: "economy.realms",
    text: `
    // The games that pay into Rokgard. Every other game pays into Kastgard.
    "rokgardGames": ["colony", "lines"]`,
  },
  {
    after: "freeGameTime",
    text: `
  // The kinds of player that pay and prices are reported for. The bots share a profile's games by their
  // weights. The pace is in minutes, menus included, and without one it is that of \`time\`. Add your own:
  // M3 proposes one for each tester whose games are filed. One must be named average.
  "profiles": {
    // These three are our guesses, in their bots, paces and minutes a day. No such person was timed.
    "beginner": {
      "bots": { "level1": 50, "level2": 50 },
      "pace": { "minutesPerGame": 3, "minutesPerRound": 0.7 },
      "minutesPerDay": 20
    },
    "average": { "bots": { "level2": 100 }, "minutesPerDay": 60 },
    "good": {
      "bots": { "level3": 100 },
      "pace": { "minutesPerGame": 2, "minutesPerRound": 0.4 },
      "minutesPerDay": 60
    },
    // A model of one person: Audamir's designer, who won 35 games of 38. The pace is the published one.
    // The minutes a day are unpublished, and our guess.
    "designer": {
      "bots": { "expert": 100 },
      "pace": { "minutesPerGame": 2.2, "minutesPerRound": 0.49 },
      "minutesPerDay": 60
    }
  }`,
  },
  {
    after: "campaign.payPerThreat",
    text: `
    // Multiplies the gold dice of every mission. At 1 they pay what their files say. The campaign
    // notebook sets an hour of them beside an hour of Principalities.
    "goldFactor": 1`,
  },
  {
    after: "measuringCap",
    text: `
  // In dice, the opponents resign once the player has this many times their strength, such as 1.2. At 0 they
  // fight to the last territory, as in Audamir. The game-flow notebook shows what resigning would change.
  "resignAt": 0`,
  },
  {
    after: "economy.rokgardGames",
    text: `
    // Whether a game that is lost after a handover to the autopilot counts as lost, and ends a streak.
    // In Audamir it does not, so a player can keep bad games out of the statistics.
    "countsHandedLosses": false`,
  },
  {
    after: "score.effort",
    text: `
    // The game whose length counts as 1: "freeGame" for the free game's defaults, as in Audamir, or
    // "standard" for Principalities. Principalities itself has the effort 1 either way.
    "effortFrom": "freeGame"`,
  },
  {
    after: "score.achievements",
    text: `
    // Whether a win counts toward them with its effort, as in Audamir. One long game can then earn them all.
    "achievementsCountEffort": true`,
  },
];

export const EDITION = ADDITIONS.length;
