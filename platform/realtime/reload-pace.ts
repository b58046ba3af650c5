/** Changes that come this close together cause one reload. */
const GATHER_MS = 60;
const PACE_MS = 3000;
const BURST = 10;

/**
 * When a live screen may next reload: at once in a quiet clinic, and about every three seconds in one
 * where something always changes. Otherwise every screen there would reload without a pause.
 */
export class ReloadPace {
  private debtEndsAt = -Infinity;

  waitMs(now: number, isUrgent: boolean): number {
    return isUrgent ? 0 : Math.max(GATHER_MS, this.debtEndsAt - now - BURST * PACE_MS);
  }

  /** The chance keeps screens from reloading in step. */
  count(now: number): void {
    const debtMs = Math.min(Math.max(this.debtEndsAt - now, 0), BURST * PACE_MS);
    this.debtEndsAt = now + debtMs + PACE_MS * (0.75 + Math.random() / 2);
  }
}
