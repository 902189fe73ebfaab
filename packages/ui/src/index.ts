export { createViews } from './views.tsx'
