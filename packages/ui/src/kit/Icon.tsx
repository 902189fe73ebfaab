import type { VNode } from 'preact'

const PATHS = {
  bug: 'M5 6.5h6v4a3 3 0 0 1-6 0zM6 6.5V5a2 2 0 0 1 4 0v1.5M8 9v4.5M5 9.5H2m12 0h-3M5 7 2.8 5.2M11 7l2.2-1.8M5.4 12 3 14m7.6-2L13 14',
  close: 'm4 4 8 8m0-8-8 8',
  chevron: 'm6 4 4 4-4 4',
  search: 'M7 11.5a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9zm3.3-1.2 3.2 3.2',
  maximize: 'M9.5 3H13v3.5M6.5 13H3V9.5M13 3 9 7m-6 6 4-4',
  record: 'M8 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8z',
  back: 'm10 4-4 4 4 4',
  plus: 'M8 3.5v9M3.5 8h9',
  minus: 'M3.5 8h9',
  download: 'M8 2.5v8m-3-3 3 3 3-3M3 13.5h10',
  pause: 'M5.5 3.5v9m5-9v9',
  fork: 'M4.5 2.5v11m0-3.5c0-3 7-1 7-5V2.5m-2 2 2-2 2 2',
  stop: 'M4.5 4.5h7v7h-7z',
  restore: 'M2.5 3h11v10h-11zm0 6.5h11',
}

export type IconName = keyof typeof PATHS

export function Icon({ name, size = 14 }: { name: IconName; size?: number }): VNode {
  return (
    <svg class="dbg-icon" width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
