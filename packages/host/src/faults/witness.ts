import type { Context } from '@deepseek-ai/cordis'
import type { Recorder } from '@dsh-debugger/protocol/profiler'
import { DRIVER_ROW } from '@dsh-debugger/protocol/replay'
import type { Fault } from '@dsh-debugger/protocol/runtime'
import type { Attribution } from '../attribution/attribution.ts'
import { DispatchWatch } from '../attribution/dispatch-watch.ts'
import type { Place } from '../attribution/session-notes.ts'
import { OTHER_STAGE, STAGES, type Payload } from '../attribution/stages.ts'
import { actOf, type Deed } from './deed.ts'
import { OpenListeners } from './open-listeners.ts'
import { watchToolCode } from './tool-code.ts'
import { watchTurnErrors } from './turn-errors.ts'
import { faultOf } from './wording.ts'

/** Returns what takes the fault back. */
export type NoteFault = (fault: Fault) => (() => void) | undefined

/** Sees what plugins do to a turn. It notes each deed beside its session, and makes findings of added plugins' faults. */
export class Witness {
  readonly openListeners: OpenListeners
  /** The events for which a listener of an added plugin has been called. */
  readonly heard = new Set<string>()
  readonly #attribution: Attribution
  readonly #noteFault: NoteFault
  /** Errors that a listener has been blamed for. */
  readonly #explained = new WeakSet<object>()

  constructor(ctx: Context, attribution: Attribution, noteFault: NoteFault) {
    this.#attribution = attribution
    this.#noteFault = noteFault
    this.openListeners = new OpenListeners(ctx)
    const did = (sessionId: string | undefined, deed: Deed, isBeforeStep?: boolean): void =>
      void this.#did(sessionId, attribution.notes.get(sessionId ?? '')?.place(isBeforeStep), deed)
    attribution.added.whenAny(() => {
      watchToolCode(ctx, attribution, did)
      watchTurnErrors(ctx, attribution, this.#explained, did)
    })
  }

  /** For the profiler to call. */
  readonly record: Recorder = ({ event, listeners, isPart }, args) => {
    const known = STAGES.get(event)
    const hasAdded = listeners.some(({ isAdded }) => isAdded)
    if (hasAdded) this.heard.add(event)
    else if (!known) return undefined
    const [stage, payloads] = [known ?? OTHER_STAGE, args as Payload[]]
    const sessionId = stage.sessionOf(payloads)
    const notes = this.#attribution.notes.get(sessionId ?? '')
    const place = notes?.place(stage.isBeforeStep)
    const watched = known && place && !isPart ? notes?.watch(place) : undefined
    return new DispatchWatch(stage, payloads, {
      time: (origin, ms) => watched?.time(origin, ms),
      did: (deed) => {
        if (deed.origin.row === DRIVER_ROW) return
        watched?.addAct(actOf(deed))
        if (deed.site) this.#did(sessionId, watched ? undefined : place, deed)
      },
      waitFor: (call, callId) =>
        this.openListeners.add(call, sessionId, (deed) => this.#did(sessionId, place, { ...deed, callId })),
    })
  }

  /** With no `place`, the session is told nothing. */
  #did(sessionId: string | undefined, place: Place | undefined, deed: Deed): (() => void) | undefined {
    const fault = faultOf(deed, sessionId)
    const error = deed.thrown?.error
    if (typeof error === 'object' && error !== null) this.#explained.add(error)
    // An error that a tool makes for the model is the tool's answer, and is in the log as that.
    const isAnswer = fault?.kind === 'tool-throws' && fault.severity === 'info'
    if (place && !isAnswer) this.#attribution.notes.get(sessionId ?? '')?.addAct(place, actOf(deed))
    return fault && this.#noteFault(fault)
  }
}
