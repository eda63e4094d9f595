/** Which of the numbers 0 to size - 1 belong together. */
export class DisjointSets {
  /** A member's parent, or minus the set's size if the member names the set. */
  private readonly parents: Int32Array;
  /** Never read; it keeps the compiler from dropping `prefetch`. */
  prefetched = 0;

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1);
  }

  /** The member that names this one's set. */
  find(member: number): number {
    const { parents } = this;
    let name = member;
    while (parents[name] >= 0) name = parents[name];
    if (name !== member) parents[member] = name;
    return name;
  }

  /** Brings what `find` will read into the processor's cache. It has no branch, so many can overlap. */
  prefetch(member: number): void {
    const parent = this.parents[member];
    this.prefetched ^= this.parents[parent & ~(parent >> 31)];
  }

  /** False if they were in one set already. */
  join(first: number, second: number): boolean {
    const { parents } = this;
    const a = this.find(first);
    const b = this.find(second);
    if (a === b) return false;
    const kept = parents[a] <= parents[b] ? a : b;
    const lost = a + b - kept;
    parents[kept] += parents[lost];
    parents[lost] = kept;
    return true;
  }
}
