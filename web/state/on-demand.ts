// Shared by the build and the page.

/** Lists the built files that are not kept on the first visit: word lists and models. */
export const ON_DEMAND_LIST = 'on-demand.json';
export const ON_DEMAND_CACHE = 'cotejo-on-demand';
