/** What is installed, for a caller that reads no profile's rows and need not load what does. */
export { installedPlugins } from '../installed-plugins.ts'
export { findInstallation, type Installation } from './find.ts'
