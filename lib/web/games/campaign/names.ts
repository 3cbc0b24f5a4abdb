import { language } from "../../client/preferences.ts";

const SLOVAK_NAMES = new Map(Object.entries({
  Mission: "Misia",
  Threat: "Hrozba",

  Supplies: "Zásoby",
  Recruiting: "Verbovanie",
  Tactician: "Taktik",
  Commander: "Veliteľ",
  Sharpshooter: "Ostrostrelec",
  Armour: "Brnenie",
  Loot: "Korisť",
  Reroll: "Prehodenie",
  Retaliation: "Odveta",

  Squire: "Panoš",
  Seer: "Veštec",
  Raider: "Nájazdník",

  Citadel: "Citadela",
  "Stone Skin": "Kamenná koža",
  Rage: "Zúrivosť",
  Horde: "Horda",
  Hoard: "Poklad",
  Fortune: "Šťastena",
  Greed: "Chamtivosť",
  Drill: "Dril",
  Wraith: "Prízrak",

  "the Mason": "Staviteľ",
  "the Stony": "Kamenný",
  "the Furious": "Zúrivý",
  "the Teeming": "Nespočetný",
  "the Rich": "Bohatý",
  "the Lucky": "Šťastný",
  "the Greedy": "Chamtivý",
  "the Strict": "Prísny",
  "the Undying": "Nesmrteľný",

  Dawn: "Úsvit",
  Forts: "Pevnosti",
  Crown: "Koruna",
  Finale: "Finále",
  "First Light": "Prvé svetlo",
  "One careless neighbour in a small valley. Keep your land in one piece.":
    "Jeden neopatrný sused v malom údolí. Drž svoje územie pokope.",
  "The Granary": "Sýpka",
  "A race for empty fields, where each barracks pays for the next.":
    "Preteky o prázdne polia, kde každé kasárne zaplatia ďalšie.",
  "The Ford": "Brod",
  "Both landings lie across the river. Cross in strength, and keep them.":
    "Obe pristátia sú za riekou. Prejdi v sile a udrž ich.",
  "The Robber's Keep": "Zbojníkova veža",
  "The robber need not be beaten everywhere. Only his keep counts.":
    "Zbojníka netreba poraziť všade. Ráta sa len jeho veža.",
  "Night Watch": "Nočná hliadka",
  "Three bands close in on two towers. Be there at dawn.":
    "Tri bandy sa blížia k dvom vežiam. Vydrž do svitania.",
  "Doors in the Air": "Dvere vo vzduchu",
  "Three islands, joined by portals alone. All of them open onto yours.":
    "Tri ostrovy, spojené len portálmi. Všetky ústia na ten tvoj.",
  "Marsh Lights": "Bludičky",
  "Narrow paths in thick fog. You see a stack only when it is beside you.":
    "Úzke chodníky v hustej hmle. Stoh vidíš, až keď je vedľa teba.",
  "The Moat": "Priekopa",
  "Water all round the castle, and it hinders the sorties as much as the siege.":
    "Voda okolo celého hradu prekáža výpadom rovnako ako obliehaniu.",
  "The Treasury": "Pokladnica",
  "Four guarded vaults. Whoever opens one is rich, and for a turn defenceless.":
    "Štyri strážené trezory. Kto jeden otvorí, je bohatý a na ťah bezbranný.",
  "Three Crowns": "Tri koruny",
  "Four heirs want three cities. Let the others tire each other first.":
    "Štyria dedičia chcú tri mestá. Nech sa ostatní najprv unavia.",
  "A House Divided": "Rozdelený dom",
  "Two allies have cut your realm in half. Join it up before they eat either part.":
    "Dvaja spojenci ti preťali ríšu napoly. Spoj ju, kým niektorú časť nezhltnú.",
  "The Regent": "Regent",
  "The road to the palace is held in force. His vassal keeps a back door.":
    "Cesta k palácu je silno strážená. Jeho vazal drží zadné dvierka.",
  "The Undying King": "Nesmrteľný kráľ",
  "Each of his conquests drains your largest stack. He sleeps behind his marshal, so break through in force.":
    "Každé jeho dobytie ti uberie z najväčšieho stohu. Spí za svojím maršalom, tak preraz v sile.",
}));

/**
 * A bonus, companion, trait or epithet, or a mission's words. What is not listed stays as written.
 */
export const localName = (name: string, tier?: number) =>
  (language.value === "sk" && SLOVAK_NAMES.get(name) || name) + (tier ? ` ${tier}` : "");
