/**
 * The first index from `first` on at which two arrays differ, or their length. It compares four words at a
 * time for speed.
 */
export function nextChange(now: Int32Array, before: Int32Array, first: number): number {
  const { length } = now;
  let at = first;
  for (; at + 4 <= length; at += 4) {
    const pair = (now[at] ^ before[at]) | (now[at + 1] ^ before[at + 1]);
    if ((pair | (now[at + 2] ^ before[at + 2]) | (now[at + 3] ^ before[at + 3])) !== 0) break;
  }
  while (at < length && now[at] === before[at]) at++;
  return at;
}
