import { dirname } from 'node:path'
import { about, addedRows, isFile, packageNameOf, stopsBoot } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

export const moduleMissing: Check = {
  kind: 'module-missing',
  *find({ profile, composition }) {
    for (const row of addedRows(composition)) {
      const { name, module, package: found } = row
      if (/^(cordis|node|data):/.test(name) || (module && isFile(module))) continue
      if (!composition.host.size && name.startsWith('@deepseek-ai/')) continue
      const wanted = packageNameOf(name)
      const [message, fix] = !name
        ? ['The row has no name.', 'Give it the name of a package, or the path of a file.']
        : found
          ? [
              module
                ? `${wanted} is installed, but its file ${module} is missing.`
                : `${wanted} does not export ${name}.`,
              module ? 'Build the package, or install a release that is built.' : "Correct the row's name.",
            ]
          : module
            ? [
                `The row's file ${module} does not exist.`,
                `Correct the path. A relative one starts at ${composition.rules.pathsFollowPatch ? dirname(row.file) : profile.dir}.`,
              ]
            : [
                `The row's package ${wanted} is not installed in this profile.`,
                `Delete the row, or run: dsh plugin --profile ${profile.name} add ${wanted}`,
              ]
      yield { ...about(row), message, fix, stopsBoot: stopsBoot(composition, [row.id]) }
    }
  },
}
