import type { Progress } from '@dsh-debugger/protocol'
import { asText, cut } from './terminal.ts'

interface Screen {
  columns?: number
  write(text: string): unknown
}

const ERASE = '\r\u001b[2K'
const REDRAW_MS = 80
const BAR_WIDTH = 20

function describe({ message, done, total }: Progress): string {
  if (done === undefined) return message
  if (!total) return `${message} (${done})`
  const filled = Math.round(BAR_WIDTH * Math.min(1, Math.max(0, done / total)))
  return `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total} ${message}`
}

/** One line of a terminal, drawn over and over while a call runs. */
export class StatusLine {
  readonly #screen: Screen
  #drawnAt = -Infinity
  #pending?: NodeJS.Timeout

  constructor(screen: Screen) {
    this.#screen = screen
  }

  show(progress: Progress): void {
    clearTimeout(this.#pending)
    const draw = (): void => {
      this.#drawnAt = performance.now()
      this.#screen.write(ERASE + cut(asText(describe(progress)), (this.#screen.columns || 100) - 1))
    }
    const wait = this.#drawnAt + REDRAW_MS - performance.now()
    if (wait > 0) this.#pending = setTimeout(draw, wait).unref()
    else draw()
  }

  clear(): void {
    clearTimeout(this.#pending)
    if (this.#drawnAt > -Infinity) this.#screen.write(ERASE)
    this.#drawnAt = -Infinity
  }

  /** A line that stays. */
  tell(text: string): void {
    this.clear()
    this.#screen.write(`${asText(text)}\n`)
  }
}
