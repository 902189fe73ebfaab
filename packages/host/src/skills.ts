import type { Context } from '@deepseek-ai/cordis'
import type { SkillsService } from '@dsh-debugger/protocol/host'
import { neededService } from './dsh/services.ts'

export function createSkills(ctx: Context): SkillsService {
  return { register: (skill) => neededService(ctx, 'skills').register({ ...skill, source: 'runtime' }) }
}
