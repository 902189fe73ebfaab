import type { Context } from '@deepseek-ai/cordis'
import { loaderSettled, mountWhenReady } from '@dsh-debugger/cordis-internals'
import type { Feature } from '@dsh-debugger/protocol/status'
import { detect, type Detection } from './adapters/detect.ts'
import { whyUnattributable } from './attribution/owners.ts'
import { capabilitiesOf, stateOf, unknownShape, type Capability } from './capabilities.ts'
import { dshService } from './dsh/services.ts'
import { servicesIn } from './dsh/shapes.ts'
import { dshVersion } from './dsh/version.ts'
import * as pageFaults from './page/findings.ts'

export const name = 'debugger-host'

function hostFeature({ adapter, fits }: Detection): Feature {
  const how = fits
    ? `with the adapter for ${adapter.line}`
    : `which no adapter fits. The nearest is that for ${adapter.line}`
  return { name: 'host', state: 'on', detail: `DSH ${dshVersion() ?? 'of an unknown version'}, ${how}.` }
}

function attributionFault(ctx: Context): Feature[] {
  const why = whyUnattributable(ctx)
  return why ? [unknownShape('attribution', why)] : []
}

/** Our features that this host has no service for, or none that we know, whether or not the bundle is in it. */
export function unsupportedFeatures(ctx: Context): Feature[] {
  const features = capabilitiesOf(detect(ctx)).map((capability) => stateOf(ctx, capability))
  return [...features.filter(({ state }) => state !== 'on'), ...attributionFault(ctx)]
}

/** Provides the capability's service for as long as the host has what it needs. Returns what checks it again. */
function offer(ctx: Context, capability: Capability, { adapter }: Detection): () => void {
  const status = ctx.get('debuggerStatus')
  const report = (feature: Feature): void => status?.report(feature)
  const inject = servicesIn(capability.needs)
  const off: Feature = { name: capability.feature, state: 'off', detail: `It waits for ${inject.join(', ')}.` }
  report(off)
  mountWhenReady(ctx, {
    name: `debugger-host-${capability.feature}`,
    inject,
    apply(child) {
      const feature = stateOf(ctx, capability)
      report(feature)
      if (feature.state === 'on') child.provide(capability.service, capability.create(child, adapter))
      return () => report(off)
    },
  })
  return () => {
    const feature = stateOf(ctx, capability)
    if (feature.state !== 'on') report(feature)
  }
}

export function apply(ctx: Context): void {
  mountWhenReady(ctx, pageFaults)
  let checks: (() => void)[] | undefined
  function offerAll(): (() => void)[] {
    if (checks) return checks
    const detection = detect(ctx)
    ctx.get('debuggerStatus')?.report(hostFeature(detection))
    return (checks = capabilitiesOf(detection).map((capability) => offer(ctx, capability, detection)))
  }
  if (dshService(ctx, 'sessions')) offerAll()
  else mountWhenReady(ctx, { name: 'debugger-host-detector', inject: ['sessions'], apply: () => void offerAll() })

  // Only then is it known which services the profile lacks.
  let isLoaded = true
  ctx.effect(() => () => void (isLoaded = false))
  function conclude(): void {
    if (!isLoaded) return
    for (const check of offerAll()) check()
    for (const fault of attributionFault(ctx)) ctx.get('debuggerStatus')?.report(fault)
  }
  setImmediate(() =>
    loaderSettled(ctx)
      .then(conclude)
      .catch(() => {}),
  )
}
