/** What a name can suggest. A name is weak evidence: whatever the program was seen to do outranks it. */
const WORDS = {
  start: 'start starting origin source src entrance begin beginning initial',
  goal: 'goal end ending finish target dest destination dst exit cheese treasure',
  route: 'path route solution sol way',
  answer: 'ans answer result res move direction action step trail',
  search:
    'visit visited visiting seen explored expanded closed been tried known checked searched search traversal ' +
    'traversed trace history queue frontier fringe open order neighbor neighbour wall obstacle delta offset dead',
  limit: 'limit fuel budget cutoff',
  queue: 'queue q',
  place: 'pos position cell state loc location coord coordinate place point node cur curr current',
  ground: 'wall block blocked solid obstacle open walkable passable type kind value char symbol',
  wall: 'wall obstacle blocked barrier rock',
  floor: 'floor open free passage passable walkable carved corridor edge link tree',
  level: 'h hor horiz horizontal hwall above below top bottom down north south',
  upright: 'v ver vert vertical vwall left right east west',
  maze: 'maze grid board map level labyrinth',
  best: 'shortest best optimal cheapest',
  column: 'x col column',
} as const;

export type Meaning = keyof typeof WORDS;

/** A name may run a word together with a plural, or with one of these: `goals`, `endpos`, `startx`. */
const PATTERNS = Object.entries(WORDS).map(([meaning, words]) => ({
  meaning: meaning as Meaning,
  pattern: new RegExp(`^(is)?(${words.replaceAll(' ', '|')})(s|pos|point|node|cell|list|[xy])?$`),
}));

const MOST_REMEMBERED = 5000;
/** Meanings are cached, since the same few names come up for every object of a class. */
const remembered = new Map<string, Meaning[]>();

function meaningsOf(name: string): Meaning[] {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  return PATTERNS.filter(({ pattern }) => words.some((word) => pattern.test(word)))
    .map(({ meaning }) => meaning)
    .filter((meaning) => meaning !== 'goal' || !words.includes('dead'));
}

/** Tells whether a whole word of a variable's name, or of a printed label, has a meaning. So `pending` is no `end`. */
export function suggests(name: string, meaning: Meaning): boolean {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const meanings = remembered.get(name) ?? meaningsOf(name);
  remembered.set(name, meanings);
  return meanings.includes(meaning);
}
