import { css } from './css.ts'

export const tabs = css`
  .dbg-tabs {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-self: stretch;
  }
  .dbg .dbg-tabs button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 28px;
    padding: 0 12px;
    color: var(--dbg-dim);
    font-size: 13px;
    white-space: nowrap;
  }
  .dbg .dbg-tabs button:hover {
    color: var(--dbg-text);
  }
  .dbg .dbg-tabs button[aria-selected='true'] {
    color: var(--dbg-accent-text);
    box-shadow: inset 0 -2px var(--dbg-accent);
  }
  .dbg-segments {
    display: flex;
    flex: none;
    height: 26px;
    padding: 2px;
    border-radius: 7px;
    background: var(--dbg-hover);
  }
  .dbg .dbg-segments button {
    padding: 0 10px;
    border-radius: 5px;
    color: var(--dbg-dim);
  }
  .dbg .dbg-segments [aria-selected='true'] {
    color: var(--dbg-text);
    background: var(--dbg-bg);
    box-shadow: 0 0 0 1px var(--dbg-border);
  }
`
