import type { ComponentChildren, VNode } from 'preact'

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="dbg-card" aria-label={title}>
      <h4>{title}</h4>
      {children}
    </section>
  )
}

/** A short table whose first column names the row. A missing value is a dash, never a zero. */
export function Sheet({ head, rows }: { head?: string[]; rows: ComponentChildren[][] }): VNode {
  return (
    <table class="dbg-sheet">
      {head && (
        <thead>
          <tr>
            {head.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr>
            <th scope="row">{name}</th>
            {cells.map((cell) => (
              <td>{cell ?? '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
