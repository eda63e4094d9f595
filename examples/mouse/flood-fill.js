// A flood-fill micromouse. It heads for the center as if no unseen wall were there, returns, and
// runs again, until a run holds no surprise.
//
//     mazescope run maze.txt -- node flood-fill.js

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const SIDES = 'nesw';
const TURNS = [[], ['turnRight'], ['turnRight', 'turnRight'], ['turnLeft']];

const tell = (...words) => console.log(words.join(' '));

async function main() {
  const { createInterface } = await import('node:readline');
  const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  async function ask(command) {
    tell(command);
    return (await replies.next()).value;
  }

  const [width, height] = [Number(await ask('mazeWidth')), Number(await ask('mazeHeight'))];
  const cells = Array.from({ length: width }, (_, x) =>
    Array.from({ length: height }, (_, y) => ({ x, y, walls: new Set() })),
  );
  const center = cells
    .flat()
    .filter(({ x, y }) => Math.abs(2 * x + 1 - width) < 2 && Math.abs(2 * y + 1 - height) < 2);
  const start = cells[0][0];
  let [here, heading, wallCount] = [start, 0, 0];

  const beside = ({ x, y }, side) => cells[x + STEPS[side][0]]?.[y + STEPS[side][1]];
  // Straight on comes first, so that a tie costs no turn.
  const openSides = (cell) =>
    [0, 1, 3, 2]
      .map((turn) => (heading + turn) % 4)
      .filter((side) => beside(cell, side) && !cell.walls.has(side));

  function flood(targets) {
    const distance = new Map(targets.map((cell) => [cell, 0]));
    for (const [cell, moves] of distance) {
      tell('setText', cell.x, cell.y, moves);
      for (const side of openSides(cell))
        if (!distance.has(beside(cell, side))) distance.set(beside(cell, side), moves + 1);
    }
    return distance;
  }

  // True if it saw a wall that it did not know.
  async function look() {
    const known = wallCount;
    for (const [question, turn] of Object.entries({ wallLeft: 3, wallFront: 0, wallRight: 1 })) {
      const side = (heading + turn) % 4;
      if ((await ask(question)) === 'false' || here.walls.has(side)) continue;
      here.walls.add(side);
      beside(here, side)?.walls.add((side + 2) % 4);
      wallCount++;
      tell('setWall', here.x, here.y, SIDES[side]);
    }
    return wallCount > known;
  }

  // True if it was surprised on the way.
  async function travel(targets, color) {
    let wasSurprised = false;
    let distance = flood(targets);
    while (!targets.includes(here)) {
      if ((await ask('wasReset')) === 'true') {
        await ask('ackReset');
        console.error('Put back at the start');
        [here, heading] = [start, 0];
        continue;
      }
      if (await look()) [wasSurprised, distance] = [true, flood(targets)];
      if (!distance.has(here)) {
        console.error('There is no way to the center');
        process.exit();
      }
      tell('setColor', here.x, here.y, color);
      const side = openSides(here).find((each) => distance.get(beside(here, each)) < distance.get(here));
      for (const turn of TURNS[(side - heading + 4) % 4]) await ask(turn);
      await ask('moveForward');
      [here, heading] = [beside(here, side), side];
    }
    return wasSurprised;
  }

  while (await travel(center, 'G')) {
    console.error(`At the center, knowing ${wallCount} walls. Going back to try again`);
    await travel([start], 'B');
    tell('clearAllColor');
  }
  console.error('That run held no surprise, so there is no shorter one');
  process.stdin.destroy();
}

main();
