import type { Context } from '@deepseek-ai/cordis'
import type { SkillsService } from '@dsh-debugger/protocol/host'

export function createSkills(ctx: Context): SkillsService {
  return { register: (skill) => ctx.get('skills').register({ ...skill, source: 'runtime' }) }
}
