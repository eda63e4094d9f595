/** From the start, two cells north and two east lead to the center. */
export const SMALL_COURSE = `\
o---o---o---o---o---o
|                   |
o   o---o---o---o   o
|   |           |   |
o   o---o---o   o   o
|               |   |
o   o---o---o---o   o
|   |               |
o   o   o---o---o---o
|   |               |
o---o---o---o---o---o
`;

/** It keeps every rule. */
export const CONTEST_COURSE = `\
o---o---o---o---o---o---o
|                       |
o   o---o---o---o---o   o
|   |               |   |
o   o   o---o   o   o   o
|   |   |       |   |   |
o   o   o   o   o   o   o
|   |   |       |   |   |
o   o   o---o---o   o   o
|   |                   |
o   o---o---o---o---o   o
|   |                   |
o---o---o---o---o---o---o
`;

/** A mouse in JavaScript, as a command. It reads its replies through /dev/stdin, as the template of mms does. */
export const mouseThat = (body) => [
  process.execPath,
  '-e',
  `const fs = require('fs'), input = fs.openSync('/dev/stdin', 'rs'), buffer = Buffer.alloc(99);
  const tell = (line) => fs.writeSync(1, line + '\\n'), log = (line) => fs.writeSync(2, line + '\\n');
  const ask = (line) => (tell(line), buffer.toString('utf8', 0, fs.readSync(input, buffer)).trim());
  const solve = () => ['moveForward 2', 'turnRight', 'moveForward 2'].forEach(ask);
  ${body}`,
];
