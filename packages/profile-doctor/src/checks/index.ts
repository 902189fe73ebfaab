import type { Check } from '../check.ts'
import { bundleMissing } from './bundle-missing.ts'
import { configInvalid } from './config-invalid.ts'
import { featureFailed } from './feature-failed.ts'
import { hostCrashed } from './host-crashed.ts'
import { patchInvalid } from './patch-invalid.ts'
import { tokenFileRefused } from './token-file-refused.ts'
import { tokenRefused } from './token-refused.ts'

/** In the order that their problems are listed: what stops DSH comes first. */
export const CHECKS: Check[] = [
  patchInvalid,
  hostCrashed,
  bundleMissing,
  configInvalid,
  tokenFileRefused,
  tokenRefused,
  featureFailed,
]
