/** A member's parent, or itself if it has none. Without a branch, which the processor could not guess. */
const stepUp = (link: number, member: number): number => member ^ ((member ^ ~link) & (link >> 31));

/** Which of the numbers 0 to size - 1 belong together. A set goes by the name of one of its members. */
export class DisjointSets {
  /**
   * For a member that names its set, how many others are in it; for any other, its parent with every bit
   * flipped. So fresh memory is all single members, and the first step needs no setting up.
   */
  protected readonly links: Int32Array;

  /** With a `spacing` of 1, each link has a word beside it for a subclass to use: large mazes wait on memory. */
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

  /** The larger set keeps its name, and of equals the first. False if they were in one set already. */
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
