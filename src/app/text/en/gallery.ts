import type { Sentence } from '../../../algorithms/text/types.ts';

/** Each card's title and its line. */
const exhibits = {
  regions: ['Region merge', 'Small pieces join until one is left.'],
  rivers: ['Long rivers', 'The backtracker digs on until it is stuck.'],
  circle: ['Prim, on a circle', 'It grows outward, like a crystal.'],
  hexagons: ['Wilson, on hexagons', 'Random walks make every maze equally likely.'],
  name: ['A name', 'Any word that you type becomes a maze.'],
  weave: ['A weave', 'Passages go over and under each other.'],
  triangles: ['Hunt and kill, on triangles', 'It walks until stuck, then hunts for a new start.'],
  sphere: ['On a sphere', 'It has no border. Drag it to see the far side.'],
  cube: ['On a cube', 'Unfold it, or print its net and glue it.'],
  torus: ['On a torus', 'Leave by one edge, and come back by the other.'],
  floors: ['Three floors', 'The way up may first lead down.'],
  million: ['A million cells', 'Color is the distance from the start.'],
  backtracking: ['Backtracking', 'A walker tries each way, and reels its route back in.'],
  tree: ['A maze is a tree', 'Hang it from its start, and every dead end is a leaf.'],
  race: ['A race', 'Four solvers run on the same maze.'],
  caves: ['A* in a cave', 'It looks only where a short route could lie.'],
  grain: ['All with the grain', 'Passages follow the rings wherever they can.'],
  straight: ['As straight as can be', 'The digger turns only when it must.'],
  twisty: ['As twisty as can be', 'The digger turns whenever it may.'],
  oldest: ['Oldest first', 'A growing tree that takes its oldest cell makes rays.'],
  division: ['Rooms by division', 'Walls cut the floor in two, again and again.'],
  dungeon: ['A dungeon', 'It has rooms, corridors and doors, for a game.'],
  bias: ['A bias that you can see', 'In a binary tree, every way leads up or left.'],
  mobius: ['On a Möbius strip', 'Once around, and top and bottom have changed places.'],
  blobs: ['Blobby division', 'Two blobs grow, and a wall goes where they meet.'],
  learning: ['Learning the way', 'An agent with no map gets better with each try.'],
  mouse: ['A micromouse', 'It finds the center without knowing the walls.'],
} satisfies Record<string, Required<Sentence>>;

export const gallery = { exhibits };
