import type { Point } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import type { Action, Question } from './commands.ts';
import { ahead, cellAtSpot, freeAhead, type Pose, START } from './course.ts';
import {
  afterCrash,
  afterMove,
  afterReset,
  afterTurn,
  NO_SCORE,
  type Score,
  withRunAbandoned,
  withRunBegun,
  withRunFinished,
} from './score.ts';

export interface Answer {
  readonly reply: string;
  /** The wall or post that the mouse saw, or ran into. */
  readonly obstacle?: Point;
}

const ACK: Answer = { reply: 'ack' };

/** Moves one mouse through a course, and answers its commands as mms does. */
export class Simulator {
  pose: Pose = START;
  score: Score = NO_SCORE;
  isResetPressed = false;

  constructor(readonly maze: Maze) {}

  answer(command: Action | Question): Answer {
    switch (command.kind) {
      case 'move':
        return this.move(command.halfSteps);
      case 'turn':
        this.pose = { ...this.pose, heading: this.headingAfter(command.turn) };
        this.score = afterTurn(this.score);
        return ACK;
      case 'ackReset':
        this.pose = START;
        this.score = afterReset(this.score);
        this.isResetPressed = false;
        return ACK;
      case 'sense': {
        const { obstacle } = this.look(this.headingAfter(command.turn), command.halfSteps);
        return { reply: String(obstacle !== undefined), obstacle };
      }
      case 'size':
        return { reply: String(this.maze[command.side]) };
      case 'stat':
        return { reply: String(command.read(this.score)) };
      case 'wasReset':
        return { reply: String(this.isResetPressed) };
    }
  }

  /** A mouse that gets any way at all is charged for all that it asked. */
  private move(halfSteps: number): Answer {
    const { maze, pose } = this;
    const { free, obstacle } = this.look(pose.heading, halfSteps);
    if (free > 0) {
      if (cellAtSpot(maze, pose) === maze.start) this.score = withRunBegun(this.score);
      this.score = afterMove(this.score, halfSteps);
      this.pose = { ...ahead(pose, pose.heading, free), heading: pose.heading };
      const cell = cellAtSpot(maze, this.pose);
      if (maze.goals.includes(cell)) this.score = withRunFinished(this.score);
      else if (cell === maze.start) this.score = withRunAbandoned(this.score);
      if (!obstacle) return ACK;
    }
    this.score = afterCrash(this.score);
    return { reply: 'crash', obstacle };
  }

  private look(heading: number, halfSteps: number): { free: number; obstacle?: Point } {
    const free = freeAhead(this.maze, this.pose, heading, halfSteps);
    return { free, obstacle: free < halfSteps ? ahead(this.pose, heading, free + 1) : undefined };
  }

  private headingAfter(turn: number): number {
    return (this.pose.heading + turn) & 7;
  }
}
