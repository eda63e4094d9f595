import { READY, started } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Pledge',
  rule: 'Walk one way. At a wall, follow it and count your turns; let go when the count is back at 0.',
  about: 'It gets off any island and finds a goal on the outer wall, with one number for memory.',
  opening: [READY, 'A walker will keep to one heading, and count its turns around what is in the way.'],
  code: {
    start: ['stand at the start; count = 0', started],
    loop: 'until the goal, or it goes in circles:',
    straight: [
      '  at 0: keep to the heading',
      (s) => [`Moved ${s.way} to ${s.at}.`, 'The count is 0, so it keeps to its heading.'],
    ],
    follow: [
      '  else follow the wall; count turns',
      (s) => {
        const [hand, other] = s.dials.hand === 'left' ? ['left', 'right'] : ['right', 'left'];
        const change = s.turns - s.turnsBefore;
        const deed = [
          `A ${hand} turn takes 1 off`,
          'Going straight on adds nothing',
          `A ${other} turn adds 1`,
        ][change + 1];
        const reason = s.turns % 4 === 0 ? ' It has turned full circle, so it keeps to the wall.' : '';
        return [
          `Moved ${s.way} to ${s.at}.`,
          `${deed ?? `${change} ${other} turns add ${change}`}, so the count is ${s.turns}.${reason}`,
        ];
      },
    ],
    leave: [
      '  back at 0: let go of the wall',
      (s) => [
        `Moved ${s.way} to ${s.at}.`,
        'That turn brings the count back to 0, so it lets go of the wall.',
      ],
    ],
  },
  counters: { turns: (n) => (n === 1 ? 'turn to undo' : 'turns to undo') },
  timeline: { wallsLeft: 'walls let go of' },
} satisfies TextOf<typeof algorithm>;
