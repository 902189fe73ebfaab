export { WaterfallController } from './controller.ts'
