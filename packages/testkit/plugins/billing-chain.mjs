// Fault: the store throws before it provides its service, so the two behind it wait, and the last gets the blame.
export const name = 'billing'

const store = {
  name: 'billing-store',
  apply(ctx, { open }) {
    ctx.provide('billingStore', open())
  },
}
const rates = { name: 'billing-rates', inject: ['billingStore'], apply: (ctx) => void ctx.provide('billingRates', {}) }
const report = { name: 'billing-report', inject: ['billingRates'], apply() {} }

export function apply(ctx) {
  ctx.plugin(store, {})
  ctx.plugin(rates)
  ctx.plugin(report)
}
