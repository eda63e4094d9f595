/** A member's parent, or itself if it has none. Bit arithmetic avoids a branch that the processor would mispredict. */
const stepUp = (link: number, member: number): number => member ^ ((member ^ ~link) & (link >> 31));

/** Union-find over the numbers 0 to size - 1. A set's name is one of its members. */
export class DisjointSets {
  /**
   * A member that names its set stores how many others are in the set; any other stores its parent with every
   * bit flipped. So zeroed memory means single members, and needs no setting up.
   */
  protected readonly links: Int32Array;

  /** With a `spacing` of 1, each link has a word beside it for a subclass to use, in the same cache line. */
  constructor(
    size: number,
    private readonly spacing: 0 | 1 = 0,
  ) {
    this.links = new Int32Array(size << spacing);
  }

  /** The name of the member's set. */
  find(member: number): number {
    const { links, spacing } = this;
    let name = stepUp(links[member << spacing], member);
    if (links[name << spacing] >= 0) return name;
    do name = ~links[name << spacing];
    while (links[name << spacing] < 0);
    links[member << spacing] = ~name;
    return name;
  }

  sizeOf(name: number): number {
    return this.links[name << this.spacing] + 1;
  }

  /** Joins two sets; returns false if they were one already. The larger keeps its name, and of equals the first. */
  join(first: number, second: number): boolean {
    const a = this.find(first);
    const b = this.find(second);
    if (a === b) return false;
    const kept = this.sizeOf(a) >= this.sizeOf(b) ? a : b;
    this.absorb(kept, a + b - kept);
    return true;
  }

  protected absorb(kept: number, lost: number): void {
    this.links[kept << this.spacing] += this.sizeOf(lost);
    this.links[lost << this.spacing] = ~kept;
  }
}
