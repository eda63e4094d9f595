import { message } from '../../messages/message.ts';
import { buffersOf } from '../trace/chunk.ts';
import { type Report, TRACE_BUDGET_MB } from './job.ts';
import type { Reports } from './record.ts';

/** Shares time and memory among the jobs that are wanted. */
export class JobQueue {
  private readonly running = new Map<number, Reports>();
  private readonly bytesByJob = new Map<number, number>();

  constructor(private readonly budgetMegabytes = TRACE_BUDGET_MB) {}

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  add(id: number, job: Reports): void {
    this.running.set(id, job);
  }

  /** Forgets a job, whether it is running or done, and frees its share of the budget. */
  drop(id: number): void {
    this.running.delete(id);
    this.bytesByJob.delete(id);
  }

  /** Works on the job that has waited longest, for at least one report and then while there is time. */
  work(hasTime: () => boolean): { id: number; reports: Report[] } {
    const [[id, job]] = this.running;
    this.running.delete(id);
    const reports: Report[] = [];
    do {
      const next = job.next();
      if (next.done) return { id, reports };
      if (!next.value) continue;
      if (!this.fitsBudget(id, next.value)) {
        reports.push({ kind: 'failed', reason: message('traceTooLarge', this.budgetMegabytes) });
        return { id, reports };
      }
      reports.push(next.value);
    } while (hasTime());
    this.running.set(id, job);
    return { id, reports };
  }

  private fitsBudget(id: number, report: Report): boolean {
    if (report.kind !== 'steps') return true;
    const bytes = buffersOf(report.chunk).reduce((sum, { byteLength }) => sum + byteLength, 0);
    const used = [...this.bytesByJob.values()].reduce((sum, each) => sum + each, bytes);
    if (used > this.budgetMegabytes * 1e6) return false;
    this.bytesByJob.set(id, (this.bytesByJob.get(id) ?? 0) + bytes);
    return true;
  }
}
