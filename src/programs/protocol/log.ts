/*
 * A log says what a program did, in the same terms for every language. It is sent as batches of JSON.
 * Objects are described once and then only by their changes, so a line costs what it changes.
 */

/** A number, text, a truth value or nothing; an object's id; the words for anything else; or a tuple of two integers. */
export type Encoded = number | string | boolean | null | [id: number] | [words: string] | [number, number];

/** Scope 0 is the program itself, and the others are its functions. */
export type VariableEntry = [name: string, scope: number, isParameter: boolean];

export type Entry =
  /** This line begins. */
  | number
  | ['program', scopes: string[], variables: VariableEntry[]]
  | ['call', scope: number, line: number]
  | ['return', Encoded]
  /** An exception leaves a function. */
  | ['unwind']
  /** Variables are set: each variable's number is followed by its value. */
  | ['bind', ...Encoded[]]
  | ['list', id: number, type: string, items: Encoded[]]
  /** A list that has all the items of another, and then these. A search makes such a list for each path. */
  | ['copy', id: number, type: string, original: number, added: Encoded[]]
  /** Each key is followed by its value, which in a set is `true`. */
  | ['set' | 'dict' | 'object', id: number, type: string, keysAndValues: Encoded[]]
  | ['splice', id: number, at: number, removed: number, added: Encoded[]]
  | ['put', id: number, key: Encoded, value: Encoded]
  | ['drop', id: number, key: Encoded]
  /** A list of rows is indexed twice. */
  | ['probe', id: number, row: number, column: number, isWrite: boolean]
  /** Two values are tested for being equal. Each `==` in the source has its own number. */
  | ['compare', comparison: number, left: Encoded, right: Encoded]
  /** A list has grown too long to follow. From now on it is only these words. */
  | ['forget', id: number, words: string]
  /** Calls of `maze.neighbors` and `maze.carve`. */
  | ['look', cell: number]
  | ['carve', from: number, to: number]
  | ['print', string]
  /** The timeline is full. What follows is one last step. */
  | ['unrecorded'];
