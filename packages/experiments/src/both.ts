import type { DispatchRecorder } from '@dsh-debugger/protocol/profiler'

/** The guest's faults must not reach the dispatch that it watches. */
export function both(
  own: DispatchRecorder | undefined,
  guest: DispatchRecorder | undefined,
): DispatchRecorder | undefined {
  if (!guest) return own
  const tell = (hear: (recorder: DispatchRecorder) => void): void => {
    if (own) hear(own)
    try {
      hear(guest)
    } catch {
      // It reads payloads that any plugin may have shaped.
    }
  }
  return {
    entered: (call, args) => tell((recorder) => recorder.entered(call, args)),
    spent: (call, ms, how) => tell((recorder) => recorder.spent(call, ms, how)),
    ended: (call, result) => tell((recorder) => recorder.ended(call, result)),
    raised: (call, error) => tell((recorder) => recorder.raised(call, error)),
    answered: (call, firstSkipped) => tell((recorder) => recorder.answered(call, firstSkipped)),
  }
}
