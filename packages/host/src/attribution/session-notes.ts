import { DRIVER_ROW } from '@dsh-debugger/protocol/replay'
import type { Origin } from '@dsh-debugger/protocol/runtime'
import type { Act, AttributionRecord, PluginTime } from '@dsh-debugger/protocol/sessions'
import { isBuiltIn } from '../built-in.ts'
import type { Ledger } from './dispatch-watch.ts'
import { pluginOf } from './owners.ts'

const MAX_ACTS_PER_STEP = 200

type Unplaced<Record> = Record extends unknown ? Omit<Record, 'turn' | 'step'> : never

interface Watched {
  turn: number
  step: number
  acts: Act[]
  time: Map<string, PluginTime>
}

/** Where one session is, and what has been noted of it and not yet written. */
export class SessionNotes {
  turn = 0
  step = 0
  readonly knownSources = new Set<string>()
  readonly #write: (record: AttributionRecord) => void
  readonly #watched = new Map<string, Watched>()
  readonly #lastWritten = new Map<string, string>()

  constructor(write: (record: AttributionRecord) => void) {
    this.#write = write
  }

  /** Writes the record unless it repeats the last of its type. */
  note(record: Unplaced<AttributionRecord>): void {
    const json = JSON.stringify(record)
    if (this.#lastWritten.get(record.type) === json) return
    this.#lastWritten.set(record.type, json)
    this.#write({ ...record, turn: this.turn, step: this.step })
  }

  hasNoted(type: AttributionRecord['type']): boolean {
    return this.#lastWritten.has(type)
  }

  ledger(event: string, isBeforeStep = false): Ledger {
    const { turn } = this
    // Between a turn's start and its first step, everything belongs to that step.
    const step = isBeforeStep ? this.step + 1 : Math.max(this.step, 1)
    const watched = (): Watched => {
      const entry = this.#watched.get(`${turn} ${step}`) ?? { turn, step, acts: [], time: new Map() }
      this.#watched.set(`${turn} ${step}`, entry)
      return entry
    }
    watched()
    return {
      act(origin: Origin, act) {
        const { acts } = watched()
        if (acts.length < MAX_ACTS_PER_STEP)
          acts.push({ ...pluginOf(origin), event, builtIn: isBuiltIn(origin), ...act })
      },
      time(origin: Origin, ms) {
        if (origin.row === DRIVER_ROW) return
        const { time } = watched()
        const spent = time.get(origin.label)
        if (spent) spent.ms += ms
        else time.set(origin.label, { ...pluginOf(origin), ms })
      },
    }
  }

  /** A step may have several records, which add up. */
  writeWatched(): void {
    for (const { time, ...watched } of this.#watched.values()) {
      const rounded = [...time.values()].map((spent) => ({ ...spent, ms: Math.round(spent.ms * 10) / 10 }))
      this.#write({ type: 'watched', ...watched, time: rounded.filter(({ ms }) => ms > 0) })
    }
    this.#watched.clear()
  }
}
