import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PAGES, ROOT } from './pages.ts'

for (const [path, write] of Object.entries(PAGES)) writeFileSync(join(ROOT, path), await write())
