import { css } from './css.ts'

export const layout = css`
  .dbg-view {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container: dbg-view / inline-size;
  }
  .dbg-toolbar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    padding: 6px 16px;
    border-bottom: 1px solid var(--dbg-border);
  }
  .dbg-toolbar-end {
    margin-left: auto;
    color: var(--dbg-dim);
    white-space: nowrap;
  }
  .dbg-split {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .dbg-details {
    display: flex;
    flex: 0 0 clamp(300px, 34%, 520px);
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    border-left: 1px solid var(--dbg-border);
  }
  .dbg-details > header {
    display: flex;
    flex: none;
    align-items: center;
    height: 28px;
    padding: 0 8px 0 16px;
    border-bottom: 1px solid var(--dbg-border);
  }
  .dbg-details h3 {
    flex: 1;
    overflow: hidden;
    font-size: 12px;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .dbg-details-body {
    flex: 1;
    padding-bottom: calc(12px + var(--dbg-covered, 0px));
    overflow: auto;
  }
  @container dbg-view (max-width: 720px) {
    .dbg-split {
      flex-direction: column;
    }
    .dbg-details {
      flex-basis: 55%;
      border-top: 1px solid var(--dbg-border);
      border-left: 0;
    }
  }
  .dbg .dbg-facts {
    padding: 8px 16px 0;
  }
  .dbg-facts > div {
    display: grid;
    grid-template-columns: 96px minmax(0, 1fr);
    padding: 3px 0;
    overflow-wrap: anywhere;
  }
  .dbg-facts dt {
    color: var(--dbg-dim);
  }
  .dbg-section {
    padding: 10px 16px 0;
  }
  .dbg-section h4 {
    margin-bottom: 4px;
    font-size: 12px;
    font-weight: 600;
  }
  .dbg-names {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .dbg-names code {
    padding: 0 5px;
    border-radius: 4px;
    background: var(--dbg-hover);
    font-size: 11px;
  }
  .dbg .dbg-code {
    padding: 8px 10px;
    border-radius: 8px;
    background: var(--dbg-raised);
  }
`
