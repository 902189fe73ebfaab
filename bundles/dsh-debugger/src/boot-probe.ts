/** What `doctor` and `bisect` have Node load into a trial host, ahead of DSH. */
import { probeBoot } from '@dsh-debugger/host/boot-probe'
import { findWaiting } from '@dsh-debugger/observer'

export const attach = (): boolean => probeBoot(findWaiting)
