export const touch = {
  start: 'Start',
  goal: 'Goal',
  walls: 'Walls',
  aboutEnd: (at: string) => `At ${at}. Drag it, or move it with the arrow keys.`,
  aboutWalls: (at: string) =>
    `At ${at}. The arrow keys move, Shift with an arrow opens or shuts that way, and Enter clicks the cell.`,
  undo: 'Undo',
  clear: 'Clear edits',
  clearChoices: 'Clear choices',
  hint: 'Drag the start or the goal, or click a wall.',
  hintOnSolid: 'Drag to turn it. You can also move its ends and change its walls.',
  hintForFingers: 'Drag the start or the goal, or tap a wall.',
  opens: 'Click to open',
  shuts: 'Click to shut',
  inspects: 'right-click for its steps',
  dropped: {
    edits: 'Edits that do not fit this maze were dropped.',
    choices: 'Choices of yours that this run does not allow were dropped.',
  },
};

export const steer = {
  chooseNext: 'Choose next',
  choose: 'Click to choose',
  orInPicture: (count: string) => `${count} in the picture`,
  takeBack: 'Take my choice back',
  regionAt: (at: string) => `Region ${at}`,
  wall: (at: string, way: string) => `${at} ${way}`,
  outcomes: { open: 'Open', keep: 'Keep' },
};

/** The words after the figures beside a dial. */
export const readout = {
  deadEnds: 'dead ends',
  moves: 'moves to the goal',
  lookedAt: 'cells looked at',
  cost: (excess: number | undefined) =>
    excess === undefined ? 'cost, the cheapest' : `cost, ${excess || 'under 1'}% over the cheapest`,
  noRoute: 'no route found',
};
