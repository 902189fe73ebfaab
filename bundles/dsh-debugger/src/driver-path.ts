import { fileURLToPath } from 'node:url'

export const DRIVER: string = fileURLToPath(new URL('./replay-driver.js', import.meta.url))

export const BOOT_PROBE = fileURLToPath(new URL('./boot-probe.js', import.meta.url))
