import type { Operation } from '@dsh-debugger/protocol'
import { profilerOperations } from '@dsh-debugger/protocol/profiler'
import { runtimeOperations } from '@dsh-debugger/protocol/runtime'
import { sessionOperations } from '@dsh-debugger/protocol/sessions'
import { debuggerStatus } from '@dsh-debugger/protocol/status'

/** Every operation that the bundle ships, in the order that help lists them. */
export const catalog: Operation[] = [...runtimeOperations, ...profilerOperations, debuggerStatus, ...sessionOperations]
