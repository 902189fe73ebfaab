import { fileURLToPath } from 'node:url'

export const DRIVER: string = fileURLToPath(new URL('./replay-driver.js', import.meta.url))
