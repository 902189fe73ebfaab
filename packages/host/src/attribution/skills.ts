import type { Context } from '@deepseek-ai/cordis'
import type { AddedRows } from '@dsh-debugger/cordis-internals'
import type { Plugin } from '@dsh-debugger/protocol/sessions'
import { dshService } from '../dsh/services.ts'
import { Owners, SKILL_PROVIDERS, SKILLS } from './owners.ts'

/** A plugin registers a skill itself, or a provider that finds skills. */
export class SkillOwners {
  readonly #ctx: Context
  readonly #skills: Owners
  readonly #providers: Owners

  constructor(ctx: Context, added: AddedRows) {
    this.#ctx = ctx
    this.#skills = new Owners(ctx, SKILLS, added)
    this.#providers = new Owners(ctx, SKILL_PROVIDERS, added)
  }

  /** Ask just after DSH has listed them to the model, when it has the list at hand. */
  async listed(scope: unknown, cwd: string | undefined): Promise<{ name: string; owner: Plugin | null }[]> {
    const skills = (await dshService(this.#ctx, 'skills')?.list?.({ cwd, scope })) ?? []
    const [ofSkill, ofProvider] = [this.#skills.in(scope), this.#providers.in(scope)]
    return skills.map(({ name, provider }) => ({ name, owner: ofSkill(name).owner ?? ofProvider(provider).owner }))
  }
}
