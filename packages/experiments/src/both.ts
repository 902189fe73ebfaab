import type { DispatchRecorder } from '@dsh-debugger/protocol/profiler'

function safely<Value>(ask: () => Value): Value | undefined {
  try {
    return ask()
  } catch {
    // It reads payloads that any plugin may have shaped.
    return undefined
  }
}

/** The guest's faults must not reach the dispatch that it watches. */
export function both(
  own: DispatchRecorder | undefined,
  askGuest: () => DispatchRecorder | undefined,
): DispatchRecorder | undefined {
  const guest = safely(askGuest)
  if (!guest) return own
  const tell = (hear: (recorder: DispatchRecorder) => void): void => {
    if (own) hear(own)
    safely(() => hear(guest))
  }
  return {
    entered: (call, args) => tell((recorder) => recorder.entered(call, args)),
    spent: (call, ms, how) => tell((recorder) => recorder.spent(call, ms, how)),
    ended: (call, result) => tell((recorder) => recorder.ended(call, result)),
    raised: (call, error) => tell((recorder) => recorder.raised(call, error)),
    answered: (call, firstSkipped) => tell((recorder) => recorder.answered(call, firstSkipped)),
  }
}
