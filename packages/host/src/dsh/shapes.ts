import type { Context } from '@deepseek-ai/cordis'
import { dshService, type ServiceName } from './services.ts'

/** By service, the paths of the methods that it must have, such as `rpc.handle`. */
export type Shapes = { [Name in ServiceName]?: string[] }

export function hasMethods(owner: unknown, ...paths: string[]): boolean {
  const at = (path: string): unknown => path.split('.').reduce((value, key) => Reflect.get(Object(value), key), owner)
  return paths.every((path) => typeof at(path) === 'function')
}

export const servicesIn = (shapes: Shapes): ServiceName[] => Object.keys(shapes) as ServiceName[]

/** The methods that are not there, as `service.method`. A service that is absent has no shape to be wrong. */
export function missingMethods(ctx: Context, shapes: Shapes): string[] {
  return servicesIn(shapes).flatMap((name) => {
    const service = dshService(ctx, name)
    return service
      ? (shapes[name] ?? []).filter((path) => !hasMethods(service, path)).map((path) => `${name}.${path}`)
      : []
  })
}
