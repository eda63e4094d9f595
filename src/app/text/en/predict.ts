import { number } from '../../../algorithms/text/en-numbers.ts';

export const predict = {
  asks: {
    cell: (_at: string): string => 'Which cell is taken next?',
    chamber: (_at: string): string => 'Which chamber is taken next? Each goes by its top left cell.',
    way: (at: string): string => `Where does it go from ${at}?`,
    return: (_at: string): string => 'A dead end. Where does the walker return to?',
    wall: (_at: string): string => 'Can the marked wall be removed?',
  },
  could: {
    cells: 'Which of these cells could it pick next?',
    walls: 'Which of these walls could it pick next?',
    regions: 'Which of these regions could join the one edged in amber?',
  },
  couldFrom: (at: string) => `Which of these cells could it pick beside ${at}?`,
  couldTurn: (at: string) => `It cannot go straight on. Which of these cells could it try from ${at}?`,
  tapOne: 'Choose in the picture.',
  chooseOne: 'Choose in the picture, or press its letter.',
  chooseAll: 'Choose all that it could, then check.',
  outcomes: { open: 'It can go', keep: 'It must stay' },

  count: (index: number, of: number) => `Question ${index} of ${of}`,
  soFar: (right: number, of: number) => `${right} of ${of} right`,
  toQuestion: 'Go to the question',
  check: 'Check',
  goOn: 'Go on',
  seeScore: 'See the score',
  score: (right: number, of: number) => `You got ${right} of ${of}.`,
  again: 'Try again',
  copyLink: (count: number) => `Copy a link to these ${count}`,
  noQuestions: 'This run has no choice to predict. Try a larger maze, or another algorithm.',
  tooLarge: (most: number) => `Predict works on mazes of up to ${number(most)} cells.`,

  right: 'Right.',
  wrong: 'Not quite.',
  tie: (winner: string) => `It ties with ${winner}, so the rule allows either.`,
  higher: (it: string, winner: string, name: string, value: number, best: number) =>
    `${it} has ${name} = ${value}; ${winner} has ${best}.`,
  later: {
    newest: (it: string, rank: number, winner: string) =>
      `${it} is older: ${rank - 1} came after it, and ${winner} is the newest.`,
    oldest: (it: string, rank: number, winner: string) =>
      `${it} is number ${rank} in the queue; ${winner} has waited longest.`,
    first: (it: string, rank: number, winner: string) =>
      `${it} is number ${rank} in the rule’s order; ${winner} comes first.`,
  },
  marked: (it: string, label: string) => `${it} is out: it is marked “${label}”.`,
  used: (it: string) => `${it} is out: it has been there.`,
  notBeside: (it: string, isRegion: boolean) =>
    isRegion ? `${it} does not touch the picked region.` : `${it} is more than one move away.`,
  isHere: (it: string) => `${it} is the cell that this step starts from.`,
  isPicked: (it: string) => `${it} is part of the picked region itself.`,
  tried: (it: string) => `The way to ${it} has been tried from here already.`,
  noCheaper: (it: string) => `${it} has been reached at no more cost already.`,
  chalked: (it: string) => `The passage to ${it} has chalk on it already.`,
  laterInCut: (it: string) => `A wall is built from its top or left end, so ${it} could only come later.`,
  notAtRun: (it: string) => `${it} is neither just ahead of the run nor above one of its cells.`,
  notInTurn: (it: string) => `${it} is not below a cell that can still toss before one has to go down.`,
  walledOff: (it: string) => `A wall is in the way of ${it}.`,
  noCandidate: (it: string) => `${it} is not among those that the rule picks from.`,
  closesLoop: (_it: string): string => 'Its two cells are joined already, so removing it would make a loop.',
  closesNoLoop: (_it: string): string => 'Its two cells are not yet joined, so removing it makes no loop.',
  missed: (them: string) => `You missed ${them}.`,
};
