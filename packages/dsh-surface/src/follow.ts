import type { OperationDescriptor, OperationsService } from '@dsh-debugger/protocol'

export interface Projection {
  /** Whether it takes an operation, of those that the config opens to DSH's own agent. */
  takes(operation: OperationDescriptor): boolean
  /** Registers them with DSH, pushing what undoes each registration. */
  project(operations: OperationDescriptor[], undo: (() => void)[]): void
}

/** Keeps a projection in step with the registry, whose operations come and go with their plugins. */
export function follow(
  operations: OperationsService,
  { takes, project }: Projection,
  onError: (error: unknown) => void,
): () => void {
  const undo: (() => void)[] = []
  const withdraw = (): void => undo.splice(0).forEach((step) => step())
  let projected: OperationDescriptor[] = []
  let stopped = false

  function update(): void {
    if (stopped) return
    try {
      const taken = operations.list({ kind: 'agent' }).filter(takes)
      if (taken.length === projected.length && taken.every((operation, at) => operation === projected[at])) return
      projected = taken
      withdraw()
      if (taken.length) project(taken, undo)
    } catch (error) {
      onError(error)
    }
  }

  // A plugin registers its operations in one go, so wait for the last of them.
  const unsubscribe = operations.subscribe(() => queueMicrotask(update))
  update()
  return () => {
    stopped = true
    unsubscribe()
    withdraw()
  }
}
