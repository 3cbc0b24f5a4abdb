// All of `messages`, and the words that only a game in play needs. These are not in the first load.

import { count, ENGLISH } from "./english.ts";
import { translated } from "./mod.ts";
import { count as counted, SLOVAK } from "./slovak.ts";

export const playWords = translated({
  ...ENGLISH,
  outcomes: { win: "Won", draw: "Drawn", loss: "Lost", open: "In progress", givenUp: "Given up" },
  ending: (outcome: string, round: number) => `${outcome} in round ${round}`,

  yourGames: "Your games on this device",
  countsAs: {
    own: "",
    void: "",
    F: "finished by the autopilot",
    P: "by the autopilot: played, not won",
    L: "by the autopilot: played, not lost",
  },
  countedOnce: "a second ending, not counted",
  savedGames: "Saved games",
  progress: "Your progress",
  progressStays: "Your progress stays.",
  noGames: "There are none yet.",
  damagedGames: (games: number) =>
    `Saved games that cannot be read: ${games}. The others are unharmed.`,
  unreadable: "Cannot be read",
  onlyExported: "It can be exported, but not replayed.",
  toExport: (games: number, all: number) => `Not yet exported: ${games} of ${all}.`,
  mayBeCleared:
    "A browser may clear a site that you have not visited for a week. Export all also saves your progress.",
  allExported: "All have been exported.",
  notExported: "Not exported",
  notSaved: "Neither saved nor exported",
  listOlder: "Show older games",
  delete: "Delete",
  deleteExported: "Delete exported games",
  askToDelete: (game: string, isExported: boolean) =>
    `Delete the game “${game}” from this device?${
      isExported ? "" : " It has not been exported, so it will be lost for good."
    }`,
  askToDeleteExported: (games: number) =>
    `Delete ${count(games, "exported game")} from this device? Check first that you have the file.`,
  gamesInFile: (name: string, games: number) => `${count(games, "game")} in ${name}`,
  openFile: "Open a file",
  restore: "Restore to this device",
  canRestore:
    "The file also holds progress. Restoring adds the games and the progress that this device lacks, and replaces nothing.",
  restored: "The file's games and progress are now on this device.",
  restoredWithoutRun:
    "The file's games and progress are now on this device, but not its campaign run: this device has another run, or no room. Discard that run or delete some games, then restore again.",
  badProgress: "The progress in the file is damaged, or from a newer lab. Nothing was restored.",

  hints: "Hints",

  working: "Working it out…",
  startAgain: "Restart this game",
  copyByHand: "Copy this, and send it on",
  reportProblem: "Report a problem",
  reportCopied: "The game's link is copied. Send it with your report.",
  round: (round: number, of: number | "none") =>
    `Round ${round}${of === "none" ? "" : ` of ${of}`}`,
  edited: "The lab's file has changed since this game began. The game keeps its own copy.",
  howToPlay:
    "Attack a neighbour from a stack of two or more. The higher sum of dice wins. After your turn you get new dice for your land.",
  noRoll: "No dice were rolled in this step.",
  fogStays: "The game is not over, so the fog stays, and the analysis waits.",
  pickSource: "Pick a stack to attack with.",
  pickTarget: "Pick a target. Each shows your chance.",
  noAttacks: "You have no attack left.",
  placeDice: (left: number) => `Place your new dice. Left: ${left}.`,
  allPlaced: "All placed. End the turn, or undo.",
  diceAPress: "Dice a press",
  portions: { 1: "1 die", 5: "5 dice", Infinity: "Fill up" },
  undo: "Undo",
  askReroll: (left: number) => `The attack failed. Roll it again? Rerolls left: ${left}.`,
  attacksLeft: (left: number) => `Attacks left: ${left}`,
  tie: "a tie",
  reroll: "Roll again",
  keepLoss: "Take the loss",
  isMoving: (name: string) => `${name} is moving…`,
  rolled: (from: string, to: string, won: boolean, chance: string) =>
    `${from} → ${to}, ${chance}: ${won ? "taken" : "held"}`,
  endTurn: "End turn",
  skip: "Skip ahead",
  pace: "Opponents' speed",
  paces: { slow: "slow", normal: "normal", fast: "fast", instant: "instant" },

  autopilot: "Autopilot",
  allowance: (turns: number) =>
    `It takes nothing off if it wins within ${
      count(turns, "more turn")
    }, in this one handover. If it takes longer, or you take the seat back once it has ended a turn, score and pay are cut to your share of the turns.`,
  noAllowance: "A win's score and pay are cut to your share of the turns.",
  notWon: "A game that is cut so adds nothing to your wins, but a quest may count it as won.",
  notLost: "Your statistics count no loss.",
  winWouldPay: (rounds: number) =>
    `A win in ${count(rounds, "round")} at the usual pace would now pay`,
  suchWinPays: (share: string) => `Such a win leaves you a share of ${share}, so expect`,
  questsAdd: (xp: string) => `Quests would add ${xp} XP.`,
  noQuest: "It counts toward no quest.",
  ruleChanges: (xp: string) => `The pay rule's part is ${xp} XP.`,
  onlyWinsPay: "Once it has ended a turn, a draw pays nothing, just as a loss.",
  chanceNow: (chance: string) => `Its chance to win from here is ${chance}.`,
  trialGames: (won: number, played: number, distinct: number) =>
    played === 0
      ? "No trial game ended in time, so its chance is unknown."
      : `From here it won ${won} of ${count(played, "trial game")}.` +
        (distinct < played ? ` Without repeats, that is ${count(distinct, "game")}.` : ""),
  botNeeds: (typical: number, most: number) =>
    `It needs about ${count(typical, "round")}, and at most ${most} in nine wins of ten.`,
  handOver: "Hand over",
  takeBack: "Take the seat back",
  takeBackForLess: "Take the seat back, for less pay",
  accounts: { score: "Score", xp: "Pay in XP", gold: "Gold dice" },
  /** Every game's lines of a receipt, by their keys. */
  lines: (of: number): Record<string, string> => ({
    notWon: "Not won",
    noPrice: "No price",
    points: "Points",
    effort: ENGLISH.effort,
    quickWin: "Quick win",
    onPoints: "On points",
    hints: "Hints",
    rounds: `Rounds, up to ${of}`,
    base: "Base",
    perRound: "XP a round",
    multiplier: "Multiplier",
    mission: "Mission",
    threat: `Threat ${of}`,
    moves: "Your moves",
    perMove: "XP a move",
    level: `${ENGLISH.settings.level}: ${of}`,
    discount: "Discount",
    draw: "Draw",
  }),
  yourShare: "Your share",
  payRule: "Pay rule",
  total: "Total",
  ruleFailed: "The pay rule failed.",
  unknownAmount: "an unknown amount.",
  waitsForPay:
    "The game waits for its pay. If you are offline, try again later, or open it again then.",
  forgoPay: "Go on without pay",
  payForgone: "The pay rule failed, and you went on without pay.",
  classes: (bot: number, own: number, allowance: number) => ({
    own: "",
    void: "",
    F: "The autopilot only finished the game, so it counts as your win, and takes nothing off.",
    P: `The autopilot played ${bot} of ${
      count(bot + own, "turn")
    }. Only one last stretch of ${allowance} is free, so you get your share.`,
    L: "The autopilot did not win. Nothing is paid.",
  }),
  repriced: "That is what it earned when it ended, under the score and pay of that time.",
  isRepeat:
    "This game had already ended in another tab, and counts only once. This ending pays nothing.",
  coins: "Coins",
  replay: "Replay",
  copyResult: "Copy the result",
  copied: "Copied",
  exportOne: "Export",
  play: "Play",
  pause: "Pause",
  stepBack: "Step back",
  stepOn: "Step forward",
  speed: "Speed",
  analyse: "Analyse",
  roundSlider: "Round",
  luck: (battles: string) => `luck ${battles}`,
  advice: {
    attack: "Attack along the arrow.",
    place: "Place a die on the marked territory.",
    cells: ([first, second]: string[]) =>
      second ? `Move from ${first} to ${second}, as marked.` : `Play ${first}, as marked.`,
  },
  autopilotBot: "Bot",
  noAnswer: (seconds: number) => `no answer in ${seconds} seconds`,

  hint: "Hint",
  showHint: "Show the hint",
  hintCosts: (factor: string) =>
    `The strongest bot shows its move. That multiplies this game's score by ${factor}, however many hints you take, and the record notes each.`,
  payStays: "Your XP stays the same.",
  ruleSeesScore: "The pay rule in force may lower your XP.",
  hintIsFree:
    "The strongest bot shows its move. This game has no score to lower, and the record notes each hint.",
  music: "The game as music",
  downloadMidi: "Download MIDI",
  botFailed: "A bot cannot play this position. Your game is kept.",
  checkBotFile: "Its file in experiments/bots may have a mistake, or be for another game.",
  tryAgain: "Try again",
  useBuiltIn: "Go on with built-in bots",
}, {
  ...SLOVAK,
  outcomes: { win: "Výhra", draw: "Remíza", loss: "Prehra", open: "Rozohraná", givenUp: "Vzdaná" },
  ending: (outcome, round) => `${outcome} v ${round}. kole`,

  yourGames: "Tvoje hry v tomto zariadení",
  countsAs: {
    own: "",
    void: "",
    F: "dohral autopilot",
    P: "autopilot: odohraná, nie vyhraná",
    L: "autopilot: odohraná, nie prehraná",
  },
  countedOnce: "druhý koniec, neráta sa",
  savedGames: "Uložené hry",
  progress: "Tvoj postup",
  progressStays: "Tvoj postup zostane.",
  noGames: "Zatiaľ žiadne.",
  damagedGames: (games) =>
    `Uložené hry, ktoré sa nedajú prečítať: ${games}. Ostatné sú v poriadku.`,
  unreadable: "Nedá sa prečítať",
  onlyExported: "Dá sa exportovať, ale nie prehrať.",
  toExport: (games, all) => `Zatiaľ neexportované: ${games} z ${all}.`,
  mayBeCleared:
    "Prehliadač môže vymazať údaje stránky, ktorú týždeň nenavštíviš. Export všetkých hier uloží aj tvoj postup.",
  allExported: "Všetky sú exportované.",
  notExported: "Neexportovaná",
  notSaved: "Neuložená a neexportovaná",
  listOlder: "Zobraziť staršie hry",
  delete: "Vymazať",
  deleteExported: "Vymazať exportované hry",
  askToDelete: (game, isExported) =>
    `Vymazať hru „${game}“ z tohto zariadenia?${
      isExported ? "" : " Nie je exportovaná, takže sa navždy stratí."
    }`,
  askToDeleteExported: (games) =>
    `Vymazať ${
      counted(games, "exportovanú hru", "exportované hry", "exportovaných hier")
    } z tohto zariadenia? Najprv si over, že máš súbor.`,
  gamesInFile: (name, games) => `${counted(games, "hra", "hry", "hier")} v súbore ${name}`,
  openFile: "Otvoriť súbor",
  restore: "Obnoviť do tohto zariadenia",
  canRestore:
    "Súbor obsahuje aj postup. Obnovenie pridá hry a postup, ktoré tomuto zariadeniu chýbajú, a nič neprepíše.",
  restored: "Hry a postup zo súboru sú teraz v tomto zariadení.",
  restoredWithoutRun:
    "Hry a postup zo súboru sú teraz v tomto zariadení, ale výprava nie: zariadenie má inú výpravu, alebo nemá miesto. Zahoď tú výpravu alebo vymaž niektoré hry a obnov súbor znova.",
  badProgress: "Postup v súbore je poškodený, alebo je z novšieho laboratória. Nič sa neobnovilo.",

  hints: "Nápovedy",

  working: "Počítam…",
  startAgain: "Začať túto hru odznova",
  copyByHand: "Toto skopíruj a pošli ďalej",
  reportProblem: "Nahlásiť problém",
  reportCopied: "Odkaz na hru je skopírovaný. Pošli ho s hlásením.",
  round: (round, of) => `Kolo ${round}${of === "none" ? "" : ` z ${of}`}`,
  edited: "Súbor v laboratóriu sa od začiatku tejto hry zmenil. Hra si drží vlastnú kópiu.",
  howToPlay:
    "Zaútoč na suseda zo stohu aspoň dvoch kociek. Vyhráva vyšší súčet. Po ťahu dostaneš za svoje územia nové kocky.",
  noRoll: "V tomto kroku sa nehádzalo.",
  fogStays: "Hra sa ešte neskončila, preto hmla zostáva a analýza počká.",
  pickSource: "Vyber stoh, ktorým zaútočíš.",
  pickTarget: "Vyber cieľ. Pri každom je tvoja šanca.",
  noAttacks: "Už nemáš čím útočiť.",
  placeDice: (left) => `Rozmiestni nové kocky. Zostáva: ${left}.`,
  allPlaced: "Hotovo. Ukonči ťah, alebo ich vráť.",
  diceAPress: "Kocky na stlačenie",
  portions: { 1: "Po 1", 5: "Po 5", Infinity: "Doplna" },
  undo: "Späť",
  askReroll: (left) => `Útok nevyšiel. Hodiť znova? Zostávajúce prehodenia: ${left}.`,
  attacksLeft: (left) => `Zostáva útokov: ${left}`,
  tie: "rovnosť",
  reroll: "Hodiť znova",
  keepLoss: "Prijať prehru",
  isMoving: (name) => `Na ťahu je ${name}…`,
  rolled: (from, to, won, chance) => `${from} → ${to}, ${chance}: ${won ? "dobyté" : "ubránené"}`,
  endTurn: "Koniec ťahu",
  skip: "Preskočiť",
  pace: "Rýchlosť súperov",
  paces: { slow: "pomalá", normal: "normálna", fast: "rýchla", instant: "okamžitá" },

  autopilot: "Autopilot",
  allowance: (turns) =>
    `Nič neuberie, ak vyhrá najviac za ${
      counted(turns, "ťah", "ťahy", "ťahov")
    }, v tomto jedinom odovzdaní. Ak to potrvá dlhšie, alebo hru prevezmeš po jeho dokončenom ťahu, skóre aj odmena klesnú na tvoj podiel ťahov.`,
  noAllowance: "Skóre aj odmena za výhru klesnú na tvoj podiel ťahov.",
  notWon: "Takto krátená hra ti nepridá výhru, no úloha ju ako výhru rátať môže.",
  notLost: "Do štatistík sa ti prehra neráta.",
  winWouldPay: (rounds) =>
    `Výhra za ${counted(rounds, "kolo", "kolá", "kôl")} v bežnom tempe by teraz vyniesla`,
  suchWinPays: (share) => `Z takej výhry máš podiel ${share}, takže čakaj`,
  questsAdd: (xp) => `Úlohy by pridali ${xp} XP.`,
  noQuest: "Neráta sa do žiadnej úlohy.",
  ruleChanges: (xp) => `Pravidlo odmeny v tom robí ${xp} XP.`,
  onlyWinsPay: "Len čo dokončí ťah, remíza nezaplatí nič, rovnako ako prehra.",
  chanceNow: (chance) => `Jeho šanca na výhru je teraz ${chance}.`,
  trialGames: (won, played, distinct) =>
    played === 0
      ? "Žiadna skúšobná hra neskončila včas, takže jeho šancu nepoznáme."
      : `Vyhraté skúšobné hry odtiaľto: ${won} z ${played}.` +
        (distinct < played ? ` Počet rôznych hier: ${distinct}.` : ""),
  botNeeds: (typical, most) =>
    `Potrebuje asi ${
      counted(typical, "kolo", "kolá", "kôl")
    }, v deviatich výhrach z desiatich najviac ${most}.`,
  handOver: "Odovzdať",
  takeBack: "Prevziať hru späť",
  takeBackForLess: "Prevziať späť, za nižšiu odmenu",
  accounts: { score: "Skóre", xp: "Odmena v XP", gold: "Zlaté kocky" },
  lines: (of) => ({
    notWon: "Bez výhry",
    noPrice: "Bez ceny",
    points: "Body",
    effort: SLOVAK.effort,
    quickWin: "Rýchla výhra",
    onPoints: "Na body",
    hints: "Nápovedy",
    rounds: `Kolá, najviac ${of}`,
    base: "Základ",
    perRound: "XP za kolo",
    multiplier: "Násobič",
    mission: "Misia",
    threat: `Hrozba ${of}`,
    moves: "Tvoje ťahy",
    perMove: "XP za ťah",
    level: `${SLOVAK.settings.level}: ${of}`,
    discount: "Zníženie",
    draw: "Remíza",
  }),
  yourShare: "Tvoj podiel",
  payRule: "Pravidlo odmeny",
  total: "Spolu",
  ruleFailed: "Pravidlo odmeny zlyhalo.",
  unknownAmount: "neznámu sumu.",
  waitsForPay: "Hra čaká na odmenu. Ak si offline, skús to neskôr, alebo ju potom znova otvor.",
  forgoPay: "Pokračovať bez odmeny",
  payForgone: "Pravidlo odmeny zlyhalo a hra sa na tvoju žiadosť uzavrela bez odmeny.",
  classes: (bot, own, allowance) => ({
    own: "",
    void: "",
    F: "Autopilot hru len dokončil, takže výhra je tvoja a nič ti neuberá.",
    P: `Autopilot odohral ${counted(bot, "ťah", "ťahy", "ťahov")} z ${
      bot + own
    }. Zadarmo je len jeden záverečný úsek s dĺžkou ${allowance}, preto dostaneš svoj podiel.`,
    L: "Autopilot nevyhral. Odmena nie je žiadna.",
  }),
  repriced: "Toľko hra vyniesla, keď skončila, podľa vtedajšieho skóre a odmien.",
  isRepeat: "Táto hra sa už skončila v inej karte a ráta sa len raz. Tento koniec nič nevynáša.",
  coins: "Mince",
  replay: "Záznam",
  copyResult: "Kopírovať výsledok",
  copied: "Skopírované",
  exportOne: "Exportovať",
  play: "Prehrať",
  pause: "Pozastaviť",
  stepBack: "Krok späť",
  stepOn: "Krok vpred",
  speed: "Rýchlosť",
  analyse: "Analyzovať",
  roundSlider: "Kolo",
  luck: (battles) => `šťastie ${battles}`,
  advice: {
    attack: "Zaútoč v smere šípky.",
    place: "Polož kocku na označené územie.",
    cells: ([first, second]) =>
      second
        ? `Potiahni z ${first} na ${second}, ako je označené.`
        : `Zahraj na označené políčko ${first}.`,
  },
  autopilotBot: "Bot",
  noAnswer: (seconds) => `žiadna odpoveď za ${seconds} sekúnd`,

  hint: "Nápoveda",
  showHint: "Ukázať nápovedu",
  hintCosts: (factor) =>
    `Najsilnejší bot ukáže svoj ťah. Skóre tejto hry sa tým vynásobí číslom ${factor}, nech je nápovied koľkokoľvek, a každá sa zapíše do záznamu.`,
  payStays: "XP sa nemení.",
  ruleSeesScore: "Platné pravidlo odmeny môže znížiť XP.",
  hintIsFree:
    "Najsilnejší bot ukáže svoj ťah. Táto hra nemá skóre, ktoré by kleslo, a každá nápoveda sa zapíše do záznamu.",
  music: "Hra ako hudba",
  downloadMidi: "Stiahnuť MIDI",
  botFailed: "Bot túto pozíciu nevie zahrať. Tvoja hra zostáva zachovaná.",
  checkBotFile: "Jeho súbor v experiments/bots môže mať chybu, alebo je pre inú hru.",
  tryAgain: "Skúsiť znova",
  useBuiltIn: "Pokračovať so vstavanými botmi",
});
