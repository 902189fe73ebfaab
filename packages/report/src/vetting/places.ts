import { realpathSync } from 'node:fs'
import { basename, isAbsolute, join, relative, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { RowCode } from '@dsh-debugger/cordis-internals'
import { exportedFile, findPackage, isFile, packageNameOf, type Composition } from '@dsh-debugger/dsh-home'
import type { Subject } from '../subjects.ts'

const FRAME = /^at (?:(.*?) \()?(.+?):(\d+):(\d+)\)?$/

export interface Frame {
  name?: string
  /** With no folder above a package, and with its line and column. */
  place: string
  /** Its place in the plugin, if it is the plugin's. */
  own?: { file: string; line: number }
  /** On disk, where that is known. */
  path?: string
}

const slashed = (path: string): string => path.replaceAll(sep, '/')
const isInside = (path: string): boolean => !isAbsolute(path) && !path.split('/').includes('..')

/** Names the files of one plugin as its author knows them, and knows a file that is no code of anyone's. */
export class Places {
  readonly #subject: Subject
  readonly #composition: Composition
  /** The modules of its rows with all that they import, and its browser half. */
  readonly files: string[]

  constructor(subject: Subject, composition: Composition) {
    this.#subject = subject
    this.#composition = composition
    const base = pathToFileURL(composition.profile.dir + sep).href
    const { package: found, rows } = subject
    const exported = found ? ['.', './client'].flatMap((subpath) => exportedFile(found, subpath) ?? []) : []
    const modules = [...exported, ...rows.flatMap(({ module }) => module ?? [])].filter(isFile)
    this.files = [...new Set(modules.flatMap((module) => new RowCode(base, module).files()))]
  }

  /** Undefined for a file that is not the plugin's, such as the user's own patch. */
  own(file: string): string | undefined {
    const { package: found } = this.#subject
    if (found) {
      const path = isAbsolute(file) ? slashed(relative(found.dir, isFile(file) ? realpathSync(file) : file)) : file
      return isInside(path) ? path : undefined
    }
    const name = basename(file)
    return this.files.some((own) => basename(own) === name) ? name : undefined
  }

  /** Undefined where its file is in no known package: an error's text can hold lines that look like frames. */
  frame(text: string): Frame | undefined {
    const [, name, file = '', line, column] = FRAME.exec(text) ?? []
    const at = (shown: string): string => `${shown}:${line}:${column}`
    if (/^node:[\w/]+$/.test(file)) return { name, place: at(file) }
    const { name: plugin, package: found } = this.#subject
    const isWhole = isAbsolute(file)
    const inPlugin = isWhole || !found ? file : file.startsWith(`${plugin}/`) && file.slice(plugin.length + 1)
    const own = inPlugin && this.own(inPlugin)
    if (own) {
      const place = at(found ? `${plugin}/${own}` : own)
      return { name, place, own: { file: own, line: Number(line) }, path: found && join(found.dir, own) }
    }
    const inLibrary = isWhole ? /.*\/node_modules\/(.+)/.exec(slashed(file))?.[1] : file
    if (!inLibrary?.includes('/') || !isInside(inLibrary)) return undefined
    const { host, profile } = this.#composition
    const owner = packageNameOf(inLibrary)
    const library = host.get(owner) ?? findPackage(owner, found?.dir ?? profile.dir) ?? findPackage(owner, profile.dir)
    if (!library && !owner.startsWith('@deepseek-ai/')) return undefined
    return { name, place: at(inLibrary), path: library && join(library.dir, inLibrary.slice(owner.length)) }
  }
}
