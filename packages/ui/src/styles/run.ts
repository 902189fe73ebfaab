import { css } from './css.ts'

export const run = css`
  .dbg-tab {
    height: 100%;
  }
  .dbg .dbg-totals {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px 32px;
    padding: 10px 16px;
    border-bottom: 1px solid var(--dbg-border);
  }
  .dbg-totals dt {
    color: var(--dbg-dim);
  }
  .dbg-totals dd {
    color: var(--dbg-tone, inherit);
    font-size: 16px;
    font-weight: 500;
    font-variant-numeric: tabular-nums;
    line-height: 22px;
  }
  .dbg-turn {
    background: var(--dbg-raised);
  }
  .dbg-turn :is(.dbg-row-name, .dbg-row-text) {
    font-weight: 600;
  }
  .dbg-step .dbg-row-name {
    padding-left: 12px;
  }
  .dbg-tool .dbg-row-name {
    padding-left: 24px;
  }
  .dbg-tool :is(.dbg-row-name, .dbg-row-text) {
    font-family: var(--dbg-mono);
  }
  .dbg-tool .dbg-row-text {
    color: var(--dbg-dim);
  }
  .dbg-bar-step.dbg-good {
    background: linear-gradient(
      to right,
      var(--dbg-accent) var(--dbg-solid),
      color-mix(in srgb, var(--dbg-accent) 30%, transparent) 0
    );
  }
`
