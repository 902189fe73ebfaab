export { WindowsHome } from './home.ts'
export { CAN_RUN_WINE, hasWine, installWine } from './install.ts'
