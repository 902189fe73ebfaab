export { namesEnvFile } from './env-files.ts'
export { Masker, type Credentials, type MaskerOptions } from './masker.ts'
export { isSecretName } from './names.ts'
