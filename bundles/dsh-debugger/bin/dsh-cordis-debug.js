#!/usr/bin/env node
import '../dist/cordis-debug.js'
