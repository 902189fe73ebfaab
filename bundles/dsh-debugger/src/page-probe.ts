/** What `doctor` and `bisect` have the browser run in a trial's page, ahead of DSH's scripts. */
import { probePage } from '@dsh-debugger/host/browser'

probePage()
