import type { HostChange } from '@dsh-debugger/protocol/replay'
import { firstDifference, type Asked } from '@dsh-debugger/trajectory'
import { settingsChanger, type Found, type Side } from '../compare/side.ts'
import type { Piece } from './pieces.ts'
import { named, whosePiece, whoseRow, type Holding, type OwnRows, type Whose } from './whose.ts'

/** One thing that two requests do not share. */
export interface Difference extends Omit<HostChange, 'stepIndex' | 'change'> {
  onlyIn?: Found['onlyIn']
  whose: Whose
}

const PARTS = { section: 'system', tool: 'tools', context: 'messages', message: 'messages' } as const

/** A plugin's change outweighs one that cannot be placed, and that the host's. */
export function weightiest<Item extends { whose: Whose }>(items: Item[]): Item | undefined {
  return (
    items.find(({ whose }) => typeof whose === 'object') ?? items.find(({ whose }) => whose === 'unknown') ?? items[0]
  )
}

function onlyIn(own: Holding, other: Holding): Piece[] {
  const shared = Map.groupBy(other.pieces, ({ digest }) => digest)
  return own.pieces.filter(({ digest }) => !shared.get(digest)?.pop()).map((piece) => named(piece, own))
}

/** The host may move its own sections about, but those of plugins keep their order. */
function reordering(a: Holding, b: Holding, rows: OwnRows): Difference[] {
  const before = a.pieces.map(({ digest }) => digest)
  const kept = b.pieces.flatMap((piece) => {
    const isPlugins = piece.kind === 'section' && piece.owner && whoseRow(piece.owner, rows) !== 'host'
    const at = before.indexOf(piece.digest)
    return isPlugins && at >= 0 && at === before.lastIndexOf(piece.digest) ? { ...piece, at } : []
  })
  const index = kept.findIndex(({ at }, position) => at > (kept[position + 1]?.at ?? Infinity))
  const [moved, next] = [kept[index], kept[index + 1]]
  if (!moved?.owner || !next) return []
  return [
    { part: 'system', subject: moved.name ?? null, recorded: next.text, replayed: moved.text, whose: moved.owner },
  ]
}

/** One for each section, tool or sender that differs. */
export function pieceDifferences(a: Holding, b: Holding, rows: OwnRows): Difference[] {
  const judged = (own: Holding, other: Holding): (Piece & { own: Holding; whose: Whose })[] =>
    onlyIn(own, other).map((piece) => ({ ...piece, own, whose: whosePiece(piece, own, other, rows) }))
  const groups = Map.groupBy([...judged(b, a), ...judged(a, b)], ({ name }) => name)
  const differences = [...groups].flatMap(([name, pieces]): Difference | [] => {
    const [worst, old, now] = [pieces, ...[a, b].map((side) => pieces.filter(({ own }) => own === side))].map(
      weightiest,
    )
    if (!worst) return []
    const has = (side: Holding): boolean =>
      name !== undefined && side.pieces.some((piece) => named(piece, side).name === name)
    const isOneSided = !(old && now) && (worst.whose !== 'host' || !has(old ? b : a))
    const { before: recorded, after: replayed } = firstDifference(old?.text, now?.text)
    const alone = old ? 'recorded' : 'replayed'
    return {
      part: PARTS[worst.kind],
      subject: name ?? null,
      recorded,
      replayed,
      onlyIn: isOneSided ? alone : undefined,
      whose: worst.whose,
    }
  })
  return [...differences, ...reordering(a, b, rows)]
}

/** A setting that nobody chose is the host's. The replay makes the recorded choices, and watches for a plugin's. */
export function settingDifferences(a: Side, before: Asked, b: Side, after: Asked): Difference[] {
  const [old, now] = [before, after].map(({ step }) => new Map(Object.entries(step.header?.config ?? {})))
  const line = (name: string, value: unknown): string | null => (value === undefined ? null : `${name}: ${value}`)
  return [...new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])])].flatMap((name): Difference | [] => {
    const [recorded, replayed] = [line(name, old?.get(name)), line(name, now?.get(name))]
    if (recorded === replayed) return []
    const isDefault = ({ step: { header } }: Asked, value: string | null): boolean =>
      value === null || !!header?.defaults?.includes(name)
    const plugin = settingsChanger(b, after.step) ?? settingsChanger(a, before.step)
    // A subagent has its parent's settings as choices of its own.
    const isHosts =
      (isDefault(before, recorded) && isDefault(after, replayed)) || (!plugin && a.run.header.origin === 'subagent')
    return {
      part: 'model',
      subject: name,
      recorded,
      replayed,
      whose: isHosts ? 'host' : plugin ? { plugin } : 'unknown',
    }
  })
}
