import { type Row, type TableLayout, websiteCell } from '../io/input/table.js';
import { RowComposer } from '../io/output/result-row.js';
import { type Answer, unvisited } from '../result/answer.js';
import { isSite, siteOrAnswer } from '../site/cell-answer.js';
import { Gate } from '../site/gate.js';
import type { Site } from '../site/website-cell.js';
import { Suppression } from '../suppression/suppression.js';
import type { Settings } from './job-state.js';

/** Says for each row which site answers it, or what its answer is without a crawl. */
export class RowTriage {
  readonly suppression: Suppression;
  readonly composer: RowComposer;
  private readonly gate: Gate;

  constructor(
    private readonly layout: TableLayout,
    private readonly settings: Settings,
  ) {
    this.suppression = new Suppression(settings.suppressed);
    this.composer = new RowComposer(layout, this.suppression, settings);
    this.gate = new Gate(settings);
  }

  /** `index` counts the rows from 0. */
  of(row: Row, index: number): Site | Answer {
    const { email, limit = Infinity, skipExisting } = this.settings;
    if (skipExisting && this.composer.hasAddress(row)) return unvisited('skipped', 'had_email');
    const site = siteOrAnswer(websiteCell(row, this.layout), this.gate);
    if (!isSite(site)) return site;
    if (this.suppression.coversUrl(site.url)) return unvisited('skipped', 'suppressed');
    if (!email) return unvisited('skipped', 'no_email_flag');
    return index < limit ? site : unvisited('skipped', 'limit');
  }
}
