/** Each arrow key's step, across and down. @type {Record<string, [number, number] | undefined>} */
export const ARROW_STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
