import { CAN_RUN_WINE, installWine } from '@dsh-debugger/testkit/wine'

if (CAN_RUN_WINE) await installWine()
else console.log("DSH's Windows build is for x64, and is run under Wine on Linux. This machine is not that.")
